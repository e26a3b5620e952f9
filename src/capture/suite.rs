//! Screenshot tests that are found by listing a folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::golden::or_panic;
use super::{Golden, Runner, Script};
use crate::Error;
use crate::pc::Program;
use crate::storage::FileError;

const ONLY_VARIABLE: &str = "RETROPC_ONLY";

/// Runs every `NAME.keys` in and below `folder`, and compares its screen with `NAME.png`.
///
/// `program` is given each script's path, and returns the program to type it into. If
/// `RETROPC_ONLY` is set, only the paths below `folder` that start with its value are looked at.
///
/// # Panics
///
/// With every failure, if a screen differs, a golden is missing, or a golden has no script.
#[track_caller]
pub fn assert_screens(
    folder: impl AsRef<Path>,
    program: impl Fn(&Path) -> Result<Program, Error> + Sync,
) {
    or_panic(check_screens(folder.as_ref(), program));
}

fn check_screens(
    folder: &Path,
    program: impl Fn(&Path) -> Result<Program, Error> + Sync,
) -> Result<(), Error> {
    let prefix = folder.join(env::var_os(ONLY_VARIABLE).unwrap_or_default());
    let mut files = files_below(folder)?;
    files.retain(|path| path.to_string_lossy().starts_with(&*prefix.to_string_lossy()));
    let scripts: Vec<_> = files.iter().filter(|path| has_extension(path, "keys")).collect();
    if scripts.is_empty() {
        return Err(format!("no .keys file matches {}*", prefix.display()).into());
    }
    let check = |path: &Path| {
        let script = Script::read(path)?;
        let capture = program(path)
            .and_then(|program| Runner::new().run(program.into_fn(), &script))
            .map_err(|cause| FileError::new(path, cause))?;
        Golden::new(path.with_extension("png")).check(&capture)
    };
    let mut failures: Vec<_> =
        scripts.par_iter().filter_map(|path| Some(check(path).err()?.to_string())).collect();
    let unused =
        files.iter().filter(|path| is_golden(path) && !path.with_extension("keys").exists());
    failures.extend(unused.map(|path| format!("{} is unused: it has no script", path.display())));
    if failures.is_empty() {
        return Ok(());
    }
    let (failed, run) = (failures.len(), scripts.len());
    Err(format!("{}\n\nScripts run: {run}. Failures: {failed}.", failures.join("\n\n")).into())
}

/// Every file in and below `folder`, sorted.
fn files_below(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let unreadable = |error| FileError::new(folder, format!("cannot list it: {error}"));
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        if path.is_dir() { files.extend(files_below(&path)?) } else { files.push(path) }
    }
    files.sort();
    Ok(files)
}

fn is_golden(path: &Path) -> bool {
    has_extension(path, "png") && !has_extension(&path.with_extension(""), "diff")
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

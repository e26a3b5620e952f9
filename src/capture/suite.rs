//! Folders of goldens: tests that are found by listing one, and goldens that no test uses.

use std::collections::HashSet;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use super::golden::{USE_LOG_VARIABLE, or_panic};
use super::{Golden, Runner, Script};
use crate::Error;
use crate::pc::Program;
use crate::storage::Diagnostic;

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

/// Fails if a PNG file in or below `folder` is the golden of no test in this test program.
///
/// Tests can run in any order, filtered, or each in its own process, so this starts the test
/// program once more and notes which goldens it asks for. Ignored tests are not run.
///
/// # Panics
///
/// With the name of each unused golden.
#[track_caller]
pub fn assert_no_unused_goldens(folder: impl AsRef<Path>) {
    if env::var_os(USE_LOG_VARIABLE).is_none() {
        or_panic(check_all_used(folder.as_ref()));
    }
}

fn check_all_used(folder: &Path) -> Result<(), Error> {
    let log = tempfile::NamedTempFile::new()?;
    let mut tests = Command::new(env::current_exe()?);
    let run = tests.env(USE_LOG_VARIABLE, log.path()).env_remove(ONLY_VARIABLE).output()?;
    let log = fs::read_to_string(&log)?;
    let used: HashSet<_> = log.lines().filter_map(|path| fs::canonicalize(path).ok()).collect();
    let is_used = |path: &Path| path.canonicalize().is_ok_and(|path| used.contains(&path));
    // Until the first golden is accepted there may be no folder.
    let files = if folder.exists() || log.is_empty() { files_below(folder)? } else { Vec::new() };
    let unused = files.iter().filter(|path| is_golden(path) && !is_used(path));
    let mut lines: Vec<_> =
        unused.map(|path| format!("{} is unused: no test asks for it", path.display())).collect();
    if lines.is_empty() {
        return Ok(());
    }
    if !run.status.success() {
        lines.push("A test failed, perhaps before it came to its golden.".into());
    }
    Err(lines.join("\n").into())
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
            .map_err(|cause| Diagnostic::new(path, cause))?;
        Golden::new(path.with_extension("png")).check(&capture)
    };
    let mut failures = on_every_core(&scripts, &|path| Some(check(path).err()?.to_string()));
    let unused =
        files.iter().filter(|path| is_golden(path) && !path.with_extension("keys").exists());
    failures.extend(unused.map(|path| format!("{} is unused: it has no script", path.display())));
    if failures.is_empty() {
        return Ok(());
    }
    let (failed, run) = (failures.len(), scripts.len());
    Err(format!("{}\n\nScripts run: {run}. Failures: {failed}.", failures.join("\n\n")).into())
}

/// What `work` gives for each of `items`, in their order.
fn on_every_core<T: Sync, R: Send>(
    items: &[T],
    work: &(impl Fn(&T) -> Option<R> + Sync),
) -> Vec<R> {
    let share = items.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    thread::scope(|scope| {
        let start =
            |items| scope.spawn(move || Vec::from_iter(<[T]>::iter(items).filter_map(work)));
        let workers = Vec::from_iter(items.chunks(share.max(1)).map(start));
        let results = workers.into_iter().map(|worker| worker.join());
        results.flat_map(|found| found.unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

/// Every file in and below `folder`, sorted.
fn files_below(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let unreadable = |error| Diagnostic::new(folder, format!("cannot list it: {error}"));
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

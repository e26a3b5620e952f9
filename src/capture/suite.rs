//! Folders of goldens: tests that are found by listing one, and goldens that no test uses.

mod mentions;

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use super::failure::{Failure, PAGE, publish, reports};
use super::golden::or_panic;
use super::{Golden, Runner, Screen, Script};
use crate::Error;
use crate::pc::Program;
use crate::storage::{Diagnostic, has_extension, name_of};
use mentions::Mentions;

const ONLY_VARIABLE: &str = "RETROPC_ONLY";

/// Runs every `NAME.keys` in and below `folder`, and compares its screen with `NAME.png`.
///
/// `program` is given each script's path, and returns the program to type it into. If
/// `RETROPC_ONLY` is set, only the paths below `folder` that start with its value are looked at.
///
/// # Panics
///
/// With every failure, if a screen differs, a golden is missing, or a golden has no script.
/// The failures also go on one web page, `failures.diff.html` in `folder`.
#[track_caller]
pub fn assert_screens(
    folder: impl AsRef<Path>,
    program: impl Fn(&Path) -> Result<Program, Error> + Sync,
) {
    or_panic(check_screens(folder.as_ref(), program));
}

/// Fails if a PNG file in or below `folder` is a golden that the package's source never names.
///
/// It reads the Rust files and key scripts, and runs nothing, so no order or filter of tests matters.
///
/// # Panics
///
/// With the name of each unused golden.
#[track_caller]
pub fn assert_no_unused_goldens(folder: impl AsRef<Path>) {
    or_panic(check_all_used(folder.as_ref()));
}

fn check_all_used(folder: &Path) -> Result<(), Error> {
    let mut mentions = Mentions::default();
    for path in files_below(".".as_ref())? {
        let source = || fs::read_to_string(&path).unwrap_or_default();
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("rs") => mentions.add_rust(&source()),
            Some("keys") => mentions.add_script(&source()),
            _ => {}
        }
    }
    // Until the first golden is accepted there may be no folder.
    let files = if folder.exists() { files_below(folder)? } else { Vec::new() };
    let unused = Vec::from_iter(unused(&files, &mentions, "no test names it"));
    if unused.is_empty() { Ok(()) } else { Err(reports(&unused).into()) }
}

fn unused(files: &[PathBuf], mentions: &Mentions, why: &str) -> impl Iterator<Item = Failure> {
    let is_used = |path: &Path| path.with_extension("keys").exists() || mentions.names(path);
    let unused = files.iter().filter(move |path| is_golden(path) && !is_used(path));
    unused.map(move |path| format!("{} is unused: {why}", path.display()).into())
}

fn check_screens(
    folder: &Path,
    program: impl Fn(&Path) -> Result<Program, Error> + Sync,
) -> Result<(), Error> {
    let prefix = folder.join(env::var_os(ONLY_VARIABLE).unwrap_or_default());
    let mut files = files_below(folder)?;
    let mut mentions = Mentions::default();
    for script in files.iter().filter(|path| has_extension(path, "keys")) {
        mentions.add_script(&fs::read_to_string(script).unwrap_or_default());
    }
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
        Ok::<_, Error>(Golden::new(path.with_extension("png")).failures(&capture.still()))
    };
    let mut failures =
        on_every_core(&scripts, &|path| check(path).unwrap_or_else(|it| vec![it.into()]));
    failures.extend(unused(&files, &mentions, "it has no script"));
    let page = publish(&folder.join(PAGE), &failures);
    if failures.is_empty() {
        return Ok(());
    }
    let (failed, run) = (failures.len(), scripts.len());
    Err(format!("{}\n\n{page}\nScripts run: {run}. Failures: {failed}.", reports(&failures)).into())
}

/// What `work` gives for each of `items`, in their order.
fn on_every_core<T: Sync, R: Send>(items: &[T], work: &(impl Fn(&T) -> Vec<R> + Sync)) -> Vec<R> {
    let share = items.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    thread::scope(|scope| {
        let start = |items| scope.spawn(move || Vec::from_iter(<[T]>::iter(items).flat_map(work)));
        let workers = Vec::from_iter(items.chunks(share.max(1)).map(start));
        let results = workers.into_iter().map(|worker| worker.join());
        results.flat_map(|found| found.unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

/// Every file in and below `folder`, sorted, but for those of hidden folders and of builds.
pub(crate) fn files_below(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let unreadable = |error| Diagnostic::new(folder, format!("cannot list it: {error}"));
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        let is_left_out = || {
            name_of(&path).starts_with('.')
                || path.join("CACHEDIR.TAG").exists()
                || path.is_symlink()
        };
        match path.is_dir() {
            true if is_left_out() => {}
            true => files.extend(files_below(&path)?),
            false => files.push(path),
        }
    }
    files.sort();
    Ok(files)
}

pub(crate) fn is_golden(path: &Path) -> bool {
    has_extension(path, "png") && !has_extension(&path.with_extension(""), "diff")
}

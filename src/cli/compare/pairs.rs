//! Pairing the screens of two folders.

use std::path::{Path, PathBuf};

use crate::capture::{files_below, is_golden};
use crate::storage::{Diagnostic, has_extension};

const DUMP_EXTENSIONS: [&str; 9] = ["ans", "asc", "bin", "bsv", "dmp", "raw", "scr", "txt", "vram"];

/// Each screen in and below `got` with its partner below `want`, which need not exist. Then the
/// screens of `want` that have none.
///
/// Partners have the same name, or else the same but for the extension.
pub(super) fn pairs(
    want: &Path,
    got: &Path,
) -> Result<(Vec<[PathBuf; 2]>, Vec<PathBuf>), Diagnostic> {
    let mut wanted = if want.exists() { screens_below(want)? } else { Vec::new() };
    let partner = |actual: PathBuf| {
        let namesake = want.join(actual.strip_prefix(got).unwrap_or(&actual));
        let alike = wanted.iter().filter(|it| it.with_extension("") == namesake.with_extension(""));
        let best = alike.max_by_key(|&it| (*it == namesake, is_golden(it))).cloned();
        [best.unwrap_or_else(|| namesake.with_extension("png")), actual]
    };
    let pairs = Vec::from_iter(screens_below(got)?.into_iter().map(partner));
    wanted.retain(|it| pairs.iter().all(|[partner, _]| partner != it));
    Ok((pairs, wanted))
}

fn screens_below(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let is_screen =
        |it: &PathBuf| is_golden(it) || DUMP_EXTENSIONS.iter().any(|kind| has_extension(it, kind));
    Ok(files_below(folder)?.into_iter().filter(is_screen).collect())
}

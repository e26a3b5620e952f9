//! The files and folders that were opened last.

use std::path::{Path, PathBuf};

use crate::pc::Pc;
use crate::storage::{DataHome, Diagnostic, Folder, JsonFormat, kind_of};

const FILE: &str = "recent.json";
const FORMAT: JsonFormat = JsonFormat { version: 1, limit: 1 << 20 };

/// More than are shown, as some may be on a disk that is not there today.
const KEPT: usize = 20;

/// Those that still exist, the latest first.
pub fn recent_paths(pc: &Pc, home: &DataHome) -> Vec<PathBuf> {
    let paths = home.folder("launcher").and_then(|folder| load(pc, &folder));
    let mut paths = paths.inspect_err(|trouble| pc.alert(&trouble.to_string())).unwrap_or_default();
    paths.retain(|path| kind_of(path).is_some());
    paths
}

/// Puts `path` first.
pub fn add(pc: &Pc, home: &DataHome, path: &Path) {
    replace(pc, home, path, Some(path.into()));
}

/// Takes out a path that turned out not to open.
pub fn forget(pc: &Pc, home: &DataHome, path: &Path) {
    replace(pc, home, path, None);
}

/// The list is read afresh, since another window may have added to it.
fn replace(pc: &Pc, home: &DataHome, path: &Path, first: Option<PathBuf>) {
    // JSON holds only Unicode.
    if path.to_str().is_none() {
        return;
    }
    let saved = home.folder("launcher").and_then(|folder| {
        let others = load(pc, &folder)?.into_iter().filter(|other| other != path);
        let paths = Vec::from_iter(first.into_iter().chain(others).take(KEPT));
        folder.write(FILE, &FORMAT.encode(&paths))
    });
    saved.unwrap_or_else(|trouble| pc.alert(&trouble.to_string()));
}

fn load(pc: &Pc, folder: &Folder) -> Result<Vec<PathBuf>, Diagnostic> {
    let (paths, news) = folder.load(FILE, FORMAT.limit, |bytes| FORMAT.decode(bytes))?.into_parts();
    news.inspect(|news| pc.alert(&news.to_string()));
    Ok(paths.unwrap_or_default())
}

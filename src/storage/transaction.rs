//! Changing several files entirely or not at all.
//!
//! The new files are written into a staging folder. One rename of that folder commits them, and
//! they are then moved into place. [`recover`] finishes or discards whatever a crash left.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::diagnostic::Diagnostic;
use super::disk::{Flush, cannot_write, inherit_permissions, replace, sync};

const STAGING: &str = ".retropc-staging";
pub(super) const COMMITTED: &str = ".retropc-committed";

/// One file of a transaction.
pub(super) struct Change<'a> {
    /// Relative to the folder.
    pub name: &'a Path,
    pub old: Option<&'a [u8]>,
    pub new: &'a [u8],
}

/// Makes `changes`. After an error none has been made, or ever will be. The caller holds the
/// folder's lock.
pub(super) fn commit(
    folder: &Path,
    changes: &[Change<'_>],
    flush: Flush,
) -> Result<(), Diagnostic> {
    let (staging, committed) = (folder.join(STAGING), folder.join(COMMITTED));
    let first = folder.join(changes.first().map_or("".as_ref(), |change| change.name));
    let staged = stage(folder, &staging, changes, flush)
        .and_then(|()| fs::rename(&staging, &committed).map_err(cannot_write(&first)));
    if staged.is_err() {
        _ = fs::remove_dir_all(&staging);
        return staged;
    }
    sync_folder(folder, flush);
    match move_contents(&committed, folder) {
        Err(error) if take_back(folder, changes, flush).is_ok() => Err(error),
        // What can be neither finished nor taken back stands, and the next recovery finishes it.
        _ => Ok(()),
    }
}

pub(super) fn recover(folder: &Path) -> Result<(), Diagnostic> {
    let committed = folder.join(COMMITTED);
    _ = fs::remove_dir_all(folder.join(STAGING));
    if committed.exists() { move_contents(&committed, folder) } else { Ok(()) }
}

fn stage(
    folder: &Path,
    staging: &Path,
    changes: &[Change<'_>],
    flush: Flush,
) -> Result<(), Diagnostic> {
    let write = |change: &Change<'_>| {
        let path = staging.join(change.name);
        fs::create_dir_all(path.parent().unwrap_or(staging))?;
        let mut file = File::create(path)?;
        inherit_permissions(&file, &folder.join(change.name))?;
        file.write_all(change.new).map(|()| file)
    };
    let mut written = Vec::new();
    for change in changes {
        let target = folder.join(change.name);
        written.push((write(change).map_err(cannot_write(&target))?, target));
    }
    // Syncing after all are written lets the file system flush them together.
    written
        .iter()
        .try_for_each(|(file, target)| sync(file, flush).map_err(cannot_write(target)))?;
    sync_folder(staging, flush);
    Ok(())
}

fn move_contents(from: &Path, to: &Path) -> Result<(), Diagnostic> {
    let entries = fs::read_dir(from).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    for entry in entries.map_err(cannot_write(to))? {
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        if source.is_dir() && target.is_dir() {
            move_contents(&source, &target)?;
        } else {
            move_file(&source, &target).map_err(cannot_write(&target))?;
        }
    }
    _ = fs::remove_dir(from);
    Ok(())
}

fn move_file(source: &Path, target: &Path) -> io::Result<()> {
    if !target.is_symlink() {
        return fs::rename(source, target);
    }
    // A link may lead to another file system, which no rename can reach.
    replace(target, &fs::read(source)?, Flush::Wait).and_then(|()| fs::remove_file(source))
}

/// Undoes a commit. Until the last step, a recovery would still finish it.
fn take_back(folder: &Path, changes: &[Change<'_>], flush: Flush) -> io::Result<()> {
    let committed = folder.join(COMMITTED);
    for change in changes {
        let (source, target) = (committed.join(change.name), folder.join(change.name));
        if !source.exists() {
            fs::create_dir_all(source.parent().unwrap_or(&committed))?;
            replace(&source, change.new, flush)?;
        }
        if fs::read(&target).ok().as_deref() != change.old {
            change
                .old
                .map_or_else(|| fs::remove_file(&target), |old| replace(&target, old, flush))?;
        }
    }
    fs::rename(committed, folder.join(STAGING))?;
    _ = fs::remove_dir_all(folder.join(STAGING));
    Ok(())
}

/// Only Unix can, and needs to, flush a folder's entries, and not on every file system.
fn sync_folder(folder: &Path, flush: Flush) {
    if cfg!(unix) {
        _ = File::open(folder).and_then(|folder| sync(&folder, flush));
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    /// A folder with two old files, and a save of both that got as far as `stage`.
    fn interrupted(stage: &str, unmoved: &[&str]) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path();
        fs::create_dir(path.join(stage)).unwrap();
        for name in ["a", "b"] {
            fs::write(path.join(name), "old").unwrap();
            let place = if unmoved.contains(&name) { path.join(stage) } else { path.into() };
            fs::write(place.join(name), "new").unwrap();
        }
        folder
    }

    fn recovered(folder: TempDir) -> [String; 2] {
        recover(folder.path()).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        ["a", "b"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap())
    }

    fn both() -> [Change<'static>; 2] {
        ["a", "b"].map(|name| Change { name: name.as_ref(), old: Some(b"old"), new: b"new" })
    }

    #[test]
    fn a_save_cut_short_is_discarded_before_its_commit_and_finished_after() {
        assert_eq!(recovered(interrupted(STAGING, &["a", "b"])), ["old", "old"]);
        assert_eq!(recovered(interrupted(COMMITTED, &["a", "b"])), ["new", "new"]);
        assert_eq!(recovered(interrupted(COMMITTED, &["b"])), ["new", "new"]);
    }

    #[test]
    fn a_save_that_is_taken_back_is_not_finished_later() {
        let folder = interrupted(COMMITTED, &["b"]);
        take_back(folder.path(), &both(), Flush::Skip).unwrap();
        assert_eq!(recovered(folder), ["old", "old"]);
    }

    #[test]
    fn one_unwritable_file_stops_them_all() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("b")).unwrap();
        let error = commit(folder.path(), &both(), Flush::Wait).unwrap_err();
        assert_eq!(error.path, folder.path().join("b"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

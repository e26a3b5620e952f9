//! Changing several files entirely or not at all.
//!
//! The new files are written into a staging folder. One rename of that folder commits them, and
//! they are then moved into place. [`recover`] finishes or discards whatever a crash left.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::FileError;
use super::file::{cannot_write, inherit_permissions};

const STAGING: &str = ".retropc-staging";
const COMMITTED: &str = ".retropc-committed";

/// Writes `files`, named relative to `folder`. The caller holds the folder's lock.
pub(super) fn commit(
    folder: &Path,
    files: &[(&Path, &[u8])],
    durable: bool,
) -> Result<(), FileError> {
    recover(folder)?;
    let staging = folder.join(STAGING);
    let staged = stage(folder, &staging, files, durable).and_then(|()| {
        fs::rename(&staging, folder.join(COMMITTED))
            .and_then(|()| sync_folder(folder, durable))
            .map_err(cannot_write(folder))
    });
    let recovered = recover(folder);
    staged.and(recovered)
}

pub(super) fn recover(folder: &Path) -> Result<(), FileError> {
    let (staging, committed) = (folder.join(STAGING), folder.join(COMMITTED));
    if staging.exists() {
        fs::remove_dir_all(&staging).map_err(cannot_write(&staging))?;
    }
    if committed.exists() {
        move_contents(&committed, folder).map_err(cannot_write(folder))?;
    }
    Ok(())
}

fn stage(
    folder: &Path,
    staging: &Path,
    files: &[(&Path, &[u8])],
    durable: bool,
) -> Result<(), FileError> {
    fs::create_dir(staging).map_err(cannot_write(folder))?;
    let write = |name: &Path, bytes| {
        let path = staging.join(name);
        fs::create_dir_all(path.parent().unwrap_or(staging))?;
        let mut file = File::create(path)?;
        inherit_permissions(&file, &folder.join(name))?;
        file.write_all(bytes).map(|()| file)
    };
    // Syncing after all are written lets the file system flush them together.
    let written = files
        .iter()
        .map(|&(name, bytes)| write(name, bytes).map_err(cannot_write(&folder.join(name))));
    let written: Vec<File> = written.collect::<Result<_, _>>()?;
    let synced = written.iter().filter(|_| durable).try_for_each(File::sync_all);
    synced.and_then(|()| sync_folder(staging, durable)).map_err(cannot_write(folder))
}

fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)?.collect::<io::Result<Vec<_>>>()? {
        let target = to.join(entry.file_name());
        if entry.file_type()?.is_dir() && target.is_dir() {
            move_contents(&entry.path(), &target)?;
        } else {
            fs::rename(entry.path(), target)?;
        }
    }
    fs::remove_dir(from)
}

/// Only Unix can, and needs to, flush a folder's entries.
fn sync_folder(folder: &Path, durable: bool) -> io::Result<()> {
    if durable && cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder with two old files, and a save of both that got as far as `stage`.
    fn interrupted(stage: &str, unmoved: &[&str]) -> [String; 2] {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::create_dir(folder.join(stage)).unwrap();
        for name in ["a", "b"] {
            fs::write(folder.join(name), "old").unwrap();
            let place = if unmoved.contains(&name) { folder.join(stage) } else { folder.into() };
            fs::write(place.join(name), "new").unwrap();
        }
        recover(folder).unwrap();
        assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
        ["a", "b"].map(|name| fs::read_to_string(folder.join(name)).unwrap())
    }

    #[test]
    fn a_save_cut_short_is_discarded_before_its_commit_and_finished_after() {
        assert_eq!(interrupted(STAGING, &["a", "b"]), ["old", "old"]);
        assert_eq!(interrupted(COMMITTED, &["a", "b"]), ["new", "new"]);
        assert_eq!(interrupted(COMMITTED, &["b"]), ["new", "new"]);
    }

    #[test]
    fn one_unwritable_file_stops_them_all() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("b")).unwrap();
        let error = commit(folder.path(), &[("a".as_ref(), b"new"), ("b".as_ref(), b"new")], true)
            .unwrap_err();
        assert_eq!(error.path, folder.path().join("b"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

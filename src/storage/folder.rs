//! A folder of one program's files, which DOS would have found in any letter case.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use include_dir::{Dir, DirEntry};
use tempfile::TempDir;

use super::file::{UNFINISHED, cannot_write, write_output};
use super::{FileError, read_file, set_aside, transaction, write_file};

/// An open folder. While it or a clone lives, no other process can open it.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    pub(super) confined: bool,
    /// Keeps a throw-away folder in being.
    pub(super) scratch: Option<Rc<TempDir>>,
    _lock: Rc<Lock>,
}

#[derive(Debug)]
struct Lock(File);

/// Closing the file is not enough: a child process that is just starting may still share it.
impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

impl Folder {
    /// Creates the folder if need be, locks it, and finishes any save that a crash cut short.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let cannot_open =
            |error: io::Error| FileError::new(path, format!("cannot open the folder: {error}"));
        fs::create_dir_all(path).map_err(cannot_open)?;
        // Unix locks the folder itself, which leaves nothing in it and works if it is read-only.
        let lock =
            if cfg!(unix) { File::open(path) } else { File::create(path.join(".retropc-lock")) };
        let lock = lock.map_err(cannot_open)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                return Err(FileError::new(path, "another copy of retropc is using this folder"));
            }
            Err(TryLockError::Error(error)) => return Err(cannot_open(error)),
        }
        transaction::recover(path)?;
        for entry in fs::read_dir(path).map_err(cannot_open)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
                // Litter from a killed save does no harm if it has to stay.
                _ = fs::remove_file(entry.path());
            }
        }
        Ok(Self { path: path.into(), confined: false, scratch: None, _lock: Rc::new(Lock(lock)) })
    }

    /// Where the folder is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A path for showing to the user. That of a throw-away folder is the same on every run.
    pub fn describe(&self, path: &Path) -> String {
        let shown = match self
            .scratch
            .as_ref()
            .and_then(|scratch| path.strip_prefix(scratch.path()).ok())
        {
            Some(inside) => Path::new("data").join(inside),
            None => path.into(),
        };
        shown.display().to_string()
    }

    /// The names in the folder, sorted, leaving out hidden ones.
    pub fn names(&self) -> Result<Vec<String>, FileError> {
        let entries = fs::read_dir(&self.path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let entries = entries
            .map_err(|error| FileError::new(&self.path, format!("cannot list it: {error}")))?;
        let names = entries.iter().map(|entry| entry.file_name().to_string_lossy().into_owned());
        let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort();
        Ok(names)
    }

    /// The path of `name` in the spelling that exists, or as given if none does.
    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(self.spelling(name))
    }

    /// Whether `name` exists.
    pub fn contains(&self, name: &str) -> bool {
        self.path_of(name).exists()
    }

    /// Reads a file of at most `limit` bytes.
    pub fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, FileError> {
        read_file(&self.path_of(name), limit)
    }

    /// Replaces one file atomically.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        // A committed save that could not be finished must not overwrite this one later.
        transaction::recover(&self.path)?;
        let write = if self.scratch.is_some() { write_output } else { write_file };
        write(&self.path_of(name), bytes)
    }

    /// Replaces all of `files` or none, even if the process is killed. A name may be
    /// `subfolder/file`.
    pub fn write_all(
        &self,
        files: &[(impl AsRef<str>, impl AsRef<[u8]>)],
    ) -> Result<(), FileError> {
        let names: Vec<_> = files.iter().map(|(name, _)| self.spelling(name.as_ref())).collect();
        let files: Vec<_> = names
            .iter()
            .zip(files)
            .map(|(name, (_, bytes))| (Path::new(name), bytes.as_ref()))
            .collect();
        transaction::commit(&self.path, &files, self.scratch.is_none())
    }

    /// Deletes a file, if it exists.
    pub fn remove(&self, name: &str) -> Result<(), FileError> {
        let path = self.path_of(name);
        if path.exists() { fs::remove_file(&path).map_err(cannot_write(&path)) } else { Ok(()) }
    }

    /// Renames a damaged file out of the way, and returns its new name.
    pub fn set_aside(&self, name: &str) -> Result<String, FileError> {
        let aside = set_aside(&self.path_of(name))?;
        Ok(aside.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }

    /// The place that the user means by a typed path. A relative one starts from this folder,
    /// and one typed by a script cannot leave it.
    pub fn resolve(&self, typed: &str) -> Result<PathBuf, FileError> {
        let typed = Path::new(typed.trim());
        if !self.confined {
            let in_home = typed.strip_prefix("~").ok().zip(std::env::home_dir());
            return Ok(
                in_home.map_or_else(|| self.path.join(typed), |(rest, home)| home.join(rest))
            );
        }
        let inside = typed
            .components()
            .filter(|part| matches!(part, Component::Normal(_) | Component::ParentDir));
        let path = self.path.join(inside.collect::<PathBuf>());
        let real = |path: &Path| path.ancestors().find_map(|path| path.canonicalize().ok());
        let stays = real(&path)
            .zip(real(&self.path))
            .is_some_and(|(path, folder)| path.starts_with(folder));
        if stays && !typed.components().any(|part| part == Component::ParentDir) {
            Ok(path)
        } else {
            Err(FileError::new(typed, "a script cannot leave the data folder"))
        }
    }

    /// Opens the folder at a typed path, which may be this one.
    pub fn open_typed(&self, typed: &str) -> Result<Self, FileError> {
        let path = self.resolve(typed)?;
        if path.canonicalize().ok() == self.path.canonicalize().ok() {
            return Ok(self.clone());
        }
        Ok(Self { confined: self.confined, scratch: self.scratch.clone(), ..Self::open(&path)? })
    }

    pub(super) fn fill_if_empty(&self, defaults: &Dir<'_>) -> Result<(), FileError> {
        let (mut files, mut unlisted) = (Vec::new(), Vec::from_iter(defaults.entries()));
        while let Some(entry) = unlisted.pop() {
            match entry {
                DirEntry::Dir(folder) => unlisted.extend(folder.entries()),
                DirEntry::File(file) => files.push((file.path(), file.contents())),
            }
        }
        if self.names()?.is_empty() {
            transaction::commit(&self.path, &files, self.scratch.is_none())
        } else {
            Ok(())
        }
    }

    fn spelling(&self, name: &str) -> String {
        let listed =
            || self.names().ok()?.into_iter().find(|listed| listed.eq_ignore_ascii_case(name));
        (!self.path.join(name).exists()).then(listed).flatten().unwrap_or(name.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_the_letter_case_that_it_has() {
        let place = tempfile::tempdir().unwrap();
        fs::write(place.path().join("parm.frp"), "old").unwrap();
        let folder = Folder::open(place.path()).unwrap();
        folder.write_all(&[("PARM.FRP", "new"), ("TABLE.FRP", "table")]).unwrap();
        assert_eq!(folder.names().unwrap(), ["TABLE.FRP", "parm.frp"]);
        assert_eq!(folder.read("Parm.Frp", 9).unwrap(), b"new");
    }

    #[test]
    fn a_folder_is_open_in_one_place_at_a_time() {
        let place = tempfile::tempdir().unwrap();
        let first = Folder::open(place.path()).unwrap();
        assert!(Folder::open(place.path()).unwrap_err().cause.contains("another copy"));
        assert_eq!(first.open_typed(".").unwrap().path(), place.path());
    }

    #[test]
    fn a_scripts_paths_stay_inside() {
        let place = tempfile::tempdir().unwrap();
        let folder = Folder { confined: true, ..Folder::open(place.path()).unwrap() };
        assert_eq!(folder.resolve("/backup/one").unwrap(), place.path().join("backup/one"));
        assert!(folder.resolve("new/../../out").is_err());
    }
}

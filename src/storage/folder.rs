//! A folder of one program's files, which DOS would have found in any letter case.

mod journal;
mod lock;
mod typed;

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tempfile::TempDir;

use super::diagnostic::Diagnostic;
use super::disk::{Flush, UNFINISHED, cannot_write, is_denial, read_file, start_file_in};
use super::paths::IGNORES_CASE;
use super::text::encode_dos;
use super::tracked::{Saved, TrackedFile, Unusable};
use super::transaction::{self, COMMITTED, Change};
use lock::Lock;

/// The limit of a file that is written without having been read.
const DEFAULT_LIMIT: usize = 64 << 20;

/// A folder whose files are each a [`TrackedFile`]. Clones share it.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    // Before `shared`, so that a throw-away folder is unlocked before it is deleted.
    lock: Option<Rc<Lock>>,
    shared: Rc<Shared>,
}

/// What a folder has in common with those opened from it.
#[derive(Debug, Default)]
struct Shared {
    files: RefCell<HashMap<PathBuf, TrackedFile>>,
    news: RefCell<Vec<Diagnostic>>,
    confined: bool,
    /// Keeps a throw-away folder in being.
    scratch: Option<Rc<TempDir>>,
}

/// News that no screen has shown must still reach the user.
impl Drop for Shared {
    fn drop(&mut self) {
        self.news.get_mut().iter().for_each(|news| eprintln!("retropc: {news}"));
    }
}

impl Folder {
    /// The folder at `path`, which need not exist. Nothing is made until a file is written.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self::in_home(path.into(), false, None)
    }

    pub(super) fn in_home(path: PathBuf, confined: bool, scratch: Option<Rc<TempDir>>) -> Self {
        let (files, news) = Default::default();
        Self { path, lock: None, shared: Rc::new(Shared { files, news, confined, scratch }) }
    }

    /// Makes the folder if need be, keeps other processes out while it or a clone lives, and
    /// finishes any save that a crash cut short. A folder that is read-only, or on a file system
    /// with no locks, opens all the same.
    pub fn locked(mut self) -> Result<Self, Diagnostic> {
        let path = &self.path;
        match fs::create_dir_all(path) {
            Err(error) if is_denial(&error) => return Ok(self),
            Err(error) => {
                return Err(Diagnostic::new(path, format!("cannot open the folder: {error}")));
            }
            Ok(()) => {}
        }
        self.lock = Lock::take(path)?.map(Rc::new);
        // What cannot be finished is read from where it is, and stops the next write.
        _ = transaction::recover(path);
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
                _ = fs::remove_file(entry.path());
            }
        }
        Ok(self)
    }

    /// The folder `name` inside this one, not locked.
    pub fn subfolder(&self, name: &str) -> Self {
        self.beside(self.path_of(name))
    }

    fn beside(&self, path: PathBuf) -> Self {
        Self { path, lock: None, shared: Rc::clone(&self.shared) }
    }

    /// Where the folder is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A path for showing to the user. That of a throw-away folder is the same on every run and
    /// system.
    pub fn describe(&self, path: &Path) -> String {
        match self
            .shared
            .scratch
            .as_ref()
            .and_then(|scratch| path.strip_prefix(scratch.path()).ok())
        {
            Some(inside) => inside
                .iter()
                .fold("data".into(), |shown, part| format!("{shown}/{}", part.display())),
            None => path.display().to_string(),
        }
    }

    /// The names in the folder, sorted, leaving out hidden ones. A missing folder has none.
    pub fn names(&self) -> Result<Vec<String>, Diagnostic> {
        let entries = match fs::read_dir(&self.path)
            .and_then(Iterator::collect::<io::Result<Vec<_>>>)
        {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            listed => listed
                .map_err(|error| Diagnostic::new(&self.path, format!("cannot list it: {error}")))?,
        };
        let names = entries.iter().map(|entry| entry.file_name().to_string_lossy().into_owned());
        let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort();
        Ok(names)
    }

    /// The path of `name` in the spelling that exists, or as given if none does.
    pub fn path_of(&self, name: &str) -> PathBuf {
        let exact = self.path.join(name);
        // Where any spelling leads to the file, only the listing tells which is its own.
        if exact.exists() && !IGNORES_CASE {
            return exact;
        }
        let spellings = self.names().unwrap_or_default().into_iter();
        let spellings = spellings.filter(|listed| listed.eq_ignore_ascii_case(name));
        spellings.min_by_key(|listed| listed != name).map_or(exact, |it| self.path.join(it))
    }

    /// Whether `name` exists.
    pub fn contains(&self, name: &str) -> bool {
        self.path_of(name).exists()
    }

    /// Whether no file can be made here.
    pub fn is_read_only(&self) -> bool {
        let nearest = self.path.ancestors().find(|path| path.exists());
        start_file_in(nearest.unwrap_or(".".as_ref())).is_err_and(|error| is_denial(&error))
    }

    /// Reads a file of at most `limit` bytes. No more than that will be written to it.
    pub fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, Diagnostic> {
        let path = self.path_of(name);
        let unfinished = self.path.join(COMMITTED).join(self.inside(&path));
        if unfinished.is_file() {
            return read_file(&unfinished, limit);
        }
        let bytes = self.track(&path, Some(limit), TrackedFile::read)?;
        bytes.ok_or_else(|| self.shown(Diagnostic::new(path, "the file is missing")))
    }

    /// As [`TrackedFile::load`].
    pub fn load<T>(
        &self,
        name: &str,
        limit: usize,
        parse: impl FnOnce(&[u8]) -> Result<T, Unusable>,
    ) -> Result<Saved<T>, Diagnostic> {
        Ok(match self.track(&self.path_of(name), Some(limit), |file| file.load(parse))? {
            Saved::SetAside(news) => Saved::SetAside(self.shown(news)),
            other => other,
        })
    }

    /// Replaces one file atomically. If another version has to be kept, that is [news](Self::take_news).
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        let path = self.prepare(name)?;
        self.track(&path, None, |file| file.write(bytes)).map(|news| self.tell(news))
    }

    /// Replaces a DOS text file with `text`, as [`encode_dos`] spells it.
    pub fn write_dos(&self, name: &str, text: &str) -> Result<(), Diagnostic> {
        let replaced = read_file(&self.path_of(name), DEFAULT_LIMIT).unwrap_or_default();
        self.write(name, &encode_dos(text, &replaced))
    }

    /// Replaces all of `files` or none, even if the process is killed. A name may be
    /// `subfolder/file`.
    pub fn write_all(
        &self,
        files: &[(impl AsRef<str>, impl AsRef<[u8]>)],
    ) -> Result<(), Diagnostic> {
        let Some((first, _)) = files.first() else { return Ok(()) };
        self.prepare(first.as_ref())?;
        let mut cleared = Vec::new();
        for (name, bytes) in files {
            let (path, new) = (self.path_of(name.as_ref()), bytes.as_ref());
            cleared.push((self.track(&path, None, |file| file.clear_for(Some(new)))?, path, new));
        }
        let changes = cleared.iter().map(|(clearance, path, new)| Change {
            name: self.inside(path),
            old: clearance.old.as_deref(),
            new,
        });
        transaction::commit(&self.path, &Vec::from_iter(changes), self.flush())
            .map_err(|it| self.shown(it))?;
        for (clearance, path, new) in cleared {
            self.tell(self.track(&path, None, |file| Ok(file.conclude(clearance, Some(new))))?);
        }
        Ok(())
    }

    /// Writes `defaults`, if the folder is empty.
    pub fn fill_if_empty(
        &self,
        defaults: &[(impl AsRef<str>, impl AsRef<[u8]>)],
    ) -> Result<(), Diagnostic> {
        if !self.names()?.is_empty() {
            return Ok(());
        }
        if self.shared.scratch.is_none() {
            return self.write_all(defaults);
        }
        // A throw-away folder does not outlive a crash, so it needs no transaction.
        defaults.iter().try_for_each(|(name, bytes)| {
            let path = self.path.join(name.as_ref());
            let made = fs::create_dir_all(path.parent().unwrap_or(&self.path));
            made.and_then(|()| fs::write(&path, bytes)).map_err(cannot_write(&path))
        })
    }

    /// Deletes a file, if it exists.
    pub fn remove(&self, name: &str) -> Result<(), Diagnostic> {
        self.track(&self.path_of(name), None, TrackedFile::remove).map(|news| self.tell(news))
    }

    /// What the user has yet to be told. An [`Autosave`](super::Autosave) puts it on the screen,
    /// and what nobody takes goes to standard error in the end.
    pub fn take_news(&self) -> Vec<Diagnostic> {
        self.shared.news.take()
    }

    pub(super) fn tell(&self, news: Option<Diagnostic>) {
        self.shared.news.borrow_mut().extend(news.map(|news| self.shown(news)));
    }

    /// Gets ready to write `name`, and returns its path.
    fn prepare(&self, name: &str) -> Result<PathBuf, Diagnostic> {
        let path = self.path_of(name);
        fs::create_dir_all(&self.path).map_err(cannot_write(&path)).map_err(|it| self.shown(it))?;
        if self.lock.is_some() {
            // A committed save that could not be finished must not overwrite this one later.
            transaction::recover(&self.path).map_err(|it| self.shown(it))?;
        }
        Ok(path)
    }

    fn track<T>(
        &self,
        path: &Path,
        limit: Option<usize>,
        action: impl FnOnce(&mut TrackedFile) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let known = self.shared.files.borrow_mut().remove(path);
        let mut file = known.unwrap_or_else(|| TrackedFile::new(path, DEFAULT_LIMIT));
        (file.limit, file.flush) = (limit.unwrap_or(file.limit), self.flush());
        let outcome = action(&mut file);
        self.shared.files.borrow_mut().insert(path.into(), file);
        outcome.map_err(|error| self.shown(error))
    }

    fn inside<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.path).unwrap_or(path)
    }

    fn shown(&self, finding: Diagnostic) -> Diagnostic {
        let path = self.describe(&finding.path);
        finding.in_file(path)
    }

    pub(super) fn flush(&self) -> Flush {
        if self.shared.scratch.is_some() { Flush::Skip } else { Flush::Wait }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_the_letter_case_that_it_has() {
        let place = tempfile::tempdir().unwrap();
        fs::write(place.path().join("parm.frp"), "old").unwrap();
        let folder = Folder::at(place.path());
        assert_eq!(folder.read("Parm.Frp", 9).unwrap(), b"old");
        folder.write_all(&[("PARM.FRP", "new"), ("TABLE.FRP", "table")]).unwrap();
        assert_eq!(folder.names().unwrap(), ["TABLE.FRP", "parm.frp"]);
        assert_eq!(folder.read("Parm.Frp", 9).unwrap(), b"new");
    }

    #[test]
    fn a_folder_is_locked_in_one_place_at_a_time() {
        let place = tempfile::tempdir().unwrap();
        let first = Folder::at(place.path()).locked().unwrap();
        assert!(Folder::at(place.path()).locked().unwrap_err().cause.contains("another copy"));
        assert_eq!(first.open_typed(".").unwrap().path(), place.path());
    }

    #[test]
    fn only_an_empty_folder_is_filled() {
        let place = tempfile::tempdir().unwrap();
        let folder = Folder::at(place.path().join("new"));
        folder
            .fill_if_empty(&[("A", "")])
            .and_then(|()| folder.fill_if_empty(&[("B", "")]))
            .unwrap();
        assert_eq!(folder.names().unwrap(), ["A"]);
    }

    #[test]
    #[cfg(unix)]
    fn a_transaction_writes_through_links_and_keeps_outside_changes() {
        let place = tempfile::tempdir().unwrap();
        let folder = Folder::at(place.path().join("data"));
        folder.write("B", b"ours").unwrap();
        std::os::unix::fs::symlink("../target", folder.path_of("A")).unwrap();
        fs::write(folder.path_of("B"), "theirs").unwrap();
        folder.write_all(&[("A", "new"), ("B", "new")]).unwrap();
        assert_eq!(fs::read(place.path().join("target")).unwrap(), b"new");
        assert_eq!(fs::read(folder.path_of("B.kept")).unwrap(), b"theirs");
        assert_eq!(folder.take_news().len(), 1);
    }
}

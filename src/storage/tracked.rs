//! A file of the user's, which is never replaced unread.

use std::fs;
use std::path::{Path, PathBuf};

use super::diagnostic::{Diagnostic, Severity};
use super::disk::{Flush, cannot_write, read_file, replace};
use super::paths::{free_name_beside, name_of};

/// Why a saved file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    /// It is in a later format.
    #[error("it is from a newer version of retropc")]
    Newer,
    /// It is not what it should be, for this reason.
    #[error("it is damaged ({0})")]
    Damaged(String),
}

/// What was saved in a file.
#[derive(Debug, PartialEq, Eq)]
pub enum Saved<T> {
    /// Nothing.
    Absent,
    /// This.
    Found(T),
    /// A damaged file, which is now out of the way. The user should be told so.
    SetAside(Diagnostic),
}

impl<T> Saved<T> {
    /// What was found, and what to tell the user.
    pub fn into_parts(self) -> (Option<T>, Option<Diagnostic>) {
        match self {
            Self::Absent => (None, None),
            Self::Found(contents) => (Some(contents), None),
            Self::SetAside(news) => (None, Some(news)),
        }
    }
}

/// A file, and what it held when it was first read or last written.
///
/// If a write finds anything else there, it keeps that as `NAME.kept` and says so.
#[derive(Clone, Debug)]
pub struct TrackedFile {
    path: PathBuf,
    pub(super) limit: usize,
    pub(super) flush: Flush,
    pub(super) known: Option<Vec<u8>>,
    /// A later read does not count: the program may still hold what the first one gave.
    pub(super) was_read: bool,
}

impl TrackedFile {
    /// The file at `path`, which is neither read nor written past `limit` bytes.
    pub fn new(path: impl Into<PathBuf>, limit: usize) -> Self {
        Self { path: path.into(), limit, flush: Flush::Wait, known: None, was_read: false }
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The contents, or `None` if there is no such file.
    pub fn read(&mut self) -> Result<Option<Vec<u8>>, Diagnostic> {
        let bytes = self.on_disk()?;
        if !std::mem::replace(&mut self.was_read, true) {
            self.known.clone_from(&bytes);
        }
        Ok(bytes)
    }

    /// Reads and parses the file. A damaged one is renamed to `NAME.damaged`. One that cannot be
    /// read, or is from a newer version, is an error and stays as it is.
    pub fn load<T>(
        &mut self,
        parse: impl FnOnce(&[u8]) -> Result<T, Unusable>,
    ) -> Result<Saved<T>, Diagnostic> {
        let damage = match self.read()?.as_deref().map(parse) {
            None => return Ok(Saved::Absent),
            Some(Ok(contents)) => return Ok(Saved::Found(contents)),
            Some(Err(Unusable::Newer)) => return Err(Diagnostic::new(&self.path, Unusable::Newer)),
            Some(Err(damage)) => damage,
        };
        let aside = free_name_beside(&self.path, "damaged");
        // Renaming a link would part the next save from the link's target.
        let moved = match self.path.is_symlink() {
            true => fs::copy(&self.path, &aside)
                .and_then(|_| fs::remove_file(self.path.canonicalize()?)),
            false => fs::rename(&self.path, &aside),
        };
        self.known = None;
        Ok(Saved::SetAside(match moved {
            Ok(()) => self.warning(format!("it is kept as {}, since {damage}", name_of(&aside))),
            Err(_) => self.warning(format!("it is not used, since {damage}")),
        }))
    }

    /// Whether the file holds something that was not read or written through this.
    pub fn has_changed(&self) -> bool {
        self.on_disk().map_or(true, |bytes| bytes.is_some() && bytes != self.known)
    }

    /// Replaces the file atomically. Returns what to tell the user if another version was kept.
    pub fn write(&mut self, bytes: &[u8]) -> Result<Option<Diagnostic>, Diagnostic> {
        let clearance = self.clear_for(Some(bytes))?;
        let written = replace(&self.path, bytes, self.flush).map_err(cannot_write(&self.path));
        written.map(|()| self.conclude(clearance, Some(bytes)))
    }

    /// Deletes the file, with the same care.
    pub fn remove(&mut self) -> Result<Option<Diagnostic>, Diagnostic> {
        let clearance = self.clear_for(None)?;
        if clearance.old.is_some() {
            fs::remove_file(&self.path).map_err(cannot_write(&self.path))?;
        }
        Ok(self.conclude(clearance, None))
    }

    /// Checks that `new` may take the file's place, and copies what would be lost.
    pub(super) fn clear_for(&self, new: Option<&[u8]>) -> Result<Clearance, Diagnostic> {
        if new.is_some_and(|new| new.len() > self.limit) {
            let cause = format!("it would be larger than the limit of {} bytes", self.limit);
            return Err(Diagnostic::new(&self.path, cause));
        }
        let mut clearance = Clearance { old: self.on_disk()?, copy: None };
        let is_foreign =
            |old: &&[u8]| ![new, self.known.as_deref(), Some(&[])].contains(&Some(old));
        if let Some(foreign) = clearance.old.as_deref().filter(is_foreign) {
            let copy = free_name_beside(&self.path, "kept");
            replace(&copy, foreign, self.flush).map_err(cannot_write(&self.path))?;
            clearance.copy = Some(copy);
        }
        Ok(clearance)
    }

    pub(super) fn conclude(
        &mut self,
        mut clearance: Clearance,
        new: Option<&[u8]>,
    ) -> Option<Diagnostic> {
        let was =
            if self.was_read { "it was changed from outside" } else { "it was there already" };
        (self.known, self.was_read) = (new.map(Vec::from), true);
        let copy = name_of(&clearance.copy.take()?);
        Some(self.warning(format!("{was}, and that version is kept as {copy}")))
    }

    fn on_disk(&self) -> Result<Option<Vec<u8>>, Diagnostic> {
        let is_absent = self.path.try_exists().is_ok_and(|exists| !exists);
        (!is_absent).then(|| read_file(&self.path, self.limit)).transpose()
    }

    fn warning(&self, cause: String) -> Diagnostic {
        Severity::Warning.of(cause).in_file(&self.path)
    }
}

/// Leave to replace a file. If that is not done after all, the copy made for it goes again.
pub(super) struct Clearance {
    pub old: Option<Vec<u8>>,
    copy: Option<PathBuf>,
}

impl Drop for Clearance {
    fn drop(&mut self) {
        _ = self.copy.as_ref().map(fs::remove_file);
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn holding(text: &str) -> (TempDir, TrackedFile) {
        let folder = tempfile::tempdir().unwrap();
        let file = TrackedFile::new(folder.path().join("save"), 9);
        fs::write(file.path(), text).unwrap();
        (folder, file)
    }

    fn contents(folder: &TempDir) -> Vec<String> {
        let paths = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let described =
            |path: PathBuf| format!("{}={}", name_of(&path), fs::read_to_string(&path).unwrap());
        let mut files = Vec::from_iter(paths.map(described));
        files.sort();
        files
    }

    #[test]
    fn only_what_was_not_read_is_kept() {
        let (folder, mut file) = holding("read");
        file.read().unwrap();
        assert_eq!(file.write(b"one"), Ok(None));
        for theirs in ["theirs", "again"] {
            fs::write(file.path(), theirs).unwrap();
            file.read().unwrap();
            assert!(file.write(b"two").unwrap().unwrap().cause.contains("kept as save.kept"));
        }
        assert_eq!(contents(&folder), ["save.kept-2=again", "save.kept=theirs", "save=two"]);
    }

    #[test]
    fn removing_keeps_what_was_not_read() {
        let (folder, mut file) = holding("theirs");
        assert!(file.remove().unwrap().is_some());
        assert_eq!(contents(&folder), ["save.kept=theirs"]);
    }

    #[test]
    fn nothing_past_the_limit_is_written_or_replaced() {
        let (folder, mut file) = holding("much too long");
        assert!(file.write(b"new").unwrap_err().cause.starts_with("it is larger"));
        assert!(file.write(b"also too long").unwrap_err().cause.starts_with("it would be larger"));
        assert_eq!(contents(&folder), ["save=much too long"]);
    }

    #[test]
    fn a_newer_file_stays_and_a_damaged_one_is_set_aside() {
        let (folder, mut file) = holding("?");
        assert!(file.load::<()>(|_| Err(Unusable::Newer)).is_err());
        assert_eq!(contents(&folder), ["save=?"]);
        let loaded = file.load::<()>(|_| Err(Unusable::Damaged("odd".into()))).unwrap();
        let news = loaded.into_parts().1.unwrap().cause;
        assert_eq!(news, "it is kept as save.damaged, since it is damaged (odd)");
        assert_eq!(contents(&folder), ["save.damaged=?"]);
    }
}

//! The files that a program comes with.

use include_dir::{Dir, DirEntry};

use crate::storage::{DataHome, Diagnostic, Folder};

/// A program's name, and the files that its new data folder starts with.
pub struct Bundled(pub &'static str, pub Dir<'static>);

impl Bundled {
    /// Locks the data folder, and fills it if it is missing or empty.
    pub fn open(&self, home: &DataHome) -> Result<Folder, Diagnostic> {
        let (mut files, mut unlisted) = (Vec::new(), Vec::from_iter(self.1.entries()));
        while let Some(entry) = unlisted.pop() {
            match entry {
                DirEntry::Dir(folder) => unlisted.extend(folder.entries()),
                DirEntry::File(file) => {
                    files.push((file.path().to_string_lossy(), file.contents()))
                }
            }
        }
        let folder = home.open(self.0)?;
        folder.fill_if_empty(&files).map(|()| folder)
    }

    /// What [`open`](Self::open) would give, for reading only: nothing is made or locked.
    pub fn preview(&self, home: &DataHome) -> Result<Folder, Diagnostic> {
        let folder = home.folder(self.0)?;
        if folder.names()?.is_empty() { self.open(&DataHome::throwaway()) } else { Ok(folder) }
    }
}

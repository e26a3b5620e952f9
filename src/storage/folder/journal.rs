//! Files that only ever grow, such as a log.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use super::Folder;
use crate::storage::diagnostic::Diagnostic;
use crate::storage::disk::{cannot_write, inherit_permissions};

impl Folder {
    /// Adds `bytes` to the end of a file: all of them or, after an error, none.
    pub fn append(&self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        let path = self.prepare(name)?;
        let append = || {
            // Windows cannot shorten a file that was opened for appending.
            let mut file = File::options().create(true).write(true).truncate(false).open(&path)?;
            inherit_permissions(&file, &path)?;
            let length = file.seek(SeekFrom::End(0))?;
            file.write_all(bytes).inspect_err(|_| _ = file.set_len(length))
        };
        append().map_err(|error| self.shown(cannot_write(&path)(error)))
    }

    /// The last `count` bytes of a file, or fewer. One that cannot be read has none.
    pub fn read_end(&self, name: &str, count: usize) -> Vec<u8> {
        let read = || -> io::Result<_> {
            let (mut file, mut bytes) = (File::open(self.path_of(name))?, Vec::new());
            file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(count as u64)))?;
            file.take(count as u64).read_to_end(&mut bytes).map(|_| bytes)
        };
        read().unwrap_or_default()
    }
}

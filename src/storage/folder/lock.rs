//! Keeping other processes out of a folder, in a way that leaves nothing in it.

use std::fs::{File, TryLockError};
use std::path::Path;

use crate::storage::diagnostic::Diagnostic;

#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// `None` where nothing can be locked. It is an error if another process has the lock.
    pub fn take(folder: &Path) -> Result<Option<Self>, Diagnostic> {
        match open_locked(folder) {
            Ok(file) => Ok(Some(Self(file))),
            Err(TryLockError::Error(_)) => Ok(None),
            Err(TryLockError::WouldBlock) => {
                Err(Diagnostic::new(folder, "another copy of retropc is using this folder"))
            }
        }
    }
}

/// Closing the file is not enough: a child process that is just starting may still share it.
impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

#[cfg(unix)]
fn open_locked(folder: &Path) -> Result<File, TryLockError> {
    let file = File::open(folder).map_err(TryLockError::Error)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(TryLockError::WouldBlock),
        // With no locks to be had, a cut-short save is still ours to finish.
        _ => Ok(file),
    }
}

/// Windows cannot lock a folder, so a file in it is opened unshared, to go when it is closed.
#[cfg(windows)]
fn open_locked(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;
    // From winbase.h and winerror.h.
    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    options.open(folder.join(".retropc-lock")).map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })
}

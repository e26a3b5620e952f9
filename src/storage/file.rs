//! Reading and writing single files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::FileError;

/// How the name of a file starts until it is whole.
pub(super) const UNFINISHED: &str = ".retropc-unfinished-";

/// Reads a whole file, and refuses one of more than `limit` bytes without reading it all.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| match file.metadata()?.len() {
        length if length > limit as u64 => Ok(usize::MAX),
        // A pipe or a device has no length to go by.
        _ => file.take(limit as u64 + 1).read_to_end(&mut bytes),
    });
    match read {
        Ok(length) if length <= limit => Ok(bytes),
        Ok(_) => Err(FileError::new(path, format!("it is larger than the limit of {limit} bytes"))),
        Err(error) => Err(FileError::new(path, format!("cannot read it: {error}"))),
    }
}

/// Replaces a user's file: after a crash or power cut it is the old one or the new, whole.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, true).map_err(cannot_write(path))
}

/// As [`write_file`], for output that can be made again: it does not wait for the disk.
pub fn write_output(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes, false).map_err(cannot_write(path))
}

/// Renames a damaged file to the first free `NAME.damaged`, `NAME.damaged-2`, and returns that.
pub fn set_aside(path: &Path) -> Result<PathBuf, FileError> {
    let mut aside = path.with_added_extension("damaged");
    for number in 2.. {
        if !aside.exists() {
            break;
        }
        aside = path.with_added_extension(format!("damaged-{number}"));
    }
    fs::rename(path, &aside)
        .map_err(|error| FileError::new(path, format!("cannot set it aside: {error}")))?;
    Ok(aside)
}

pub(super) fn cannot_write(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| match error.kind() {
        io::ErrorKind::NotFound => FileError::new(path, "cannot write it: there is no such folder"),
        kind => FileError::new(path, format!("cannot write it: {kind}")),
    }
}

/// Gives `file` the permissions of the one that it is to replace, which must not be read-only.
pub(super) fn inherit_permissions(file: &File, replaced: &Path) -> io::Result<()> {
    match fs::metadata(replaced) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if old.permissions().readonly() || !old.is_file() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        Ok(old) => file.set_permissions(old.permissions()),
        Err(_) => Ok(()),
    }
}

fn replace(path: &Path, bytes: &[u8], durable: bool) -> io::Result<()> {
    // Write through a symbolic link, rather than over it.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |path| File::create_new(path))?;
    inherit_permissions(file.as_file(), &path)?;
    file.write_all(bytes)?;
    if durable {
        file.as_file().sync_all()?;
    }
    file.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("big");
        write_file(&path, b"12345").unwrap();
        assert_eq!(read_file(&path, 5).unwrap(), b"12345");
        assert_eq!(
            read_file(&path, 4).unwrap_err().cause,
            "it is larger than the limit of 4 bytes"
        );
    }

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept");
        write_file(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(
            write_file(&path, b"new").unwrap_err().cause,
            "cannot write it: permission denied"
        );
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[test]
    fn setting_aside_keeps_every_damaged_copy() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save.json");
        for (text, name) in [("first", "save.json.damaged"), ("second", "save.json.damaged-2")] {
            fs::write(&path, text).unwrap();
            assert_eq!(set_aside(&path).unwrap(), folder.path().join(name));
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
        }
    }
}

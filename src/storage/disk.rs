//! Reading and atomically replacing single files, on whatever file system they are.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::diagnostic::Diagnostic;
use super::paths::real_path;

/// How the name of a file starts until it is whole.
pub(super) const UNFINISHED: &str = ".retropc-unfinished-";

/// What macOS answers to a flush on a network share; `std` has no kind for it.
const MACOS_NOT_SUPPORTED: i32 = 45;

/// Whether a write waits for the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flush {
    Wait,
    Skip,
}

/// Reads a whole file, and refuses one of more than `limit` bytes without reading it all.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>, Diagnostic> {
    let file = File::open(path).map_err(cannot_read(path))?;
    match file.metadata().map_err(cannot_read(path))?.len() {
        length if length > limit as u64 => Err(too_large(path, limit)),
        // A pipe or a device has no length to go by.
        length => read_up_to(file, length as usize, path, limit),
    }
}

/// As [`read_file`], but the path `-` stands for standard input.
pub fn read_input(path: &Path, limit: usize) -> Result<Vec<u8>, Diagnostic> {
    if path == "-" { read_up_to(io::stdin(), 0, path, limit) } else { read_file(path, limit) }
}

fn read_up_to(
    source: impl Read,
    expected: usize,
    path: &Path,
    limit: usize,
) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::with_capacity(expected + 1);
    source
        .take((limit as u64).saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(cannot_read(path))?;
    if bytes.len() > limit { Err(too_large(path, limit)) } else { Ok(bytes) }
}

fn too_large(path: &Path, limit: usize) -> Diagnostic {
    Diagnostic::new(path, format!("it is larger than the limit of {limit} bytes"))
}

fn cannot_read(path: &Path) -> impl Fn(io::Error) -> Diagnostic {
    move |error| Diagnostic::new(path, format!("cannot read it: {error}"))
}

/// Atomically replaces output that can be made again, such as a picture. For a user's work, see
/// [`TrackedFile`](super::TrackedFile).
pub fn write_output(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    replace(path, bytes, Flush::Skip).map_err(cannot_write(path))
}

/// Makes a folder, and those above it, unless it exists.
pub fn make_folder(path: &Path) -> Result<(), Diagnostic> {
    fs::create_dir_all(path)
        .map_err(|error| Diagnostic::new(path, format!("cannot make the folder: {error}")))
}

pub(super) fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Diagnostic {
    move |error| {
        let cause = match error.kind() {
            ErrorKind::NotFound => "there is no such folder".into(),
            // `std` has no words of its own for a failing disk.
            kind if kind.to_string().starts_with("uncategorized") => error.to_string(),
            kind => kind.to_string(),
        };
        Diagnostic::new(path, format!("cannot write it: {cause}"))
    }
}

pub(super) fn is_denial(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
}

/// Gives `file` the permissions of the one that it is to replace, which must not be read-only.
pub(super) fn inherit_permissions(file: &File, replaced: &Path) -> io::Result<()> {
    match fs::metadata(replaced) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(old) if old.permissions().readonly() || !old.is_file() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // FAT and SMB have no permissions to set.
        Ok(old) => _ = file.set_permissions(old.permissions()),
        Err(_) => {}
    }
    Ok(())
}

/// Waits until `file` is on the disk, where the file system can do that.
pub(super) fn sync(file: &File, flush: Flush) -> io::Result<()> {
    let is_unsupported = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || is_denial(error)
            || cfg!(target_os = "macos") && error.raw_os_error() == Some(MACOS_NOT_SUPPORTED)
    };
    match flush {
        Flush::Wait => {
            file.sync_all().or_else(|it| if is_unsupported(&it) { Ok(()) } else { Err(it) })
        }
        Flush::Skip => Ok(()),
    }
}

/// After a crash the file is the old one or the new, whole. A symbolic link is written through.
pub(super) fn replace(path: &Path, bytes: &[u8], flush: Flush) -> io::Result<()> {
    let path = real_path(path);
    let mut file = start_file_in(path.parent().ok_or(ErrorKind::IsADirectory)?)?;
    inherit_permissions(file.as_file(), &path)?;
    file.as_file_mut().write_all(bytes)?;
    sync(file.as_file(), flush)?;
    file.persist(&path)?;
    Ok(())
}

pub(super) fn start_file_in(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    // `tempfile`'s own way would leave the file readable by its owner alone.
    tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("big");
        write_output(&path, b"12345").unwrap();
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
        write_output(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(
            write_output(&path, b"new").unwrap_err().cause,
            "cannot write it: permission denied"
        );
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[test]
    #[cfg(unix)]
    fn a_link_is_written_through_even_before_its_target_exists() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("target", &link).unwrap();
        for bytes in [b"one", b"two"] {
            write_output(&link, bytes).unwrap();
            assert_eq!(fs::read(folder.path().join("target")).unwrap(), bytes);
        }
    }
}

//! The file being edited, and its draft in the data folder.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{Document, MAX_BYTES, parse};
use crate::storage::{DataHome, FileError, Folder, read_file, write_file};

static DEFAULTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data/forcepool");
const SAMPLE: &str = "SAMPLE.39";

/// A draft is this, the checksum of the file that was edited, a line feed, and the edited file.
const DRAFT_HEADER: &str = "# retropc draft, version 1, of a file with CRC ";
const MAX_DRAFT_BYTES: usize = 2 * MAX_BYTES;

/// What an earlier run left unsaved.
pub enum Draft {
    /// Nothing.
    Absent,
    /// These edits.
    Found(Document),
    /// A draft that could not be read, and now has this name.
    SetAside(String),
}

/// Where one force pool is kept.
pub struct Store {
    path: PathBuf,
    /// Opened only for a moment at a time, so that several windows can edit several files.
    home: DataHome,
    /// The checksum of the file that the edits were made to.
    edited: u32,
}

impl Store {
    /// Reads `file`, or else the sample.
    pub fn open(file: Option<&Path>, home: DataHome) -> Result<(Self, Document), FileError> {
        let path = match file {
            Some(file) => file.to_owned(),
            None => sample(&home)?,
        };
        let bytes = read_file(&path, MAX_BYTES)?;
        let document = parse(&bytes).map_err(|errors| FileError {
            line: errors[0].line,
            ..FileError::new(&path, &errors[0].cause)
        })?;
        let path = path.canonicalize().unwrap_or(path);
        Ok((Self { path, home, edited: checksum(&bytes) }, document))
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether another program has changed the file since the edits began.
    pub fn has_changed(&self) -> bool {
        self.path.exists()
            && !read_file(&self.path, MAX_BYTES).is_ok_and(|bytes| checksum(&bytes) == self.edited)
    }

    /// Replaces the file.
    pub fn save(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        if bytes.len() > MAX_BYTES {
            return Err(FileError::new(&self.path, format!("it would pass {MAX_BYTES} bytes")));
        }
        write_file(&self.path, bytes).map(|()| self.edited = checksum(bytes))
    }

    /// Reads the draft.
    pub fn draft(&mut self) -> Result<Draft, FileError> {
        let (folder, name) = (folder(&self.home)?, self.draft_name());
        if !folder.contains(&name) {
            return Ok(Draft::Absent);
        }
        let Some((edited, document)) = parse_draft(&folder.read(&name, MAX_DRAFT_BYTES)?) else {
            let aside = folder.path_of(&folder.set_aside(&name)?);
            return Ok(Draft::SetAside(folder.describe(&aside)));
        };
        self.edited = edited;
        Ok(Draft::Found(document))
    }

    /// Replaces the draft, or removes it.
    pub fn keep_draft(&self, bytes: Option<&[u8]>) -> Result<(), FileError> {
        let (folder, name) = (folder(&self.home)?, self.draft_name());
        let header = format!("{DRAFT_HEADER}{}\n", self.edited);
        match bytes {
            Some(bytes) => folder.write(&name, &[header.as_bytes(), bytes].concat()),
            None => folder.remove(&name),
        }
    }

    /// Scenarios have files of the same name, so the whole path decides.
    fn draft_name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        format!("{name:.40}-{:08X}.draft", checksum(self.path.as_os_str().as_encoded_bytes()))
    }
}

fn folder(home: &DataHome) -> Result<Folder, FileError> {
    home.open("forcepool", None)
}

fn sample(home: &DataHome) -> Result<PathBuf, FileError> {
    let folder = folder(home)?;
    if let Some(sample) = DEFAULTS.get_file(SAMPLE).filter(|_| !folder.contains(SAMPLE)) {
        folder.write(SAMPLE, sample.contents())?;
    }
    Ok(folder.path_of(SAMPLE))
}

fn parse_draft(bytes: &[u8]) -> Option<(u32, Document)> {
    let mut parts = bytes.strip_prefix(DRAFT_HEADER.as_bytes())?.splitn(2, |&byte| byte == b'\n');
    Some((str::from_utf8(parts.next()?).ok()?.parse().ok()?, parse(parts.next()?).ok()?))
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

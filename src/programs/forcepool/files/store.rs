//! The file being edited, and its draft in the data folder.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::{Document, MAX_BYTES, parse};
use crate::storage::{
    DataHome, FileError, Folder, Saved, Unusable, checksum, from_versioned_json, key_of_path,
    read_file, to_versioned_json, write_file,
};

static DEFAULTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data/forcepool");
const SAMPLE: &str = "SAMPLE.39";

const DRAFT_VERSION: u32 = 1;

/// A byte takes up to four in JSON.
const MAX_DRAFT_BYTES: usize = 8 * MAX_BYTES;

/// What a run left unsaved.
#[derive(Serialize, Deserialize)]
struct Draft {
    /// The checksum of the file that was edited.
    edited: u32,
    bytes: Vec<u8>,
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
    pub fn draft(&mut self) -> Result<Saved<Document>, FileError> {
        folder(&self.home)?.load_saved(&self.draft_name(), MAX_DRAFT_BYTES, |bytes| {
            let draft: Draft = from_versioned_json(DRAFT_VERSION, bytes)?;
            let document =
                parse(&draft.bytes).map_err(|errors| Unusable::Damaged(errors[0].cause.clone()))?;
            self.edited = draft.edited;
            Ok(document)
        })
    }

    /// Replaces the draft, or removes it.
    pub fn keep_draft(&self, bytes: Option<&[u8]>) -> Result<(), FileError> {
        let (folder, name) = (folder(&self.home)?, self.draft_name());
        match bytes.map(|bytes| Draft { edited: self.edited, bytes: bytes.into() }) {
            Some(draft) => folder.write(&name, &to_versioned_json(DRAFT_VERSION, &draft)),
            None => folder.remove(&name),
        }
    }

    /// Scenarios have files of the same name, so the whole path decides.
    fn draft_name(&self) -> String {
        format!("{}.draft", key_of_path(&self.path))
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

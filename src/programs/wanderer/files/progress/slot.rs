//! Versioned JSON files in the data folder.

use std::path::Path;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::storage::{DataHome, FileError, Folder, decode_text, safe_file_name};

const VERSION: u64 = 1;
const FILE: &str = "saved.json";
const MAX_BYTES: usize = 64 << 20;
/// As much of a file's name as goes into its key.
const KEY_CHARACTERS: usize = 16;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    contents: T,
}

/// The place for one such file. Each has a folder, and so a lock, of its own: one window can
/// edit a screen while another plays it, but two cannot overwrite each other's progress.
pub struct Slot(Folder);

impl Slot {
    pub fn open(home: &DataHome, kind: &str, key: &str) -> Result<Self, FileError> {
        home.open("wanderer", None)?.open_typed(&format!("{kind}/{key}")).map(Self)
    }

    /// The file's contents, or for a damaged file a sentence on where it has gone.
    pub fn load<T: DeserializeOwned>(&self) -> Result<(Option<T>, Option<String>), FileError> {
        if !self.0.contains(FILE) {
            return Ok((None, None));
        }
        let (path, bytes) = (self.0.path_of(FILE), self.0.read(FILE, MAX_BYTES)?);
        match parse(&path, &bytes) {
            Ok(contents) => Ok((Some(contents), None)),
            Err(error) if is_newer(&path, &bytes) => Err(error),
            Err(error) => {
                let aside = self.describe(&self.0.path_of(&self.0.set_aside(FILE)?));
                Ok((None, Some(format!("{FILE} is damaged: {}. It is now {aside}.", error.cause))))
            }
        }
    }

    pub fn save(&self, contents: &impl Serialize) -> Result<(), FileError> {
        let fault = |cause: String| FileError::new(self.0.path_of(FILE), cause);
        let text = to_text(contents).map_err(|error| fault(error.to_string()))?;
        if text.len() > MAX_BYTES {
            return Err(fault(format!("it would be larger than {MAX_BYTES} bytes")));
        }
        self.0.write(FILE, text.as_bytes())
    }

    pub fn clear(&self) -> Result<(), FileError> {
        self.0.remove(FILE)
    }

    pub fn describe(&self, path: &Path) -> String {
        self.0.describe(path)
    }
}

pub fn parse<T: DeserializeOwned>(path: &Path, bytes: &[u8]) -> Result<T, FileError> {
    if is_newer(path, bytes) {
        return Err(FileError::new(path, "it was written by a newer version of retropc"));
    }
    let file = serde_json::from_str::<Versioned<T>>(&decode_text(path, bytes)?);
    file.map(|file| file.contents).map_err(|error| FileError::new(path, error))
}

pub fn to_text(contents: &impl Serialize) -> serde_json::Result<String> {
    serde_json::to_string_pretty(&Versioned { version: VERSION, contents }).map(|text| text + "\n")
}

fn is_newer(path: &Path, bytes: &[u8]) -> bool {
    let text = decode_text(path, bytes).unwrap_or_default();
    let file = serde_json::from_str::<Versioned<Option<IgnoredAny>>>(&text);
    file.is_ok_and(|file| file.version > VERSION)
}

pub fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// A folder name that stands for `path` however it is spelled, and before it exists.
pub fn key_of_path(path: &Path) -> String {
    let absolute = std::path::absolute(path).unwrap_or(path.into());
    let in_real_parent =
        || Some(absolute.parent()?.canonicalize().ok()?.join(absolute.file_name()?));
    let real = path.canonicalize().ok().or_else(in_real_parent).unwrap_or(absolute);
    let name = real.file_name().unwrap_or_default().to_string_lossy().replace('.', "-");
    let name = safe_file_name(&format!("{name:.KEY_CHARACTERS$}"));
    format!("{name}-{:08x}", checksum(real.as_os_str().as_encoded_bytes()))
}

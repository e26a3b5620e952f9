//! Versioned JSON files in the data folder.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::storage::{DataHome, FileError, Folder, Saved, from_versioned_json, to_versioned_json};

pub const VERSION: u32 = 1;
const FILE: &str = "saved.json";
const MAX_BYTES: usize = 64 << 20;

/// The place for one such file. Each has a folder, and so a lock, of its own: one window can
/// edit a screen while another plays it, but two cannot overwrite each other's progress.
pub struct Slot(Folder);

impl Slot {
    pub fn open(home: &DataHome, kind: &str, key: &str) -> Result<Self, FileError> {
        home.open("wanderer", None)?.open_typed(&format!("{kind}/{key}")).map(Self)
    }

    /// The file's contents, or for a damaged file a sentence on where it has gone.
    pub fn load<T: DeserializeOwned>(&self) -> Result<(Option<T>, Option<String>), FileError> {
        self.0
            .load_saved(FILE, MAX_BYTES, |bytes| from_versioned_json(VERSION, bytes))
            .map(Saved::into_parts)
    }

    pub fn save(&self, contents: &impl Serialize) -> Result<(), FileError> {
        let bytes = to_versioned_json(VERSION, contents);
        if bytes.len() > MAX_BYTES {
            let cause = format!("it would be larger than {MAX_BYTES} bytes");
            return Err(FileError::new(self.0.path_of(FILE), cause));
        }
        self.0.write(FILE, &bytes)
    }

    pub fn clear(&self) -> Result<(), FileError> {
        self.0.remove(FILE)
    }

    pub fn describe(&self, path: &Path) -> String {
        self.0.describe(path)
    }
}

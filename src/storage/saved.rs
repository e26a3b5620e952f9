//! Files in our own formats. Each carries a version, and one that is unusable is never overwritten.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{FileError, Folder, decode_text, safe_file_name};

/// As much of a file's name as goes into its key.
const KEY_CHARACTERS: usize = 16;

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

/// What a folder has saved under some name.
pub enum Saved<T> {
    /// Nothing.
    Absent,
    /// This.
    Found(T),
    /// A damaged file, which is now out of the way. The text tells the user so.
    SetAside(String),
}

impl<T> Saved<T> {
    /// What was found, and what to tell the user.
    pub fn into_parts(self) -> (Option<T>, Option<String>) {
        match self {
            Self::Absent => (None, None),
            Self::Found(contents) => (Some(contents), None),
            Self::SetAside(news) => (None, Some(news)),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    contents: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

/// `contents` as a JSON file of this `version`.
///
/// # Panics
///
/// If the type has no JSON form, whatever its value.
pub fn to_versioned_json(version: u32, contents: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string(&Versioned { version, contents });
    (json.expect("saved types have a JSON form") + "\n").into()
}

/// The contents of a JSON file of at most this `version`.
pub fn from_versioned_json<T: DeserializeOwned>(version: u32, bytes: &[u8]) -> Result<T, Unusable> {
    let text = decode_text(Path::new(""), bytes).map_err(|error| Unusable::Damaged(error.cause))?;
    let damaged = |error: serde_json::Error| Unusable::Damaged(error.to_string());
    if serde_json::from_str::<Version>(&text).map_err(damaged)?.version > version {
        return Err(Unusable::Newer);
    }
    serde_json::from_str(&text).map(|file: Versioned<T>| file.contents).map_err(damaged)
}

impl Folder {
    /// Reads a saved file of at most `limit` bytes, if there is one. A damaged one is set aside.
    /// After an error the file is still there, and must not be written.
    pub fn load_saved<T>(
        &self,
        name: &str,
        limit: usize,
        parse: impl FnOnce(&[u8]) -> Result<T, Unusable>,
    ) -> Result<Saved<T>, FileError> {
        if !self.contains(name) {
            return Ok(Saved::Absent);
        }
        match parse(&self.read(name, limit)?) {
            Ok(contents) => Ok(Saved::Found(contents)),
            Err(Unusable::Newer) => {
                Err(FileError::new(self.describe(&self.path_of(name)), Unusable::Newer))
            }
            Err(damaged) => {
                let aside = self.describe(&self.path_of(&self.set_aside(name)?));
                Ok(Saved::SetAside(format!("{name} is kept as {aside}, since {damaged}.")))
            }
        }
    }
}

/// A number that changes when `bytes` do.
pub fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// A file name that stands for `path` however it is spelled, and before it exists.
pub fn key_of_path(path: &Path) -> String {
    let absolute = std::path::absolute(path).unwrap_or(path.into());
    let in_real_parent =
        || Some(absolute.parent()?.canonicalize().ok()?.join(absolute.file_name()?));
    let real = path.canonicalize().ok().or_else(in_real_parent).unwrap_or(absolute);
    let name = real.file_name().unwrap_or_default().to_string_lossy().replace('.', "-");
    let name = safe_file_name(&format!("{name:.KEY_CHARACTERS$}"));
    format!("{name}-{:08x}", checksum(real.as_os_str().as_encoded_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::DataHome;

    type Loaded = Result<(Option<u8>, Option<String>), String>;

    /// What loading `text` gives, and the files that there are afterwards.
    fn load(text: &str) -> (Loaded, Vec<String>) {
        let folder = DataHome::throwaway().open("game", None).unwrap();
        folder.write("save", text.as_bytes()).unwrap();
        let saved = folder.load_saved("save", 99, |bytes| from_versioned_json(1, bytes));
        (saved.map(Saved::into_parts).map_err(|error| error.cause), folder.names().unwrap())
    }

    #[test]
    fn a_file_is_read_as_it_was_written() {
        let text = "{\"version\":1,\"contents\":7}\n";
        assert_eq!(to_versioned_json(1, &7), text.as_bytes());
        assert_eq!(load(text).0, Ok((Some(7), None)));
    }

    #[test]
    fn a_newer_file_stays_and_a_damaged_one_is_set_aside_and_named() {
        assert_eq!(
            load("{\"version\":2}"),
            (Err(Unusable::Newer.to_string()), vec!["save".into()])
        );
        let (loaded, names) = load("{\"version\":1");
        assert!(loaded.unwrap().1.unwrap().contains("save.damaged, since it is damaged"));
        assert_eq!(names, ["save.damaged"]);
    }
}

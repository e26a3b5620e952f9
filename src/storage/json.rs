//! JSON files that carry the version of their format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::text::{Blanks, Encoding, decode_text};
use super::tracked::Unusable;

/// A kind of file: `{"version": N, "contents": ...}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JsonFormat {
    /// The version that is written, and the latest that is read.
    pub version: u32,
    /// The size of the largest file, in bytes.
    pub limit: usize,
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

impl JsonFormat {
    /// The file for `contents`.
    ///
    /// # Panics
    ///
    /// If the type has no JSON form, whatever its value.
    pub fn encode(self, contents: &impl Serialize) -> Vec<u8> {
        let json = serde_json::to_string(&Versioned { version: self.version, contents });
        (json.expect("saved types have a JSON form") + "\n").into()
    }

    /// The contents of a file.
    pub fn decode<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Unusable> {
        let text = decode_text(bytes, Encoding::Utf8, Blanks::Kept)
            .map_err(|error| Unusable::Damaged(error.to_string()))?;
        let damaged = |error: serde_json::Error| Unusable::Damaged(error.to_string());
        if serde_json::from_str::<Version>(&text).map_err(damaged)?.version > self.version {
            return Err(Unusable::Newer);
        }
        serde_json::from_str(&text).map(|file: Versioned<T>| file.contents).map_err(damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: JsonFormat = JsonFormat { version: 1, limit: 99 };

    #[test]
    fn a_file_is_read_as_it_was_written_unless_it_is_newer_or_damaged() {
        let file = b"{\"version\":1,\"contents\":7}\n";
        assert_eq!(FORMAT.encode(&7), file);
        assert_eq!(FORMAT.decode(file), Ok(7));
        assert_eq!(FORMAT.decode::<u8>(b"{\"version\":2}"), Err(Unusable::Newer));
        assert!(matches!(FORMAT.decode::<u8>(&file[..9]), Err(Unusable::Damaged(_))));
    }
}

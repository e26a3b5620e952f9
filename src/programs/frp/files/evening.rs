//! EVENING.JSON: the fight and the day's weather, which the 1989 program forgot on leaving.

use serde::{Deserialize, Serialize};

use super::read;
use crate::programs::frp::rules::fight::Fight;
use crate::programs::frp::rules::weather::Day;
use crate::storage::{FileError, Folder, decode_text};

pub const FILE: &str = "EVENING.JSON";
const VERSION: u32 = 1;

/// What is in play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evening {
    pub fight: Fight,
    /// `None` until a day has been advanced.
    pub day: Option<Day>,
    /// Whether attacks show as the armour class hit, rather than the roll.
    pub shows_armor_class: bool,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Anything {}

impl Evening {
    /// Reads the file if there is one. A damaged one is set aside, and a sentence says so.
    pub fn load(folder: &Folder) -> Result<(Self, Option<String>), FileError> {
        if !folder.contains(FILE) {
            return Ok(Default::default());
        }
        let bytes = read(folder, FILE)?;
        if decode::<Anything>(&bytes).is_ok_and(|file| file.version > VERSION) {
            return Err(FileError::new(FILE, "a newer retropc wrote it; upgrade, or move it away"));
        }
        match Self::parse(&bytes) {
            Ok(evening) => Ok((evening, None)),
            Err(_) => {
                let aside = folder.set_aside(FILE)?;
                Ok((Self::default(), Some(format!("{FILE} is damaged, and was kept as {aside}"))))
            }
        }
    }

    /// Reads and checks the file.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let evening = Some(decode::<Self>(bytes)?.content);
        let playable = evening.filter(|evening| evening.fight.is_playable());
        playable.ok_or_else(|| FileError::new(FILE, "the fight is outside the limits"))
    }

    /// The file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, FileError> {
        serde_json::to_vec(&Versioned { version: VERSION, content: self })
            .map_err(|error| FileError::new(FILE, error))
    }
}

fn decode<T: for<'a> Deserialize<'a>>(bytes: &[u8]) -> Result<Versioned<T>, FileError> {
    serde_json::from_str(&decode_text(FILE.as_ref(), bytes)?)
        .map_err(|error| FileError::new(FILE, error))
}

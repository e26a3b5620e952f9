//! EVENING.JSON: the fight and the day's weather, which the 1989 program forgot on leaving.

use serde::{Deserialize, Serialize};

use super::MAX_TEXT_BYTES;
use crate::programs::frp::rules::fight::Fight;
use crate::programs::frp::rules::weather::Day;
use crate::storage::{FileError, Folder, Unusable, from_versioned_json, to_versioned_json};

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

impl Evening {
    /// Reads the file if there is one. A damaged one is set aside, and a sentence says so.
    pub fn load(folder: &Folder) -> Result<(Self, Option<String>), FileError> {
        let saved = folder.load_saved(FILE, MAX_TEXT_BYTES, Self::parse);
        let (evening, news) =
            saved.map_err(|error| FileError::new(FILE, error.cause))?.into_parts();
        Ok((evening.unwrap_or_default(), news))
    }

    /// Reads and checks the file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Unusable> {
        let evening = Some(from_versioned_json::<Self>(VERSION, bytes)?);
        let playable = evening.filter(|evening| evening.fight.is_playable());
        playable.ok_or_else(|| Unusable::Damaged("the fight is outside the limits".into()))
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        to_versioned_json(VERSION, self)
    }
}

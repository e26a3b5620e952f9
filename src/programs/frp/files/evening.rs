//! EVENING.JSON: the fight and the day's weather, which the 1989 program forgot on leaving.

use serde::{Deserialize, Serialize};

use super::MAX_TEXT_BYTES;
use crate::programs::frp::rules::fight::Fight;
use crate::programs::frp::rules::weather::Day;
use crate::storage::{Diagnostic, Folder, JsonFormat, Unusable};

pub const FILE: &str = "EVENING.JSON";
/// Version 1 has nothing of the table, whose fields therefore all have defaults.
const FORMAT: JsonFormat = JsonFormat { version: 2, limit: MAX_TEXT_BYTES };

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
    pub fn load(folder: &Folder) -> Result<(Self, Option<String>), Diagnostic> {
        let saved = folder.load(FILE, FORMAT.limit, Self::parse);
        let (evening, news) =
            saved.map_err(|error| Diagnostic::new(FILE, error.cause))?.into_parts();
        Ok((evening.unwrap_or_default(), news.map(|news| news.to_string())))
    }

    /// Reads and checks the file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Unusable> {
        let evening = Some(FORMAT.decode::<Self>(bytes)?);
        let playable = evening.filter(|evening| evening.fight.is_playable());
        playable.ok_or_else(|| Unusable::Damaged("the fight is outside the limits".into()))
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.encode(self)
    }
}

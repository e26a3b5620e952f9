//! CRITICAL.FRP and FUMBLE.FRP: a hundred results each, one to a line.

use super::lines::{Lines, decode, unquoted};
use super::read;
use crate::programs::frp::rules::combat::{RESULTS, Special};
use crate::storage::{Diagnostic, Folder};

pub const CRITICAL_FILE: &str = "CRITICAL.FRP";
pub const FUMBLE_FILE: &str = "FUMBLE.FRP";

/// The two tables.
pub struct Results {
    criticals: [String; RESULTS],
    fumbles: [String; RESULTS],
}

impl Results {
    pub(super) fn load(folder: &Folder) -> Result<Self, Diagnostic> {
        let table = |file| parse(file, &read(folder, file)?);
        Ok(Self { criticals: table(CRITICAL_FILE)?, fumbles: table(FUMBLE_FILE)? })
    }

    /// What to read out for a special attack.
    pub fn text(&self, special: Special) -> &str {
        match special {
            Special::Critical(entry) => &self.criticals[entry % RESULTS],
            Special::DoubleDamage => "DOUBLE DAMAGE",
            Special::Fumble(entry) => &self.fumbles[entry % RESULTS],
        }
    }

    /// The text, with the kind of result before it.
    pub fn describe(&self, special: Special) -> String {
        let kind = match special {
            Special::Critical(_) => "Critical hit: ",
            Special::DoubleDamage => "",
            Special::Fumble(_) => "Fumble: ",
        };
        format!("{kind}{}", self.text(special))
    }
}

/// Reads one table. A line is one result, commas and all, with or without quotes.
pub fn parse(file: &str, bytes: &[u8]) -> Result<[String; RESULTS], Diagnostic> {
    Lines::new(file, &decode(bytes)).each("result", |line| Ok(unquoted(line.text).into()))
}

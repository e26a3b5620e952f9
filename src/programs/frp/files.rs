//! The files of a data folder, in the layouts of 1989, and those that we add.

pub mod characters;
pub mod evening;
mod lines;
pub mod log;
pub mod monsters;
pub mod notes;
pub mod parameters;
pub mod results;
pub mod sets;
pub mod tables;
pub mod treasure;

use super::rules::bestiary::Bestiary;
use super::rules::lore::Lore;
use super::rules::treasure::{TYPES, TreasureType};
use crate::storage::{Diagnostic, Folder};
use characters::Roster;
use parameters::Parameters;
use results::Results;
use tables::Tables;

/// No text file is larger. Ten tables of 100 full pages come to 1.7 MB.
pub const MAX_TEXT_BYTES: usize = 4 << 20;

/// Everything in a data folder but the evening and the log.
pub struct Campaign {
    pub parameters: Parameters,
    pub bestiary: Bestiary,
    pub lore: Lore,
    pub treasure: [TreasureType; TYPES],
    pub results: Results,
    pub tables: Tables,
    pub roster: Roster,
}

impl Campaign {
    /// Reads and checks every file.
    pub fn load(folder: &Folder) -> Result<Self, Diagnostic> {
        Ok(Self {
            parameters: Parameters::parse(&read(folder, parameters::FILE)?)?,
            bestiary: monsters::load(folder)?,
            lore: monsters::lore::load(folder)?,
            treasure: treasure::parse(&read(folder, treasure::FILE)?)?,
            results: Results::load(folder)?,
            tables: Tables::parse(&read(folder, tables::FILE)?)?,
            roster: Roster::load(folder)?,
        })
    }
}

/// Reads a file that play cannot do without.
pub fn read(folder: &Folder, name: &str) -> Result<Vec<u8>, Diagnostic> {
    folder.read(name, MAX_TEXT_BYTES).map_err(|error| Diagnostic { path: name.into(), ..error })
}

/// Whether an output of this name would be taken for one of the folder's files.
pub fn is_data(name: &str) -> bool {
    [evening::FILE, log::FILE, monsters::lore::FILE]
        .iter()
        .any(|file| file.eq_ignore_ascii_case(name))
}

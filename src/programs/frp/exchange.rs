//! Importing and exporting monsters, as `docs/frp-import.md` describes.

mod columns;
mod convert;
mod delimited;
mod json;
mod merge;
mod report;
mod table;

use std::path::Path;

pub use convert::ArmorScale;
pub use merge::{Choices, import};
pub use report::Report;
pub use table::Table;

use super::rules::monster::Monster;
use crate::Error;

/// The kind of a file of monsters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A header row, and a row for each monster.
    Csv,
    /// An object for each monster.
    Json,
}

impl Format {
    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "csv" => Some(Self::Csv),
            "json" => Some(Self::Json),
            _ => None,
        }
    }
}

/// The bytes of a file that holds `monsters`, each field in FRP's own codes.
pub fn export(monsters: &[Monster], format: Format) -> Result<Vec<u8>, Error> {
    match format {
        Format::Csv => delimited::write(monsters),
        Format::Json => json::write(monsters),
    }
}

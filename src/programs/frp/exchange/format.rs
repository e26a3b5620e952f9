//! The two formats, and which of them a file is in.

use std::path::Path;

use super::sheet::Sheet;
use super::table::Table;
use super::{delimited, json};
use crate::Error;
use crate::storage::{Blanks, Diagnostic, Encoding, decode_text, read_file};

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

    /// The bytes of a file that holds `sheet`.
    pub fn write(self, sheet: &Sheet) -> Result<Vec<u8>, Error> {
        match self {
            Self::Csv => delimited::write(sheet),
            Self::Json => json::write(sheet),
        }
    }
}

/// Reads a file of monsters.
pub fn read(path: &Path) -> Result<Table, Diagnostic> {
    parse(path, &read_file(path, Table::MAX_BYTES)?)
}

/// Reads CSV or JSON, as the extension of `path` says or else as the text looks.
pub fn parse(path: &Path, bytes: &[u8]) -> Result<Table, Diagnostic> {
    let text = decode_text(bytes, Encoding::Utf8, Blanks::Kept).map_err(|it| it.in_file(path))?;
    let looks = if text.trim_start().starts_with(['[', '{']) { Format::Json } else { Format::Csv };
    let mut table = Table::new(path);
    match Format::of(path).unwrap_or(looks) {
        Format::Csv => delimited::read(&text, &mut table)?,
        Format::Json => json::read(&text, &mut table)?,
    }
    table.checked()
}

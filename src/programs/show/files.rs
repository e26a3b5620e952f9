//! Telling the kinds of screen file apart, and reading them.

mod ansi;
mod dump;
mod escapes;
mod sauce;
mod text;

use std::path::Path;

use super::artwork::{Artwork, MAX_COLUMNS};
use crate::storage::{Diagnostic, read_file};
use sauce::Sauce;

const MAX_BYTES: usize = 32 << 20;

const CELL_EXTENSIONS: [&str; 4] = ["bin", "dmp", "raw", "vram"];
const TEXT_EXTENSIONS: [&str; 7] = ["ans", "asc", "diz", "doc", "ice", "nfo", "txt"];

/// Files that turn up among screen files and would show as rubbish, by signature or extension.
const FOREIGN: [(&str, &[u8], &str); 11] = [
    ("a PNG picture", b"\x89PNG", "png"),
    ("a GIF picture", b"GIF89a", "gif"),
    ("a JPEG picture", b"\xFF\xD8\xFF\xE0", "jpg"),
    ("a ZIP archive", b"PK\x03\x04", "zip"),
    ("XBin art", b"XBIN\x1A", "xb"),
    ("TundraDraw art", b"\x18TUNDRA24", "tnd"),
    ("iCE Draw art", b"\x041.4", "idf"),
    ("RIPscrip art", b"", "rip"),
    ("ArtWorx art", b"", "adf"),
    ("PCBoard art", b"", "pcb"),
    ("a program", b"", "exe"),
];

/// What the user knows about a file. It overrides SAUCE.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// The cells in a row.
    pub columns: Option<usize>,
    /// Whether attribute bit 7 is a bright background.
    pub bright_backgrounds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// Character and attribute pairs.
    Cells,
    /// Text, with or without escape sequences.
    Text,
}

pub fn read(path: &Path, reading: Reading) -> Result<Artwork, Diagnostic> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    parse(&read_file(path, MAX_BYTES)?, &extension, reading)
        .map_err(|cause| Diagnostic::new(path, cause))
}

/// Reads a screen file of any kind. Its `extension` counts where its content leaves a doubt.
pub fn parse(file: &[u8], extension: &str, reading: Reading) -> Result<Artwork, String> {
    let extension = extension.to_ascii_lowercase();
    let is_foreign = |&&(_, signature, usual): &&(_, &[u8], &str)| {
        usual == extension || !signature.is_empty() && file.starts_with(signature)
    };
    if let Some((name, ..)) = FOREIGN.iter().find(is_foreign) {
        return Err(format!("it is {name}, not a screen dump, ANSI art or text"));
    }
    let (content, sauce) = Sauce::split(file)?;
    if content.is_empty() {
        return Err("it is empty".into());
    }
    let columns = reading.columns.or(sauce.columns);
    if let Some(columns) = columns.filter(|columns| !(1..=MAX_COLUMNS).contains(columns)) {
        return Err(format!("its width is {columns} columns, and the limit is {MAX_COLUMNS}"));
    }
    let artwork = match sauce.kind.unwrap_or_else(|| Kind::of(content, &extension)) {
        _ if sauce.kind.is_none() && dump::is_bsave(content, &extension) => {
            dump::from_bsave(content, columns)?
        }
        Kind::Cells => dump::from_pairs(content, columns)?,
        Kind::Text => ansi::draw(&text::glyphs(content), columns)?,
    };
    let bright_backgrounds = reading.bright_backgrounds || sauce.bright_backgrounds;
    Ok(Artwork { bright_backgrounds, credit: sauce.credit, ..artwork })
}

impl Kind {
    fn of(content: &[u8], extension: &str) -> Self {
        let unnamed_dump = || {
            !TEXT_EXTENSIONS.contains(&extension)
                && dump::has_screen_size(content)
                && !text::is_likely(content)
        };
        if CELL_EXTENSIONS.contains(&extension) || unnamed_dump() {
            Self::Cells
        } else {
            Self::Text
        }
    }
}

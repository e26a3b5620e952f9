//! Telling the kinds of screen file apart, and reading them.

mod ansi;
mod dump;
mod escapes;
mod pen;
mod sauce;
mod text;

use std::path::Path;

use super::artwork::{Artwork, MAX_COLUMNS};
use crate::storage::{Diagnostic, has_extension, read_input};
use ansi::Dialect;
use sauce::{Kind, Sauce};

const MAX_BYTES: usize = 32 << 20;

const CELL_EXTENSIONS: [&str; 4] = ["bin", "dmp", "raw", "vram"];
const TEXT_EXTENSIONS: [&str; 7] = ["ans", "asc", "diz", "doc", "ice", "nfo", "txt"];

const AVATAR: &str = "Avatar art";

/// Files that turn up among screen files and would show as rubbish, by signature or extension.
const FOREIGN: [(&str, &[u8], &str); 12] = [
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
    (AVATAR, b"", "avt"),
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

/// Whether `path` has an extension that screen files usually have.
pub fn is_named_like_art(path: &Path) -> bool {
    CELL_EXTENSIONS.iter().chain(&TEXT_EXTENSIONS).any(|known| has_extension(path, known))
}

pub fn read(path: &Path, reading: Reading) -> Result<Artwork, Diagnostic> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    parse(&read_input(path, MAX_BYTES)?, &extension, reading)
        .map_err(|cause| Diagnostic::new(path, cause))
}

/// Reads a screen file of any kind. Its `extension` counts where its content leaves a doubt.
pub fn parse(file: &[u8], extension: &str, reading: Reading) -> Result<Artwork, String> {
    let extension = extension.to_ascii_lowercase();
    let is_foreign = |&&(_, signature, usual): &&(_, &[u8], &str)| {
        usual == extension || !signature.is_empty() && file.starts_with(signature)
    };
    if let Some((name, ..)) = FOREIGN.iter().find(is_foreign) {
        return Err(refusal(name));
    }
    let (content, sauce) = Sauce::split(file);
    if content.is_empty() {
        return Err("it is empty".into());
    }
    let columns = reading.columns.or(sauce.columns);
    if let Some(columns) = columns.filter(|columns| !(1..=MAX_COLUMNS).contains(columns)) {
        return Err(format!("its width is {columns} columns, and the limit is {MAX_COLUMNS}"));
    }
    let is_ice = reading.bright_backgrounds || sauce.bright_backgrounds;
    let artwork = match sauce.kind.unwrap_or_else(|| kind_of(content, &extension)) {
        Kind::Foreign(name) => return Err(refusal(name)),
        _ if sauce.kind.is_none() && dump::is_bsave(content, &extension) => {
            dump::from_bsave(content, columns)?
        }
        Kind::Cells => dump::from_pairs(content, columns)?,
        Kind::Text => {
            let dialect = Dialect { columns, is_from_editor: sauce.is_present, obeys_blink: true };
            from_text(content, dialect, is_ice)?
        }
    };
    let bright_backgrounds = is_ice || artwork.bright_backgrounds;
    Ok(Artwork { bright_backgrounds, credit: sauce.credit, ..artwork })
}

fn from_text(content: &[u8], dialect: Dialect, is_ice: bool) -> Result<Artwork, String> {
    let stream = text::stream(content);
    if text::is_avatar(&stream) {
        return Err(refusal(AVATAR));
    }
    match ansi::draw(&stream, dialect)? {
        // One bit serves both, so the card cannot blink once it has bright backgrounds.
        (artwork, true) if artwork.bright_backgrounds && !is_ice => {
            Ok(ansi::draw(&stream, Dialect { obeys_blink: false, ..dialect })?.0)
        }
        (artwork, _) => Ok(artwork),
    }
}

fn kind_of(content: &[u8], extension: &str) -> Kind {
    let unnamed_dump = || {
        !TEXT_EXTENSIONS.contains(&extension)
            && dump::has_screen_size(content)
            && !text::is_likely(content)
    };
    if CELL_EXTENSIONS.contains(&extension) || unnamed_dump() { Kind::Cells } else { Kind::Text }
}

fn refusal(kind: &str) -> String {
    format!("it is {kind}, not a screen dump, ANSI art or text")
}

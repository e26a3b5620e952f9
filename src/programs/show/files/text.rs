//! A text file as the bytes that DOS would send to the screen.

use super::escapes::ESCAPE;
use crate::storage::{Blanks, Encoding, decode_text};
use crate::video::glyph_of_char;

pub(super) const END_OF_FILE: u8 = 0x1A;

/// In text, fewer than one byte in this many is a stray control code.
const BYTES_PER_STRAY: usize = 50;

/// The file up to its Ctrl-Z, in code page 437.
pub(super) fn glyphs(file: &[u8]) -> Vec<u8> {
    let mut glyphs = match encoding_rs::Encoding::for_bom(file) {
        Some(_) => {
            from_unicode(&decode_text(file, Encoding::Dos, Blanks::Kept).unwrap_or_default())
        }
        None => {
            let bytes = file.split(|&byte| byte == END_OF_FILE).next().unwrap_or_default();
            as_utf8(bytes).map_or_else(|| bytes.to_vec(), from_unicode)
        }
    };
    // With no other way down the screen, a carriage return must be the end of a line.
    if !glyphs.contains(&b'\n') && !glyphs.contains(&ESCAPE) {
        glyphs.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    glyphs
}

/// Whether a file with no telling name is text rather than a dump.
pub(super) fn is_likely(file: &[u8]) -> bool {
    let is_stray = |&&byte: &&u8| byte < b' ' && !byte.is_ascii_whitespace() && byte != ESCAPE;
    (file.contains(&b'\n') || file.contains(&ESCAPE))
        && file.iter().filter(is_stray).count() * BYTES_PER_STRAY < file.len()
}

/// Pairs of block and line glyphs such as `█▓` are valid UTF-8 by chance, but they never make a
/// Latin-1 letter or a character of three bytes as real text does.
fn as_utf8(bytes: &[u8]) -> Option<&str> {
    let is_telling = |character| matches!(character, '\u{A0}'..='\u{FF}' | '\u{2000}'..);
    str::from_utf8(bytes).ok().filter(|text| !text.is_ascii() && text.contains(is_telling))
}

/// What the font lacks is spelled in ASCII, so curly quotes become straight ones.
fn from_unicode(text: &str) -> Vec<u8> {
    let mut glyphs = Vec::with_capacity(text.len());
    for character in text.chars() {
        match glyph_of_char(character) {
            // These codes would be obeyed rather than shown.
            Some(glyph) if character.is_ascii() || !b"\x07\x08\t\n\r\x1B".contains(&glyph) => {
                glyphs.push(glyph);
            }
            _ => glyphs.extend(deunicode::deunicode_char(character).unwrap_or("?").bytes()),
        }
    }
    glyphs
}

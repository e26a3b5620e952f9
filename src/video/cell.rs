//! One character and attribute pair, and code page 437.

use bytemuck::{Pod, Zeroable};
use yore::code_pages::CP437G;

use super::Attribute;

/// Two bytes of video memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Cell {
    /// The character's number in code page 437.
    pub glyph: u8,
    /// How it is shown.
    pub attribute: Attribute,
}

impl Cell {
    /// What the BIOS fills the screen with.
    pub const BLANK: Self = Self { glyph: b' ', attribute: Attribute::NORMAL };

    /// A cell showing `character`, or `?` if the font lacks it.
    pub fn new(character: char, attribute: Attribute) -> Self {
        Self { glyph: glyph_of_char(character).unwrap_or(b'?'), attribute }
    }

    /// The glyph as Unicode. The two empty glyphs, 00h and FFh, are spaces.
    pub fn character(self) -> char {
        match self.glyph {
            0x00 | 0xFF => ' ',
            glyph => char_of_glyph(glyph),
        }
    }
}

/// The glyph that shows `character`, pictures such as `☺` and `↑` included.
pub fn glyph_of_char(character: char) -> Option<u8> {
    if character.is_ascii() { Some(character as u8) } else { CP437G.encode_char(character) }
}

/// `text` with each character that the font lacks spelled in ones that it has, as `€` by `EUR`.
pub fn spell_in_font(text: &str) -> String {
    let spell = |character: char| match glyph_of_char(character) {
        Some(_) => character.to_string(),
        None => deunicode::deunicode_char(character).unwrap_or("?").trim_matches('\n').into(),
    };
    text.chars().map(spell).collect()
}

/// The Unicode character that looks like `glyph`.
pub fn char_of_glyph(glyph: u8) -> char {
    CP437G.decode_byte(glyph)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_has_a_character_of_its_own() {
        for glyph in 0..=255 {
            assert_eq!(glyph_of_char(char_of_glyph(glyph)), Some(glyph));
        }
        assert_eq!(Cell::new('€', Attribute::NORMAL).glyph, b'?');
    }
}

//! One character and attribute pair.

use bytemuck::{Pod, Zeroable};

use super::Attribute;
use super::glyph::{char_of_glyph, nearest_glyph};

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

    /// A cell showing `character`, or its nearest if the font lacks it.
    pub fn new(character: char, attribute: Attribute) -> Self {
        Self { glyph: nearest_glyph(character), attribute }
    }

    /// The glyph as Unicode. The two empty glyphs, 00h and FFh, are spaces.
    pub fn character(self) -> char {
        match self.glyph {
            0x00 | 0xFF => ' ',
            glyph => char_of_glyph(glyph),
        }
    }
}

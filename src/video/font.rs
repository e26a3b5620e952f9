//! The three fonts of IBM's character ROM 5788005; see `fonts/README.md`.

/// The ROM sees this many lines of a row, and then they repeat.
pub(super) const MAX_LINES: usize = 16;

/// The line of a monochrome cell that the underline fills (Graphics Gremlin).
const UNDERLINE_LINE: usize = 12;

const NINE_DOTS: u16 = 0xFF80;

static THICK: Shapes = shapes(include_bytes!("../../fonts/cga_thick_8x8.bin"));
static THIN: Shapes = shapes(include_bytes!("../../fonts/cga_thin_8x8.bin"));
static MONOCHROME: Shapes = shapes(include_bytes!("../../fonts/mda_8x14.bin"));

/// Every glyph plain, then every glyph underlined.
pub(super) type Shapes = [[Shape; 256]; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    Thick,
    Thin,
    Monochrome,
}

impl Font {
    pub fn shapes(self) -> &'static Shapes {
        match self {
            Self::Thick => &THICK,
            Self::Thin => &THIN,
            Self::Monochrome => &MONOCHROME,
        }
    }
}

/// The foreground dots of one cell, a word a line, with the leftmost dot in the top bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Shape(pub [u16; MAX_LINES]);

impl Shape {
    pub const EMPTY: Self = Self([0; MAX_LINES]);
    pub const SOLID: Self = Self([NINE_DOTS; MAX_LINES]);

    /// This shape, with the lines whose bits are set in `mask` taken from `other`.
    pub fn with_lines_of(&self, other: &Self, mask: u16) -> Self {
        Self(std::array::from_fn(
            |line| if mask >> line & 1 == 1 { other.0[line] } else { self.0[line] },
        ))
    }
}

const fn shapes(rom: &[u8]) -> Shapes {
    let height = rom.len() / 256;
    let [mut plain, mut underlined] = [[Shape::EMPTY; 256]; 2];
    let mut byte = 0;
    while byte < rom.len() {
        let (glyph, line) = (byte / height, byte % height);
        // The MDA repeats the eighth dot of C0h to DFh, so that box lines join (Balsom).
        let ninth = if matches!(glyph, 0xC0..=0xDF) { rom[byte] << 7 } else { 0 };
        plain[glyph].0[line] = u16::from_be_bytes([rom[byte], ninth]);
        underlined[glyph].0[line] =
            if line == UNDERLINE_LINE { NINE_DOTS } else { plain[glyph].0[line] };
        // The CGA gives its ROM only three bits of the line's number.
        if height == MAX_LINES / 2 {
            plain[glyph].0[line + height] = plain[glyph].0[line];
        }
        byte += 1;
    }
    [plain, underlined]
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn the_glyphs_are_those_of_the_rom() {
        for (font, height, hash) in [
            (Font::Thick, 8, "e1935cd2bfdf0188775e0bcfd9fdc263dcfb17c81fd465ce1c671269f3d6a2a3"),
            (Font::Thin, 8, "b7358bb33ffcb12c64a3a1d3a6b4a4cb49ec70bd60d5d6ce8de59ae914db9543"),
            (
                Font::Monochrome,
                14,
                "87df0bb12b3da5d3adeb562f515dbe229c8c2ae998e99367b5bd5ad915ab122a",
            ),
        ] {
            let lines = font.shapes()[0].iter().flat_map(|shape| &shape.0[..height]);
            let rom: Vec<u8> = lines.map(|line| line.to_be_bytes()[0]).collect();
            assert_eq!(format!("{:x}", Sha256::digest(rom)), hash, "{font:?}");
        }
    }
}

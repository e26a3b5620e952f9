//! The three fonts of IBM's character ROM 5788005; see `fonts/README.md`.

/// The tallest cell, rounded up to a power of two.
pub(super) const MAX_LINES: usize = 16;

/// The line of a monochrome cell that the underline fills (Graphics Gremlin).
const UNDERLINE_LINE: usize = 12;

static THICK: [Shape; 256] = shapes(include_bytes!("../../fonts/cga_thick_8x8.bin"));
static THIN: [Shape; 256] = shapes(include_bytes!("../../fonts/cga_thin_8x8.bin"));
static MONOCHROME: [Shape; 256] = shapes(include_bytes!("../../fonts/mda_8x14.bin"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    Thick,
    Thin,
    Monochrome,
}

impl Font {
    pub fn shapes(self) -> &'static [Shape; 256] {
        match self {
            Self::Thick => &THICK,
            Self::Thin => &THIN,
            Self::Monochrome => &MONOCHROME,
        }
    }
}

/// The foreground dots of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    /// Eight dots a line, the leftmost in the top bit.
    pub lines: [u8; MAX_LINES],
    /// The ninth dot of each line, as 0 or FFh. Only monochrome cards show it.
    pub ninth: [u8; MAX_LINES],
}

impl Shape {
    pub const EMPTY: Self = Self { lines: [0; MAX_LINES], ninth: [0; MAX_LINES] };
    pub const SOLID: Self = Self { lines: [0xFF; MAX_LINES], ninth: [0xFF; MAX_LINES] };

    pub fn underlined(self) -> Self {
        self.with_lines_of(&Self::SOLID, 1 << UNDERLINE_LINE)
    }

    /// This shape, with the lines whose bits are set in `mask` taken from `other`.
    pub fn with_lines_of(mut self, other: &Self, mask: u16) -> Self {
        for line in (0..MAX_LINES).filter(|line| mask >> line & 1 == 1) {
            self.lines[line] = other.lines[line];
            self.ninth[line] = other.ninth[line];
        }
        self
    }

    /// The left and right halves with every dot doubled, as 40 columns show them.
    pub fn doubled(&self) -> [Self; 2] {
        let double = |nibble: u8| (0..4).map(|bit| (nibble >> bit & 1) * (3 << (2 * bit))).sum();
        [4, 0].map(|shift| Self { lines: self.lines.map(|line| double(line >> shift)), ..*self })
    }
}

const fn shapes(rom: &[u8]) -> [Shape; 256] {
    let height = rom.len() / 256;
    let mut shapes = [Shape::EMPTY; 256];
    let mut byte = 0;
    while byte < rom.len() {
        let (glyph, line) = (byte / height, byte % height);
        shapes[glyph].lines[line] = rom[byte];
        // The MDA repeats the eighth dot of C0h to DFh, so that box lines join (Balsom).
        if matches!(glyph, 0xC0..=0xDF) && rom[byte] & 1 == 1 {
            shapes[glyph].ninth[line] = 0xFF;
        }
        byte += 1;
    }
    shapes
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
            let rom: Vec<u8> =
                font.shapes().iter().flat_map(|shape| &shape.lines[..height]).copied().collect();
            assert_eq!(format!("{:x}", Sha256::digest(rom)), hash, "{font:?}");
        }
    }
}

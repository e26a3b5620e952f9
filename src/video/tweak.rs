//! The known ways of reprogramming the 6845. Each keeps its card's line and frame lengths.

use super::{Adapter, Attribute, Cell, Columns};

/// A cell whose left half is its background and whose right half is its foreground.
pub(super) const TWO_PIXELS: Cell = Cell { glyph: 0xDE, attribute: Attribute::empty() };

/// A text mode that the BIOS does not have. Rows that are short show the tops of their glyphs.
///
/// Those of the CGA have bright backgrounds in place of blinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tweak {
    /// CGA: 160x100 pixels in 16 colours, two to a cell. See [`Card::set_pixel`](super::Card::set_pixel).
    Pixels160x100,
    /// CGA: the same with wide cells, and so without snow.
    Pixels80x100,
    /// CGA: rows of two lines, known as "ANSI from hell".
    Text80x100,
    /// CGA: the same with wide cells.
    Text40x100,
    /// CGA: rows of four lines.
    Text80x50,
    /// CGA: ten more columns, where the border was.
    Text90x25,
    /// CGA: five more rows as well.
    Text90x30,
    /// Hercules: rows of eight lines. An MDA has too little memory, so its last 1392 cells are
    /// its first again.
    Monochrome80x43,
}

impl Tweak {
    /// Every tweak.
    pub const ALL: [Self; 8] = [
        Self::Pixels160x100,
        Self::Pixels80x100,
        Self::Text80x100,
        Self::Text40x100,
        Self::Text80x50,
        Self::Text90x25,
        Self::Text90x30,
        Self::Monochrome80x43,
    ];

    /// Whether `adapter` has this mode.
    pub fn suits(self, adapter: Adapter) -> bool {
        adapter.is_color() != (self == Self::Monochrome80x43)
    }

    pub(super) fn has_pixels(self) -> bool {
        matches!(self, Self::Pixels160x100 | Self::Pixels80x100)
    }

    /// The BIOS mode that it starts from, and R0 to R9. The first is Balsom's; we worked out the rest.
    pub(super) fn registers(self) -> (Columns, [u8; 10]) {
        use Columns::{Eighty, Forty};
        match self {
            Self::Pixels160x100 | Self::Text80x100 => {
                (Eighty, [113, 80, 90, 10, 127, 6, 100, 112, 2, 1])
            }
            Self::Pixels80x100 | Self::Text40x100 => {
                (Forty, [56, 40, 45, 10, 127, 6, 100, 112, 2, 1])
            }
            Self::Text80x50 => (Eighty, [113, 80, 90, 10, 63, 6, 50, 56, 2, 3]),
            Self::Text90x25 => (Eighty, [113, 90, 95, 10, 31, 6, 25, 28, 2, 7]),
            Self::Text90x30 => (Eighty, [113, 90, 95, 10, 31, 6, 30, 30, 2, 7]),
            Self::Monochrome80x43 => (Eighty, [97, 80, 82, 15, 45, 2, 43, 44, 2, 7]),
        }
    }
}

//! Everything that decides the picture at one moment.

use std::borrow::Cow;

use super::attribute::Ink;
use super::font::{Font, Shape};
use super::{Adapter, Attribute, Cell, Color, Size};

/// The cursor changes phase after this many frames, and blinking text after twice as many.
pub const BLINK_STEP_FRAMES: u64 = 8;

/// What a card shows during one refresh. Equal frames give equal pictures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    pub(super) cells: Cow<'a, [Cell]>,
    pub(super) look: Look,
    pub(super) blink: Blink,
    pub(super) cursor: Option<Cursor>,
}

impl Frame<'_> {
    /// Other cells, shown in this frame's manner with no cursor: a picture of any size.
    ///
    /// # Panics
    ///
    /// If `cells` is not a whole number of rows of `columns`.
    pub fn with_cells<'b>(&self, cells: &'b [Cell], columns: usize) -> Frame<'b> {
        assert!(
            columns > 0 && cells.len().is_multiple_of(columns),
            "{} cells do not make rows of {columns}",
            cells.len()
        );
        Frame {
            cells: cells.into(),
            look: Look { columns, ..self.look },
            blink: self.blink,
            cursor: None,
        }
    }

    /// The card that made it.
    pub fn adapter(&self) -> Adapter {
        self.look.adapter
    }

    /// The colour around the active area.
    pub fn border(&self) -> Color {
        self.look.border
    }

    /// The dots that one cell covers.
    pub fn cell_size(&self) -> Size {
        let Size { width, height } = self.look.adapter.cell_size();
        Size::new(width << u8::from(self.look.double_width), height)
    }

    /// The dots in the active area.
    pub fn size(&self) -> Size {
        let (cell, columns) = (self.cell_size(), self.look.columns);
        Size::new(columns * cell.width, self.cells.len() / columns * cell.height)
    }

    pub(super) fn ink(&self, attribute: Attribute) -> Ink {
        let bright_background = self.blink == Blink::Off && attribute.contains(Attribute::BLINK);
        if self.look.adapter.is_color() {
            attribute.color_ink(bright_background)
        } else {
            attribute.monochrome_ink(bright_background)
        }
    }

    pub(super) fn blinks_off(&self, attribute: Attribute) -> bool {
        self.blink == Blink::Hidden && attribute.contains(Attribute::BLINK)
    }

    /// The foreground dots of the cell under the cursor.
    ///
    /// On the cursor's lines the text does not blink, even while the cursor is dark (Balsom).
    pub(super) fn shape_under(&self, cursor: Cursor) -> Shape {
        let Cell { glyph, attribute } = self.cells[cursor.index];
        let ink = self.ink(attribute);
        let shape = self.look.font.shapes()[usize::from(ink.underlined)][usize::from(glyph)];
        let steady = if ink.shows_glyph { shape } else { Shape::EMPTY };
        let text = if self.blinks_off(attribute) { Shape::EMPTY } else { steady };
        text.with_lines_of(if cursor.lit { &Shape::SOLID } else { &steady }, cursor.lines)
    }
}

/// The part of a frame that, when it changes, changes every dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    pub adapter: Adapter,
    pub font: Font,
    pub columns: usize,
    pub double_width: bool,
    pub border: Color,
}

/// What attribute bit 7 does just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blink {
    Off,
    Shown,
    Hidden,
}

impl Blink {
    pub fn new(enabled: bool, frame: u64) -> Self {
        match (enabled, frame & (2 * BLINK_STEP_FRAMES)) {
            (false, _) => Self::Off,
            (true, 0) => Self::Shown,
            (true, _) => Self::Hidden,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cursor {
    pub index: usize,
    pub lines: u16,
    pub lit: bool,
}

impl Cursor {
    /// The card blinks the cursor itself, so no 6845 setting makes it steady.
    pub fn new(index: usize, lines: u16, frame: u64) -> Option<Self> {
        (lines != 0).then_some(Self { index, lines, lit: frame & BLINK_STEP_FRAMES == 0 })
    }
}

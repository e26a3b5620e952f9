//! Everything that decides the picture at one moment.

use std::borrow::Cow;

use super::attribute::{Ink, VIDEO};
use super::font::{Font, MAX_LINES, Shape};
use super::snow::Speck;
use super::{Adapter, Attribute, Border, Burst, Cell, Color, Placement, Position, Size};

/// The cursor changes phase after this many frames, and blinking text after twice as many.
pub const BLINK_STEP_FRAMES: u64 = 8;

/// What a card shows during one refresh. Equal frames give equal pictures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    pub(super) cells: Cow<'a, [Cell]>,
    pub(super) look: Look,
    pub(super) blink: Blink,
    pub(super) cursor: Option<Cursor>,
    pub(super) specks: &'a [Speck],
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
        let size = Size::new(columns, cells.len() / columns).times(self.look.cell);
        Frame {
            cells: cells.into(),
            look: Look { columns, placement: Placement::framed(self.adapter(), size), ..self.look },
            blink: self.blink,
            cursor: None,
            specks: &[],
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
        self.look.cell
    }

    /// The dots in the active area.
    pub fn size(&self) -> Size {
        self.look.placement.active.size()
    }

    /// The size of a picture of this frame, and where the cells are in it.
    pub fn placement(&self, border: Border) -> Placement {
        match border {
            Border::Shown => self.look.placement,
            Border::Cropped => Placement::cropped(self.size()),
        }
    }

    /// Whether every dot is twice as wide, as at 40 columns.
    pub(super) fn is_wide(&self) -> bool {
        self.look.cell.width > self.adapter().cell_size().width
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

    /// The glyphs for the lines of a row from `top` on. They repeat, but the underline does not.
    pub(super) fn shapes(&self, ink: Ink, top: usize) -> &'static [Shape; 256] {
        &self.look.font.shapes()[usize::from(ink.underlined && top == 0)]
    }

    /// The foreground dots of one cell, from line `top` on.
    ///
    /// On the cursor's lines the text does not blink, even while the cursor is dark (Balsom).
    pub(super) fn shape_of(&self, index: usize, top: usize) -> Shape {
        let Cell { glyph, attribute } = self.cells[index];
        let ink = self.ink(attribute);
        let shape = self.shapes(ink, top)[usize::from(glyph)];
        let steady = if ink.shows_glyph { shape } else { Shape::EMPTY };
        let text = if self.blinks_off(attribute) { Shape::EMPTY } else { steady };
        self.cursor.filter(|cursor| cursor.index == index).map_or(
            text,
            |Cursor { lines, lit, .. }| {
                text.with_lines_of(if lit { &Shape::SOLID } else { &steady }, (lines >> top) as u16)
            },
        )
    }

    /// Whether a monochrome card's video wire is on at an active `dot`.
    pub(super) fn has_video(&self, dot: Position) -> bool {
        let Look { cell, columns, .. } = self.look;
        let (index, line) =
            (dot.row / cell.height * columns + dot.column / cell.width, dot.row % cell.height);
        let dots = self.shape_of(index, line - line % MAX_LINES).0[line % MAX_LINES];
        let (ink, is_lit) =
            (self.ink(self.cells[index].attribute), 0x8000 >> (dot.column % cell.width));
        (if dots & is_lit != 0 { ink.foreground } else { ink.background }) & VIDEO != 0
    }
}

/// The part of a frame that, when it changes, changes every dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    pub adapter: Adapter,
    pub font: Font,
    pub columns: usize,
    pub cell: Size,
    pub placement: Placement,
    pub border: Color,
    pub burst: Burst,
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
    pub lines: u32,
    pub lit: bool,
}

impl Cursor {
    /// The card blinks the cursor itself, so no 6845 setting makes it steady.
    pub fn new(index: usize, lines: u32, frame: u64) -> Option<Self> {
        (lines != 0).then_some(Self { index, lines, lit: frame & BLINK_STEP_FRAMES == 0 })
    }
}

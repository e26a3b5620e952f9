//! Painting runs of cells in their attributes' colours.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::font::Shape;
use super::frame::Cursor;
use super::stamp::{Colors, doubled, narrow, nine_wide};
use super::{Attribute, Cell, Dot, Frame, Position, at};

/// How one attribute is drawn.
#[derive(Clone, Copy)]
struct Paint<D> {
    colors: Colors<D>,
    shapes: &'static [Shape; 256],
}

/// Paints the cells of frames that share a look, a blink phase and a palette.
pub(super) struct Painter<D> {
    palette: [D; 16],
    paints: Box<[Paint<D>; 256]>,
    level: Level,
}

/// The active area of a raster.
pub(super) struct Canvas<'a, D> {
    pub dots: &'a mut [D],
    pub stride: usize,
}

impl<D: Dot> Painter<D> {
    pub fn new(frame: &Frame<'_>, palette: [D; 16]) -> Self {
        let paints = std::array::from_fn(|bits| {
            let attribute = Attribute::from_bits_retain(bits as u8);
            let ink = frame.ink(attribute);
            let hidden = !ink.shows_glyph || frame.blinks_off(attribute);
            let foreground = if hidden { ink.background } else { ink.foreground };
            Paint {
                colors: Colors::new(&palette, foreground, ink.background),
                shapes: &frame.look.font.shapes()[usize::from(ink.underlined)],
            }
        });
        Self { palette, paints: Box::new(paints), level: Level::new() }
    }

    /// Paints some columns of one row, as if there were no cursor.
    pub fn paint(
        &self,
        frame: &Frame<'_>,
        row: usize,
        columns: Range<usize>,
        canvas: &mut Canvas<'_, D>,
    ) {
        let (start, paints) = (at(row, columns.start), &*self.paints);
        let cells =
            frame.cells[row * frame.look.columns..][columns].iter().map(move |cell: &Cell| {
                let paint = &paints[usize::from(cell.attribute.bits())];
                (&paint.shapes[usize::from(cell.glyph)], paint.colors)
            });
        self.stamp(frame, start, cells, canvas);
    }

    pub fn paint_cursor(&self, frame: &Frame<'_>, cursor: Cursor, canvas: &mut Canvas<'_, D>) {
        let ink = frame.ink(frame.cells[cursor.index].attribute);
        let cell = (
            &frame.shape_under(cursor),
            Colors::new(&self.palette, ink.foreground, ink.background),
        );
        let place = at(cursor.index / frame.look.columns, cursor.index % frame.look.columns);
        self.stamp(frame, place, std::iter::once(cell), canvas);
    }

    fn stamp<'a>(
        &self,
        frame: &Frame<'_>,
        start: Position,
        cells: impl Iterator<Item = (&'a Shape, Colors<D>)>,
        canvas: &mut Canvas<'_, D>,
    ) {
        let (size, stride) = (frame.cell_size(), canvas.stride);
        let dots = &mut canvas.dots[start.row * size.height * stride + start.column * size.width..];
        // A screen's stride is made a constant, which saves a bounds check on every line.
        match (size.width, stride) {
            (8, 640) => dispatch!(self.level, _ => narrow(cells, dots, 640)),
            (8, 704) => dispatch!(self.level, _ => narrow(cells, dots, 704)),
            (8, _) => dispatch!(self.level, _ => narrow(cells, dots, stride)),
            (9, 720) => dispatch!(self.level, _ => nine_wide(cells, dots, 720)),
            (9, _) => nine_wide(cells, dots, stride),
            _ => dispatch!(self.level, _ => doubled(cells, dots, stride)),
        }
    }
}

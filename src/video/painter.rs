//! Painting runs of cells in their attributes' colours.

use std::iter::once;
use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::font::{MAX_LINES, Shape};
use super::snow::Speck;
use super::stamp::{Colors, doubled, narrow, nine_wide};
use super::{Attribute, Cell, Dot, Frame, Position, Size, at};

/// How one attribute is drawn.
#[derive(Clone, Copy)]
struct Paint<D> {
    colors: Colors<D>,
    shapes: &'static [Shape; 256],
}

/// Paints the cells of frames that share a look, a blink phase and a palette.
pub(super) struct Painter<D> {
    palette: [D; 16],
    /// For the first 16 lines of a row, and for any more.
    paints: Vec<[Paint<D>; 256]>,
    level: Level,
}

/// The active area of a raster.
pub(super) struct Canvas<'a, D> {
    pub dots: &'a mut [D],
    pub stride: usize,
}

impl<D: Dot> Painter<D> {
    pub fn new(frame: &Frame<'_>, palette: [D; 16]) -> Self {
        let paint = |bits: usize, top| {
            let attribute = Attribute::from_bits_retain(bits as u8);
            let ink = frame.ink(attribute);
            let hidden = !ink.shows_glyph || frame.blinks_off(attribute);
            let foreground = if hidden { ink.background } else { ink.foreground };
            Paint {
                colors: Colors::new(&palette, foreground, ink.background),
                shapes: frame.shapes(ink, top),
            }
        };
        let paints = bands(frame).map(|(top, _)| std::array::from_fn(|bits| paint(bits, top)));
        Self { palette, paints: paints.collect(), level: Level::new() }
    }

    /// Paints some columns of one row, as if there were no cursor.
    pub fn paint(
        &self,
        frame: &Frame<'_>,
        row: usize,
        columns: Range<usize>,
        canvas: &mut Canvas<'_, D>,
    ) {
        let cells = &frame.cells[row * frame.look.columns..][columns.clone()];
        for ((top, size), paints) in bands(frame).zip(&self.paints) {
            let cells = cells.iter().map(move |cell: &Cell| {
                let paint = &paints[usize::from(cell.attribute.bits())];
                (&paint.shapes[usize::from(cell.glyph)], paint.colors)
            });
            self.stamp(at(row * frame.look.cell.height + top, columns.start), size, cells, canvas);
        }
    }

    /// Paints the cell at `index` with the cursor on it.
    pub fn paint_cursor(&self, frame: &Frame<'_>, index: usize, canvas: &mut Canvas<'_, D>) {
        let (ink, columns) = (frame.ink(frame.cells[index].attribute), frame.look.columns);
        let colors = Colors::new(&self.palette, ink.foreground, ink.background);
        for (top, size) in bands(frame) {
            let start = at(index / columns * frame.look.cell.height + top, index % columns);
            self.stamp(start, size, once((&frame.shape_of(index, top), colors)), canvas);
        }
    }

    pub fn paint_speck(&self, frame: &Frame<'_>, speck: Speck, canvas: &mut Canvas<'_, D>) {
        let (byte, line, cell) =
            (usize::from(speck.byte), usize::from(speck.line), frame.look.cell);
        let Paint { shapes, colors } = self.paints[0][byte];
        let shape = Shape([shapes[byte].0[line % cell.height % MAX_LINES]; MAX_LINES]);
        let (start, size) = (at(line, speck.column.into()), Size::new(cell.width, 1));
        self.stamp(start, size, once((&shape, colors)), canvas);
    }

    /// `start` is a line and a column of cells.
    fn stamp<'a>(
        &self,
        start: Position,
        Size { width, height }: Size,
        cells: impl Iterator<Item = (&'a Shape, Colors<D>)>,
        canvas: &mut Canvas<'_, D>,
    ) {
        let stride = canvas.stride;
        let dots = &mut canvas.dots[start.row * stride + start.column * width..];
        // Common heights and strides are made constants, which saves a check on every line.
        match (width, height, stride) {
            (8, 8, 640) => dispatch!(self.level, _ => narrow(cells, dots, 640, 8)),
            (8, 8, 704) => dispatch!(self.level, _ => narrow(cells, dots, 704, 8)),
            (8, 8, _) => dispatch!(self.level, _ => narrow(cells, dots, stride, 8)),
            (8, 2, _) => dispatch!(self.level, _ => narrow(cells, dots, stride, 2)),
            (8, ..) => dispatch!(self.level, _ => narrow(cells, dots, stride, height)),
            (9, 14, 720) => dispatch!(self.level, _ => nine_wide(cells, dots, 720, 14)),
            (9, ..) => dispatch!(self.level, _ => nine_wide(cells, dots, stride, height)),
            (_, 2, _) => dispatch!(self.level, _ => doubled(cells, dots, stride, 2)),
            _ => dispatch!(self.level, _ => doubled(cells, dots, stride, height)),
        }
    }
}

/// The first line and the size of each part of a cell that one [`Shape`] covers.
fn bands(frame: &Frame<'_>) -> impl Iterator<Item = (usize, Size)> + use<> {
    let Size { width, height } = frame.look.cell;
    let band = move |top| (top, Size::new(width, MAX_LINES.min(height - top)));
    (0..height).step_by(MAX_LINES).map(band)
}

//! The inner loop: cells to dots, a line of a glyph at a time.

use std::ops::{BitAnd, BitXor, Range};

use bytemuck::Pod;
use fearless_simd::{Level, dispatch};

use super::font::Shape;
use super::frame::Cursor;
use super::{Attribute, Cell, Frame};

/// One dot of a [`Raster`](super::Raster): `u8` for a palette index, `u32` for RGBA bytes.
pub trait Dot: Pod + BitAnd<Output = Self> + BitXor<Output = Self> + sealed::Masks {}

impl Dot for u8 {}
impl Dot for u32 {}

mod sealed {
    /// For each byte of a font, its eight dots with every bit set or clear.
    #[repr(align(32))]
    pub struct Table<D>(pub [[D; 8]; 256]);

    pub trait Masks: Sized + 'static {
        const MASKS: &'static Table<Self>;
    }

    macro_rules! masks {
        ($($dot:ty),*) => {$(
            impl Masks for $dot {
                const MASKS: &'static Table<Self> = &{
                    let mut table = [[0; 8]; 256];
                    let mut bit = 0;
                    while bit < 256 * 8 {
                        if (bit / 8) & (0x80 >> (bit % 8)) != 0 {
                            table[bit / 8][bit % 8] = <$dot>::MAX;
                        }
                        bit += 1;
                    }
                    Table(table)
                };
            }
        )*};
    }
    masks!(u8, u32);
}

/// An attribute's two colours, arranged so that `background ^ (contrast & mask)` picks one.
#[derive(Clone, Copy)]
struct Paint<D> {
    background: D,
    contrast: D,
    underlined: bool,
}

/// Paints the cells of frames that share a look, a blink phase and a palette.
#[derive(Clone)]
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
            let paint = Self::full_paint(frame, attribute, &palette);
            let hidden = !frame.ink(attribute).shows_glyph || frame.blinks_off(attribute);
            if hidden { Paint { contrast: D::zeroed(), ..paint } } else { paint }
        });
        Self { palette, paints: Box::new(paints), level: Level::new() }
    }

    fn full_paint(frame: &Frame<'_>, attribute: Attribute, palette: &[D; 16]) -> Paint<D> {
        let ink = frame.ink(attribute);
        let [foreground, background] =
            [ink.foreground, ink.background].map(|index| palette[usize::from(index)]);
        Paint { background, contrast: foreground ^ background, underlined: ink.underlined }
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
        let shapes = frame.look.font.shapes();
        let look_up = |cell: &Cell| {
            (&shapes[usize::from(cell.glyph)], self.paints[usize::from(cell.attribute.bits())])
        };
        dispatch!(self.level, _ => stamp_cells(frame, row, columns.start, cells.iter().map(look_up), canvas));
    }

    pub fn paint_cursor(&self, frame: &Frame<'_>, cursor: Cursor, canvas: &mut Canvas<'_, D>) {
        let paint = Self::full_paint(frame, frame.cells[cursor.index].attribute, &self.palette);
        let cell = (&frame.shape_under(cursor), Paint { underlined: false, ..paint });
        let columns = frame.look.columns;
        stamp_cells(
            frame,
            cursor.index / columns,
            cursor.index % columns,
            [cell].into_iter(),
            canvas,
        );
    }
}

#[inline(always)]
fn stamp_cells<'a, D: Dot>(
    frame: &Frame<'_>,
    row: usize,
    column: usize,
    cells: impl ExactSizeIterator<Item = (&'a Shape, Paint<D>)>,
    canvas: &mut Canvas<'_, D>,
) {
    let (size, stride) = (frame.cell_size(), canvas.stride);
    let dots = &mut canvas.dots[row * size.height * stride + column * size.width..];
    if !frame.look.adapter.is_color() {
        let mut strip = Strip::<D, 9, 14>::new(dots, stride, cells.len());
        for (index, (shape, paint)) in cells.enumerate() {
            if paint.underlined {
                strip.stamp(index, &shape.underlined(), paint);
            } else {
                strip.stamp(index, shape, paint);
            }
        }
    } else if frame.look.double_width {
        let mut strip = Strip::<D, 8, 8>::new(dots, stride, 2 * cells.len());
        for (index, (shape, paint)) in cells.enumerate() {
            let [left, right] = shape.doubled();
            strip.stamp(2 * index, &left, paint);
            strip.stamp(2 * index + 1, &right, paint);
        }
    } else {
        let mut strip = Strip::<D, 8, 8>::new(dots, stride, cells.len());
        for (index, (shape, paint)) in cells.enumerate() {
            strip.stamp(index, shape, paint);
        }
    }
}

/// The scan lines of a run of cells.
struct Strip<'a, D, const WIDTH: usize, const HEIGHT: usize>([&'a mut [[D; WIDTH]]; HEIGHT]);

impl<'a, D: Dot, const WIDTH: usize, const HEIGHT: usize> Strip<'a, D, WIDTH, HEIGHT> {
    #[inline(always)]
    fn new(dots: &'a mut [D], stride: usize, cells: usize) -> Self {
        let mut lines = dots.chunks_mut(stride);
        Self(std::array::from_fn(|_| {
            &mut lines.next().unwrap_or_default().as_chunks_mut().0[..cells]
        }))
    }

    #[inline(always)]
    fn stamp(&mut self, index: usize, shape: &Shape, paint: Paint<D>) {
        for (line, cells) in self.0.iter_mut().enumerate() {
            let pick = |mask: D| paint.background ^ (paint.contrast & mask);
            let dots = &mut cells[index];
            dots[..8].copy_from_slice(&D::MASKS.0[usize::from(shape.lines[line])].map(pick));
            if let Some(ninth) = dots.get_mut(8) {
                *ninth = pick(D::MASKS.0[usize::from(shape.ninth[line])][0]);
            }
        }
    }
}

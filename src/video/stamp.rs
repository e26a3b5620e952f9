//! The inner loops, which write a run of cells as slices eight dots wide.
//!
//! Each line of a slice is one mask, two bit operations and one store. They are inlined into a
//! copy for each set of vector instructions, and the best is chosen at run time.

use std::array::from_fn;

use super::Dot;
use super::font::{MAX_LINES, Shape};

/// Two colours, arranged so that `background ^ (contrast & mask)` picks one.
#[derive(Clone, Copy)]
pub(super) struct Colors<D> {
    background: D,
    contrast: D,
}

impl<D: Dot> Colors<D> {
    pub fn new(palette: &[D; 16], foreground: u8, background: u8) -> Self {
        let background = palette[usize::from(background)];
        Self { background, contrast: background ^ palette[usize::from(foreground)] }
    }

    /// These colours for each of eight dots.
    #[inline(always)]
    fn spread(self) -> Colors<D::Slice> {
        Colors { background: self.background.spread(), contrast: self.contrast.spread() }
    }

    /// These colours for the first `dots` of eight, and `rest` after them.
    #[inline(always)]
    fn until(self, dots: usize, rest: Self) -> Colors<D::Slice> {
        let join =
            |first: D, rest: D| D::flipped(first.spread(), (first ^ rest).spread(), 0xFF >> dots);
        Colors {
            background: join(self.background, rest.background),
            contrast: join(self.contrast, rest.contrast),
        }
    }
}

/// Each four dots of a font, with every dot twice as wide.
const DOUBLED: [u8; 16] = [
    0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F, 0xC0, 0xC3, 0xCC, 0xCF, 0xF0, 0xF3, 0xFC, 0xFF,
];

/// Writes cells 8 dots wide.
#[inline(always)]
pub(super) fn narrow<'a, D: Dot>(
    mut cells: impl Iterator<Item = (&'a Shape, Colors<D>)>,
    mut dots: &mut [D],
    stride: usize,
    height: usize,
) {
    while let Some((shape, colors)) = cells.next() {
        let first = (shape, colors.spread());
        let Some((shape, colors)) = cells.next() else {
            return stamp::<D, 1>([first], dots, stride, height);
        };
        stamp::<D, 2>([first, (shape, colors.spread())], dots, stride, height);
        dots = &mut dots[16..];
    }
}

/// Writes cells 8 dots wide with every dot twice as wide.
#[inline(always)]
pub(super) fn doubled<'a, D: Dot>(
    cells: impl Iterator<Item = (&'a Shape, Colors<D>)>,
    mut dots: &mut [D],
    stride: usize,
    height: usize,
) {
    for (shape, colors) in cells {
        let colors = colors.spread();
        for line in 0..height.min(MAX_LINES) {
            let (bits, dots) = (usize::from(shape.0[line] >> 8), &mut dots[line * stride..][..16]);
            write(colors, DOUBLED[bits >> 4], &mut dots[..8]);
            write(colors, DOUBLED[bits & 15], &mut dots[8..]);
        }
        dots = &mut dots[16..];
    }
}

/// Writes cells 9 dots wide. Sixteen of them make nine pairs of slices, so most slices straddle two cells.
#[inline(always)]
pub(super) fn nine_wide<'a, D: Dot>(
    mut cells: impl Iterator<Item = (&'a Shape, Colors<D>)>,
    mut dots: &mut [D],
    stride: usize,
    height: usize,
) {
    let mut slices =
        [(Shape::EMPTY, Colors { background: D::zeroed(), contrast: D::zeroed() }.spread()); 18];
    loop {
        let (mut count, mut end) = (0, 0);
        for eight in slices.as_chunks_mut::<9>().0 {
            let Some(mut last) = cells.next() else { break };
            eight[0] = (*last.0, last.1.spread());
            let mut taken = 1;
            while taken < 8
                && let Some(next) = cells.next()
            {
                let lines = from_fn(|line| last.0.0[line] << (9 - taken) | next.0.0[line] >> taken);
                eight[taken] = (Shape(lines), last.1.until(taken, next.1));
                (last, taken) = (next, taken + 1);
            }
            eight[taken] = (Shape(last.0.0.map(|line| line << 1)), last.1.spread());
            (count, end) = (count + taken + 1, end + 9 * taken);
        }
        if count < slices.len() {
            // The run ends here, and its last slice overlaps the one before.
            for (index, (shape, colors)) in slices[..count].iter().enumerate() {
                stamp::<D, 1>(
                    [(shape, *colors)],
                    &mut dots[(8 * index).min(end - 8)..],
                    stride,
                    height,
                );
            }
            return;
        }
        for [first, second] in slices.as_chunks().0 {
            stamp::<D, 2>([(&first.0, first.1), (&second.0, second.1)], dots, stride, height);
            dots = &mut dots[16..];
        }
    }
}

/// Writes the first eight dots of each shape, side by side. Two slices fill a cache line, and
/// finishing each line before the next is a tenth faster.
#[inline(always)]
fn stamp<D: Dot, const COUNT: usize>(
    slices: [(&Shape, Colors<D::Slice>); COUNT],
    dots: &mut [D],
    stride: usize,
    height: usize,
) {
    let dots = &mut dots[..(height - 1) * stride + 8 * COUNT];
    for line in 0..height.min(MAX_LINES) {
        for (index, &(shape, colors)) in slices.iter().enumerate() {
            write(colors, (shape.0[line] >> 8) as u8, &mut dots[line * stride + 8 * index..][..8]);
        }
    }
}

#[inline(always)]
fn write<D: Dot>(colors: Colors<D::Slice>, bits: u8, dots: &mut [D]) {
    let slice = [D::flipped(colors.background, colors.contrast, bits)];
    dots.copy_from_slice(bytemuck::cast_slice(&slice));
}

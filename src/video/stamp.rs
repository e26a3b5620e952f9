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
    fn spread(self) -> Colors<[D; 8]> {
        Colors { background: [self.background; 8], contrast: [self.contrast; 8] }
    }

    /// These colours for the first `dots` of eight, and `rest` after them.
    #[inline(always)]
    fn until(self, dots: usize, rest: Self) -> Colors<[D; 8]> {
        let mask = &D::MASKS.0[0xFF >> dots];
        let join = |first: D, rest: D| from_fn(|dot| first ^ ((first ^ rest) & mask[dot]));
        Colors {
            background: join(self.background, rest.background),
            contrast: join(self.contrast, rest.contrast),
        }
    }
}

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
        let left = shape.doubled();
        let right = Shape(left.0.map(|line| line << 8));
        stamp::<D, 2>([(&left, colors.spread()), (&right, colors.spread())], dots, stride, height);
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
    slices: [(&Shape, Colors<[D; 8]>); COUNT],
    dots: &mut [D],
    stride: usize,
    height: usize,
) {
    let dots = &mut dots[..(height - 1) * stride + 8 * COUNT];
    for line in 0..height.min(MAX_LINES) {
        for (index, (shape, Colors { background, contrast })) in slices.iter().enumerate() {
            let mask = &D::MASKS.0[usize::from(shape.0[line] >> 8)];
            let picked: [D; 8] = from_fn(|dot| background[dot] ^ (contrast[dot] & mask[dot]));
            dots[line * stride + 8 * index..][..8].copy_from_slice(&picked);
        }
    }
}

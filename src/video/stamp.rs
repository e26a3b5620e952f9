//! The inner loops, which write a run of cells as slices eight dots wide.
//!
//! Each line of a slice is one mask, two bit operations and one store. They are inlined into a
//! copy for each set of vector instructions, and the best is chosen at run time.

use std::array::from_fn;

use super::Dot;
use super::font::Shape;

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
}

/// Writes 8x8 cells.
#[inline(always)]
pub(super) fn narrow<'a, D: Dot>(
    cells: impl Iterator<Item = (&'a Shape, Colors<D>)>,
    mut dots: &mut [D],
    stride: usize,
) {
    for (shape, colors) in cells {
        Slice::of(colors).stamp::<8>(dots, stride, |line| shape.0[line]);
        dots = &mut dots[8..];
    }
}

/// Writes 8x8 cells with every dot twice as wide.
#[inline(always)]
pub(super) fn doubled<'a, D: Dot>(
    cells: impl Iterator<Item = (&'a Shape, Colors<D>)>,
    mut dots: &mut [D],
    stride: usize,
) {
    for (shape, colors) in cells {
        let (shape, slice) = (shape.doubled(), Slice::of(colors));
        slice.stamp::<8>(dots, stride, |line| shape.0[line]);
        slice.stamp::<8>(&mut dots[8..], stride, |line| shape.0[line] << 8);
        dots = &mut dots[16..];
    }
}

/// Writes 9x14 cells. Eight of them make nine slices, so that every store is a whole vector.
#[inline(always)]
pub(super) fn nine_wide<'a, D: Dot>(
    mut cells: impl Iterator<Item = (&'a Shape, Colors<D>)>,
    mut dots: &mut [D],
    stride: usize,
) {
    while let Some(mut last) = cells.next() {
        Slice::of(last.1).stamp::<14>(dots, stride, |line| last.0.0[line]);
        let mut count = 1;
        // Written out so that each shift is a constant.
        macro_rules! straddle {
            ($($overlap:literal)*) => {$(
                if let Some(next) = cells.next() {
                    let lines: [u16; 16] = from_fn(|line| last.0.0[line] << (9 - $overlap) | next.0.0[line] >> $overlap);
                    let slice = Slice::joining(last.1, $overlap, next.1);
                    slice.stamp::<14>(&mut dots[8 * $overlap..], stride, |line| lines[line]);
                    (last, count) = (next, $overlap + 1);
                }
            )*};
        }
        straddle!(1 2 3 4 5 6 7);
        Slice::of(last.1)
            .stamp::<14>(&mut dots[9 * count - 8..], stride, |line| last.0.0[line] << 1);
        dots = &mut dots[9 * count..];
    }
}

/// The colours of each of eight dots.
#[derive(Clone, Copy)]
struct Slice<D>(Colors<[D; 8]>);

impl<D: Dot> Slice<D> {
    #[inline(always)]
    fn of(colors: Colors<D>) -> Self {
        Self::joining(colors, 8, colors)
    }

    /// `left` for the first `dots`, and `right` after them.
    #[inline(always)]
    fn joining(left: Colors<D>, dots: usize, right: Colors<D>) -> Self {
        let join = |left: D, right: D| from_fn(|dot| if dot < dots { left } else { right });
        Self(Colors {
            background: join(left.background, right.background),
            contrast: join(left.contrast, right.contrast),
        })
    }

    /// Writes the top eight bits of each line.
    #[inline(always)]
    fn stamp<const HEIGHT: usize>(
        self,
        dots: &mut [D],
        stride: usize,
        lines: impl Fn(usize) -> u16,
    ) {
        let (Colors { background, contrast }, dots) =
            (self.0, &mut dots[..(HEIGHT - 1) * stride + 8]);
        for line in 0..HEIGHT {
            let mask = &D::MASKS.0[usize::from(lines(line) >> 8)];
            let picked: [D; 8] = from_fn(|dot| background[dot] ^ (contrast[dot] & mask[dot]));
            dots[line * stride..][..8].copy_from_slice(&picked);
        }
    }
}

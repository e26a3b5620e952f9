//! The glow of light reflected inside the faceplate: a small, blurred copy of the picture.

use std::array::from_fn;
use std::ops::Range;

use super::phosphor::{Light, PADDING, Phosphor};
use crate::video::{Adapter, Area, Size, at};

/// The blur, over patches that are each an eightieth of the usual picture's width.
const KERNEL: [f32; 7] = [0.006, 0.056, 0.238, 0.4, 0.238, 0.056, 0.006];
const RADIUS: usize = KERNEL.len() / 2;

/// The patches around the picture. The outermost are beyond the blur, and so are pure border.
pub(super) const MARGIN: usize = RADIUS + 2;

pub(super) struct Halation {
    pub glow: Vec<Light>,
    pub size: Size,
    /// The dots in a patch, which is nearly square on the screen.
    pub patch: Size,
    /// Each patch's mean light, and that blurred along its row.
    means: Vec<Light>,
    smeared: Vec<Light>,
}

impl Halation {
    pub fn new(dots: Size, adapter: Adapter) -> Self {
        let patch = Size::new(8, if adapter.is_color() { 3 } else { 5 });
        let count = |dots: usize, each| dots.div_ceil(each) + 2 * MARGIN;
        let size = Size::new(count(dots.width, patch.width), count(dots.height, patch.height));
        let [glow, means, smeared] = from_fn(|_| vec![Light::default(); size.area()]);
        Self { glow, size, patch, means, smeared }
    }

    /// The dots around a change that its glow can reach.
    pub fn reach(&self) -> Size {
        let side = |patch: usize| RADIUS * patch + (3 * patch).div_ceil(2);
        Size::new(side(self.patch.width), side(self.patch.height))
    }

    pub fn update(&mut self, phosphor: &Phosphor, dots: Area) {
        let (Size { width, height }, patches) = (self.size, self.patches_of(dots));
        let whole = Area::sized(at(0, 0), self.size);
        let border = phosphor.light[0];
        if self.means[0] != border {
            for light in [&mut self.glow, &mut self.means, &mut self.smeared] {
                light.fill(border);
            }
        }
        for place in patches.positions() {
            let patch = Area::sized(place, Size::new(1, 1)).counted_from(at(MARGIN, MARGIN));
            let lines = patch.scaled(self.patch, at(PADDING, PADDING)).lines(phosphor.size.width);
            let mut sums = [Light::default(); 8];
            for line in lines {
                let light = phosphor.light[line].as_flattened();
                sums.as_flattened_mut().iter_mut().zip(light).for_each(|(sum, it)| *sum += it);
            }
            let share = 1.0 / self.patch.area() as f32;
            self.means[place.row * width + place.column] = weighed(sums.map(|sum| (sum, share)));
        }
        let wider = patches.outset(Size::new(RADIUS, 0)).intersection(whole);
        for place in wider.positions() {
            let row = &self.means[place.row * width..];
            self.smeared[place.row * width + place.column] =
                blurred(place.column, width, |column| row[column]);
        }
        for place in wider.outset(Size::new(0, RADIUS)).intersection(whole).positions() {
            self.glow[place.row * width + place.column] =
                blurred(place.row, height, |row| self.smeared[row * width + place.column]);
        }
    }

    /// All the glow, and the part that a change to `dots` or to the border next to them alters.
    pub fn bytes(&self, dots: Area) -> (&[u8], Range<usize>) {
        let (patches, line) = (self.patches_of(dots), self.size.width * size_of::<Light>());
        let changed = (patches.top - MARGIN) * line..(patches.bottom + MARGIN) * line;
        (bytemuck::cast_slice(&self.glow), changed)
    }

    fn patches_of(&self, dots: Area) -> Area {
        let span = |from: usize, to: usize, each| MARGIN + from / each..MARGIN + to.div_ceil(each);
        Area::new(
            span(dots.top, dots.bottom, self.patch.height),
            span(dots.left, dots.right, self.patch.width),
        )
    }
}

#[inline(always)]
fn blurred(middle: usize, count: usize, light: impl Fn(usize) -> Light) -> Light {
    let place = |tap: usize| (middle + tap).saturating_sub(RADIUS).min(count - 1);
    weighed::<{ KERNEL.len() }>(from_fn(|tap| (light(place(tap)), KERNEL[tap])))
}

#[inline(always)]
fn weighed<const COUNT: usize>(parts: [(Light, f32); COUNT]) -> Light {
    let add = |sum: Light, (light, weight): (Light, f32)| from_fn(|i| sum[i] + light[i] * weight);
    parts.into_iter().fold(Light::default(), add)
}

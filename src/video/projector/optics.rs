//! The tables: how much of which dots, and of which glow, each column and row of pixels takes.

use std::array::from_fn;
use std::f64::consts::TAU;

use bytemuck::{Pod, Zeroable};

use super::halation::{Halation, MARGIN};
use super::phosphor::{Light, PADDING, Phosphor};
use crate::video::lens::{CURVATURE, Lens};
use crate::video::tube::Model;
use crate::video::{Area, Size, Tube, Viewport};

/// A curved face needs columns and rows between the pixels, at this many steps.
const CURVED_STEPS: usize = 16;

/// The edge of a curved face fades to black over this share of its length.
const RIM: f64 = 0.006;

/// The shadow mask is finer than a dot, so it is drawn only on a face this many pixels wide.
const MASKED_WIDTH: usize = 2530;

/// A stripe of the mask passes this much more of its own colour, and half as much less of the others.
const MASK_DEPTH: f32 = 0.2;

/// The mask repeats within this many pixels, whatever its stripes.
pub(super) const MASK_PERIOD: usize = 6;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Column {
    /// The first of four dots, and the first of two patches of glow.
    pub dot: u32,
    pub patch: u32,
    pub glow: [f32; 2],
    pub weights: [f32; 4],
}

/// A line whose light is L gives L (`dark` + `swell` √L). That blends the narrow beam into the
/// wide one, and as each of them keeps all the light, so does every blend.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Row {
    /// The first of three lines, and the first of two rows of glow.
    pub line: u32,
    pub patch: u32,
    pub glow: [f32; 2],
    /// The fourth lanes are spare.
    pub dark: [f32; 4],
    pub swell: [f32; 4],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Constants {
    pub lens: Lens,
    /// A place in the flat picture, times `steps` and plus `origin`, is an index of a table.
    pub steps: f32,
    pub origin: f32,
    pub light_stride: u32,
    pub glow_stride: u32,
}

pub(super) struct Optics {
    pub constants: Constants,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    /// The light that each column of the surface passes.
    pub mask: Vec<Light>,
}

/// A pixel's place along one side of the picture.
#[derive(Clone, Copy)]
struct Place {
    /// Its middle and its length, in dots from the picture's edge.
    middle: f64,
    length: f64,
    /// 1 on the face, falling to 0 beyond it.
    shown: f64,
}

impl Optics {
    /// Without a `model`, dots have sharp edges.
    pub fn new(
        viewport: &Viewport,
        model: Option<Model>,
        light: &Phosphor,
        glow: &Halation,
    ) -> Self {
        let (surface, face) = (viewport.surface().size(), viewport.face());
        let is_curved = viewport.tube() == Tube::Curved;
        // A curved face reads from beyond the surface, at its corners.
        let overhang = f64::from(CURVATURE) * surface.width.max(surface.height) as f64;
        let (steps, extra) = if is_curved { (CURVED_STEPS, overhang as usize + 2) } else { (1, 0) };
        let places = |span: fn(Area) -> [usize; 2], side: fn(Size) -> usize| {
            let [[start, end], [near, far]] =
                [viewport.picture(), face].map(|area| span(area).map(|edge| edge as f64));
            let length = side(viewport.dots()) as f64 / (end - start);
            (0..(side(surface) + 2 * extra) * steps).map(move |index| {
                let pixel = (index as f64 + 0.5) / steps as f64 - extra as f64;
                let beyond = (near - pixel).max(pixel - far) / (RIM * (far - near));
                let shown = if is_curved { (1.0 - beyond).clamp(0.0, 1.0).powi(3) } else { 1.0 };
                Place { middle: (pixel - start) * length, length, shown }
            })
        };
        let halation = model.map_or(0.0, |model| model.halation);
        let column = |place: Place| {
            let (dot, offsets) = place.nearest(light.size.width);
            let weights = model.map_or_else(
                || place.overlaps(offsets),
                |model| normalised(offsets.map(|offset| place.spot(offset, model.spot))),
            );
            let (patch, glow) = place.patches(glow.patch.width, glow.size.width, 1.0);
            Column { dot, patch, glow, weights: weights.map(|it| (it * place.shown) as f32) }
        };
        let row = |place: Place| {
            let (line, offsets) = place.nearest::<3>(light.size.height);
            let share = place.shown * (1.0 - halation) * viewport.scan_line_light(place.middle);
            let [dark, white] = model.map_or([place.overlaps(offsets); 2], |model| {
                model.beam.map(|deviation| place.beam(offsets, deviation))
            });
            let lanes =
                |weights: [f64; 3]| from_fn(|i| (weights.get(i).unwrap_or(&0.0) * share) as f32);
            let (patch, glow) = place.patches(glow.patch.height, glow.size.height, halation);
            Row {
                line,
                patch,
                glow,
                dark: lanes(dark),
                swell: lanes(from_fn(|i| white[i] - dark[i])),
            }
        };
        let stripe = model.and_then(|model| model.stripe).filter(|_| face.width() >= MASKED_WIDTH);
        Self {
            constants: Constants {
                lens: viewport.lens(),
                steps: steps as f32,
                origin: (extra * steps) as f32,
                light_stride: light.size.width as u32,
                glow_stride: glow.size.width as u32,
            },
            columns: places(|it| [it.left, it.right], |it| it.width).map(column).collect(),
            rows: places(|it| [it.top, it.bottom], |it| it.height).map(row).collect(),
            mask: (0..surface.width).map(|column| mask(column, stripe)).collect(),
        }
    }

    pub fn bytes(&self) -> [&[u8]; 4] {
        [
            bytemuck::bytes_of(&self.constants),
            bytemuck::cast_slice(&self.columns),
            bytemuck::cast_slice(&self.rows),
            bytemuck::cast_slice(&self.mask),
        ]
    }
}

impl Place {
    /// The first of the nearest dots in a padded side of `count`, and how far off each one's middle is.
    fn nearest<const TAPS: usize>(self, count: usize) -> (u32, [f64; TAPS]) {
        let first = (self.middle - TAPS as f64 / 2.0).round();
        let index = (first + PADDING as f64).clamp(0.0, (count - TAPS) as f64);
        (index as u32, from_fn(|tap| first + tap as f64 + 0.5 - self.middle))
    }

    /// The share of the pixel that each dot covers.
    fn overlaps<const TAPS: usize>(self, offsets: [f64; TAPS]) -> [f64; TAPS] {
        let half = self.length / 2.0;
        normalised(offsets.map(|it| (half.min(it + 0.5) - (-half).max(it - 0.5)).max(0.0)))
    }

    /// A Gaussian spot of unit light, widened by the pixel's own length.
    fn spot(self, offset: f64, deviation: f64) -> f64 {
        let variance = deviation * deviation + self.length * self.length / 12.0;
        (-offset * offset / (2.0 * variance)).exp() / (TAU * variance).sqrt()
    }

    /// Scan lines would beat against the pixels as they near two pixels apart, so they fade out.
    fn beam(self, offsets: [f64; 3], deviation: f64) -> [f64; 3] {
        let depth = ((1.0 / self.length - 2.0) / 0.7).clamp(0.0, 1.0);
        let plain = self.overlaps(offsets);
        from_fn(|tap| depth * self.spot(offsets[tap], deviation) + (1.0 - depth) * plain[tap])
    }

    /// The first of the two nearest patches of glow, and their weights, which add up to `share`.
    fn patches(self, dots_each: usize, count: usize, share: f64) -> (u32, [f32; 2]) {
        let place = self.middle / dots_each as f64 + MARGIN as f64 - 0.5;
        let first = place.floor().clamp(0.0, (count - 2) as f64);
        let second = (place - first).clamp(0.0, 1.0);
        (first as u32, [1.0 - second, second].map(|it| (it * share * self.shown) as f32))
    }
}

fn normalised<const TAPS: usize>(weights: [f64; TAPS]) -> [f64; TAPS] {
    let sum: f64 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}

fn mask(column: usize, stripe: Option<usize>) -> Light {
    from_fn(|channel| match stripe {
        Some(width) if column / width % 3 == channel => 1.0 + MASK_DEPTH,
        Some(_) => 1.0 - MASK_DEPTH / 2.0,
        None => 1.0,
    })
}

//! The tables: how much of which dots, and of which glow, each column and row of pixels takes.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};

use super::halation::Halation;
use super::phosphor::{Light, Phosphor};
use super::sampling::{Place, Spot, normalised};
use crate::video::lens::{CURVATURE, Lens};
use crate::video::tube::Model;
use crate::video::{Area, Size, Tube, Viewport};

/// A curved face needs columns and rows between the pixels, at this many steps.
const CURVED_STEPS: usize = 16;

/// The edge of a curved face fades to black over this share of its length.
pub(super) const RIM: f64 = 0.006;

/// And a curved face loses this share of its light towards each edge.
const VIGNETTE: f64 = 0.3;

/// The shadow mask is finer than a dot, so it is drawn only on a face this many pixels wide.
const MASKED_WIDTH: usize = 2530;

/// A stripe of the mask passes this much more of its own colour, and half as much less of the others.
const MASK_DEPTH: f32 = 0.2;

/// The mask repeats within this many pixels, whatever its stripes.
pub(super) const MASK_PERIOD: usize = 6;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Column {
    /// The first of three dots, and the first of two patches of glow.
    pub weights: [f32; 3],
    pub dot: u32,
    pub glow: [f32; 2],
    pub patch: u32,
    padding: u32,
}

/// A line whose light is L gives L (`dark` + `swell` √L). That blends the narrow beam into the
/// wide one, and as each of them keeps all the light, so does every blend.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Row {
    /// The first of two lines, and the first of two rows of glow.
    pub line: u32,
    pub patch: u32,
    pub glow: [f32; 2],
    pub dark: [f32; 2],
    pub swell: [f32; 2],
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
                let from_middle = ((2.0 * pixel - near - far) / (far - near)).clamp(-1.0, 1.0);
                let curved = (1.0 - beyond).clamp(0.0, 1.0).powi(3)
                    * (1.0 - VIGNETTE * from_middle.powi(10));
                let shown = if is_curved { curved } else { 1.0 };
                Place { middle: (pixel - start) * length, length, shown }
            })
        };
        let halation = model.map_or(0.0, |model| model.halation);
        let dot_length = viewport.dots().width as f64 / viewport.picture().width() as f64;
        let spot = model.map(|model| Spot::new(model.spot, dot_length, 1.5));
        let column = |place: Place| {
            let (dot, offsets) = place.nearest(light.size.width);
            let weights = spot
                .map_or(place.overlaps(offsets), |spot| normalised(offsets.map(|it| spot.at(it))));
            let (patch, glow) = place.patches(glow.patch.width, glow.size.width, 1.0);
            Column {
                dot,
                patch,
                glow,
                padding: 0,
                weights: weights.map(|it| (it * place.shown) as f32),
            }
        };
        let line_length = viewport.dots().height as f64 / viewport.picture().height() as f64;
        let beams = model.map(|model| model.beam.map(|it| Spot::new(it, line_length, 1.0)));
        let row = |place: Place| {
            let (line, offsets) = place.nearest(light.size.height);
            let share = place.shown * (1.0 - halation) * viewport.scan_line_light(place.middle);
            let [dark, white] = beams.map_or([place.overlaps(offsets); 2], |beams| {
                beams.map(|beam| place.lines(offsets, beam))
            });
            let lanes = |weights: [f64; 2]| weights.map(|weight| (weight * share) as f32);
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

fn mask(column: usize, stripe: Option<usize>) -> Light {
    from_fn(|channel| match stripe {
        Some(width) if column / width % 3 == channel => 1.0 + MASK_DEPTH,
        Some(_) => 1.0 - MASK_DEPTH / 2.0,
        None => 1.0,
    })
}

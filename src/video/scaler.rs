//! Scaling a picture of 16 colours to a window without a GPU. This is the usual case, and
//! quicker than a [`Projector`](super::Projector).
//!
//! Dots that share a pixel are mixed as light, taking gamma to be 2, so that a stroke looks as
//! wide and as bright wherever it falls.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16, u32x8};

use super::{Area, Color, Raster, Rgb, Viewport};

/// The blends of two colours are tabled at this many steps.
const BLEND_STEPS: usize = 16;

/// The pixels in a vector.
const LANES: usize = 8;

/// Desktops should ignore the top byte, but Weston's screenshots take it for alpha.
const OPAQUE: u32 = 0xFF00_0000;

/// Draws indexed rasters onto one surface, as pixels of the form `0xFFRRGGBB`.
pub struct Scaler {
    rows: Vec<Tap>,
    /// For each column, its first dot and where its step of blending starts in `blends`.
    columns: Vec<(u16, u16)>,
    picture: Area,
    border: u8,
    /// By step, then by two colour numbers in one byte.
    blends: Box<[u32; 256 * BLEND_STEPS]>,
    level: Level,
}

/// The two neighbouring dots that one row or column of pixels shows.
///
/// Dots count from 1 here: dot 0, and any beyond the last, are the border.
#[derive(Clone, Copy)]
struct Tap {
    dot: u32,
    /// The share of the pixel that the second covers.
    blend: f32,
    /// The share of the light that scan lines leave.
    light: f32,
}

/// One line of dots, scaled across.
struct Line {
    dot: Option<u32>,
    pixels: Vec<u32>,
}

impl Scaler {
    /// A scaler for one viewport, palette and border colour.
    pub fn new(viewport: &Viewport, palette: &[Rgb], border: Color) -> Self {
        let blends = std::array::from_fn(|index| {
            let blend = (index >> 8) as f32 / (BLEND_STEPS - 1) as f32;
            let [first, second] = [index >> 4, index].map(|it| palette[it % 16 % palette.len()]);
            let [red, green, blue] = std::array::from_fn(|channel| {
                let [first, second] = [first, second].map(|it| f32::from(it[channel]).powi(2));
                (first + (second - first) * blend).sqrt().round() as u8
            });
            u32::from_be_bytes([0, red, green, blue])
        });
        let step = |tap: Tap| {
            (tap.dot as u16, 256 * (tap.blend * (BLEND_STEPS - 1) as f32).round() as u16)
        };
        let (surface, picture, dots) = (viewport.surface(), viewport.picture(), viewport.dots());
        let light = |lines| viewport.scan_line_light(lines);
        let columns = taps(surface.width(), picture.left..picture.right, dots.width, |_| 1.0);
        Self {
            rows: taps(surface.height(), picture.top..picture.bottom, dots.height, light),
            columns: columns.into_iter().map(step).collect(),
            picture,
            border: border.number(),
            blends: Box::new(blends),
            level: Level::new(),
        }
    }

    /// Draws the pixels of `area`. `raster` holds the active area alone.
    ///
    /// # Panics
    ///
    /// If `raster`, `area` or `surface` does not match the viewport.
    pub fn draw(&self, raster: &Raster<u8>, area: Area, surface: &mut [u32]) {
        dispatch!(self.level, simd => self.draw_rows(simd, raster, area, surface));
    }

    #[inline(always)]
    fn draw_rows<S: Simd>(&self, simd: S, raster: &Raster<u8>, area: Area, surface: &mut [u32]) {
        let clamp = |column: usize| column.clamp(area.left, area.right);
        let inside = clamp(self.picture.left)..clamp(self.picture.right);
        let mut lines = [(); 2]
            .map(|()| Line { dot: None, pixels: vec![0; inside.len().next_multiple_of(LANES)] });
        // Any `u16` is an index of this, which spares the inner loop a check.
        let mut pairs = [0; 1 << u16::BITS];
        let border_pixels = [self.blends[usize::from(self.border << 4)]; LANES];
        let rows = surface.chunks_exact_mut(self.columns.len()).zip(&self.rows);
        for (pixels, tap) in rows.take(area.bottom).skip(area.top) {
            let mut border = [0];
            shade(simd, [&border_pixels], [tap.light], &mut border);
            if !(1..=raster.size().height).contains(&(tap.dot as usize)) {
                pixels[area.left..area.right].fill(border[0]);
                continue;
            }
            for dot in tap.dot..=tap.dot + u32::from(tap.blend > 0.0) {
                let line = &mut lines[dot as usize % 2];
                if line.dot.replace(dot) != Some(dot) {
                    self.scale_line(
                        raster,
                        dot as usize - 1,
                        inside.clone(),
                        &mut pairs,
                        &mut line.pixels,
                    );
                }
            }
            let [first, second] = [tap.dot, tap.dot + 1].map(|dot| &lines[dot as usize % 2].pixels);
            pixels[area.left..inside.start].fill(border[0]);
            if tap.blend > 0.0 {
                let weights = [1.0 - tap.blend, tap.blend].map(|share| share * tap.light);
                shade(simd, [first, second], weights, &mut pixels[inside.clone()]);
            } else {
                shade(simd, [first], [tap.light], &mut pixels[inside.clone()]);
            }
            pixels[inside.end..area.right].fill(border[0]);
        }
    }

    #[inline(always)]
    fn scale_line(
        &self,
        raster: &Raster<u8>,
        line: usize,
        columns: Range<usize>,
        pairs: &mut [u8; 1 << u16::BITS],
        pixels: &mut [u32],
    ) {
        let width = raster.size().width;
        let dots = &raster.dots()[line * width..][..width];
        for ((pair, first), second) in pairs[1..].iter_mut().zip(dots).zip(&dots[1..]) {
            *pair = first << 4 | second;
        }
        pairs[width] = dots[width - 1] << 4;
        let pixel = |&(dot, step): &(u16, u16)| {
            self.blends
                [(usize::from(step) + usize::from(pairs[usize::from(dot)])) % self.blends.len()]
        };
        let ((groups, rest), pixels) =
            (self.columns[columns].as_chunks::<LANES>(), pixels.as_chunks_mut::<LANES>().0);
        for (pixels, columns) in pixels.iter_mut().zip(groups) {
            for lane in 0..LANES {
                pixels[lane] = pixel(&columns[lane]);
            }
        }
        if let Some(last) = pixels.get_mut(groups.len()) {
            last.iter_mut().zip(rest).for_each(|(last, column)| *last = pixel(column));
        }
    }
}

/// Spreads `dots` over the pixels of `picture`, on a side that is `length` long.
fn taps(length: usize, picture: Range<usize>, dots: usize, light: impl Fn(f64) -> f64) -> Vec<Tap> {
    let (pixels, dots) = (picture.len() as i64, dots as i64);
    let tap = |pixel: i64| {
        // In units where a pixel is `dots` long and a dot is `pixels` long.
        let (dot, into_dot) =
            ((pixel * dots).div_euclid(pixels), (pixel * dots).rem_euclid(pixels));
        let overhang =
            if (0..pixels).contains(&pixel) { (into_dot + dots - pixels).max(0) } else { 0 };
        Tap {
            dot: (dot + 1).clamp(0, dots + 1) as u32,
            blend: overhang as f32 / dots as f32,
            light: light((into_dot as f64 + dots as f64 / 2.0) / pixels as f64) as f32,
        }
    };
    (0..length).map(|pixel| tap(pixel as i64 - picture.start as i64)).collect()
}

/// Adds up shares of the light of one or two lines, which are padded to whole vectors.
///
/// The square root of a sum of squares would be the slowest step. The greatest of each term and
/// their mean is exact if they are equal or one is black, and otherwise a little dark.
#[inline(always)]
fn shade<S: Simd, const LINES: usize>(
    simd: S,
    lines: [&[u32]; LINES],
    shares: [f32; LINES],
    pixels: &mut [u32],
) {
    let total = shares.iter().sum::<f32>().sqrt();
    let alone = shares.map(|share| (share.sqrt() * 256.0 + 0.5) as u16);
    let mut together = shares.map(|share| (share / total * 256.0) as u16);
    // Equal lines must come out as one would.
    together[0] += (total * 256.0 + 0.5) as u16 - together.iter().sum::<u16>();
    let factors = (alone, together);
    let (groups, rest) = pixels.as_chunks_mut::<LANES>();
    let lines = lines.map(|line| line.as_chunks::<LANES>().0);
    for (index, group) in groups.iter_mut().enumerate() {
        *group = shade_group(simd, &lines, index, factors);
    }
    if !rest.is_empty() {
        rest.copy_from_slice(&shade_group(simd, &lines, groups.len(), factors)[..rest.len()]);
    }
}

/// Works on the even and the odd bytes apart, so that each has 16 bits.
#[inline(always)]
fn shade_group<S: Simd, const LINES: usize>(
    simd: S,
    lines: &[&[[u32; LANES]]; LINES],
    index: usize,
    (alone, together): ([u16; LINES], [u16; LINES]),
) -> [u32; LANES] {
    let (mut greatest, mut mean) = ([u16x16::splat(simd, 0); 2], [u16x16::splat(simd, 0); 2]);
    for line in 0..LINES {
        let bytes: u16x16<S> = u32x8::load_array_ref(simd, &lines[line][index]).bitcast();
        for (half, values) in [bytes & 0xFF, bytes >> 8].into_iter().enumerate() {
            greatest[half] = greatest[half].max(values * alone[line]);
            if LINES > 1 {
                mean[half] += values * together[line];
            }
        }
    }
    let bytes = greatest[0].max(mean[0]) >> 8 | greatest[1].max(mean[1]) & 0xFF00;
    (bytes.bitcast::<u32x8<S>>() | OPAQUE).to_array()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::{Adapter, Attribute, Border, Card, Cell, Monitor, Scaling, Size, at};

    const BROWN: u32 = OPAQUE | 0xAA5500;
    const BLUE: u32 = OPAQUE | 0x0000AA;

    struct Scene {
        card: Card,
        raster: Raster<u8>,
        viewport: Viewport,
        scaler: Scaler,
    }

    impl Scene {
        /// A brown block in the top left cell, inside a blue border.
        fn new(surface: Size, scaling: Scaling, scan_lines: bool) -> Self {
            let (mut card, mut raster) =
                (Card::new(Adapter::Cga), Raster::indexed(Border::Cropped));
            card.set_cell(at(0, 0), Cell::new('█', Attribute::new(Color::Brown, Color::Black)));
            raster.draw(&card.frame(0));
            let viewport =
                Viewport::new(&card.frame(0), surface, scaling).with_scan_lines(scan_lines);
            let scaler = Scaler::new(&viewport, &Monitor::Color.palette(Adapter::Cga), Color::Blue);
            Self { card, raster, viewport, scaler }
        }

        fn pixels(&self) -> Vec<u32> {
            let surface = self.viewport.surface();
            let mut pixels = vec![u32::MAX; surface.width() * surface.height()];
            self.scaler.draw(&self.raster, surface, &mut pixels);
            pixels
        }
    }

    #[test]
    fn whole_multiples_keep_exact_colours_and_the_border_fills_the_rest() {
        let pixels = Scene::new(Size::new(700, 450), Scaling::Whole, false).pixels();
        let count = |color| pixels.iter().filter(|&&pixel| pixel == color).count();
        assert_eq!([BROWN, BLUE, OPAQUE].map(count), [128, 700 * 450 - 640 * 400, 640 * 400 - 128]);
    }

    #[test]
    fn a_blended_block_gives_as_much_light_as_its_dots() {
        let scene = Scene::new(Size::new(777, 600), Scaling::Fit, false);
        let light: f64 = scene
            .pixels()
            .iter()
            .map(|pixel| (f64::from(pixel >> 16 & 0xFF) / 170.0).powi(2))
            .sum();
        let picture = scene.viewport.picture();
        let expected = (picture.width() * picture.height()) as f64 / 2000.0;
        assert!((light / expected - 1.0).abs() < 0.01, "{light} for {expected}");
    }

    #[test]
    fn scan_lines_dim_the_edges_of_each_line() {
        let scene = Scene::new(Size::new(1280, 1000), Scaling::Whole, true);
        let reds: Vec<u32> =
            scene.pixels().iter().step_by(1280).take(5).map(|pixel| pixel >> 16 & 0xFF).collect();
        assert_eq!(reds, [102, 148, 170, 148, 102]);
    }

    #[test]
    fn redrawing_the_changed_pixels_equals_drawing_them_all() {
        for surface in
            [Size::new(1, 1), Size::new(3, 700), Size::new(333, 251), Size::new(777, 600)]
        {
            let mut scene = Scene::new(surface, Scaling::Fit, true);
            let mut pixels = scene.pixels();
            for cell in [at(24, 79), at(7, 13)] {
                scene.card.set_cell(cell, Cell::new('▒', Attribute::REVERSE));
                let changed = scene.raster.draw(&scene.card.frame(0)).unwrap();
                scene.scaler.draw(&scene.raster, scene.viewport.pixels_of(changed), &mut pixels);
            }
            assert!(pixels == scene.pixels(), "{surface:?}");
        }
    }
}

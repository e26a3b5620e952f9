//! Reading the tables on the processor.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4, f32x8, u32x8};

use super::halation::Halation;
use super::optics::{MASK_PERIOD, Optics, RIM, Row};
use super::phosphor::{Light, Phosphor};
use crate::video::{Area, Size, Tube, Viewport, at};

const LANES: usize = 8;

/// A curved face is drawn this many columns at a time, so that their tables stay in the cache.
const STRIP: usize = 64;

/// Light is scaled by this before its root is taken, which gives a byte.
const WHITE: f32 = 255.0 * 255.0;

/// Adding this leaves a float's rounded value in its low bits, which vectorises where a cast does not.
const ROUNDER: f32 = (1 << 23) as f32;

const OPAQUE: u32 = 0xFF00_0000;

/// The red, the green and the blue of eight pixels.
type Group = [[f32; LANES]; 3];

pub(super) struct Shading<'a> {
    pub viewport: &'a Viewport,
    pub phosphor: &'a Phosphor,
    pub halation: &'a Halation,
    pub optics: &'a Optics,
}

/// A line of dots or of glow, spread across the pixels.
#[derive(Default)]
struct Line {
    number: Option<usize>,
    groups: Vec<Group>,
}

/// What one pixel of a curved face takes from the two lines and the two rows of glow nearest it.
#[derive(Clone, Copy, Default)]
struct Parts {
    lines: [f32; LANES],
    glow: [f32; LANES],
    dark: [f32; 2],
    swell: [f32; 2],
}

impl Parts {
    #[inline(always)]
    fn light<S: Simd>(&self, simd: S) -> f32x4<S> {
        let lines = load(simd, &self.lines);
        let beams = lines * (lines.sqrt() * halves(simd, self.swell) + halves(simd, self.dark));
        let ((upper, lower), (upper_glow, lower_glow)) =
            (beams.split(), load(simd, &self.glow).split());
        upper + lower + upper_glow + lower_glow
    }
}

impl Shading<'_> {
    pub fn draw(&self, area: Area, surface: &mut [u32]) {
        if self.viewport.tube() == Tube::Curved {
            let (face, stride) = (self.viewport.face(), self.optics.mask.len());
            let rim = face.outset(Size::new((RIM * face.width() as f64) as usize + 1, 0));
            for left in (area.left..area.right).step_by(STRIP) {
                let strip = Area { left, right: area.right.min(left + STRIP), ..area };
                if strip.right <= rim.left || strip.left >= rim.right {
                    strip.lines(stride).for_each(|line| surface[line].fill(OPAQUE));
                    continue;
                }
                dispatch!(Level::new(), simd => self.draw_curved(simd, strip, surface));
            }
        } else {
            dispatch!(Level::new(), simd => self.draw_flat(simd, area, surface));
        }
    }

    /// Spreads each line across once, and then mixes each row from the nearest lines.
    #[inline(always)]
    fn draw_flat<S: Simd>(&self, simd: S, area: Area, surface: &mut [u32]) {
        let (span, repeats) = self.span_of(area);
        let (columns, stride) = (&self.optics.columns[span.clone()], self.optics.mask.len());
        let (mut lines, mut glows): ([Line; 2], [Line; 2]) = Default::default();
        let mut spread = self.optics.mask[span.clone()].to_vec();
        spread.resize(span.len().next_multiple_of(LANES), Light::default());
        let mut mask = Vec::new();
        if spread.first().is_some_and(|&passed| passed != [1.0; 4]) {
            group::<S, false>(simd, &spread, &mut mask);
        }

        let rows = surface.chunks_exact_mut(stride).zip(&self.optics.rows);
        for (pixels, row) in rows.take(area.bottom).skip(area.top) {
            let (first_line, first_glow) = (row.line as usize, row.patch as usize);
            for number in first_line..first_line + 2 {
                let line = &mut lines[number % 2];
                if line.number.replace(number) != Some(number) {
                    let dots = self.dots(number);
                    for (light, column) in spread.iter_mut().zip(columns) {
                        across(simd, dots, column.dot, &column.weights).store_array(light);
                    }
                    group::<S, true>(simd, &spread, &mut line.groups);
                }
            }
            for number in first_glow..first_glow + 2 {
                let line = &mut glows[number % 2];
                if line.number.replace(number) != Some(number) {
                    let patches = self.patches(number);
                    for (light, column) in spread.iter_mut().zip(columns) {
                        across(simd, patches, column.patch, &column.glow).store_array(light);
                    }
                    group::<S, false>(simd, &spread, &mut line.groups);
                }
            }
            let roots = [0, 1].map(|tap| &lines[(first_line + tap) % 2].groups[..]);
            let glow = [0, 1].map(|tap| &glows[(first_glow + tap) % 2].groups[..]);
            Sources { row: *row, roots, glow, mask: &mask }.mix(simd, &mut pixels[span.clone()]);
            if repeats {
                repeat_outwards(pixels, span.clone());
            }
        }
    }

    /// The columns to work out for `area`, and whether those beyond them repeat their ends.
    fn span_of(&self, area: Area) -> (Range<usize>, bool) {
        let dots = Area::sized(at(0, 0), self.viewport.dots());
        let near = self.viewport.pixels_near(dots, self.halation.reach());
        let near = near.outset(Size::new(MASK_PERIOD, 0)).intersection(self.viewport.surface());
        let repeats = area.left < near.left || area.right > near.right;
        (if repeats { near.left..near.right } else { area.left..area.right }, repeats)
    }

    /// Works each pixel out by itself, as the shader does.
    #[inline(always)]
    fn draw_curved<S: Simd>(&self, simd: S, area: Area, surface: &mut [u32]) {
        let Optics { constants, columns, rows, mask } = self.optics;
        let index = |place: f32, count: usize| {
            let index = place * constants.steps + (constants.origin - 0.5);
            (index.max(0.0).min((count - 1) as f32) + ROUNDER).to_bits() - ROUNDER.to_bits()
        };
        let mut lights = vec![Light::default(); area.width().next_multiple_of(LANES)];
        let (mut groups, mut mixed) = (Vec::new(), vec![[0; LANES]; lights.len() / LANES]);
        let (columns, rows, mut parts) = (&columns[..], &rows[..], [Parts::default(); STRIP]);
        let (mut taps, mask) = (vec![[0; 2]; area.width()], &mask[area.left..area.right]);
        for (row, line) in (area.top..).zip(area.lines(self.optics.mask.len())) {
            for (offset, taps) in taps.iter_mut().enumerate() {
                let [x, y] = constants.lens.flatten(at(row, area.left + offset));
                *taps = [index(x, columns.len()), index(y, rows.len())];
            }
            // Neighbours mostly lie between the same lines, which are then looked up once.
            let (mut sources, mut near) = ([u32::MAX; 2], [&[][..]; 4]);
            for (parts, &[column, row]) in parts.iter_mut().zip(&taps) {
                let (column, row) = (&columns[column as usize], &rows[row as usize]);
                if sources != [row.line, row.patch] {
                    sources = [row.line, row.patch];
                    let [line, patch] = sources.map(|it| it as usize);
                    near = [
                        self.dots(line),
                        self.dots(line + 1),
                        self.patches(patch),
                        self.patches(patch + 1),
                    ];
                }
                let [upper, lower, upper_glow, lower_glow] = near;
                parts.lines =
                    across_two(simd, [upper, lower], column.dot, &column.weights).to_array();
                let glow = across_two(simd, [upper_glow, lower_glow], column.patch, &column.glow);
                parts.glow = (glow * halves(simd, row.glow)).to_array();
                (parts.dark, parts.swell) = (row.dark, row.swell);
            }
            // A loop of its own, so that the square roots do not hold up the look-ups.
            for ((light, parts), mask) in lights.iter_mut().zip(&parts).zip(mask) {
                (parts.light(simd) * f32x4::load_array_ref(simd, mask) * WHITE).store_array(light);
            }
            group::<S, false>(simd, &lights, &mut groups);
            for (pixels, [red, green, blue]) in mixed.iter_mut().zip(&groups) {
                *pixels = pack([load(simd, red), load(simd, green), load(simd, blue)]);
            }
            surface[line].copy_from_slice(&mixed.as_flattened()[..area.width()]);
        }
    }

    #[inline(always)]
    fn dots(&self, line: usize) -> &[Light] {
        &self.phosphor.light[line * self.phosphor.size.width..]
    }

    #[inline(always)]
    fn patches(&self, row: usize) -> &[Light] {
        &self.halation.glow[row * self.halation.size.width..]
    }
}

#[inline(always)]
fn across<S: Simd, const TAPS: usize>(
    simd: S,
    line: &[Light],
    first: u32,
    weights: &[f32; TAPS],
) -> f32x4<S> {
    let lights = &line[first as usize..first as usize + TAPS];
    let mut sum = f32x4::load_array_ref(simd, &lights[0]) * weights[0];
    for tap in 1..TAPS {
        sum += f32x4::load_array_ref(simd, &lights[tap]) * weights[tap];
    }
    sum
}

#[inline(always)]
fn across_two<S: Simd, const TAPS: usize>(
    simd: S,
    [upper, lower]: [&[Light]; 2],
    first: u32,
    weights: &[f32; TAPS],
) -> f32x8<S> {
    across(simd, upper, first, weights).combine(across(simd, lower, first, weights))
}

#[inline(always)]
fn halves<S: Simd>(simd: S, [first, second]: [f32; 2]) -> f32x8<S> {
    f32x4::splat(simd, first).combine(f32x4::splat(simd, second))
}

/// Sorts pixels' light by channel, and takes its square root if `ROOT`.
#[inline(always)]
fn group<S: Simd, const ROOT: bool>(simd: S, lights: &[Light], groups: &mut Vec<Group>) {
    groups.resize(lights.len() / LANES, Group::default());
    for (group, lights) in groups.iter_mut().zip(lights.as_chunks::<LANES>().0) {
        let first = f32x4::load_four_interleaved(simd, lights[..4].as_flattened());
        let second = f32x4::load_four_interleaved(simd, lights[4..].as_flattened());
        for channel in 0..3 {
            let light = first[channel].combine(second[channel]);
            (if ROOT { light.sqrt() } else { light }).store_array(&mut group[channel]);
        }
    }
}

/// What one row of pixels is made from.
struct Sources<'a> {
    row: Row,
    /// The square roots of two lines' light.
    roots: [&'a [Group]; 2],
    glow: [&'a [Group]; 2],
    /// Empty if there is none.
    mask: &'a [Group],
}

impl Sources<'_> {
    #[inline(always)]
    fn mix<S: Simd>(mut self, simd: S, pixels: &mut [u32]) {
        for weights in [&mut self.row.dark, &mut self.row.swell, &mut self.row.glow] {
            *weights = [weights[0] * WHITE, weights[1] * WHITE];
        }
        let (groups, rest) = pixels.as_chunks_mut::<LANES>();
        for (index, group) in groups.iter_mut().enumerate() {
            *group = self.pixels(simd, index);
        }
        if !rest.is_empty() {
            rest.copy_from_slice(&self.pixels(simd, groups.len())[..rest.len()]);
        }
    }

    #[inline(always)]
    fn pixels<S: Simd>(&self, simd: S, index: usize) -> [u32; LANES] {
        let Row { dark, swell, glow, .. } = self.row;
        let mut channels = [f32x8::splat(simd, 0.0); 3];
        for (channel, light) in channels.iter_mut().enumerate() {
            let mut parts = [*light; 2];
            for (tap, part) in parts.iter_mut().enumerate() {
                let root = load(simd, &self.roots[tap][index][channel]);
                *part = root * root * (root * swell[tap] + dark[tap])
                    + load(simd, &self.glow[tap][index][channel]) * glow[tap];
            }
            *light = parts[0] + parts[1];
        }
        if let Some(mask) = self.mask.get(index) {
            for (light, passed) in channels.iter_mut().zip(mask) {
                *light *= load(simd, passed);
            }
        }
        pack(channels)
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &[f32; LANES]) -> f32x8<S> {
    f32x8::load_array_ref(simd, lanes)
}

#[inline(always)]
fn pack<S: Simd>(channels: [f32x8<S>; 3]) -> [u32; LANES] {
    let mut values = [u32x8::splat(channels[0].simd, 0); 3];
    for (value, light) in values.iter_mut().zip(channels) {
        *value = (light.min(WHITE).sqrt() + ROUNDER).bitcast();
    }
    // The shifts drop the exponents of red and green, and the opaque alpha covers blue's.
    (values[0] << 16 | values[1] << 8 | values[2] | OPAQUE).to_array()
}

/// Far from the picture a row is all border, so it repeats as the mask does.
#[inline(always)]
fn repeat_outwards(pixels: &mut [u32], Range { mut start, mut end }: Range<usize>) {
    let (mut before, mut after) = (MASK_PERIOD, MASK_PERIOD);
    while start > 0 {
        let count = before.min(start);
        pixels.copy_within(start + before - count..start + before, start - count);
        (start, before) = (start - count, 2 * before);
    }
    while end < pixels.len() {
        let count = after.min(pixels.len() - end);
        pixels.copy_within(end - after..end - after + count, end);
        (end, after) = (end + count, 2 * after);
    }
}

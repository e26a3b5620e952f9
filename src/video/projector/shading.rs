//! Reading the tables on the processor.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4, f32x8, i32x8};

use super::halation::Halation;
use super::optics::{Column, MASK_PERIOD, Optics, Row};
use super::phosphor::{Light, Phosphor};
use crate::video::{Area, Size, Tube, Viewport, at};

const LANES: usize = 8;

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

impl Shading<'_> {
    pub fn draw(&self, area: Area, surface: &mut [u32]) {
        if self.viewport.tube() == Tube::Curved {
            dispatch!(Level::new(), simd => self.draw_curved(simd, area, surface));
        } else {
            dispatch!(Level::new(), simd => self.draw_flat(simd, area, surface));
        }
    }

    /// Spreads each line across once, and then mixes each row from the nearest lines.
    #[inline(always)]
    fn draw_flat<S: Simd>(&self, simd: S, area: Area, surface: &mut [u32]) {
        let (span, repeats) = self.span_of(area);
        let (columns, stride) = (&self.optics.columns[span.clone()], self.optics.mask.len());
        let (mut lines, mut glows): ([Line; 3], [Line; 2]) = Default::default();
        let mut spread = self.optics.mask[span.clone()].to_vec();
        spread.resize(span.len().next_multiple_of(LANES), Light::default());
        let (mut mask, mut mixed) = (Vec::new(), vec![[0; LANES]; spread.len() / LANES]);
        group::<S, false>(simd, &spread, &mut mask);

        let rows = surface.chunks_exact_mut(stride).zip(&self.optics.rows);
        for (pixels, row) in rows.take(area.bottom).skip(area.top) {
            let (first_line, first_glow) = (row.line as usize, row.patch as usize);
            for number in first_line..first_line + 3 {
                let line = &mut lines[number % 3];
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
            let roots = [0, 1, 2].map(|tap| &lines[(first_line + tap) % 3].groups[..]);
            let glow = [0, 1].map(|tap| &glows[(first_glow + tap) % 2].groups[..]);
            mix(simd, row, roots, glow, &mask, &mut mixed);
            pixels[span.clone()].copy_from_slice(&mixed.as_flattened()[..span.len()]);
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
            ((place * constants.steps + constants.origin) as i32).clamp(0, count as i32 - 1)
                as usize
        };
        let mut lights = vec![Light::default(); area.width().next_multiple_of(LANES)];
        let (mut groups, mut mixed) = (Vec::new(), vec![[0; LANES]; lights.len() / LANES]);
        for (row, line) in (area.top..).zip(area.lines(mask.len())) {
            for (column, light) in (area.left..area.right).zip(&mut lights) {
                let [x, y] = constants.lens.flatten(at(row, column));
                let taps = (&columns[index(x, columns.len())], &rows[index(y, rows.len())]);
                let passed = f32x4::load_array_ref(simd, &mask[column]);
                (self.light_at(simd, taps.0, taps.1) * passed).store_array(light);
            }
            group::<S, false>(simd, &lights, &mut groups);
            for (pixels, group) in mixed.iter_mut().zip(&groups) {
                let [red, green, blue] = group;
                store([load(simd, red), load(simd, green), load(simd, blue)], pixels);
            }
            surface[line].copy_from_slice(&mixed.as_flattened()[..area.width()]);
        }
    }

    #[inline(always)]
    fn light_at<S: Simd>(&self, simd: S, column: &Column, row: &Row) -> f32x4<S> {
        let mut sum = f32x4::splat(simd, 0.0);
        if column.glow == [0.0; 2] {
            // This is off the face.
            return sum;
        }
        for tap in 0..3 {
            let light =
                across(simd, self.dots(row.line as usize + tap), column.dot, &column.weights);
            sum += light * (light.sqrt() * row.swell[tap] + row.dark[tap]);
        }
        for tap in 0..2 {
            let patches = self.patches(row.patch as usize + tap);
            sum += across(simd, patches, column.patch, &column.glow) * row.glow[tap];
        }
        sum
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

/// One row of pixels, from the square roots of three lines' light and from two rows of glow.
#[inline(always)]
fn mix<S: Simd>(
    simd: S,
    row: &Row,
    roots: [&[Group]; 3],
    glows: [&[Group]; 2],
    mask: &[Group],
    pixels: &mut [[u32; LANES]],
) {
    let (Row { dark, swell, glow, .. }, count) = (*row, pixels.len());
    let (roots, glows) = (roots.map(|line| &line[..count]), glows.map(|line| &line[..count]));
    for (index, (pixels, mask)) in pixels.iter_mut().zip(mask).enumerate() {
        let mut channels = [f32x8::splat(simd, 0.0); 3];
        for (channel, light) in channels.iter_mut().enumerate() {
            *light = load(simd, &glows[0][index][channel]) * glow[0]
                + load(simd, &glows[1][index][channel]) * glow[1];
            for tap in 0..3 {
                let root = load(simd, &roots[tap][index][channel]);
                *light += root * root * (root * swell[tap] + dark[tap]);
            }
            *light *= load(simd, &mask[channel]);
        }
        store(channels, pixels);
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &[f32; LANES]) -> f32x8<S> {
    f32x8::load_array_ref(simd, lanes)
}

#[inline(always)]
fn store<S: Simd>(channels: [f32x8<S>; 3], pixels: &mut [u32; LANES]) {
    let mut packed = i32x8::splat(channels[0].simd, 0xFF);
    for light in channels {
        let value: i32x8<S> = (light.min(1.0).sqrt() * 255.0 + 0.5).to_int();
        packed = packed << 8 | value;
    }
    packed.store_array(bytemuck::cast_mut(pixels));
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

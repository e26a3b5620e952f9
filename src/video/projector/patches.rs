//! The pixels around a blinking cursor, kept so that an idle screen is never shaded again.

use super::phosphor::{Light, Phosphor};
use crate::video::Area;

/// The largest cell, in dots.
const MAX_DOTS: usize = 16 * 32;

/// A cursor is lit, dark, or at one of a few steps of its afterglow.
const MAX_PATCHES: usize = 6;

/// What has been drawn while nothing changed outside `dots`.
#[derive(Default)]
pub(super) struct Patches {
    dots: Area,
    drawn: Vec<Patch>,
}

struct Patch {
    /// The light of those dots, and the pixels that it gave.
    light: Vec<Light>,
    area: Area,
    pixels: Vec<u32>,
}

impl Patches {
    pub fn note_change(&mut self, dots: Area) {
        if dots.intersection(self.dots) != dots || self.dots.size().area() > MAX_DOTS {
            *self = Self { dots, drawn: Vec::new() };
        }
    }

    /// Fills `area` of a surface `stride` wide, by `shade` unless it has been drawn before.
    pub fn draw(
        &mut self,
        phosphor: &Phosphor,
        area: Area,
        (surface, stride): (&mut [u32], usize),
        shade: impl FnOnce(&mut [u32]),
    ) {
        let is_small = (1..surface.len() / 8).contains(&area.size().area());
        if !is_small || self.dots.size().area() > MAX_DOTS {
            return shade(surface);
        }
        let light = phosphor.light_of(self.dots);
        if let Some(patch) = self.drawn.iter().find(|it| it.area == area && it.light == light) {
            let lines = area.lines(stride).zip(patch.pixels.chunks(area.width()));
            return lines.for_each(|(line, pixels)| surface[line].copy_from_slice(pixels));
        }
        shade(surface);
        let pixels = Vec::from_iter(area.lines(stride).map(|line| &surface[line])).concat();
        self.drawn.truncate(MAX_PATCHES - 1);
        self.drawn.insert(0, Patch { light, area, pixels });
    }
}

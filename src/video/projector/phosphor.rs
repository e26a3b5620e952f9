//! The light that each dot gives, and its afterglow.

use std::ops::Range;
use std::time::Duration;

use fearless_simd::{Level, dispatch};

use crate::video::{Area, Rgb, Size, at};

/// Red, green, blue and a spare lane, from 0 to 1.
pub(super) type Light = [f32; 4];

/// The dots of border around the picture, so that nothing that reads it need check an edge.
pub(super) const PADDING: usize = 8;

/// An afterglow this faint is over, so that a still screen is not drawn again.
const FAINTEST: f32 = 0.0003;

/// An afterglow is drawn once in each of the 5151's frames.
const FADE_STEP: Duration = Duration::from_millis(20);

/// One no larger than this, in dots, is a blinking cursor's. Fewer steps keep an idle window idle.
const SMALL_AREA: usize = 16 * 8;
const SMALL_FADE_STEP: Duration = Duration::from_millis(100);

pub(super) struct Phosphor {
    /// With [`PADDING`] on all sides.
    pub light: Vec<Light>,
    pub size: Size,
    border: Option<Rgb>,
    persistence: Option<Duration>,
    /// The dots that are brighter than the beam now makes them, and when they were last dimmed.
    fading: Option<(Area, Duration)>,
    level: Level,
}

impl Phosphor {
    pub fn new(dots: Size, persistence: Option<Duration>) -> Self {
        let size = Size::new(dots.width + 2 * PADDING, dots.height + 2 * PADDING);
        let light = vec![Light::default(); size.area()];
        Self { light, size, border: None, persistence, fading: None, level: Level::new() }
    }

    /// Returns whether that is a change.
    pub fn set_border(&mut self, color: Rgb) -> bool {
        if self.border.replace(color) == Some(color) {
            return false;
        }
        let (inside, [red, green, blue]) = (self.inside(), color);
        let border = [red, green, blue, u8::MAX].map(light_of);
        for (row, line) in self.light.chunks_mut(self.size.width).enumerate() {
            let is_inside = (inside.top..inside.bottom).contains(&row);
            line[..if is_inside { inside.left } else { inside.right }].fill(border);
            line[inside.right..].fill(border);
        }
        true
    }

    pub fn next_fade(&self) -> Option<Duration> {
        let (area, since) = self.fading?;
        Some(since + if area.size().area() <= SMALL_AREA { SMALL_FADE_STEP } else { FADE_STEP })
    }

    /// Takes in the `redrawn` part of `dots`, and returns the dots whose light changed.
    pub fn excite(&mut self, dots: &[u32], redrawn: Option<Area>, now: Duration) -> Option<Area> {
        if redrawn.is_none() && self.next_fade()? > now {
            return None;
        }
        let fading = self.fading.take();
        let area = redrawn.into_iter().chain(fading.map(|(area, _)| area)).reduce(Area::union)?;
        // However long a steady picture has stood, the beam last passed a frame ago.
        let (elapsed, now) = fading.map_or((FADE_STEP, now), |(_, since)| {
            let elapsed = FADE_STEP * now.saturating_sub(since).div_duration_f64(FADE_STEP) as u32;
            (elapsed, since + elapsed)
        });
        let kept = self.persistence.map(|time| (-elapsed.div_duration_f64(time)).exp() as f32);
        let lines = area.lines(self.inside().width()).zip(self.padded(area).lines(self.size.width));
        for (row, (from, to)) in (area.top..).zip(lines) {
            let (dots, light) = (bytemuck::cast_slice(&dots[from]), &mut self.light[to]);
            let glowing = dispatch!(self.level, _ => excite(dots, light.as_flattened_mut(), kept));
            if let Some(Range { start, end }) = glowing {
                let dots = Area::new(row..row + 1, area.left + start..area.left + end);
                self.fading = Some((self.fading.map_or(dots, |(area, _)| area.union(dots)), now));
            }
        }
        Some(area)
    }

    pub fn light_of(&self, dots: Area) -> Vec<Light> {
        Vec::from_iter(self.padded(dots).lines(self.size.width).map(|it| &self.light[it])).concat()
    }

    /// All the light, and the part that holds the lines of `dots` and any border next to them.
    pub fn bytes(&self, dots: Area) -> (&[u8], Range<usize>) {
        let (rows, line) =
            (dots.top..dots.bottom + 2 * PADDING, self.size.width * size_of::<Light>());
        (bytemuck::cast_slice(&self.light), rows.start * line..rows.end * line)
    }

    fn inside(&self) -> Area {
        Area::sized(at(0, 0), self.size).inset(PADDING, PADDING)
    }

    fn padded(&self, dots: Area) -> Area {
        Area::sized(dots.corner().down(PADDING).right(PADDING), dots.size())
    }
}

/// Lights one line, which keeps a share of its old light. Returns the dots where that shows.
#[inline(always)]
fn excite(values: &[u8], light: &mut [f32], kept: Option<f32>) -> Option<Range<usize>> {
    let Some(kept) = kept else {
        light.iter_mut().zip(values).for_each(|(light, &value)| *light = light_of(value));
        return None;
    };
    let mut any_glows = false;
    for (light, &value) in light.iter_mut().zip(values) {
        let (old, new) = (*light * kept, light_of(value));
        let glows = old > new + FAINTEST;
        *light = if glows { old } else { new };
        any_glows |= glows;
    }
    let glows = |&lane: &usize| light[lane] != light_of(values[lane]);
    let (lanes, per_dot) = (any_glows.then_some(0..light.len())?, Light::default().len());
    Some(lanes.clone().find(glows)? / per_dot..lanes.rev().find(glows)? / per_dot + 1)
}

#[inline(always)]
fn light_of(value: u8) -> f32 {
    let value = f32::from(value) * (1.0 / 255.0);
    value * value
}

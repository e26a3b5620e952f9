//! The CGA's composite signal, and an NTSC set decoding it.
//!
//! The model is reenigne's, which he sampled from real cards, with 86Box's default controls. The
//! colour carrier is a quarter of the dot clock, so a dot's phase is its column modulo 4.

mod signal;

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, i32x8};

use super::{Color, Rgb};
pub use signal::Burst;
pub(super) use signal::Revision;

/// A pixel depends on dots up to this far away.
pub(super) const REACH: usize = 6;

/// Pixels are made this many at a time, and a line has this many border dots at each end.
const LANES: usize = 8;

/// What I and Q add to red, green and blue (FCC).
const FROM_IQ: [[f64; 2]; 3] = [[0.9563, 0.6210], [-0.2721, -0.6474], [-1.1069, 1.7046]];

/// Turns lines of colour numbers into RGBA.
pub(super) struct Decoder {
    /// A quarter of the signal, which saves the filters a division: by phase and then by two neighbouring colour numbers in one byte.
    samples: Box<[[f32; 256]; 4]>,
    /// For red, green and blue, what U and V add at each phase. `None` without a burst.
    hues: Option<[[[f32; LANES]; 2]; 3]>,
    level: Level,
    pairs: Vec<u8>,
    /// One line's signal, its chroma in phase with the dot, and what is left.
    rows: [Vec<f32>; 3],
}

impl Decoder {
    /// `wide` is the 40-column clock, which moves the burst by ten degrees.
    pub fn new(revision: Revision, burst: Burst, wide: bool) -> Self {
        let hues = FROM_IQ.map(|[from_i, from_q]| {
            let turned = |lane: usize| {
                let degrees = 90.0 * lane as f64 + if wide { 30.0 } else { 40.0 };
                let (sin, cos) = degrees.to_radians().sin_cos();
                [from_i * cos + from_q * sin, from_q * cos - from_i * sin]
            };
            [0, 1].map(|part| from_fn(|lane| (revision.gain() * turned(lane)[part]) as f32))
        });
        let sample = |phase, pair: usize| revision.sample(burst, pair >> 4, pair & 15, phase) / 4.0;
        Self {
            samples: Box::new(from_fn(|phase| from_fn(|pair| sample(phase, pair)))),
            hues: (burst == Burst::Present).then_some(hues),
            level: Level::new(),
            pairs: Vec::new(),
            rows: Default::default(),
        }
    }

    /// Decodes `dots`, which are a multiple of 8, with `border` going on at both ends.
    pub fn decode(&mut self, dots: &[u8], border: Color, pixels: &mut [u32]) {
        dispatch!(self.level, simd => {
            self.encode(dots, border.number());
            self.demodulate(simd, pixels)
        });
    }

    /// The colour of a large area, averaged over the carrier's four phases.
    pub fn solid(&mut self, color: Color) -> Rgb {
        let mut pixels = [0; LANES];
        self.decode(&[color.number(); LANES], color, &mut pixels);
        let sum = |channel: usize| -> usize {
            pixels.iter().map(|pixel| usize::from(pixel.to_ne_bytes()[channel])).sum()
        };
        from_fn(|channel| (sum(channel) / LANES) as u8)
    }

    /// Each sample straddles a dot and the next.
    #[inline(always)]
    fn encode(&mut self, dots: &[u8], border: u8) {
        let (pairs, last) = (&mut self.pairs, dots.len() - 1);
        pairs.resize(dots.len() + 4 * LANES, 0);
        pairs.fill(border << 4 | border);
        pairs[2 * LANES - 1] = border << 4 | dots[0];
        for ((pair, left), right) in pairs[2 * LANES..].iter_mut().zip(dots).zip(&dots[1..]) {
            *pair = left << 4 | right;
        }
        pairs[2 * LANES + last] = dots[last] << 4 | border;
        self.rows.iter_mut().for_each(|row| row.resize(pairs.len(), 0.0));
        let samples = &*self.samples;
        let cycles = self.rows[0].as_chunks_mut::<LANES>().0.iter_mut();
        for (signal, pairs) in cycles.zip(pairs.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                signal[lane] = samples[lane % 4][usize::from(pairs[lane])];
            }
        }
    }

    #[inline(always)]
    fn demodulate<S: Simd>(&mut self, simd: S, pixels: &mut [u32]) {
        let [signal, chroma, luma] = &mut self.rows;
        let pixels = pixels.as_chunks_mut::<LANES>().0.iter_mut();
        let Some(hues) = self.hues else {
            // Nothing then removes the carrier, so colours show as fine stripes.
            for (pixels, signal) in pixels.zip(neighbourhoods(&signal[LANES..])) {
                store([smoothed(simd, signal); 3], pixels);
            }
            return;
        };
        let [chroma_out, luma_out] =
            [&mut *chroma, &mut *luma].map(|row| row[LANES..].as_chunks_mut().0);
        for ((signal, chroma), luma) in neighbourhoods(signal).zip(chroma_out).zip(luma_out) {
            let here = near(simd, signal, 0);
            let far = near(simd, signal, -4) + near(simd, signal, 4);
            let u = far * 0.5 + (here - near(simd, signal, -2) - near(simd, signal, 2));
            u.store_array(chroma);
            (here - u * 0.25).store_array(luma);
        }
        let [signal, chroma, luma] =
            [signal, chroma, luma].map(|row| neighbourhoods(&row[LANES..]));
        for (((pixels, signal), chroma), luma) in pixels.zip(signal).zip(chroma).zip(luma) {
            let rising = near(simd, signal, -3) + near(simd, signal, 1);
            let v = rising - near(simd, signal, -1) - near(simd, signal, 3);
            let (y, u) = (smoothed(simd, luma), near(simd, chroma, 0));
            let mut channels = [y; 3];
            for (channel, [from_u, from_v]) in channels.iter_mut().zip(&hues) {
                *channel += u * f32x8::load_array_ref(simd, from_u)
                    + v * f32x8::load_array_ref(simd, from_v);
            }
            store(channels, pixels);
        }
    }
}

/// Each group of samples after the first, with the groups before and after it.
#[inline(always)]
fn neighbourhoods(row: &[f32]) -> impl Iterator<Item = &[f32]> {
    row.as_chunks::<LANES>().0.array_windows::<3>().map(|groups| groups.as_flattened())
}

#[inline(always)]
fn near<S: Simd>(simd: S, neighbourhood: &[f32], offset: isize) -> f32x8<S> {
    f32x8::from_slice(simd, &neighbourhood[LANES.wrapping_add_signed(offset)..][..LANES])
}

#[inline(always)]
fn smoothed<S: Simd>(simd: S, samples: &[f32]) -> f32x8<S> {
    near(simd, samples, -1) + near(simd, samples, 1) + near(simd, samples, 0) * 2.0
}

#[inline(always)]
fn store<S: Simd>(channels: [f32x8<S>; 3], pixels: &mut [u32; LANES]) {
    let mut packed = i32x8::splat(channels[0].simd, i32::from_ne_bytes([0, 0, 0, 0xFF]));
    for (channel, place) in channels.into_iter().zip([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]]) {
        // As integers, these leave the processor's floating-point adders to the filters.
        let level = channel.to_int::<i32x8<S>>().max(0).min(255);
        packed |= level << u32::from_ne_bytes(place).trailing_zeros();
    }
    packed.store_array(bytemuck::cast_mut(pixels));
}

//! How a pixel takes light from the dots near it, along one side of the picture.

use std::array::from_fn;

use super::halation::MARGIN;
use super::phosphor::PADDING;

/// The beam's spot: a Gaussian of unit light, lowered so that it ends.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    variance: f64,
    floor: f64,
    scale: f64,
}

impl Spot {
    /// All three are in dots. A pixel's own length widens the spot.
    pub fn new(deviation: f64, pixel: f64, radius: f64) -> Self {
        const SLICES: i32 = 64;
        let bare =
            Self { variance: deviation.powi(2) + pixel.powi(2) / 12.0, floor: 0.0, scale: 1.0 };
        let (lowered, step) = (Self { floor: bare.at(radius), ..bare }, radius / f64::from(SLICES));
        let light: f64 = (-SLICES..SLICES).map(|it| lowered.at(f64::from(it) * step) * step).sum();
        Self { scale: 1.0 / light, ..lowered }
    }

    pub fn at(self, offset: f64) -> f64 {
        ((-offset * offset / (2.0 * self.variance)).exp() - self.floor).max(0.0) * self.scale
    }
}

/// A pixel's place along one side of the picture.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// Its middle and its length, in dots from the picture's edge.
    pub middle: f64,
    pub length: f64,
    /// The share of its light that the face lets out.
    pub shown: f64,
}

impl Place {
    /// The first of the nearest dots in a padded side of `count`, and how far off each one's middle is.
    pub fn nearest<const TAPS: usize>(self, count: usize) -> (u32, [f64; TAPS]) {
        let first = (self.middle - TAPS as f64 / 2.0).round();
        let index = (first + PADDING as f64).clamp(0.0, (count - TAPS) as f64);
        (index as u32, from_fn(|tap| first + tap as f64 + 0.5 - self.middle))
    }

    /// The share of the pixel that each dot covers.
    pub fn overlaps<const TAPS: usize>(self, offsets: [f64; TAPS]) -> [f64; TAPS] {
        let half = self.length / 2.0;
        normalised(offsets.map(|it| (half.min(it + 0.5) - (-half).max(it - 0.5)).max(0.0)))
    }

    /// Scan lines would beat against the pixels as they near two pixels apart, so they fade out.
    pub fn lines(self, offsets: [f64; 2], beam: Spot) -> [f64; 2] {
        let depth = ((1.0 / self.length - 2.0) / 0.7).clamp(0.0, 1.0);
        let plain = self.overlaps(offsets);
        from_fn(|tap| depth * beam.at(offsets[tap]) + (1.0 - depth) * plain[tap])
    }

    /// The first of the two nearest patches of glow, and their weights, which add up to `share`.
    pub fn patches(self, dots_each: usize, count: usize, share: f64) -> (u32, [f32; 2]) {
        let place = self.middle / dots_each as f64 + MARGIN as f64 - 0.5;
        let first = place.floor().clamp(0.0, (count - 2) as f64);
        let second = (place - first).clamp(0.0, 1.0);
        (first as u32, [1.0 - second, second].map(|it| (it * share * self.shown) as f32))
    }
}

pub(super) fn normalised<const TAPS: usize>(weights: [f64; TAPS]) -> [f64; TAPS] {
    let sum: f64 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}

//! Choosing a GIF's 256 colours.
//!
//! A GIF's pictures are patches on one another, so a colour that covers an area must come out the
//! same in each. Here the commonest colours stay exact, where quantisers in general average them.

use crate::video::Rgb;

const MAX_COLORS: usize = 256;

/// A colour, and how many pixels have it.
type Tally = (Rgb, usize);

/// A palette for `pixels`, and the index of each. Up to 256 colours are kept exactly.
pub(super) fn indexed(pixels: &[Rgb]) -> (Vec<Rgb>, Vec<u8>) {
    let runs = || pixels.chunk_by(Rgb::eq);
    let mut sorted = Vec::from_iter(runs().map(|run| (key(run[0]), run.len() as u32)));
    sorted.sort_unstable_by_key(|&(key, _)| key);
    let tally = |runs: &[(u32, u32)]| {
        let [_, color @ ..] = runs[0].0.to_be_bytes();
        (color, runs.iter().map(|&(_, length)| length as usize).sum())
    };
    let mut boxes = vec![ColorBox::new(sorted.chunk_by(|a, b| a.0 == b.0).map(tally).collect())];
    while boxes.len() < MAX_COLORS && boxes.last().is_some_and(|worst| worst.error > 0) {
        let halves = boxes.pop().map(ColorBox::split);
        boxes.extend(halves.into_iter().flatten());
        boxes.sort_by_key(|colors| colors.error);
    }
    let mut indices = Vec::new();
    for (colors, index) in boxes.iter().zip(0..=u8::MAX) {
        indices.extend(colors.tallies.iter().map(|&(color, _)| (key(color), index)));
    }
    indices.sort_unstable();
    let mut indexed = Vec::with_capacity(pixels.len());
    for run in runs() {
        let (_, index) = indices[indices.partition_point(|&(known, _)| known < key(run[0]))];
        indexed.resize(indexed.len() + run.len(), index);
    }
    (boxes.iter().map(|colors| colors.commonest).collect(), indexed)
}

fn key([red, green, blue]: Rgb) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

/// Colours that are all drawn as the commonest of them.
struct ColorBox {
    tallies: Vec<Tally>,
    commonest: Rgb,
    /// The squares of the distances from it, over all the pixels.
    error: usize,
}

impl ColorBox {
    fn new(tallies: Vec<Tally>) -> Self {
        let (commonest, _) = tallies.iter().copied().max_by_key(|it| it.1).unwrap_or_default();
        let error = tallies.iter().map(|&(color, count)| count * distance(color, commonest)).sum();
        Self { tallies, commonest, error }
    }

    /// Parts the colours between the commonest and the one that it serves worst.
    fn split(self) -> [Self; 2] {
        let cost = |&&(color, count): &&Tally| count.isqrt() * distance(color, self.commonest);
        let other = self.tallies.iter().max_by_key(cost).map_or(self.commonest, |it| it.0);
        let stays = |&(color, _): &Tally| distance(color, self.commonest) <= distance(color, other);
        <[_; 2]>::from(self.tallies.into_iter().partition(stays)).map(Self::new)
    }
}

fn distance(one: Rgb, other: Rgb) -> usize {
    one.into_iter().zip(other).map(|(one, other)| usize::from(one.abs_diff(other)).pow(2)).sum()
}

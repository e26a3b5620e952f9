//! CGA snow. At 80 columns the card needs every memory cycle, so each that the processor takes
//! spoils one line of one cell, wherever the beam is (Balsom; 86Box).
//!
//! There is no processor here, so bytes are spread over time as an 8088 would move them.

use super::Timing;
use super::beam::Beam;

/// The dots in which the card fetches two cells.
const SLOT: u64 = 16;

/// A program can write faster than any 8088. Bytes that would queue beyond this make no snow.
const MAX_BACKLOG_FRAMES: u64 = 2;

/// One line of one cell, drawn as if its character and attribute were both `byte`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Speck {
    pub line: u16,
    pub column: u8,
    pub byte: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Snow {
    /// The dot at which the last byte was moved.
    bus: u64,
    moved: u32,
    /// The frames that had not passed by then, by number.
    frames: Vec<(u64, Vec<Speck>)>,
}

impl Snow {
    /// Notes the specks that moving `bytes` makes.
    pub fn fall(&mut self, bytes: impl IntoIterator<Item = u8>, beam: &Beam, timing: &Timing) {
        let now = timing.adapter().dots_sent(beam.now);
        let (current, last) =
            (beam.frame_at(timing, now), now + MAX_BACKLOG_FRAMES * timing.dots_per_frame());
        self.frames.retain(|&(frame, _)| frame >= current);
        self.bus = self.bus.max(now.next_multiple_of(SLOT));
        for byte in bytes {
            if self.bus > last {
                return;
            }
            // Three to six slots a byte, by Knuth's hash, is about 200 KB a second.
            self.bus += SLOT * u64::from(3 + (self.moved.wrapping_mul(2_654_435_761) >> 30));
            self.moved = self.moved.wrapping_add(1);
            let dot = beam.place_at(timing, self.bus);
            let column = dot.column / SLOT as usize * 2 + 1;
            if column < timing.cells().width && dot.row < timing.active().height {
                let speck = Speck { line: dot.row as u16, column: column as u8, byte };
                match (beam.frame_at(timing, self.bus), self.frames.last_mut()) {
                    (frame, Some((latest, specks))) if frame == *latest => specks.push(speck),
                    (frame, _) => self.frames.push((frame, vec![speck])),
                }
            }
        }
    }

    pub fn in_frame(&self, number: u64) -> &[Speck] {
        self.frames.iter().find(|(frame, _)| *frame == number).map_or(&[], |(_, specks)| specks)
    }

    /// The first frame from `number` on that has specks.
    pub fn next_frame(&self, number: u64) -> Option<u64> {
        self.frames.iter().map(|&(frame, _)| frame).find(|&frame| frame >= number)
    }

    /// Drops the specks, whose places mean nothing once the cells have moved.
    pub fn melt(&mut self) {
        self.frames.clear();
    }

    pub fn bytes(&self) -> usize {
        self.frames.iter().map(|(_, specks)| size_of_val(&specks[..])).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::{Adapter, Card};

    #[test]
    fn a_screenful_takes_a_frame_and_a_fifth_and_a_flood_no_more_than_two() {
        let (mut snow, timing) = (Snow::default(), Card::new(Adapter::Cga).timing());
        snow.fall([0; 4000], &Beam::default(), &timing);
        assert_eq!((snow.bus, snow.in_frame(0).len() + snow.in_frame(1).len()), (287_968, 2256));
        let first = snow.in_frame(0)[..3].iter().map(|speck| (speck.line, speck.column));
        assert!(first.eq([(0, 7), (0, 17), (0, 23)]));
        snow.fall(std::iter::repeat(0), &Beam::default(), &timing);
        assert_eq!(snow.next_frame(3), None);
    }
}

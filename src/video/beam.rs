//! The card's clock: which frame is being drawn, and where the beam is.

use std::time::Duration;

use super::{Position, Timing, at};

/// Times are in dots since power-on. Frames are counted on from the last change of rate, so that
/// blinking does not jump.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Beam {
    pub now: Duration,
    first_frame: u64,
    first_dot: u64,
}

/// The passing of time alone does not make a card different.
impl PartialEq for Beam {
    fn eq(&self, other: &Self) -> bool {
        (self.first_frame, self.first_dot) == (other.first_frame, other.first_dot)
    }
}

impl Eq for Beam {}

impl Beam {
    /// Lets the frame in hand end at the `old` rate.
    pub fn retime(&mut self, old: &Timing, new: &Timing) {
        let pace = |timing: &Timing| (timing.adapter(), timing.dots_per_frame());
        if pace(old) != pace(new) {
            let passed = old.adapter().dots_sent(self.now).saturating_sub(self.first_dot);
            let next = self.first_frame + passed.div_ceil(old.dots_per_frame());
            self.first_dot = new.adapter().dots_sent(self.start_of_frame(old, next));
            self.first_frame = next;
        }
    }

    pub fn frame_at(&self, timing: &Timing, dot: u64) -> u64 {
        match dot.checked_sub(self.first_dot) {
            Some(passed) => self.first_frame + passed / timing.dots_per_frame(),
            None => self.first_frame.saturating_sub(1),
        }
    }

    pub fn start_of_frame(&self, timing: &Timing, frame: u64) -> Duration {
        let passed = frame.saturating_sub(self.first_frame).saturating_mul(timing.dots_per_frame());
        timing.adapter().time_of_dot(self.first_dot.saturating_add(passed))
    }

    /// The line and the dot, counted from the first of the active area.
    pub fn place_at(&self, timing: &Timing, dot: u64) -> Position {
        let total = timing.total();
        let passed = i128::from(dot) - i128::from(self.first_dot);
        let into_frame = passed.rem_euclid(total.area() as i128) as usize;
        at(into_frame / total.width, into_frame % total.width)
    }
}

//! One thread's account of its work.

use crate::programs::wanderer::rules::Game;

/// The positions that a thread tries between reports.
const SHIFT: u64 = 4000;

/// Counts the positions tried, and now and then asks whether to go on.
pub struct Meter<'a> {
    /// Given the positions since the last report, and the most diamonds held.
    report: &'a dyn Fn(u64, usize) -> bool,
    positions: u64,
    reported: u64,
    diamonds: usize,
    is_running: bool,
}

impl<'a> Meter<'a> {
    pub fn new(report: &'a dyn Fn(u64, usize) -> bool) -> Self {
        Self { report, positions: 0, reported: 0, diamonds: 0, is_running: true }
    }

    pub fn count(&mut self, positions: usize) {
        self.positions += positions as u64;
    }

    pub fn note(&mut self, game: &Game) {
        self.diamonds = self.diamonds.max(game.diamonds_found());
    }

    pub fn positions(&self) -> u64 {
        self.positions
    }

    pub fn is_running(&mut self) -> bool {
        if self.is_running && self.positions >= self.reported + SHIFT {
            self.is_running = (self.report)(self.positions - self.reported, self.diamonds);
            self.reported = self.positions;
        }
        self.is_running
    }
}

//! Which pieces are suspected of having spoilt the goals that searches from the start have missed.

use rand::RngExt;

use super::cells::{CELLS, cell_number};
use super::chance::Random;
use super::survey::Survey;
use crate::programs::wanderer::rules::Move;

/// The most that a piece is blamed for each cell by which it is inside the radius.
const BLAME: i32 = 200;
const RADIUS: usize = 3;
/// How much of the blame is left after each failure.
const KEPT_PERCENT: i32 = 85;

/// For each kind of mover, the cost of its having come to, or left, each cell.
pub struct Blame {
    start: Survey,
    costs: [[i32; CELLS]; 4],
}

impl Blame {
    pub fn new(start: &Survey) -> Self {
        Self { start: start.clone(), costs: [[0; CELLS]; 4] }
    }

    #[inline(always)]
    pub fn of(&self, survey: &Survey) -> i32 {
        let mut sum = 0;
        for (direction, costs) in Move::STEPS.into_iter().zip(&self.costs) {
            let moved = survey.movers(direction) ^ self.start.movers(direction);
            moved.for_each(|cell| sum += costs[cell_number(cell)]);
        }
        sum
    }

    /// Blames what has moved near the goals that are left in `stuck`, or else near the way out.
    pub fn learn(&mut self, stuck: &Survey, random: &mut Random) {
        self.costs
            .as_flattened_mut()
            .iter_mut()
            .for_each(|cost| *cost = *cost * KEPT_PERCENT / 100);
        let mut near =
            if stuck.goals().any() { stuck.goals() } else { stuck.exits | stuck.teleports };
        for _ in 0..RADIUS {
            near = near.blocks();
            for (direction, costs) in Move::STEPS.into_iter().zip(&mut self.costs) {
                let suspects = (stuck.movers(direction) ^ self.start.movers(direction)) & near;
                suspects.for_each(|cell| costs[cell_number(cell)] += random.random_range(0..BLAME));
            }
        }
    }
}

//! How much each goal matters. One that is hard to get comes to matter more than the rest.

use super::cells::{CELLS, Cells, cell_number};
use super::state::State;
use super::survey::Survey;
use crate::programs::wanderer::rules::Board;
use crate::video::Position;

/// What a goal weighs at first.
pub const GOAL: i32 = 1000;
/// A goal that weighs more than this is hard.
const HARD: i32 = 3 * GOAL;
/// Low enough that a board full of goals cannot overflow a score.
const HEAVIEST: i32 = 200 * GOAL;
/// What a goal gains from each attempt at it, and the exit from each plan that misses it.
const GAIN: i32 = 300;
const EXIT_GAIN: i32 = 200;
/// What a goal gains from each search of the whole screen that misses it.
const MISS_GAIN: i32 = GOAL / 2;
/// With each attempt, a goal loses one part in this many of what it has gained.
const FADING: i32 = 200;
/// What a move that is owed weighs, at first and at most.
const FIRST_DEBT: i32 = GOAL / 50;
const HEAVIEST_DEBT: i32 = GOAL / 4;

/// The weight of the diamond, cage or exit in each cell, and of a move that is owed.
pub struct Weights {
    cells: [i32; CELLS],
    debt: i32,
    /// The cells that weigh several times what they did.
    pub hard: Cells,
}

impl Weights {
    pub fn new() -> Self {
        Self { cells: [GOAL; CELLS], debt: FIRST_DEBT, hard: Cells::NONE }
    }

    #[inline(always)]
    pub fn of(&self, cells: Cells) -> i32 {
        let mut sum = 0;
        cells.for_each(|cell| sum += self.cells[cell_number(cell)]);
        sum
    }

    /// The weight of the goals in `zone`. A cage is to be filled and then taken, so counts twice.
    #[inline(always)]
    pub fn of_goals(&self, survey: &Survey, zone: Cells) -> i32 {
        self.of(survey.goals() & zone) + self.of(survey.cages & zone)
    }

    pub fn of_debt(&self, state: &State) -> i32 {
        state.debt as i32 * self.debt
    }

    /// Allows for a search of the whole screen that has `missed` these goals.
    pub fn raise(&mut self, missed: Cells) {
        missed.for_each(|cell| {
            let weight = &mut self.cells[cell_number(cell)];
            *weight = HEAVIEST.min(*weight + MISS_GAIN);
        });
    }

    /// Allows for an attempt at `target`, of `scale` times the usual, on a plan that has this `end`.
    pub fn learn(&mut self, end: &State, target: Option<Position>, scale: u32) {
        let survey = Survey::new(end.game.board());
        if end.is_shut_in(&survey) {
            survey.exits.for_each(|exit| self.cells[cell_number(exit)] += EXIT_GAIN);
        } else if end.is_out() {
            self.debt = HEAVIEST_DEBT.min(self.debt + 1);
        }
        target.into_iter().for_each(|cell| self.cells[cell_number(cell)] += GAIN * scale as i32);
        self.hard = Cells::NONE;
        for (cell, weight) in Board::AREA.positions().zip(&mut self.cells) {
            *weight = HEAVIEST.min(*weight - (*weight - GOAL) / FADING);
            if *weight > HARD {
                self.hard.insert(cell);
            }
        }
    }
}

//! Which facts about the pieces, and which pairs of facts, have been seen.

use super::cells::{CELLS, Cells, cell_number};
use super::survey::Survey;
use crate::programs::wanderer::rules::Move;

/// A cell may have gained one of the four movers or a thingy, or lost something that cannot move.
const KINDS: usize = 6;
const FACTS: usize = KINDS * CELLS;
const WORD: usize = u64::BITS as usize;

/// The ways in which a board differs from an earlier one.
#[derive(Default)]
pub struct Facts(Vec<usize>);

impl Facts {
    pub fn list(&mut self, then: &Survey, now: &Survey) {
        let fixtures = |of: &Survey| of.goals() | of.capsules | of.teleports | of.bombs;
        let [up, right, down, left] = Move::STEPS.map(|way| now.movers(way) - then.movers(way));
        let kinds: [Cells; KINDS] =
            [up, right, down, left, now.thingies - then.thingies, fixtures(then) - fixtures(now)];
        self.0.clear();
        for (kind, cells) in kinds.iter().enumerate().filter(|(_, cells)| cells.any()) {
            cells.for_each(|cell| self.0.push(kind * CELLS + cell_number(cell)));
        }
    }

    /// Each fact by itself, as a pair with itself.
    pub fn singles(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().map(|&fact| (fact, fact))
    }

    /// The singles, and every two facts once.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let facts = &self.0;
        (0..facts.len()).flat_map(move |at| facts[at..].iter().map(move |&it| (facts[at], it)))
    }
}

/// A set of pairs of facts.
pub struct Seen(Vec<u64>);

impl Seen {
    pub fn new() -> Self {
        Self(vec![0; (FACTS * FACTS).div_ceil(WORD)])
    }

    pub fn has_all(&self, pairs: impl Iterator<Item = (usize, usize)>) -> bool {
        pairs.map(bit).all(|(word, mask)| self.0[word] & mask != 0)
    }

    pub fn extend(&mut self, pairs: impl Iterator<Item = (usize, usize)>) {
        pairs.map(bit).for_each(|(word, mask)| self.0[word] |= mask);
    }
}

fn bit((first, second): (usize, usize)) -> (usize, u64) {
    let index = first * FACTS + second;
    (index / WORD, 1 << (index % WORD))
}

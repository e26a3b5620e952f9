//! A breadth-first search that pays goals no heed, and goes on only from what is new.
//!
//! A position is new if it has two facts that no earlier one had together, such as an arrow in
//! this hole and a boulder in that cell. So the work grows with the square of the places that
//! pieces can get to, however many pieces there are.

use std::collections::VecDeque;

use super::cells::Cells;
use super::explorer::Find;
use super::novelty::{Facts, Seen};
use super::outlook::Outlook;
use super::state::State;
use super::survey::Survey;
use super::trails::{Trail, Trails};
use crate::programs::wanderer::rules::Move;

/// The positions that a sweep may keep, which bounds its memory.
const CAPACITY: usize = 16_000;

/// What one sweep has found.
pub struct Sweep {
    pub trails: Trails,
    root: Survey,
    /// The pieces that the sweep builds on, and so does not go on without.
    pinned: Cells,
    facts: Facts,
    seen: Seen,
    queue: VecDeque<(State, Trail)>,
    kept: usize,
    /// The position with the least obstruction, and then the fewest goals left.
    best: Option<((u32, usize), State, Trail)>,
}

impl Sweep {
    /// A sweep from `state`, to which `opening` leads.
    pub fn new(state: State, opening: &[Move], pinned: Cells) -> Self {
        let mut trails = Trails::default();
        Self {
            root: Survey::new(state.game.board()),
            pinned,
            facts: Facts::default(),
            seen: Seen::new(),
            queue: [(state, trails.extend(Trail::default(), opening))].into(),
            trails,
            kept: 0,
            best: None,
        }
    }

    /// The next position to go on from, until the sweep is over.
    pub fn pop(&mut self) -> Option<(State, Trail)> {
        self.queue.pop_front().filter(|_| self.kept < CAPACITY)
    }

    /// Offers a position that is `moves` beyond `trail`. An aside is judged, but never gone on from.
    pub fn offer(
        &mut self,
        (state, survey): (State, &Survey),
        (trail, moves): (Trail, &[Move]),
        is_aside: bool,
    ) {
        self.facts.list(&self.root, survey);
        if self.seen.has_all(self.facts.pairs()) {
            return;
        }
        let (game, goals) = (&state.game, survey.goals().len());
        let outlook = Outlook::of(game, survey, &Cells::ALL, &Cells::NONE);
        if outlook.lost.any() || game.diamonds_found() + goals < game.diamonds_total() {
            return;
        }
        let rank = (outlook.obstruction, goals);
        if self.best.as_ref().is_none_or(|best| rank < best.0) {
            self.best = Some((rank, state.clone(), self.trails.extend(trail, moves)));
        }
        if !is_aside && !(self.pinned - survey.pieces()).any() {
            self.seen.extend(self.facts.pairs());
            self.queue.push_back((state, self.trails.extend(trail, moves)));
            self.kept += 1;
        }
    }

    /// The position that seems nearest to a win.
    pub fn into_best(self) -> Option<Find> {
        let (_, state, trail) = self.best?;
        Some(Find { state, moves: self.trails.moves(trail, &[]), next_leg: 0 })
    }
}

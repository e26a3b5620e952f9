//! What the explorer carries from each failed round to the next.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Random;
use super::cells::{CELLS, Cells, cell_number};
use super::errand::Cue;
use super::survey::Survey;
use crate::programs::wanderer::rules::Move;
use crate::video::Position;

/// What a goal gains in weight each time that a round fails to get it.
const MISSED_GOAL_WEIGHT: i64 = 1000;
/// The most that a piece is blamed for each cell by which it is inside the radius.
const BLAME: i64 = 200;
const BLAME_RADIUS: usize = 3;
/// How much of each weight and blame is left after a round.
const KEPT_PERCENT: i64 = 85;
const RECENT_ROUNDS: usize = 8;
const BREAKTHROUGH_CHANCE: f64 = 0.3;

/// Which goals are hard, which pieces get in their way, and which errands have led far.
pub struct Lessons {
    weights: Vec<i64>,
    /// For each kind of mover, the cost of its having come to, or left, each cell.
    blame: [Vec<i64>; 4],
    times_taken: Vec<u64>,
    /// How the latest rounds got as far as they did.
    recent: VecDeque<Vec<Cue>>,
    /// How each hard diamond was first taken.
    breakthroughs: Vec<Vec<Cue>>,
}

impl Lessons {
    pub fn new() -> Self {
        Self {
            weights: vec![0; CELLS],
            blame: Move::STEPS.map(|_| vec![0; CELLS]),
            times_taken: vec![0; CELLS],
            recent: VecDeque::new(),
            breakthroughs: Vec::new(),
        }
    }

    /// How much experience counts against a position.
    #[inline(always)]
    pub fn cost(&self, start: &Survey, survey: &Survey) -> i64 {
        let mut cost = 0;
        survey.goals().for_each(|goal| cost += self.weights[cell_number(goal)]);
        for (direction, blame) in Move::STEPS.into_iter().zip(&self.blame) {
            let moved = survey.movers(direction) ^ start.movers(direction);
            moved.for_each(|position| cost += blame[cell_number(position)]);
        }
        cost
    }

    /// Counts a diamond as taken, and asks how if no earlier round managed it.
    pub fn note_diamond(&mut self, position: Position, cues: impl FnOnce() -> Vec<Cue>) {
        let times = &mut self.times_taken[cell_number(position)];
        *times += 1;
        if *times == 1 && !self.recent.is_empty() {
            self.breakthroughs.push(cues());
        }
    }

    /// Learns from a round that came by `cues` to a position where it was stuck.
    pub fn learn(&mut self, start: &Survey, stuck: &Survey, cues: Vec<Cue>, random: &mut Random) {
        for value in self.blame.iter_mut().flatten().chain(&mut self.weights) {
            *value = *value * KEPT_PERCENT / 100;
        }
        let mut missed = stuck.goals();
        let mut near = missed;
        if !missed.any() {
            // The way out is shut, or else the last diamond was bait in a trap.
            missed = cues.iter().rev().find_map(Cue::diamond).map_or(Cells::NONE, Cells::only);
            near = missed | stuck.exits | stuck.teleports;
        }
        missed.for_each(|goal| self.weights[cell_number(goal)] += MISSED_GOAL_WEIGHT);
        for _ in 0..BLAME_RADIUS {
            near = near.blocks();
            for (direction, blame) in Move::STEPS.into_iter().zip(&mut self.blame) {
                let suspects = (stuck.movers(direction) ^ start.movers(direction)) & near;
                suspects.for_each(|cell| blame[cell_number(cell)] += random.random_range(0..BLAME));
            }
        }
        self.recent.push_front(cues);
        self.recent.truncate(RECENT_ROUNDS);
    }

    /// One of `goals`, most likely the one that has been taken least.
    pub fn hard_goal(&self, goals: Cells, random: &mut Random) -> Option<Position> {
        let mut draws = Vec::new();
        goals.for_each(|goal| {
            let ease = self.times_taken[cell_number(goal)] + 1;
            draws.push((ease * u64::from(random.random::<u16>()), goal));
        });
        draws.into_iter().min().map(|(_, goal)| goal)
    }

    /// The cues of an earlier attempt, from its start or from part of the way through.
    pub fn guide(&self, random: &mut Random) -> Option<Vec<Cue>> {
        let breakthrough = self.breakthroughs.choose(random);
        let cues = match breakthrough.filter(|_| random.random_bool(BREAKTHROUGH_CHANCE)) {
            Some(cues) => cues,
            None => self.recent.get(random.random_range(0..self.recent.len().max(1)))?,
        };
        let first = if random.random() { 0 } else { random.random_range(0..=cues.len()) };
        Some(cues[first..].to_vec())
    }
}

//! Shortening a plan, by dropping and reordering its legs as one would a salesman's tour.

use rand::{RngExt, SeedableRng};

use super::cells::Cells;
use super::chance::{Random, any_scale};
use super::distances::Distances;
use super::errand::Errands;
use super::follow::{Cue, Followed, Follower};
use super::meter::Meter;
use super::plan::Plan;
use super::state::State;
use super::survey::Survey;
use super::variation::Variation;
use crate::programs::wanderer::rules::{Game, Move};

/// A move that is owed counts as this many more.
const DEBT_COST: usize = 4;
/// The chance of trying a longer way, in case it gets to a capsule sooner.
const DETOUR_CHANCE: f64 = 0.05;
/// The most moves that a variation may add when annealing begins.
const HEAT: u64 = 6;
/// A pass over a win tries this many positions for each pair of a move and a leg.
const EFFORT: u64 = 10;
/// Shortening ends when this many passes in a row have gained nothing.
const IDLE_PASSES: u32 = 2;

/// Tries variations.
pub struct Polisher {
    random: Random,
    follower: Follower,
    errands: Errands,
    survey: Survey,
    distances: Distances,
    variation: Variation,
    /// Those of the variation, and of the rest of the plan after it.
    moves: Vec<Move>,
}

impl Polisher {
    pub fn new(survey: &Survey, mut random: Random) -> Self {
        Self {
            follower: Follower::new(survey.clone(), Random::from_rng(&mut random)),
            errands: Errands::new(Random::from_rng(&mut random)),
            random,
            survey: survey.clone(),
            distances: Distances::new(survey),
            variation: Variation::default(),
            moves: Vec::new(),
        }
    }

    /// A win of `start` that is no longer than `moves`.
    pub fn shorten(&mut self, start: &Game, moves: &[Move], meter: &mut Meter<'_>) -> Vec<Move> {
        let mut plan = Plan::new(&State::new(start), moves);
        let effort = |plan: &Plan| (plan.moves.len() * plan.legs.len()) as u64 * EFFORT;
        let (mut best, mut idle) = (moves.to_vec(), 0);
        let first_effort = effort(&plan) / 4;
        self.tidy(&mut plan, first_effort, meter);
        loop {
            if plan.end().has_won() && plan.moves.len() < best.len() {
                (best, idle) = (plan.moves.clone(), 0);
            }
            if idle == IDLE_PASSES || !meter.is_running() {
                return best;
            }
            let effort = effort(&plan);
            self.anneal(&mut plan, effort, meter);
            idle += 1;
        }
    }

    /// Varies `plan` for about `effort` positions, and never for the worse.
    pub fn tidy(&mut self, plan: &mut Plan, effort: u64, meter: &mut Meter<'_>) {
        self.polish(plan, effort, 0, meter);
    }

    /// As [`tidy`](Self::tidy), but goes by way of longer plans, less and less so.
    pub fn anneal(&mut self, plan: &mut Plan, effort: u64, meter: &mut Meter<'_>) {
        self.polish(plan, effort, HEAT, meter);
    }

    fn polish(&mut self, best: &mut Plan, effort: u64, heat: u64, meter: &mut Meter<'_>) {
        let (end, mut plan) = (meter.positions() + effort, best.clone());
        while meter.positions() < end && !plan.legs.is_empty() && meter.is_running() {
            meter.count(1);
            let warmth = (end - meter.positions()) * (heat + 1) / effort;
            let slack = any_scale(warmth as usize + 1, &mut self.random);
            self.variation.redraw(&plan, &mut self.distances, &mut self.random);
            let Some(state) = self.play(&plan, slack, meter) else { continue };
            let kept = plan.before(self.variation.replaced.start);
            if state.does_as_much_as(plan.end())
                && cost(&state) <= cost(plan.end()) + slack
                && self.moves != plan.moves[kept.len()..]
            {
                plan = Plan::new(&plan.states[0], &[kept, &self.moves].concat());
                meter.count(plan.moves.len());
                if cost(plan.end()) < cost(best.end()) {
                    best.clone_from(&plan);
                }
            }
        }
    }

    /// Plays the variation and the rest of `plan`, unless that takes over `slack` more moves.
    fn play(&mut self, plan: &Plan, slack: usize, meter: &mut Meter<'_>) -> Option<State> {
        let Self { random, follower, errands, survey, distances, variation, moves } = self;
        let (first, end) = (variation.replaced.start, variation.replaced.end);
        let detour = if random.random_bool(DETOUR_CHANCE) { plan.end().debt as usize } else { 0 };
        let mut allowed =
            plan.before(end).len() - plan.before(first).len() + slack + DEBT_COST * detour;
        let mut estimate = |index| variation.estimate(index, plan, distances);
        let mut to_come: usize = (0..variation.legs.len()).map(&mut estimate).sum();
        if to_come > allowed {
            return None;
        }
        let mut state = plan.states[first].clone();
        moves.clear();
        follower.change_manner();
        for _ in 0..variation.errands {
            survey.update(state.game.board());
            state.run(errands.improvise(&state.game, survey, &Cells::ALL), moves, meter);
        }
        let rest = (end..plan.legs.len()).map(Cue::kept);
        for (index, cue) in variation.legs.iter().copied().chain(rest).enumerate() {
            if state.is_out() || state.is_dead() {
                break;
            } else if index < variation.legs.len() {
                to_come -= estimate(index);
            } else {
                allowed += plan.legs[cue.leg].moves.len();
            }
            let followed = follower.follow(plan, cue, &mut state, moves, meter);
            if followed == Followed::Failed && plan.legs[cue.leg].is_vital()
                || moves.len() + to_come > allowed
            {
                return None;
            }
        }
        Some(state)
    }
}

fn cost(state: &State) -> usize {
    state.game.played() + DEBT_COST * state.debt as usize
}

//! The search for a win on a large screen, by mending a plan that falls short.
//!
//! A screen is many small puzzles. One round of search solves a puzzle that the plan has missed,
//! from a position part of the way through it. A second takes up the rest of the plan from there,
//! so that what was solved stays solved. Where the puzzles are entangled that is not enough, so a
//! share of the work goes on searching the whole screen afresh.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};

use super::blame::Blame;
use super::cells::Cells;
use super::chance::{Random, any_scale};
use super::distances::Distances;
use super::explorer::{Explorer, Find};
use super::focus::Focus;
use super::meter::Meter;
use super::outlook::Outlook;
use super::plan::Plan;
use super::polish::Polisher;
use super::round::{Quest, USUAL_PATIENCE};
use super::state::State;
use super::survey::Survey;
use super::weights::{GOAL, Weights};
use crate::programs::wanderer::rules::{Game, Move};
use crate::video::Position;

/// The errands without progress that end the first round of most attempts.
const FIRST_PATIENCE: u32 = 1000;
/// Now and then an attempt has twice that, more seldom four times, and so on, up to this power.
const MOST_DOUBLINGS: u32 = 7;
/// The attempts without progress after which the plan is dropped. Every second plan gets twice as
/// many, every fourth four times as many, and so on.
const ATTEMPTS_PER_PLAN: u32 = 120;
/// Searching afresh gets one position in this many.
const FRESH_SHARE: u64 = 3;
/// The chance that an attempt has no target, and searches all that follows its cut.
const UNFOCUSED_CHANCE: f64 = 0.1;
/// The chances that a first round follows the way that last got its target, or else the plan.
const RECIPE_CHANCE: f64 = 0.2;
const OBEDIENT_CHANCE: f64 = 0.15;
/// Half the attempts may give up goals, up to this many, which later ones must win back.
const MOST_SACRIFICES: usize = 7;
/// A new plan may cost this much more than the old.
const TOLERANCE: i32 = GOAL / 2;
/// What each round that stands before a hard goal costs a plan, up to a limit.
const OBSTRUCTION_COST: i32 = GOAL / 20;
const MOST_OBSTRUCTION: u32 = 12;
/// The positions spent on shortening, for each move of a new plan and of one that lacks only time.
const TIDYING: u64 = 12;
const ANNEALING: u64 = 50;
/// In measuring progress, this many moves owed are like one goal missed.
const DEBT_PER_GOAL: u32 = 10;
/// A way back to a known win is tried this many times, at one of its legs after another.
const JUNCTIONS: usize = 30;

/// One thread's search.
pub struct Mender {
    random: Random,
    explorer: Explorer,
    pub polisher: Polisher,
    distances: Distances,
    weights: Weights,
    blame: Blame,
    plan: Plan,
    /// For each target, the plan that last got it, and the leg at which that round began.
    recipes: BTreeMap<Position, (Plan, usize)>,
    attempts: u32,
    plans: u32,
    fresh_searches: u32,
    fresh_positions: u64,
    /// The fewest goals that this plan has missed, and the attempt at which it first did.
    fewest_missed: usize,
    last_progress: u32,
}

impl Mender {
    pub fn new(start: &Game, seed: u64) -> Self {
        let (mut random, survey) = (Random::seed_from_u64(seed), Survey::new(start.board()));
        Self {
            explorer: Explorer::new(&survey, Random::from_rng(&mut random)),
            polisher: Polisher::new(&survey, Random::from_rng(&mut random)),
            distances: Distances::new(&survey),
            random,
            weights: Weights::new(),
            blame: Blame::new(&survey),
            plan: Plan::new(&State::new(start), &[]),
            recipes: BTreeMap::new(),
            attempts: 0,
            plans: 1,
            fresh_searches: 0,
            fresh_positions: 0,
            fewest_missed: usize::MAX,
            last_progress: 0,
        }
    }

    /// Follows `known`, a win from another position, and gives the moves if that wins.
    pub fn rejoin(&mut self, known: &Plan, meter: &mut Meter<'_>) -> Option<Vec<Move>> {
        let start = self.plan.states[0].clone();
        let due = known.first_due(&start.game)?;
        let quick = (0..=due).rev().cycle().take(JUNCTIONS).map(|leg| (leg, 0));
        for (next_leg, patience) in quick.chain([due, 0].map(|leg| (leg, USUAL_PATIENCE))) {
            let from = Find { state: start.clone(), moves: Vec::new(), next_leg };
            let quest = Quest { plan: known, patience, ..Quest::new(&self.plan, &self.weights) };
            let find = self.explorer.explore(from, &quest, meter)?;
            if find.state.has_won() {
                return Some(find.moves);
            } else if self.cost(&find.state) < self.cost(self.plan.end()) {
                self.plan = Plan::new(&start, &find.moves);
            }
        }
        None
    }

    /// Makes one attempt to better the plan, and gives its moves if it now wins.
    pub fn mend(&mut self, meter: &mut Meter<'_>) -> Option<Vec<Move>> {
        meter.count(1);
        let is_fresh_due = self.fresh_positions < meter.positions() / FRESH_SHARE;
        let find = if self.plan.legs.is_empty() || is_fresh_due {
            self.search_afresh(meter)
        } else {
            self.attempts += 1;
            let Self { plan, weights, distances, random, .. } = self;
            let is_focused = !random.random_bool(UNFOCUSED_CHANCE);
            let focus =
                is_focused.then(|| Focus::choose(plan, weights, distances, random)).flatten();
            let find = self.search(focus.as_ref(), scale(self.attempts), meter);
            self.weights.learn(self.plan.end(), focus.map(|it| it.target), scale(self.attempts));
            find
        };
        if let Some(find) = find {
            self.consider(find, meter);
        }
        if self.plan.end().is_out() && !self.plan.end().has_won() {
            let effort = self.plan.moves.len() as u64 * ANNEALING * u64::from(scale(self.attempts));
            self.polisher.anneal(&mut self.plan, effort, meter);
        }
        if self.plan.end().has_won() {
            return Some(self.plan.moves.clone());
        }
        self.drop_plan_if_stale();
        None
    }

    fn search_afresh(&mut self, meter: &mut Meter<'_>) -> Option<Find> {
        self.fresh_searches += 1;
        let from = Find { state: self.plan.states[0].clone(), moves: Vec::new(), next_leg: 0 };
        let (patience, blame) =
            (2 * FIRST_PATIENCE * scale(self.fresh_searches), Some(&self.blame));
        let quest =
            Quest { patience, blame, is_obedient: false, ..Quest::new(&self.plan, &self.weights) };
        let before = meter.positions();
        let find = self.explorer.explore(from, &quest, meter)?;
        self.fresh_positions += meter.positions() - before;
        let stuck = Survey::new(find.state.game.board());
        self.blame.learn(&stuck, &mut self.random);
        self.weights.raise(stuck.goals());
        Some(find)
    }

    fn search(&mut self, focus: Option<&Focus>, scale: u32, meter: &mut Meter<'_>) -> Option<Find> {
        let Self { plan, weights, explorer, recipes, random, .. } = self;
        let playing = plan.legs.len() - usize::from(plan.end().is_out());
        let cut = match focus {
            Some(focus) => focus.cut(plan, random),
            None => playing - any_scale(playing + 1, random),
        };
        let (state, moves) = (plan.states[cut].clone(), plan.before(cut).into());
        let mut from = Find { state, moves, next_leg: cut };
        let sacrifices = if random.random() { 1 + any_scale(MOST_SACRIFICES, random) } else { 0 };
        let (rest, patience) =
            (Quest { sacrifices, ..Quest::new(plan, weights) }, FIRST_PATIENCE * scale);
        let Some(Focus { target, .. }) = focus else {
            return explorer.explore(from, &Quest { patience: 2 * patience, ..rest }, meter);
        };
        let is_obedient = random.random_bool(OBEDIENT_CHANCE);
        let mut first = Quest { focus, patience, is_obedient, ..rest };
        let recipe = recipes.get(target).filter(|_| random.random_bool(RECIPE_CHANCE));
        if let Some((recipe, leg)) = recipe {
            (first.plan, first.is_obedient) = (recipe, true);
            from.next_leg = leg - any_scale(leg + 1, random);
        }
        let mut find = explorer.explore(from, &first, meter)?;
        if recipe.is_some() {
            find.next_leg = cut;
        }
        let recipe = Plan::new(&plan.states[0], &find.moves);
        let leg = recipe.legs.partition_point(|leg| leg.moves.start < plan.before(cut).len());
        recipes.insert(*target, (recipe, leg));
        explorer.explore(find, &rest, meter)
    }

    /// Makes `find` the plan, and shortens it, unless it is plainly worse.
    fn consider(&mut self, find: Find, meter: &mut Meter<'_>) {
        let cost = self.cost(&find.state);
        if cost > self.cost(self.plan.end()) + TOLERANCE && !find.state.has_won() {
            return;
        }
        self.plan = Plan::new(&self.plan.states[0], &find.moves);
        if !find.state.has_won() {
            let mut shorter = self.plan.clone();
            self.polisher.tidy(&mut shorter, find.moves.len() as u64 * TIDYING, meter);
            if self.cost(shorter.end()) <= cost + 2 * OBSTRUCTION_COST {
                self.plan = shorter;
            }
        }
    }

    /// How far short a plan falls that ends in `state`.
    fn cost(&self, state: &State) -> i32 {
        let (survey, weights) = (Survey::new(state.game.board()), &self.weights);
        let outlook = Outlook::of(&state.game, &survey, &Cells::NONE, &weights.hard);
        // A plan that stops short keeps the way out clear, so that what spoils it shows as missed.
        let keeps_exit = state.is_out() || outlook.is_exit_clear && survey.goals().any();
        weights.of_goals(&survey, Cells::ALL)
            + if keeps_exit { 0 } else { weights.of(survey.exits) }
            + outlook.obstruction.min(MOST_OBSTRUCTION) as i32 * OBSTRUCTION_COST
            + weights.of_debt(state)
    }

    /// The weights and the recipes are kept for the next plan.
    fn drop_plan_if_stale(&mut self) {
        let State { game, debt, .. } = self.plan.end();
        let missed = game.diamonds_total().saturating_sub(game.diamonds_found())
            + game.under_babies().len()
            + debt.div_ceil(DEBT_PER_GOAL) as usize;
        if missed < self.fewest_missed {
            (self.fewest_missed, self.last_progress) = (missed, self.attempts);
        }
        if self.attempts - self.last_progress > ATTEMPTS_PER_PLAN << self.plans.trailing_zeros() {
            (self.fewest_missed, self.plans) = (usize::MAX, self.plans + 1);
            self.plan = Plan::new(&self.plan.states[0], &[]);
        }
    }
}

/// How many times the usual patience the attempt with this number gets. Patience grows more slowly
/// than such attempts grow rare, so most of the work goes on short ones.
fn scale(attempt: u32) -> u32 {
    1 << MOST_DOUBLINGS.min(attempt.max(1).trailing_zeros() * 2 / 3)
}

//! What one round of the explorer values. No one taste suits every screen, so each round draws its own.

use std::hash::{Hash, Hasher};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHasher;

use super::Random;
use super::cells::{CELLS, Cells, cell_number};
use super::survey::Survey;
use crate::programs::wanderer::rules::{Game, Move};
use crate::video::{Position, at};

/// Typical costs, each of which a round may halve or double.
const LIMITED_MOVE_COST: i64 = 10;
const FREE_MOVE_COST: i64 = 2;
const OBSTRUCTION_COST: i64 = 100;
const PICK_CHARGE: i64 = 300;

const MONSTER_COST: i64 = 1000;
const UNUSED_CAPSULE_COST: i64 = 500;
const FOCUS_DISTANCE_COST: i64 = 20;

const DIRT_CHANCE: f64 = 0.3;
const FOCUS_CHANCE: f64 = 0.35;
const FOCUS_RADII: std::ops::RangeInclusive<usize> = 2..=6;
/// The player's position is a feature only to within a square of this side.
const PLAYER_GRAIN: usize = 4;

/// The four movers, other goods, and dirt: each may differ from the start, or still be the same.
const CHANGEABLE_KINDS: usize = 6;
const PLAYER_FEATURES: usize = 2 * CHANGEABLE_KINDS * CELLS;
const MONSTER_FEATURES: usize = PLAYER_FEATURES + CELLS;
const PATTERN_FEATURES: usize = MONSTER_FEATURES + CELLS;
const PATTERNS: usize = 1280;
/// One more than the highest feature.
pub const FEATURES: usize = PATTERN_FEATURES + PATTERNS;

/// A hard goal, around which every pattern of empty cells counts as a feature.
struct Focus {
    goal: Position,
    zone: Cells,
}

/// How a round scores positions and tells them apart.
pub struct Taste {
    pub pick_charge: i64,
    move_cost: i64,
    obstruction_cost: i64,
    minds_dirt: bool,
    minds_babies: bool,
    focus: Option<Focus>,
    /// The cells that have differed from the start in any position of this round.
    changeable: [Cells; CHANGEABLE_KINDS],
}

impl Taste {
    pub fn new(game: &Game, hard_goal: Option<Position>, random: &mut Random) -> Self {
        let mut vary = |cost: i64| *[cost / 2, cost, cost * 2].choose(random).unwrap_or(&cost);
        let is_timed = game.moves_left().is_some();
        Self {
            pick_charge: vary(PICK_CHARGE),
            move_cost: vary(if is_timed { LIMITED_MOVE_COST } else { FREE_MOVE_COST }),
            obstruction_cost: vary(OBSTRUCTION_COST),
            minds_dirt: random.random_bool(DIRT_CHANCE),
            minds_babies: random.random(),
            focus: hard_goal.filter(|_| random.random_bool(FOCUS_CHANCE)).map(|goal| {
                let radius = random.random_range(FOCUS_RADII);
                Focus { goal, zone: (0..radius).fold(Cells::only(goal), |zone, _| zone.blocks()) }
            }),
            changeable: [Cells::NONE; CHANGEABLE_KINDS],
        }
    }

    #[inline(always)]
    fn open_focus(&self, survey: &Survey) -> Option<&Focus> {
        self.focus.as_ref().filter(|focus| survey.goals().contains(focus.goal))
    }

    /// Where errands should go for choice.
    pub fn zone(&self, survey: &Survey, random: &mut Random) -> &Cells {
        self.open_focus(survey).filter(|_| random.random()).map_or(&Cells::ALL, |focus| &focus.zone)
    }

    /// How much counts against a position.
    #[inline(always)]
    pub fn cost(&self, game: &Game, survey: &Survey, obstruction: u32) -> i64 {
        let capsules = game.moves_left().map_or(0, |_| survey.capsules.len());
        let player = game.player();
        let distance = self.open_focus(survey).map_or(0, |Focus { goal, .. }| {
            player.row.abs_diff(goal.row) + player.column.abs_diff(goal.column)
        });
        i64::from(obstruction) * self.obstruction_cost
            + game.played() as i64 * self.move_cost
            + i64::from(game.has_monster()) * MONSTER_COST
            + capsules as i64 * UNUSED_CAPSULE_COST
            + distance as i64 * FOCUS_DISTANCE_COST
    }

    /// Lists a position's features, each once.
    #[inline(always)]
    pub fn describe(&mut self, game: &Game, start: &Survey, now: &Survey, list: &mut Vec<usize>) {
        list.clear();
        let mut add = |first: usize, cells: Cells| {
            cells.for_each(|position| list.push(first + cell_number(position)));
        };
        let goods = |of: &Survey| of.diamonds | of.capsules | of.teleports | of.thingies;
        let [up, right, down, left] = Move::STEPS.map(|way| now.movers(way) ^ start.movers(way));
        let dug = if self.minds_dirt { start.dirt - now.dirt - now.babies } else { Cells::NONE };
        let changes = [up, right, down, left, goods(now) ^ goods(start), dug];
        for (kind, (changed, changeable)) in changes.iter().zip(&mut self.changeable).enumerate() {
            *changeable |= *changed;
            add(kind * CELLS, *changed);
            add((CHANGEABLE_KINDS + kind) * CELLS, *changeable - *changed);
        }
        let babies = if self.minds_babies { now.babies } else { Cells::NONE };
        add(MONSTER_FEATURES, now.monsters | babies);
        let Position { row, column } = game.player();
        list.push(PLAYER_FEATURES + cell_number(at(row / PLAYER_GRAIN, column / PLAYER_GRAIN)));
        if let Some(focus) = self.open_focus(now) {
            let mut hasher = FxHasher::default();
            ((now.empty | now.babies) & focus.zone).hash(&mut hasher);
            list.push(PATTERN_FEATURES + (hasher.finish() % PATTERNS as u64) as usize);
        }
    }
}

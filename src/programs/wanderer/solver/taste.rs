//! What one round of search values. No one taste suits every screen, so each round draws its own.

use rand::RngExt;

use super::cells::{CELLS, Cells, cell_number};
use super::chance::Random;
use super::survey::Survey;
use crate::programs::wanderer::rules::{Game, Move};
use crate::video::{Position, at};

/// Typical costs, each of which a round may halve or double.
const LIMITED_MOVE_COST: i32 = 8;
const FREE_MOVE_COST: i32 = 2;
const OBSTRUCTION_COST: i32 = 200;
const DISTANCE_COST: i32 = 40;
const PICK_CHARGE: i32 = 400;

/// The chance that a round tells positions apart by the dirt that is dug.
const DIRT_CHANCE: f64 = 0.25;
/// One round in this many has a [`Pattern`].
const ROUNDS_PER_PATTERN: usize = 3;
/// The player's position is a feature only to within a square of this side.
const PLAYER_GRAIN: usize = 4;

/// The four movers, other goods, and dirt: each may differ from the start, or still be the same.
const CHANGEABLE_KINDS: usize = 6;
const PLAYER_FEATURES: usize = 2 * CHANGEABLE_KINDS * CELLS;
const MONSTER_FEATURES: usize = PLAYER_FEATURES + CELLS;
const CIRCUIT_FEATURES: usize = MONSTER_FEATURES + CELLS;
/// One more than the highest feature.
pub const FEATURES: usize = CIRCUIT_FEATURES + CELLS;

/// The cells that are also told apart as a whole. That finds what needs two pieces in place at
/// once, but spreads the search thin.
#[derive(Clone, Copy)]
enum Pattern {
    PiecesInZone,
    SpaceInZone,
    AllPieces,
}

/// What sets a position apart.
#[derive(Default)]
pub struct Features {
    pub list: Vec<u16>,
    pub pattern: Option<u32>,
}

/// How a round scores positions and tells them apart.
pub struct Taste {
    pub pick_charge: i32,
    pub obstruction_cost: i32,
    pub distance_cost: i32,
    move_cost: i32,
    minds_dirt: bool,
    minds_babies: bool,
    pattern: Option<Pattern>,
    /// The cells that have differed from the start in any position of this round.
    changeable: [Cells; CHANGEABLE_KINDS],
}

impl Taste {
    pub fn new(game: &Game, random: &mut Random) -> Self {
        let mut vary = |cost: i32| (cost << random.random_range(0..3)) / 2;
        let is_timed = game.moves_left().is_some();
        let patterns = [Pattern::PiecesInZone, Pattern::SpaceInZone, Pattern::AllPieces];
        let draws = ROUNDS_PER_PATTERN * patterns.len();
        Self {
            pick_charge: vary(PICK_CHARGE),
            obstruction_cost: vary(OBSTRUCTION_COST),
            distance_cost: vary(DISTANCE_COST),
            move_cost: vary(if is_timed { LIMITED_MOVE_COST } else { FREE_MOVE_COST }),
            minds_dirt: random.random_bool(DIRT_CHANCE),
            minds_babies: random.random(),
            pattern: patterns.get(random.random_range(0..draws)).copied(),
            changeable: [Cells::NONE; CHANGEABLE_KINDS],
        }
    }

    /// What the moves of `game` have cost.
    pub fn cost(&self, game: &Game) -> i32 {
        game.played() as i32 * self.move_cost
    }

    /// Lists a position's features, each once. `circuits` are the cells that babies will visit.
    #[inline(always)]
    pub fn describe(
        &mut self,
        game: &Game,
        [start, now]: [&Survey; 2],
        zone: Cells,
        circuits: Cells,
        Features { list, pattern }: &mut Features,
    ) {
        list.clear();
        let mut add = |first: usize, cells: Cells| {
            if cells.any() {
                cells.for_each(|position| list.push((first + cell_number(position)) as u16));
            }
        };
        let goods = |of: &Survey| of.diamonds | of.capsules | of.teleports | of.thingies;
        let [up, right, down, left] = Move::STEPS.map(|way| now.movers(way) ^ start.movers(way));
        let dug = if self.minds_dirt { start.dirt - now.dirt - now.babies } else { Cells::NONE };
        let changes = [up, right, down, left, goods(now) ^ goods(start), dug & zone];
        for (kind, (changed, changeable)) in changes.iter().zip(&mut self.changeable).enumerate() {
            *changeable |= *changed;
            add(kind * CELLS, *changed);
            add((CHANGEABLE_KINDS + kind) * CELLS, *changeable - *changed);
        }
        let babies = if self.minds_babies { now.babies } else { Cells::NONE };
        add(MONSTER_FEATURES, now.monsters | babies);
        add(CIRCUIT_FEATURES, circuits);
        let Position { row, column } = game.player();
        let square = cell_number(at(row / PLAYER_GRAIN, column / PLAYER_GRAIN));
        list.push((PLAYER_FEATURES + square) as u16);
        let pieces = now.pieces();
        *pattern = self.pattern.map(|pattern| match pattern {
            Pattern::PiecesInZone => ((pieces | now.goals()) & zone).digest(),
            Pattern::SpaceInZone => ((now.empty | now.babies) & zone).digest(),
            Pattern::AllPieces => pieces.digest(),
        });
    }
}

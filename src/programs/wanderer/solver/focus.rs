//! Choosing what to mend in a plan, and how much of the plan to keep.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::cells::{CELLS, Cells, cell_number};
use super::chance::{Random, any_scale};
use super::distances::Distances;
use super::outlook::Outlook;
use super::plan::Plan;
use super::state::State;
use super::survey::Survey;
use super::weights::Weights;
use crate::programs::wanderer::rules::{Move, Tile};
use crate::video::Position;

/// The chance that a plan which runs out of moves is mended by fetching a capsule sooner.
const CAPSULE_CHANCE: f64 = 0.3;
/// The chance that the zone takes in another hard goal, in case the two get in each other's way.
const RIVAL_CHANCE: f64 = 0.25;
/// The chance that the plan is cut with no regard to the zone.
const ANY_CUT_CHANCE: f64 = 0.3;
/// A zone's radius is the least, and up to so much more. Small zones are the commonest.
const LEAST_RADIUS: usize = 2;
const RADII: usize = 9;
/// One zone in this many follows the passages, and one is a wide band. The rest are square.
const SHAPES: i32 = 8;
const DEVOTIONS: [f64; 3] = [0.3, 0.7, 0.95];

/// One thing to get, and the part of the board to clear with it.
pub struct Focus {
    pub target: Position,
    /// A diamond, cage, capsule or exit.
    pub tile: Tile,
    pub zone: Cells,
    /// The chance that an errand keeps to the zone.
    pub devotion: f64,
    distances: [u8; CELLS],
}

impl Focus {
    /// A focus on something that `plan` lacks.
    pub fn choose(
        plan: &Plan,
        weights: &Weights,
        distances: &mut Distances,
        random: &mut Random,
    ) -> Option<Self> {
        let (state, targets) = targets(plan, random);
        let odds = |&cell: &Position| weights.of(Cells::only(cell)).isqrt();
        let target = *targets.list().choose_weighted(random, odds).ok()?;
        let tile = match state.game.board().get(target) {
            tile @ (Tile::CAGE | Tile::CAPSULE | Tile::EXIT) => tile,
            _ => Tile::DIAMOND,
        };
        let mut others = Vec::new();
        if tile == Tile::CAGE && random.random() {
            others.extend(state.game.babies());
        } else if random.random_bool(RIVAL_CHANCE) {
            others = weights.hard.list();
        }
        let mut zone = Cells::only(target);
        others.choose(random).into_iter().for_each(|&cell| zone.insert(cell));
        let radius = LEAST_RADIUS + any_scale(RADII, random) + random.random_range(0..2_usize);
        let zone = match random.random_range(0..SHAPES) {
            0 => {
                (0..2 * radius).fold(zone, |it, _| it | it.neighbours() & distances.floor).blocks()
            }
            // Arrows come from far off to the side.
            1 => (0..3 * radius).fold(zone.blocks().blocks(), |it, _| it | it.flanks(Move::Up)),
            _ => (0..radius).fold(zone, |it, _| it.blocks()),
        };
        let devotion = *DEVOTIONS.choose(random)?;
        Some(Self { target, tile, zone, devotion, distances: *distances.from(target) })
    }

    /// The steps from the target to `cell`.
    pub fn distance(&self, cell: Position) -> i32 {
        self.distances[cell_number(cell)].into()
    }

    pub fn is_met(&self, state: &State) -> bool {
        let tile = state.game.board().get(self.target);
        match self.tile {
            Tile::EXIT => self.distance(state.game.player()) == 1,
            // It may be a cage yet.
            Tile::DIAMOND => !matches!(tile, Tile::DIAMOND | Tile::CAGE),
            wanted => tile != wanted,
        }
    }

    /// How many legs of `plan` to keep: most often, those before one that changes the zone.
    pub fn cut(&self, plan: &Plan, random: &mut Random) -> usize {
        let mut survey = Survey::new(plan.states[0].game.board());
        let is_in_time = |state: &State| {
            survey.update(state.game.board());
            let is_spent = self.tile == Tile::CAPSULE && state.debt > 0;
            let is_over = state.is_out() || self.tile != Tile::EXIT && self.is_met(state);
            !is_spent && !is_over && !Outlook::lost(&state.game, &survey).contains(self.target)
        };
        let latest = plan.states[1..].partition_point(is_in_time);
        if random.random_bool(ANY_CUT_CHANCE) {
            let distance = any_scale(latest + 1, random);
            return if random.random() { distance } else { latest - distance };
        }
        let changes_zone = |&leg: &usize| {
            let [before, after] = [leg, leg + 1].map(|index| plan.states[index].game.board());
            before.differences(after).any(|place| {
                ![before[place], after[place]].contains(&Tile::BABY)
                    && self.zone.contains(place.position())
            })
        };
        let cuts = Vec::from_iter((0..latest).filter(changes_zone).chain([latest]));
        match random.random_range(0..3) {
            0 => cuts[random.random_range(0..cuts.len())],
            _ => cuts[any_scale(cuts.len(), random)],
        }
    }
}

/// The things that `plan` lacks, and the position in which it lacks them.
fn targets<'a>(plan: &'a Plan, random: &mut Random) -> (&'a State, Cells) {
    let (end, survey) = (plan.end(), Survey::new(plan.end().game.board()));
    let mut targets = survey.goals();
    if !Outlook::of(&end.game, &survey, &Cells::NONE, &Cells::NONE).is_exit_clear {
        targets |= survey.exits;
    }
    if end.is_shut_in(&survey) {
        targets |= survey.exits;
        // The last diamond may have been bait in a trap.
        plan.legs
            .iter()
            .rfind(|leg| leg.is_vital())
            .into_iter()
            .for_each(|leg| targets.insert(leg.aim()));
    }
    let solvent = plan.states.iter().rfind(|state| state.debt == 0).unwrap_or(end);
    if end.debt > 0 && (!targets.any() || random.random_bool(CAPSULE_CHANCE)) {
        let capsules = Survey::new(solvent.game.board()).capsules;
        if capsules.any() {
            return (solvent, capsules);
        }
    }
    (end, targets)
}

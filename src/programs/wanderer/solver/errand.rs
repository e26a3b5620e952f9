//! Errands: a quiet walk, then a step that changes something. They are the explorer's moves.

use std::iter::repeat_n;

use fearless_simd::{Level, dispatch};
use rand::RngExt;

use super::cells::Cells;
use super::chance::{Random, any_scale};
use super::routes::{Routes, Steps, loud_steps};
use super::survey::{Survey, each_direction};
use crate::programs::wanderer::rules::{Game, Move};
use crate::video::Position;

/// The chance that an errand is a wait, where there are monsters to wait for.
const WAIT_CHANCE: f64 = 0.06;
/// A baby may have a long way to go round its wall.
pub const LONGEST_WAIT_FOR_BABY: usize = 255;
const LONGEST_WAIT_FOR_MONSTER: usize = 31;
/// The chance that the walk may go through dirt.
const DIG_CHANCE: f64 = 0.7;
/// The chance that the walk pays no heed to what it sets moving.
const RECKLESS_CHANCE: f64 = 0.15;
/// The shares of errands that go for a prize, and that only roam. The rest try any deed.
const PRIZE_SHARE: f64 = 0.3;
const ROAM_SHARE: f64 = 0.2;
/// How many of the nearest are chosen from.
const NEAREST_PRIZES: usize = 3;
const NEAREST_DEEDS: usize = 63;
const NEAREST_CELLS: usize = 255;
/// The chance that a deed's step is repeated, as for a long push.
const REPEAT_CHANCE: f64 = 0.15;
const MOST_REPEATS: usize = 15;

/// Plans errands. Each method takes a game with its survey.
pub struct Errands {
    random: Random,
    routes: Routes,
    /// Steps in order of distance, each with its distance and the cell that it is taken from.
    choices: Vec<(usize, Position, Move)>,
    moves: Vec<Move>,
}

impl Errands {
    pub fn new(random: Random) -> Self {
        Self { random, routes: Routes::default(), choices: Vec::new(), moves: Vec::new() }
    }

    /// An errand at random, a near one more often than a far one, and in `zone` for choice.
    pub fn improvise(&mut self, game: &Game, survey: &Survey, zone: &Cells) -> &[Move] {
        self.moves.clear();
        let has_babies = game.under_babies().len() > 0;
        if (has_babies || game.has_monster()) && self.random.random_bool(WAIT_CHANCE) {
            let longest = if has_babies { LONGEST_WAIT_FOR_BABY } else { LONGEST_WAIT_FOR_MONSTER };
            self.moves.resize(any_scale(longest, &mut self.random) + 1, Move::Wait);
        } else {
            dispatch!(Level::new(), _ => self.choose(game, survey, *zone));
        }
        &self.moves
    }

    /// An errand for each deed in reach. The walk is a quiet one wherever there is such a walk.
    pub fn every_deed(&mut self, game: &Game, survey: &Survey) -> Vec<Vec<Move>> {
        let mut errands = Vec::new();
        dispatch!(Level::new(), _ => self.list_deeds(game, survey, &mut errands));
        errands
    }

    /// The errand to the nearest diamond that can be taken quietly.
    pub fn nearest_diamond(&mut self, game: &Game, survey: &Survey) -> Option<&[Move]> {
        self.moves.clear();
        let is_found =
            survey.diamonds.any() && dispatch!(Level::new(), _ => self.pick_diamond(game, survey));
        is_found.then_some(&self.moves)
    }

    #[inline(always)]
    fn list_deeds(&mut self, game: &Game, survey: &Survey, errands: &mut Vec<Vec<Move>>) {
        let loud = loud_steps(survey);
        let wanted = deeds(survey, prizes(game, survey), &loud);
        let mut origins = wanted[0] | wanted[1] | wanted[2] | wanted[3];
        for avoided in [&loud, &[Cells::NONE; 4]] {
            self.routes.reset(game.player(), survey.empty | survey.dirt, avoided);
            let mut distance = 0;
            while let Some(&ring) = self.routes.ring(distance) {
                (ring & origins).for_each(|origin| {
                    for step in Move::STEPS {
                        if wanted[step as usize].contains(origin) {
                            self.moves.clear();
                            self.plan(distance, origin, step);
                            errands.push(self.moves.clone());
                        }
                    }
                });
                (origins, distance) = (origins - ring, distance + 1);
            }
        }
    }

    #[inline(always)]
    fn pick_diamond(&mut self, game: &Game, survey: &Survey) -> bool {
        let loud = loud_steps(survey);
        self.routes.reset(game.player(), survey.empty | survey.dirt, &loud);
        let wanted = each_direction!(|step| survey.diamonds.before(step) - loud[step as usize]);
        self.pick(&wanted, &mut { Cells::ALL }, 1)
    }

    #[inline(always)]
    fn choose(&mut self, game: &Game, survey: &Survey, mut zone: Cells) {
        let loud = loud_steps(survey);
        let walkable = survey.empty | survey.dirt;
        let ground = if self.random.random_bool(DIG_CHANCE) { walkable } else { survey.empty };
        let is_reckless = self.random.random_bool(RECKLESS_CHANCE);
        self.routes.reset(
            game.player(),
            ground,
            if is_reckless { &[Cells::NONE; 4] } else { &loud },
        );

        let prizes = prizes(game, survey);
        let kind: f64 = self.random.random();
        if kind < PRIZE_SHARE
            && self.pick(&each_direction!(|step| prizes.before(step)), &mut zone, NEAREST_PRIZES)
        {
            return;
        }
        if kind < 1.0 - ROAM_SHARE
            && self.pick(&deeds(survey, prizes, &loud), &mut zone, NEAREST_DEEDS)
        {
            return self.perhaps_repeat();
        }
        let targets = if self.random.random() { survey.dirt } else { walkable };
        if !self.pick(&each_direction!(|step| targets.before(step)), &mut zone, NEAREST_CELLS) {
            self.moves.push(Move::ALL[self.random.random_range(0..Move::ALL.len())]);
        }
    }

    /// Plans one of the `nearest` of the `wanted` steps, if any is in reach. A zone serves once.
    #[inline(always)]
    fn pick(&mut self, wanted: &Steps, zone: &mut Cells, nearest: usize) -> bool {
        let zone = std::mem::replace(zone, Cells::ALL);
        let origins = (wanted[0] | wanted[1] | wanted[2] | wanted[3]) & zone;
        let passed_over = any_scale(nearest, &mut self.random);
        self.choices.clear();
        let (mut distance, mut first) = (0, 0);
        while origins.any() && self.choices.len() <= passed_over {
            let Some(&ring) = self.routes.ring(distance) else {
                first = 0;
                break;
            };
            first = self.choices.len();
            (ring & origins).for_each(|origin| {
                let is_wanted = |&step: &Move| wanted[step as usize].contains(origin);
                let steps = Move::STEPS.into_iter().filter(is_wanted);
                self.choices.extend(steps.map(|step| (distance, origin, step)));
            });
            distance += 1;
        }
        if self.choices.is_empty() {
            return false;
        }
        let (distance, origin, step) =
            self.choices[self.random.random_range(first..self.choices.len())];
        self.plan(distance, origin, step);
        true
    }

    fn plan(&mut self, distance: usize, origin: Position, step: Move) {
        self.routes.walk(origin, distance, &mut self.moves, &mut self.random);
        self.moves.push(step);
    }

    fn perhaps_repeat(&mut self) {
        if let Some(&step) = self.moves.last()
            && self.random.random_bool(REPEAT_CHANCE)
        {
            self.moves.extend(repeat_n(step, 1 + any_scale(MOST_REPEATS, &mut self.random)));
        }
    }
}

/// What is worth taking for its own sake.
#[inline(always)]
fn prizes(game: &Game, survey: &Survey) -> Cells {
    let mut prizes = survey.diamonds;
    if game.diamonds_found() == game.diamonds_total() {
        prizes |= survey.exits;
    }
    if game.moves_left().is_some() {
        prizes |= survey.capsules;
    }
    prizes
}

/// The steps that take, enter or push something, and those of the `loud` that can be walked.
#[inline(always)]
fn deeds(survey: &Survey, prizes: Cells, loud: &Steps) -> Steps {
    let things = prizes | survey.teleports | survey.capsules;
    let (room, walkable) = (survey.empty | survey.monsters, survey.empty | survey.dirt);
    each_direction!(|step| {
        let pushes = survey.pushable(step) & room.before(step);
        (things | pushes).before(step) | loud[step as usize] & walkable.before(step)
    })
}

//! Playing a leg of a plan in a position that it was not made for.

use fearless_simd::{Level, dispatch};
use rand::RngExt;

use super::cells::Cells;
use super::chance::{Random, any_scale};
use super::errand::LONGEST_WAIT_FOR_BABY;
use super::meter::Meter;
use super::plan::{Deed, Leg, Plan};
use super::routes::{Routes, loud_steps};
use super::state::State;
use super::survey::Survey;
use crate::programs::wanderer::rules::{Move, Tile};

/// How often a walk is tried when there are monsters to dodge, and the longest wait before it.
const TRIES_AMONG_MONSTERS: usize = 4;
const LONGEST_DODGE: usize = 15;

/// The liberties that are taken with a leg whose own moves will not do.
#[derive(Clone, Copy)]
struct Manner {
    /// Whether the walk digs only when it must.
    spares_dirt: bool,
    /// Whether it takes the diamonds in its way.
    gathers: bool,
    /// Whether a diamond may be taken from another side.
    any_side: bool,
    /// Whether the last step waits for the nearest baby to be where it was.
    keeps_time: bool,
}

impl Manner {
    fn any(random: &mut Random) -> Self {
        let [spares_dirt, gathers, any_side, keeps_time] = random.random();
        Self { spares_dirt, gathers, any_side, keeps_time }
    }
}

/// Which leg of a plan to play.
#[derive(Clone, Copy)]
pub struct Cue {
    pub leg: usize,
    /// Whether its walk is found anew, even where its own moves fit.
    pub afresh: bool,
}

impl Cue {
    pub fn kept(leg: usize) -> Self {
        Self { leg, afresh: false }
    }
}

/// What came of following a leg.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Followed {
    Done,
    /// What it was for is no longer there.
    Needless,
    Failed,
}

/// Follows legs.
pub struct Follower {
    manner: Manner,
    random: Random,
    survey: Survey,
    routes: Routes,
    walk: Vec<Move>,
}

impl Follower {
    pub fn new(survey: Survey, mut random: Random) -> Self {
        let manner = Manner::any(&mut random);
        Self { manner, random, survey, routes: Routes::default(), walk: Vec::new() }
    }

    /// Draws anew the liberties that are taken.
    pub fn change_manner(&mut self) {
        self.manner = Manner::any(&mut self.random);
    }

    /// Plays a leg of `plan`. Unless it is done, `state` and `moves` are left as they were.
    pub fn follow(
        &mut self,
        plan: &Plan,
        cue: Cue,
        state: &mut State,
        moves: &mut Vec<Move>,
        meter: &mut Meter<'_>,
    ) -> Followed {
        let (leg, board) = (&plan.legs[cue.leg], state.game.board());
        let fits = !cue.afresh && state.game.player() == leg.start;
        let is_there = match leg.deed {
            Deed::Touch(Tile::DIAMOND) => {
                matches!(board.get(leg.aim()), Tile::DIAMOND | Tile::CAGE)
            }
            Deed::Touch(tile) => board.get(leg.aim()) == tile || fits && tile.travel().is_some(),
            Deed::Dig => fits || matches!(board.get(leg.aim()), Tile::DIRT | Tile::BABY),
            Deed::Await(cage) => fits || board.get(cage) == Tile::CAGE,
            Deed::Stir => true,
        };
        if !is_there {
            return Followed::Needless;
        }
        meter.count(1);
        let (before, count) = (state.clone(), moves.len());
        let has_monsters = state.game.has_monster() || state.game.under_babies().len() > 0;
        let tries = if has_monsters { TRIES_AMONG_MONSTERS } else { 1 };
        for attempt in usize::from(!fits)..=tries {
            if attempt == 0 {
                state.run(&plan.moves[leg.moves.start..leg.moves.end - 1], moves, meter);
                self.finish(leg, leg.step, state, moves, meter);
            } else {
                self.survey.update(state.game.board());
                let step = match dispatch!(Level::new(), _ => self.route(leg, state)) {
                    Ok(step) => step,
                    Err(outcome) => return outcome,
                };
                if attempt > 1 {
                    let waits = 1 + any_scale(LONGEST_DODGE, &mut self.random);
                    let at = self.random.random_range(0..=self.walk.len());
                    self.walk.splice(at..at, std::iter::repeat_n(Move::Wait, waits));
                }
                state.run(&self.walk, moves, meter);
                self.finish(leg, step, state, moves, meter);
            }
            if !state.is_dead() && state.game.player() == leg.end || state.is_out() {
                return Followed::Done;
            }
            state.clone_from(&before);
            moves.truncate(count);
        }
        Followed::Failed
    }

    /// Takes the last `step` of `leg`, once the time is ripe.
    fn finish(
        &self,
        leg: &Leg,
        step: Move,
        state: &mut State,
        moves: &mut Vec<Move>,
        meter: &mut Meter<'_>,
    ) {
        let is_ripe = |state: &State| match leg.deed {
            Deed::Touch(Tile::DIAMOND) if state.game.board().get(leg.aim()) == Tile::CAGE => false,
            Deed::Await(_) | Deed::Dig => true,
            _ if !self.manner.keeps_time => true,
            _ => leg.baby.is_none_or(|cell| state.game.babies().any(|baby| baby == cell)),
        };
        if !is_ripe(state) && !state.is_dead() {
            let (before, count) = (state.clone(), moves.len());
            while !is_ripe(state) {
                if state.is_dead()
                    || state.game.under_babies().len() == 0
                    || moves.len() > count + LONGEST_WAIT_FOR_BABY / 2
                {
                    *state = before;
                    moves.truncate(count);
                    break;
                }
                state.run(&[Move::Wait], moves, meter);
            }
        }
        state.run(&[step], moves, meter);
    }

    /// Finds a walk to where the last step of `leg` can be taken, and gives that step.
    #[inline(always)]
    fn route(&mut self, leg: &Leg, state: &State) -> Result<Move, Followed> {
        let (survey, aim) = (&self.survey, leg.aim());
        let loud = loud_steps(survey);
        match leg.deed {
            Deed::Stir if !loud[leg.step as usize].contains(leg.origin) => {
                return Err(Followed::Needless);
            }
            Deed::Await(_) => return Err(Followed::Needless),
            _ => {}
        }
        let origins = match leg.deed {
            Deed::Dig | Deed::Touch(Tile::DIAMOND | Tile::CAPSULE | Tile::EXIT)
                if self.manner.any_side =>
            {
                Cells::only(aim).neighbours()
            }
            _ => Cells::only(leg.origin),
        };
        let mut bare = survey.empty | survey.babies;
        if self.manner.gathers {
            bare |= survey.diamonds - Cells::only(aim);
        }
        let dug = bare | (survey.dirt - Cells::only(aim));
        let ways = [(bare, &loud), (dug, &loud), (dug, &[Cells::NONE; 4])];
        for &(ground, avoided) in &ways[usize::from(!self.manner.spares_dirt)..] {
            self.routes.reset(state.game.player(), ground, avoided);
            if let Some((distance, found)) = self.routes.nearest(origins) {
                let mut origin = leg.origin;
                if !found.contains(origin) {
                    found.for_each(|cell| origin = cell);
                }
                self.walk.clear();
                self.routes.walk(origin, distance, &mut self.walk, &mut self.random);
                let step =
                    Move::STEPS.into_iter().find(|step| step.leads_from(origin) == Some(aim));
                return Ok(step.unwrap_or(leg.step));
            }
        }
        Err(Followed::Failed)
    }
}

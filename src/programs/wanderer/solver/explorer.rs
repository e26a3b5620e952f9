//! Running a round of search.
//!
//! The explorer goes back again and again to a position in the round's archive, runs a few errands
//! from there or follows the plan for a while, and offers the archive what comes of that.

use rand::{RngExt, SeedableRng};

use super::cells::Cells;
use super::chance::{Random, any_scale};
use super::errand::{Errands, LONGEST_WAIT_FOR_BABY};
use super::follow::{Cue, Followed, Follower};
use super::meter::Meter;
use super::round::{Node, Prospects, Quest, Round};
use super::state::State;
use super::survey::Survey;
use super::taste::Taste;
use super::trails::Trail;
use crate::programs::wanderer::rules::Move;

/// The errands in a row that may find nothing worth keeping before an outing ends.
const MISSES: usize = 5;
/// The same for the legs of a plan, at most.
const OBEDIENT_MISSES: usize = 64;
/// The chance of starting near the highest level, rather than from each level in turn.
const FRONTIER_CHANCE: f64 = 0.45;
/// The chance that an outing follows the plan, if the quest is obedient and if not.
const OBEDIENCE: f64 = 0.2;
const LEAST_OBEDIENCE: f64 = 0.05;
/// The chance that it takes the plan up at another leg, and the most legs that it skips.
const SLIP_CHANCE: f64 = 0.3;
const LONGEST_SKIP: usize = 16;

/// A position, and how it was reached.
pub struct Find {
    pub state: State,
    pub moves: Vec<Move>,
    /// The first leg of the plan that it has not followed.
    pub next_leg: usize,
}

/// The tools that rounds share.
pub struct Explorer {
    random: Random,
    errands: Errands,
    follower: Follower,
}

impl Explorer {
    pub fn new(survey: &Survey, mut random: Random) -> Self {
        let errands = Errands::new(Random::from_rng(&mut random));
        let follower = Follower::new(survey.clone(), Random::from_rng(&mut random));
        Self { random, errands, follower }
    }

    /// The best position that a round finds beyond `from`, of those that meet any focus.
    pub fn explore(
        &mut self,
        from: Find,
        quest: &Quest<'_>,
        meter: &mut Meter<'_>,
    ) -> Option<Find> {
        let Find { state, moves, next_leg: first_leg } = from;
        let taste = Taste::new(&state.game, &mut self.random);
        let (trail, prospects) = (Trail::default(), Prospects::default());
        let mut root = Node { state, trail, next_leg: first_leg, prospects, is_caging: false };
        let mut round = Round::new(quest, taste, &mut root);
        round.offer(&mut root, &moves);
        if quest.is_obedient {
            self.obey(&mut round, root, usize::MAX, meter);
        }
        let obedience = if quest.is_obedient { OBEDIENCE } else { LEAST_OBEDIENCE };
        let mut turn = 0;
        while round.goes_on() && meter.is_running() {
            let levels = round.archive.levels();
            turn = (turn + 1) % levels;
            let level = match self.random.random_bool(FRONTIER_CHANCE) {
                true => levels - 1 - any_scale(levels, &mut self.random),
                false => turn,
            };
            round.idle += 1;
            let Some(node) = round.archive.pick(level, round.taste.pick_charge) else { continue };
            let mut node = node.clone();
            if node.next_leg >= quest.plan.legs.len() || !self.random.random_bool(obedience) {
                self.improvise(&mut round, node, meter);
                continue;
            }
            if self.random.random_bool(SLIP_CHANCE) {
                node.next_leg = match self.random.random() {
                    true => node.next_leg + any_scale(LONGEST_SKIP, &mut self.random),
                    false => self.random.random_range(first_leg..=node.next_leg),
                };
            }
            let misses = 2 + any_scale(OBEDIENT_MISSES, &mut self.random);
            self.obey(&mut round, node, misses, meter);
        }
        let (_, Node { state, trail, next_leg, .. }) = round.best?;
        meter.note(&state.game);
        Some(Find { state, moves: round.trails.moves(trail, &[]), next_leg })
    }

    fn improvise(&mut self, round: &mut Round<'_>, mut node: Node, meter: &mut Meter<'_>) {
        let (mut moves, mut misses) = (Vec::new(), 0);
        while misses < MISSES && !node.state.is_out() {
            misses += 1;
            round.idle += 1;
            let errand = if std::mem::take(&mut node.is_caging) && self.random.random() {
                &[Move::Wait; LONGEST_WAIT_FOR_BABY]
            } else {
                round.survey.update(node.state.game.board());
                let focus = round.quest.focus.filter(|it| self.random.random_bool(it.devotion));
                let zone = focus.map_or(&Cells::ALL, |focus| &focus.zone);
                self.errands.improvise(&node.state.game, &round.survey, zone)
            };
            let (mut next, count) = (node.clone(), moves.len());
            next.state.run(errand, &mut moves, meter);
            if !round.assess(&node, &mut next) {
                moves.truncate(count);
                continue;
            }
            if round.offer(&mut next, &moves) {
                misses = 1;
                moves.clear();
            }
            node = next;
        }
    }

    /// Follows the plan until `most` legs in a row have found nothing worth keeping.
    fn obey(&mut self, round: &mut Round<'_>, mut node: Node, most: usize, meter: &mut Meter<'_>) {
        let (plan, mut moves, mut misses) = (round.quest.plan, Vec::new(), 0);
        self.follower.change_manner();
        let is_careful: bool = self.random.random();
        let weights = round.quest.weights;
        let minds_exit =
            is_careful && (weights.hard & round.survey.exits).any() && self.random.random();
        while node.next_leg < plan.legs.len() && misses < most && !node.state.is_out() {
            let (leg, count) = (node.next_leg, moves.len());
            node.next_leg += 1;
            let mut next = node.clone();
            let followed =
                self.follower.follow(plan, Cue::kept(leg), &mut next.state, &mut moves, meter);
            if followed == Followed::Needless {
                continue;
            }
            misses += 1;
            round.idle += 1;
            if followed == Followed::Failed
                || !round.assess(&node, &mut next)
                || is_careful && next.prospects.lost > node.prospects.lost
                || minds_exit && next.prospects.exit_weight > node.prospects.exit_weight
            {
                moves.truncate(count);
                continue;
            }
            if round.offer(&mut next, &moves) {
                misses = 0;
                moves.clear();
            }
            node = next;
        }
    }
}

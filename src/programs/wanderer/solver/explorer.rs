//! The search for a win on a large screen.
//!
//! It goes back again and again to a position in its archive, runs a few errands from there, and
//! offers the archive what comes of them. When a round stops making progress, the explorer learns
//! what it can from the best position, and starts again with an empty archive and a new taste.

use fearless_simd::{Level, dispatch};
use rand::{RngExt, SeedableRng};

use super::archive::Archive;
use super::errand::{Cue, Errands};
use super::lessons::Lessons;
use super::outlook::{is_lost, obstruction};
use super::survey::Survey;
use super::taste::{FEATURES, Taste};
use super::trails::{Trail, Trails};
use super::{Random, Tally, any_scale};
use crate::programs::wanderer::rules::{Game, Move, Status};

/// The errands without progress that end a round. Every second round gets twice as many, every
/// fourth four times as many, and so on.
const PATIENCE: u64 = 2000;
/// The errands in a row that may find nothing worth keeping before an outing ends.
const IMPROVISED_MISSES: u32 = 3;
const GUIDED_MISSES: u32 = 12;
const GUIDED_CHANCE: f64 = 0.1;
/// The chance of starting near the highest level, rather than from each level in turn.
const FRONTIER_CHANCE: f64 = 0.3;

/// One attempt at the screen.
struct Round {
    number: u64,
    taste: Taste,
    archive: Archive,
    trails: Trails,
    next_level: usize,
    errands_since_progress: u64,
}

impl Round {
    fn new(number: u64, taste: Taste) -> Self {
        let (archive, trails) = (Archive::new(FEATURES), Trails::default());
        Self { number, taste, archive, trails, next_level: 0, errands_since_progress: 0 }
    }
}

/// One thread's search.
pub struct Explorer<'a> {
    start: &'a Game,
    start_survey: Survey,
    /// Whether the start itself looks lost, so that only proof may rule a position out.
    needs_proof: bool,
    /// The most positions that a round may keep.
    capacity: usize,
    random: Random,
    errands: Errands,
    lessons: Lessons,
    round: Round,
    /// Of whichever position is in hand.
    survey: Survey,
    features: Vec<usize>,
}

impl<'a> Explorer<'a> {
    pub fn new(start: &'a Game, seed: u64, capacity: usize) -> Self {
        let survey = Survey::new(start.board());
        let mut random = Random::seed_from_u64(seed);
        let mut explorer = Self {
            start,
            start_survey: survey.clone(),
            needs_proof: obstruction(start, &survey).is_none(),
            capacity,
            errands: Errands::new(Random::from_rng(&mut random)),
            lessons: Lessons::new(),
            round: Round::new(1, Taste::new(start, None, &mut random)),
            random,
            survey,
            features: Vec::new(),
        };
        explorer.offer(start, 0, Trail::default(), &[]);
        explorer
    }

    /// Makes one outing from the archive, and returns the moves if it has won.
    pub fn explore(&mut self, tally: &mut Tally) -> Option<Vec<Move>> {
        if self.round.errands_since_progress > PATIENCE << self.round.number.trailing_zeros()
            || self.round.archive.admitted() > self.capacity
        {
            self.next_round();
        }
        let level = self.choose_level();
        let entry = self.round.archive.pick(level, self.round.taste.pick_charge)?;
        let (game, trail) = (entry.game.clone(), entry.trail);
        let is_guided = self.random.random_bool(GUIDED_CHANCE);
        let guide = is_guided.then(|| self.lessons.guide(&mut self.random)).flatten();
        self.go_out(game, trail, guide.as_deref(), tally)
    }

    fn choose_level(&mut self) -> usize {
        let levels = self.round.archive.levels();
        self.round.next_level = (self.round.next_level + 1) % levels;
        if self.random.random_bool(FRONTIER_CHANCE) {
            levels - 1 - any_scale(levels, &mut self.random)
        } else {
            self.round.next_level
        }
    }

    fn go_out(
        &mut self,
        mut game: Game,
        mut trail: Trail,
        mut guide: Option<&[Cue]>,
        tally: &mut Tally,
    ) -> Option<Vec<Move>> {
        let most_misses = if guide.is_some() { GUIDED_MISSES } else { IMPROVISED_MISSES };
        let (mut moves, mut misses) = (Vec::new(), 0);
        while misses < most_misses && !tally.is_due() {
            misses += 1;
            self.round.errands_since_progress += 1;
            self.survey.update(game.board());
            let errand = match &mut guide {
                Some(cues) => self.errands.follow(&game, &self.survey, cues)?,
                None => {
                    let zone = self.round.taste.zone(&self.survey, &mut self.random);
                    self.errands.improvise(&game, &self.survey, zone)
                }
            };
            let mut next = game.clone();
            let errand = run(&mut next, errand);
            tally.positions += errand.len() as u64;
            let before = moves.len();
            moves.extend(errand);
            if next.status() == Status::Won {
                return Some(self.round.trails.moves(trail, &moves));
            }
            let Some(obstruction) = self.assess(&next) else {
                moves.truncate(before);
                continue;
            };
            if next.diamonds_found() > game.diamonds_found() {
                tally.diamonds = tally.diamonds.max(next.diamonds_found());
                let cues = || Cue::all_in(self.start, &self.round.trails.moves(trail, &moves));
                self.lessons.note_diamond(next.player(), cues);
            }
            if let Some(kept) = self.offer(&next, obstruction, trail, &moves) {
                (trail, misses) = (kept, 1);
                moves.clear();
            }
            game = next;
        }
        None
    }

    /// Surveys `game`, and gives its obstruction unless it is not worth going on with.
    fn assess(&mut self, game: &Game) -> Option<u32> {
        if game.status() != Status::Playing {
            return None;
        }
        self.survey.update(game.board());
        if self.needs_proof {
            (!is_lost(game, &self.survey)).then_some(0)
        } else {
            obstruction(game, &self.survey)
        }
    }

    /// Offers the surveyed position to the archive, and gives its trail if it is kept.
    fn offer(
        &mut self,
        game: &Game,
        obstruction: u32,
        trail: Trail,
        moves: &[Move],
    ) -> Option<Trail> {
        let rank = dispatch!(Level::new(), _ => self.rank(game, obstruction));
        let Round { archive, trails, errands_since_progress, .. } = &mut self.round;
        if rank.0 >= archive.levels() {
            *errands_since_progress = 0;
        }
        archive.offer(game, rank, &self.features, || trails.extend(trail, moves))
    }

    /// Lists the surveyed position's features, and gives its level and score.
    #[inline(always)]
    fn rank(&mut self, game: &Game, obstruction: u32) -> (usize, i64) {
        let (start, survey, taste) = (&self.start_survey, &self.survey, &mut self.round.taste);
        taste.describe(game, start, survey, &mut self.features);
        let caged = self.start.under_babies().len() - game.under_babies().len();
        let level = game.diamonds_found() - self.start.diamonds_found() + caged;
        (level, -taste.cost(game, survey, obstruction) - self.lessons.cost(start, survey))
    }

    fn next_round(&mut self) {
        let mut hard_goal = None;
        if let Some(champion) = self.round.archive.champion() {
            let cues = Cue::all_in(self.start, &self.round.trails.moves(champion.trail, &[]));
            self.survey.update(champion.game.board());
            self.lessons.learn(&self.start_survey, &self.survey, cues, &mut self.random);
            hard_goal = self.lessons.hard_goal(self.survey.goals(), &mut self.random);
        }
        let taste = Taste::new(self.start, hard_goal, &mut self.random);
        self.round = Round::new(self.round.number + 1, taste);
        self.survey.update(self.start.board());
        self.offer(self.start, 0, Trail::default(), &[]);
    }
}

/// Plays `errand` and returns the part of it that was played. A wait ends when a baby is caged.
fn run<'a>(game: &mut Game, errand: &'a [Move]) -> &'a [Move] {
    let babies = game.under_babies().len();
    let last = errand.iter().position(|&step| {
        game.play(step) != Status::Playing
            || step == Move::Wait && game.under_babies().len() < babies
    });
    last.map_or(errand, |last| &errand[..=last])
}

//! Finds a way to win from any position, from the board alone.
//!
//! Two searches share the work. The exhaustive one settles small screens for certain, and is the
//! only source of "impossible". The explorer, one on each thread, finds wins on large ones.

mod archive;
mod cells;
mod errand;
mod exhaustive;
mod explorer;
mod lessons;
mod outlook;
mod routes;
mod shorten;
mod survey;
mod taste;
mod trails;

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::thread;
use std::time::{Duration, Instant};

use rand::RngExt;

use super::rules::{Game, Move, Status};
use exhaustive::Exhaustive;
use explorer::Explorer;
use shorten::shorten;

type Random = rand::rngs::Xoshiro256PlusPlus;

/// Each thread has tables of its own, so more than this could pass 2 GiB.
const MAX_THREADS: usize = 8;
/// The memory for all the explorers' positions.
const ARCHIVE_BYTES: usize = 600 << 20;
/// The positions that a thread tries between looks at the budget.
const SHIFT: u64 = 4000;
/// The exhaustive search gets the first shift, and one in this many after it.
const SHIFTS_PER_EXHAUSTIVE: usize = 16;

/// How long a search may go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Until this much time has passed.
    Time(Duration),
    /// Until about this many positions have been tried. On one thread the result is repeatable.
    Positions(u64),
}

/// How a search is going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// The part of the budget that is spent, from 0 to 1.
    pub spent: f64,
    /// The positions tried.
    pub positions: u64,
    /// The most diamonds held in any of them.
    pub diamonds: usize,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win; they have been replayed to make sure.
    Solved(Vec<Move>),
    /// It is proved that no moves win.
    Impossible,
    /// The budget ran out, or the search was cancelled.
    NotFound,
}

/// The settings of a search.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    /// When to give up.
    pub budget: Budget,
    /// How many threads search, the caller's included; at most eight are used.
    pub threads: usize,
    /// Setting this ends the search within milliseconds.
    pub cancel: &'a AtomicBool,
    /// Told how it is going every few milliseconds, from any of the threads.
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Solver<'_> {
    /// One thread, with nobody to cancel it or to watch.
    pub fn new(budget: Budget) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { budget, threads: 1, cancel: &NEVER, progress: &|_| {} }
    }

    /// Searches for moves that win `game`.
    pub fn solve(&self, game: &Game) -> Verdict {
        let search = Search {
            solver: self,
            game,
            threads: self.threads.clamp(1, MAX_THREADS),
            started: Instant::now(),
            positions: AtomicU64::new(0),
            diamonds: AtomicUsize::new(game.diamonds_found()),
            verdict: OnceLock::new(),
        };
        match game.status() {
            Status::Won => return Verdict::Solved(Vec::new()),
            Status::Dead(_) => return Verdict::Impossible,
            Status::Playing => search.run(),
        }
        match search.verdict.into_inner() {
            Some(Verdict::Solved(moves)) => {
                let moves = shorten(game, &moves);
                let wins = game.clone().replay(&moves) == Status::Won;
                if wins { Verdict::Solved(moves) } else { Verdict::NotFound }
            }
            verdict => verdict.unwrap_or(Verdict::NotFound),
        }
    }
}

/// What the threads of a search share.
struct Search<'a> {
    solver: &'a Solver<'a>,
    game: &'a Game,
    threads: usize,
    started: Instant,
    positions: AtomicU64,
    diamonds: AtomicUsize,
    verdict: OnceLock<Verdict>,
}

impl Search<'_> {
    fn run(&self) {
        thread::scope(|scope| {
            for seed in 1..self.threads as u64 {
                scope.spawn(move || self.work(seed, None));
            }
            self.work(0, Some(Exhaustive::new(self.game)));
        });
    }

    fn work(&self, seed: u64, mut exhaustive: Option<Exhaustive<'_>>) {
        let capacity = ARCHIVE_BYTES / self.threads / self.game.size();
        let mut explorer = Explorer::new(self.game, seed, capacity);
        for shift in 0.. {
            exhaustive.take_if(|search| !search.has_room());
            let mut tally = Tally::default();
            while !tally.is_due() {
                let verdict = match &mut exhaustive {
                    Some(search) if shift % SHIFTS_PER_EXHAUSTIVE == 0 => search.expand(&mut tally),
                    _ => explorer.explore(&mut tally).map(Verdict::Solved),
                };
                if let Some(verdict) = verdict {
                    self.verdict.get_or_init(|| verdict);
                    return;
                }
            }
            if !self.report(&tally) {
                return;
            }
        }
    }

    /// Adds a shift's work to the totals, and says whether to go on.
    fn report(&self, tally: &Tally) -> bool {
        let positions = self.positions.fetch_add(tally.positions, Relaxed) + tally.positions;
        let diamonds = self.diamonds.fetch_max(tally.diamonds, Relaxed).max(tally.diamonds);
        let spent = match self.solver.budget {
            Budget::Time(time) => self.started.elapsed().div_duration_f64(time),
            Budget::Positions(most) => positions as f64 / most as f64,
        };
        (self.solver.progress)(Progress { spent: spent.min(1.0), positions, diamonds });
        spent < 1.0 && !self.solver.cancel.load(Relaxed) && self.verdict.get().is_none()
    }
}

/// One shift's work.
#[derive(Default)]
struct Tally {
    positions: u64,
    diamonds: usize,
}

impl Tally {
    fn is_due(&self) -> bool {
        self.positions >= SHIFT
    }
}

/// A number below `limit` that is as likely to be 0 as 1 to 2, or 3 to 6, and so on.
fn any_scale(limit: usize, random: &mut Random) -> usize {
    let least = 1 << random.random_range(0..=limit.ilog2());
    random.random_range(least..=limit.min(2 * least - 1)) - 1
}

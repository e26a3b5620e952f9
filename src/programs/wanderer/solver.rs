//! Finds a way to win from any position, from the board alone.
//!
//! Three searches share the work. The exhaustive one settles small screens for certain. The mender
//! and the tinkerer, one of each on each thread, find wins on large ones, which are then shortened.
//! Nothing in them depends on the machine, so a budget of positions on one thread gives the same
//! answer everywhere.
//!
//! The chances, costs and limits in these modules are tuned, not derived. They bear on how soon a
//! win is found and never on whether an answer is right; `wanderer table` shows what a change does.

mod archive;
mod blame;
mod cells;
mod chance;
mod distances;
mod errand;
mod exhaustive;
mod explorer;
mod focus;
mod follow;
mod lookout;
mod mender;
mod meter;
mod novelty;
mod outlook;
mod plan;
mod polish;
mod round;
mod routes;
mod search;
mod state;
mod survey;
mod sweep;
mod taste;
mod tinkerer;
mod trails;
mod variation;
mod weights;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::{Duration, Instant};

use super::rules::{Game, Move, Status};
use exhaustive::Proof;
pub use lookout::Lookout;
use plan::Plan;
use search::{Discovery, Search};
use state::State;

/// Each thread has tables of its own, so more than this could pass 2 GiB.
const MAX_THREADS: usize = 8;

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
    /// When to give up, or to stop shortening a win.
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

    /// Searches for moves that win `game`, and then for fewer.
    pub fn solve(&self, game: &Game) -> Verdict {
        self.rejoin(game, game, &[])
    }

    /// As [`solve`](Self::solve), but tries first to get back on the way of one of the `wins`,
    /// which are played from `start`.
    pub fn rejoin(&self, game: &Game, start: &Game, wins: &[&[Move]]) -> Verdict {
        if game.status() == Status::Won {
            return Verdict::Solved(Vec::new());
        } else if Lookout::new(game).is_lost(game) {
            return Verdict::Impossible;
        }
        let started = Instant::now();
        let (all_positions, most_diamonds) = (AtomicU64::new(0), AtomicUsize::new(0));
        let report = |positions, diamonds: usize| {
            let positions = all_positions.fetch_add(positions, Relaxed) + positions;
            let diamonds = most_diamonds.fetch_max(diamonds, Relaxed).max(diamonds);
            let spent = match self.budget {
                Budget::Time(time) => started.elapsed().div_duration_f64(time),
                Budget::Positions(most) => positions as f64 / most as f64,
            };
            (self.progress)(Progress { spent: spent.min(1.0), positions, diamonds });
            spent < 1.0 && !self.cancel.load(Relaxed)
        };
        let known = wins.iter().map(|moves| Plan::new(&State::new(start), moves)).collect();
        match (Search { game, known, report: &report }).run(self.threads.min(MAX_THREADS)) {
            Some(Discovery::Proof(Proof::Impossible)) => Verdict::Impossible,
            Some(Discovery::Win(moves) | Discovery::Proof(Proof::Shortest(moves)))
                if game.clone().replay(&moves) == Status::Won =>
            {
                Verdict::Solved(moves)
            }
            _ => Verdict::NotFound,
        }
    }
}

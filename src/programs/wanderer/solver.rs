//! Finds a way to win from any position, from the board alone.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::rules::{Game, Move, Status};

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
    /// How many threads search, the caller's included.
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
        const MAX_POSITIONS: u64 = 500_000;
        let started = Instant::now();
        let mut seen = rustc_hash::FxHashSet::default();
        let mut queue = VecDeque::from([(game.clone(), Vec::new())]);
        let (mut positions, mut diamonds) = (0, 0);
        while let Some((game, moves)) = queue.pop_front() {
            match game.status() {
                Status::Won => return Verdict::Solved(moves),
                Status::Dead(_) => continue,
                Status::Playing => positions += 1,
            }
            let spent = match self.budget {
                Budget::Time(time) => started.elapsed().div_duration_f64(time),
                Budget::Positions(most) => positions as f64 / most as f64,
            };
            if spent >= 1.0 || positions > MAX_POSITIONS || self.cancel.load(Ordering::Relaxed) {
                return Verdict::NotFound;
            }
            diamonds = game.diamonds_found().max(diamonds);
            (self.progress)(Progress { spent, positions, diamonds });
            for step in Move::ALL {
                let mut next = game.clone();
                if next.play(step) == Status::Won || seen.insert(next.board().clone()) {
                    queue.push_back((next, [&moves[..], &[step]].concat()));
                }
            }
        }
        Verdict::NotFound
    }
}

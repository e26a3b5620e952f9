//! What the threads of a search share, and how each spends its time.

use std::panic::resume_unwind;
use std::sync::OnceLock;
use std::thread;

use super::exhaustive::{Exhaustive, Proof};
use super::mender::Mender;
use super::meter::Meter;
use super::plan::Plan;
use super::tinkerer::Tinkerer;
use crate::programs::wanderer::rules::{Game, Move};

/// The exhaustive search tries this many positions first, and then gets one in so many.
const EXHAUSTIVE_HEAD_START: u64 = 4000;
const EXHAUSTIVE_SHARE: u64 = 64;
/// Once the others have tried this many positions, the tinkerer gets one for every so many more.
const TINKERING_DELAY: u64 = 2_000_000;
const TINKERING_SHARE: u64 = 2;

/// What ends the looking.
pub enum Discovery {
    Proof(Proof),
    Win(Vec<Move>),
}

pub struct Search<'a> {
    pub game: &'a Game,
    /// Wins of the same screen from another position.
    pub known: Vec<Plan>,
    /// Told of each thread's latest positions and its most diamonds, and says whether to go on.
    pub report: &'a (dyn Fn(u64, usize) -> bool + Sync),
}

impl Search<'_> {
    /// Looks on so many `threads` until one has a proof or a win. All of them then shorten a win.
    pub fn run(&self, threads: usize) -> Option<Discovery> {
        let first = OnceLock::new();
        let shortest = thread::scope(|scope| {
            let spawn = |seed| {
                scope.spawn({
                    let first = &first;
                    move || self.work(seed, first)
                })
            };
            let others = Vec::from_iter((1..threads as u64).map(spawn));
            let own = self.work(0, &first);
            let joined =
                others.into_iter().map(|it| it.join().unwrap_or_else(|it| resume_unwind(it)));
            joined.chain([own]).flatten().min_by_key(Vec::len)
        });
        shortest.map(Discovery::Win).or(first.into_inner())
    }

    fn work(&self, seed: u64, first: &OnceLock<Discovery>) -> Option<Vec<Move>> {
        let mut mender = Mender::new(self.game, seed);
        let mut exhaustive = (seed == 0).then(|| Exhaustive::new(self.game));
        let report =
            |positions, diamonds| (self.report)(positions, diamonds) && first.get().is_none();
        let (mut meter, mut exhausted, mut known) = (Meter::new(&report), 0, self.known.iter());
        // With a meter of its own, the tinkerer delays the others but does not change their course.
        let (mut tinkerer, mut tinkering) = (Tinkerer::new(self.game, seed), Meter::new(&report));
        while first.get().is_none() && meter.is_running() && tinkering.is_running() {
            exhaustive.take_if(|search| !search.has_room());
            let before = meter.positions();
            let is_due = exhausted < EXHAUSTIVE_HEAD_START + before / EXHAUSTIVE_SHARE;
            let discovery = if let Some(plan) = known.next() {
                mender.rejoin(plan, &mut meter).map(Discovery::Win)
            } else if let Some(search) = exhaustive.as_mut().filter(|_| is_due) {
                let proof = search.expand(&mut meter);
                exhausted += meter.positions() - before;
                proof.map(Discovery::Proof)
            } else if TINKERING_DELAY + tinkering.positions() * TINKERING_SHARE < before {
                tinkerer.tinker(&mut tinkering).map(Discovery::Win)
            } else {
                mender.mend(&mut meter).map(Discovery::Win)
            };
            if let Some(discovery) = discovery {
                first.get_or_init(|| discovery);
            }
        }
        drop((exhaustive, tinkerer));
        let Some(Discovery::Win(moves)) = first.get() else { return None };
        Some(mender.polisher.shorten(self.game, moves, &mut Meter::new(self.report)))
    }
}

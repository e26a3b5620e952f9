//! A breadth-first search of every position: it finds a shortest win, or proves that there is none.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::lookout::Lookout;
use super::meter::Meter;
use super::trails::{Trail, Trails};
use crate::programs::wanderer::rules::{Game, Move, Situation, Status};

/// Memory is reckoned by allowances rather than by the sizes of types, which vary with the machine.
const MAX_BYTES: usize = 400 << 20;
/// Generous, as both the table and the trails grow by doubling.
const BYTES_PER_POSITION: usize = 300;
const BYTES_PER_GAME: usize = 2048;
const BYTES_PER_PIECE: usize = 4;

pub enum Proof {
    /// No win has fewer moves than this.
    Shortest(Vec<Move>),
    Impossible,
}

/// The search's state. Positions are compared whole, never by a hash, so its proofs are exact.
pub struct Exhaustive<'a> {
    start: &'a Game,
    lookout: Lookout,
    /// The most moves left with which each situation has been reached; fewer can do no better.
    seen: FxHashMap<Situation, Option<u64>>,
    queue: VecDeque<(Box<Game>, Trail)>,
    trails: Trails,
    table_bytes: usize,
}

impl<'a> Exhaustive<'a> {
    pub fn new(start: &'a Game) -> Self {
        Self {
            start,
            lookout: Lookout::new(start),
            seen: FxHashMap::default(),
            queue: VecDeque::from([(Box::new(start.clone()), Trail::default())]),
            trails: Trails::default(),
            table_bytes: 0,
        }
    }

    /// Whether there is memory to go on.
    pub fn has_room(&self) -> bool {
        let game_bytes = BYTES_PER_GAME + BYTES_PER_PIECE * self.start.under_babies().len();
        self.table_bytes + self.queue.len() * game_bytes < MAX_BYTES
    }

    /// Tries every move from the next position, and gives the proof if that settles it.
    pub fn expand(&mut self, meter: &mut Meter<'_>) -> Option<Proof> {
        let Some((game, trail)) = self.queue.pop_front() else { return Some(Proof::Impossible) };
        meter.count(Move::ALL.len());
        if self.lookout.is_lost(&game) {
            return None;
        }
        meter.note(&game);
        for step in Move::ALL {
            let mut next = game.clone();
            match next.play(step) {
                Status::Won => return Some(Proof::Shortest(self.trails.moves(trail, &[step]))),
                Status::Playing if self.is_new(&next) => {
                    self.queue.push_back((next, self.trails.extend(trail, &[step])));
                }
                _ => {}
            }
        }
        None
    }

    fn is_new(&mut self, game: &Game) -> bool {
        let entry = self.seen.entry(game.situation(self.start.board()));
        if matches!(&entry, Entry::Occupied(seen) if *seen.get() >= game.moves_left()) {
            return false;
        }
        self.table_bytes += BYTES_PER_POSITION + BYTES_PER_PIECE * entry.key().pieces();
        entry.insert_entry(game.moves_left());
        true
    }
}

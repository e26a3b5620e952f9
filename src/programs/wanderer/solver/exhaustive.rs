//! A breadth-first search of every position: it finds a shortest win, or proves that there is none.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::outlook::is_lost;
use super::survey::Survey;
use super::trails::{Trail, Trails};
use super::{Tally, Verdict};
use crate::programs::wanderer::rules::{Game, Move, Situation, Status};

const MAX_BYTES: usize = 400 << 20;
/// A generous allowance for a position's place in the table and its trail, as both grow by doubling.
const BYTES_PER_POSITION: usize = 300;

/// The search's state. Positions are compared whole, never by a hash, so its proofs are exact.
pub struct Exhaustive<'a> {
    start: &'a Game,
    survey: Survey,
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
            survey: Survey::new(start.board()),
            seen: FxHashMap::default(),
            queue: VecDeque::from([(Box::new(start.clone()), Trail::default())]),
            trails: Trails::default(),
            table_bytes: 0,
        }
    }

    /// Whether there is memory to go on.
    pub fn has_room(&self) -> bool {
        self.table_bytes + self.queue.len() * self.start.size() < MAX_BYTES
    }

    /// Tries every move from the next position, and gives the verdict if that settles it.
    pub fn expand(&mut self, tally: &mut Tally) -> Option<Verdict> {
        let Some((game, trail)) = self.queue.pop_front() else { return Some(Verdict::Impossible) };
        self.survey.update(game.board());
        tally.positions += Move::ALL.len() as u64;
        if is_lost(&game, &self.survey) {
            return None;
        }
        tally.diamonds = tally.diamonds.max(game.diamonds_found());
        for step in Move::ALL {
            let mut next = game.clone();
            match next.play(step) {
                Status::Won => return Some(Verdict::Solved(self.trails.moves(trail, &[step]))),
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
        self.table_bytes += BYTES_PER_POSITION + entry.key().heap_size();
        entry.insert_entry(game.moves_left());
        true
    }
}

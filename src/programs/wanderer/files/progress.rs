//! What a player has done in one collection. Games are kept as their moves.

mod journal;
mod preferences;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::collection::Puzzle;
use crate::programs::wanderer::rules::{BadMove, Move, format_moves, parse_moves};
use crate::storage::JsonFormat;
pub use journal::Journal;
pub use preferences::{Preferences, View};

/// The format of a progress file.
pub const FORMAT: JsonFormat = JsonFormat { version: 2, limit: 64 << 20 };

/// Moves that are saved as a move string.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moves(pub Vec<Move>);

impl TryFrom<String> for Moves {
    type Error = BadMove;

    fn try_from(text: String) -> Result<Self, BadMove> {
        parse_moves(&text).map(Self)
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        format_moves(&moves.0)
    }
}

/// A game that was left unfinished.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The moves made.
    pub played: Moves,
    /// The moves that can be redone.
    pub undone: Moves,
}

/// A game that was won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// The day and time.
    pub date: String,
    /// The points earned on the screen.
    pub score: u32,
    /// The way that it was won.
    pub moves: Moves,
}

/// All play on one version of one screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The game in hand.
    pub attempt: Attempt,
    /// Each different win, oldest first.
    pub wins: Vec<Win>,
}

/// The contents of a collection's progress file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The number of the screen to go on with.
    pub current: u32,
    /// The view and the sound.
    pub preferences: Preferences,
    /// By number and then checksum, so that a changed screen starts afresh and loses nothing.
    screens: BTreeMap<u32, BTreeMap<u32, Record>>,
}

impl Progress {
    /// What has been played on `puzzle` as it is now.
    pub fn record(&self, puzzle: &Puzzle) -> Option<&Record> {
        self.screens.get(&puzzle.number)?.get(&puzzle.checksum)
    }

    /// As [`record`](Self::record), for adding to it.
    pub fn record_mut(&mut self, puzzle: &Puzzle) -> &mut Record {
        self.screens.entry(puzzle.number).or_default().entry(puzzle.checksum).or_default()
    }

    /// The game in hand on `puzzle`, or else the one that was begun before it was revised.
    pub fn attempt(&self, puzzle: &Puzzle) -> Option<&Attempt> {
        puzzle.versions().find_map(|version| Some(&self.record(version)?.attempt))
    }

    /// The wins on `puzzle`, newest first, each with the version that it was played on.
    pub fn wins<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = (&'a Puzzle, &'a Win)> {
        puzzle.versions().flat_map(|version| {
            let wins = self.record(version).into_iter().flat_map(|record| &record.wins);
            wins.rev().map(move |win| (version, win))
        })
    }

    /// The highest score and the fewest moves on `puzzle`, which may come from different wins.
    pub fn best(&self, puzzle: &Puzzle) -> Option<(u32, usize)> {
        let score = self.wins(puzzle).map(|(_, win)| win.score).max();
        score.zip(self.wins(puzzle).map(|(_, win)| win.moves.0.len()).min())
    }

    /// Whether only other versions of `puzzle` have been played.
    pub fn is_outdated(&self, puzzle: &Puzzle) -> bool {
        self.screens.contains_key(&puzzle.number) && self.record(puzzle).is_none()
    }
}

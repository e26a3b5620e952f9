//! Help for a player, from the wins that are known and then from the solver.

use super::rules::{Game, Move, Status};
use super::solver::{Solver, Verdict};
use crate::video::Position;

/// A win from the start of the screen.
#[derive(Clone)]
struct Way {
    moves: Vec<Move>,
    /// Where the player is, and with how many diamonds, before each move.
    stops: Vec<(Position, usize)>,
}

/// What is known of how to win one screen.
#[derive(Clone)]
pub struct Guide {
    start: Game,
    ways: Vec<Way>,
}

impl Guide {
    /// A guide that knows no win yet.
    pub fn new(start: &Game) -> Self {
        Self { start: start.clone(), ways: Vec::new() }
    }

    /// Keeps `moves`, if they win from the start.
    pub fn learn(&mut self, moves: &[Move]) {
        let (mut game, mut stops) = (self.start.clone(), Vec::new());
        for &step in moves {
            stops.push((game.player(), game.diamonds_found()));
            if game.play(step) == Status::Won {
                return self.ways.push(Way { moves: moves[..stops.len()].into(), stops });
            }
        }
    }

    /// The shortest end of a known win that wins `game` too, however the player got there.
    pub fn known_win(&self, game: &Game) -> Option<&[Move]> {
        let here = (game.player(), game.diamonds_found());
        let mut endings = Vec::from_iter(self.ways.iter().flat_map(|way| {
            let indices = (0..way.stops.len()).filter(move |&index| way.stops[index] == here);
            indices.map(|index| &way.moves[index..])
        }));
        endings.sort_by_key(|moves| moves.len());
        endings.into_iter().find(|moves| game.clone().replay(moves) == Status::Won)
    }

    /// Has `solver` look for a win, at first by rejoining the win that was learnt first or last.
    pub fn search(&self, game: &Game, solver: &Solver<'_>) -> Verdict {
        let ways = self.ways.first().into_iter().chain(self.ways.iter().skip(1).last());
        let wins = Vec::from_iter(ways.map(|way| way.moves.as_slice()));
        solver.rejoin(game, &self.start, &wins)
    }

    /// A win that begins with as many of the `played` moves as `solver` can show to be sound, and
    /// how many that is. The solver is given its whole budget for each position that it is asked.
    pub fn last_winnable(
        &self,
        played: &[Move],
        solver: &Solver<'_>,
    ) -> Option<(usize, Vec<Move>)> {
        let win_after = |count: usize| {
            let mut game = self.start.clone();
            game.replay(&played[..count]);
            let rest = match self.known_win(&game) {
                Some(rest) => rest.into(),
                None => match self.search(&game, solver) {
                    Verdict::Solved(rest) => rest,
                    _ => return None,
                },
            };
            Some((count, [&played[..count], &rest].concat()))
        };
        // Whatever leads to a winnable position is winnable too. A slip is most often recent, so
        // the search strides back ever further, and then halves the last stride.
        let (mut doubtful, mut stride) = (played.len() + 1, 1);
        let mut sound = loop {
            let count = doubtful.saturating_sub(stride);
            match win_after(count) {
                Some(found) => break found,
                None if count == 0 => return None,
                None => (doubtful, stride) = (count, 2 * stride),
            }
        };
        while sound.0 + 1 < doubtful {
            let middle = sound.0.midpoint(doubtful);
            match win_after(middle) {
                Some(found) => sound = found,
                None => doubtful = middle,
            }
        }
        Some(sound)
    }
}

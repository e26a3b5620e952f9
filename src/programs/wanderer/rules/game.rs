//! The state of a game in progress.

use std::fmt;

use super::monsters::{Baby, Monster};
use super::pressure::Pressure;
use super::turn::Turn;
use super::{Board, Event, Move, Place, Tile};
use crate::video::Position;

/// What killed the player. It prints as the words that follow "killed by".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Death {
    /// Struck by a boulder.
    Boulder,
    /// Struck by an arrow.
    Arrow,
    /// Caught in a blast.
    Bomb,
    /// Stepped on a landmine.
    Landmine,
    /// Met the big monster.
    Monster,
    /// Stepped on a baby.
    WalkedIntoBaby,
    /// Caught by a baby.
    CaughtByBaby,
    /// Used the last move.
    OutOfTime,
}

impl fmt::Display for Death {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Boulder => "a falling boulder",
            Self::Arrow => "a speeding arrow",
            Self::Bomb => "an exploding bomb",
            Self::Landmine => "an exploding landmine",
            Self::Monster => "a hungry monster",
            Self::WalkedIntoBaby => "walking into a monster",
            Self::CaughtByBaby => "the little monsters",
            Self::OutOfTime => "running out of time",
        })
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// It goes on.
    Playing,
    /// The player has reached the exit with every diamond.
    Won,
    /// The player is dead.
    Dead(Death),
}

/// One screen being played. It is under two kilobytes, so undo and search simply clone it.
///
/// It prints as the board and a line of totals, which is the output of `wanderer replay`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) board: Board,
    pub(super) pressure: Pressure,
    /// The `@` on the board can be wiped without a death, and play then goes on from here.
    pub(super) player: Place,
    pub(super) arrival: Option<Place>,
    pub(super) monster: Monster,
    pub(super) babies: Vec<Baby>,
    /// How a bomb tells a moving thing from a resting one. It is kept from turn to turn.
    pub(super) armed: bool,
    pub(super) score: u32,
    pub(super) found: usize,
    pub(super) total: usize,
    pub(super) moves_left: Option<u64>,
    pub(super) status: Status,
    pub(super) played: usize,
}

impl Game {
    /// Sets up `layout` with a move limit, of which 0 is none. There is no game without an `@`.
    pub fn new(layout: &Board, limit: u64) -> Option<Self> {
        let mut board = layout.clone();
        let (mut player, mut arrival, mut monster) = (None, None, Monster::Absent);
        let mut babies = Vec::new();
        for place in Place::all() {
            match board[place] {
                Tile::PLAYER => player = Some(place),
                Tile::ARRIVAL => arrival = Some(place),
                Tile::MONSTER => monster = Monster::Hunting(place),
                // It sees the cells to its right and below before they are cleared.
                Tile::BABY => babies.push(Baby::new(&board, place)),
                _ => {}
            }
            if board[place].starts_empty() {
                board.put(place, Tile::EMPTY);
            }
        }
        Some(Self {
            total: board.count(Tile::DIAMOND) + board.count(Tile::CAGE),
            pressure: Pressure::new(&board),
            board,
            player: player?,
            arrival,
            monster,
            babies,
            armed: false,
            score: 0,
            found: 0,
            moves_left: (limit > 0).then_some(limit),
            status: Status::Playing,
            played: 0,
        })
    }

    /// Plays one turn, unless the game is over.
    pub fn play(&mut self, step: Move) -> Status {
        self.play_observed(step, |_| {})
    }

    /// As [`play`](Self::play), telling `observer` of each event in order.
    pub fn play_observed(&mut self, step: Move, observer: impl FnMut(Event)) -> Status {
        Turn::new(self, observer).play(step);
        self.status
    }

    /// Plays `moves` until they run out or the game is over.
    pub fn replay(&mut self, moves: &[Move]) -> Status {
        let mut turn = Turn::new(self, |_| {});
        moves.iter().for_each(|&step| turn.play(step));
        self.status
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the player is.
    pub fn player(&self) -> Position {
        self.player.position()
    }

    /// Whether the game goes on, or how it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The points earned on this screen.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The diamonds collected.
    pub fn diamonds_found(&self) -> usize {
        self.found
    }

    /// The diamonds needed, which include one for each cage.
    pub fn diamonds_total(&self) -> usize {
        self.total
    }

    /// The moves left, if they are limited.
    pub fn moves_left(&self) -> Option<u64> {
        self.moves_left
    }

    /// The turns played, blocked steps and waits included.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Whether there is a big monster that has not been paid for.
    pub fn has_monster(&self) -> bool {
        self.monster != Monster::Absent
    }

    /// The situation, with the board given by how it differs from `base`.
    pub(in crate::programs::wanderer) fn situation(&self, base: &Board) -> Situation {
        let Self { player, monster, armed, found, .. } = *self;
        let mut changes = Vec::new();
        base.differences(&self.board).for_each(|place| changes.push((place, self.board[place])));
        let babies = self.babies.as_slice().into();
        Situation { changes: changes.into(), babies, player, monster, armed, found }
    }

    /// Adds to the moves left, if they are limited.
    pub(in crate::programs::wanderer) fn add_moves(&mut self, moves: u64) {
        self.moves_left = self.moves_left.map(|left| left.saturating_add(moves));
    }

    /// Where teleports lead.
    pub(in crate::programs::wanderer) fn arrival(&self) -> Option<Position> {
        self.arrival.map(Place::position)
    }

    /// Where the babies are, but for any that has hopped off the board.
    pub(in crate::programs::wanderer) fn babies(&self) -> impl Iterator<Item = Position> {
        let places = self.babies.iter().map(|baby| baby.place);
        places.filter(|place| place.is_on_board()).map(Place::position)
    }

    /// For each baby, the cells that it would come to if nothing else moved. There may be no end.
    pub(in crate::programs::wanderer) fn circuits(
        &self,
    ) -> impl Iterator<Item = impl Iterator<Item = Position>> {
        self.babies.iter().map(|baby| baby.circuit(&self.board).map(Place::position))
    }

    /// What each baby is standing on.
    pub(in crate::programs::wanderer) fn under_babies(
        &self,
    ) -> impl ExactSizeIterator<Item = Tile> {
        self.babies.iter().map(|baby| baby.covered)
    }
}

/// All that bears on a game's future but the clock, in a small form that compares exactly.
#[derive(PartialEq, Eq, Hash)]
pub(in crate::programs::wanderer) struct Situation {
    changes: Box<[(Place, Tile)]>,
    babies: Box<[Baby]>,
    player: Place,
    monster: Monster,
    armed: bool,
    found: usize,
}

impl Situation {
    /// How many changed cells and babies it lists.
    pub fn pieces(&self) -> usize {
        self.changes.len() + self.babies.len()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, score, found, total, played, .. } = self;
        let left = self.moves_left.map_or("unlimited".into(), |moves| moves.to_string());
        let status = match self.status {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Dead(_) => "dead",
        };
        write!(formatter, "{board}score={score} diamonds={found}/{total} ")?;
        writeln!(formatter, "moves_left={left} status={status} played={played}")
    }
}

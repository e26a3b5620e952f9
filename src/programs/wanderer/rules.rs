//! The rules of version 3.2, move for move, quirks included.
//!
//! There is no gravity pass: things move only when a cell near them is disturbed, and each chain
//! reaction runs depth first to its end within the turn.

mod board;
mod chain;
mod checks;
mod event;
mod game;
mod monsters;
mod moves;
mod player;
mod pressure;
mod task;
mod tile;
mod turn;

pub(super) use board::Place;
pub use board::{Board, HEIGHT, WIDTH};
pub use checks::check;
pub use event::Event;
pub(super) use game::Situation;
pub use game::{Death, Game, Status};
pub use moves::{BadMove, Move, format_moves, parse_moves};
pub use tile::Tile;

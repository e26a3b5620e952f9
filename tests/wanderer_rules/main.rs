//! Wanderer's rules, screen files, solver and command-line tools.

mod cases;
mod commands;
mod files;
mod rules;
mod solver;
#[path = "../support/mod.rs"]
pub mod support;

use proptest::prelude::{Strategy, prop};
use retropc::programs::wanderer::files::Screen;
use retropc::programs::wanderer::rules::{Board, Game, HEIGHT, Move, Tile, WIDTH};
use retropc::video::at;

/// Every piece, the commoner ones more than once.
const PIECES: &str = "          ::::OOO<<>>^^/\\**~~BB#=!TAXMS+C-@";

/// A board of hard rock with `rows` at its top left.
fn board(rows: &[impl AsRef<str>]) -> Board {
    let mut board = Board::default();
    for row in 0..HEIGHT {
        let text = rows.get(row).map_or("", AsRef::as_ref);
        for (column, character) in format!("{text:#<WIDTH$}").chars().enumerate() {
            board.set(at(row, column), Tile::new(character).unwrap());
        }
    }
    board
}

fn game(rows: &[impl AsRef<str>], limit: u64) -> Game {
    Game::new(&board(rows), limit).unwrap()
}

fn start(text: &str) -> Game {
    Screen::parse("screen".as_ref(), text.as_bytes()).unwrap().start("screen".as_ref()).unwrap()
}

/// Boards with a jumble of `pieces` and a player at their top left.
fn any_board(pieces: &str, width: usize, height: usize) -> impl Strategy<Value = Board> + use<> {
    let piece = prop::sample::select(pieces.chars().collect::<Vec<_>>());
    let row = prop::collection::vec(piece, width).prop_map(String::from_iter);
    (prop::collection::vec(row, height), 0..height, 0..width).prop_map(|(rows, row, column)| {
        let mut board = board(&rows);
        board.set(at(row, column), Tile::PLAYER);
        board
    })
}

fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(prop::sample::select(&Move::ALL[..]), 0..60)
}

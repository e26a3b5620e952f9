//! The board as it is shown, which during an animation lags behind the game.

use super::canvas::ZOOMED_CELLS;
use super::figure::Figure;
use super::history::History;
use crate::programs::wanderer::rules::{Board, Event, Status, Tile};
use crate::video::{Position, at};

pub struct Scene {
    pub board: Board,
    pub centre: Position,
    /// The middle of a blast.
    pub blast: Option<Position>,
    player: Position,
    dead: bool,
    exit_open: bool,
    /// The cell that the player died by stepping towards.
    fatal_step: Option<Position>,
}

impl Scene {
    pub fn of(history: &History) -> Self {
        let game = history.game();
        let fatal_step = history.events().iter().find_map(|&event| match event {
            Event::FatalStep(aim) => Some(aim),
            _ => None,
        });
        Self {
            board: game.board().clone(),
            centre: history.centre(),
            blast: None,
            player: game.player(),
            dead: matches!(game.status(), Status::Dead(_)),
            exit_open: game.diamonds_found() == game.diamonds_total(),
            fatal_step,
        }
    }

    pub fn is_exit_open(&self) -> bool {
        self.exit_open
    }

    /// The figure for a cell of the zoomed view. Cells off the board are hard rock.
    pub fn zoomed(&self, cell: Position) -> Figure {
        self.figure(at(
            (self.centre.row + cell.row).wrapping_sub(ZOOMED_CELLS.height / 2),
            (self.centre.column + cell.column).wrapping_sub(ZOOMED_CELLS.width / 2),
        ))
    }

    /// The figure for a cell of the board.
    pub fn figure(&self, cell: Position) -> Figure {
        let near = |bomb: Position| {
            bomb.row.abs_diff(cell.row) <= 1 && bomb.column.abs_diff(cell.column) <= 1
        };
        match self.board.get(cell) {
            Tile::HARD_ROCK => Figure::Tile(Tile::HARD_ROCK),
            _ if self.blast.is_some_and(near) => Figure::Blast,
            Tile::PLAYER if self.dead && cell == self.player => match self.fatal_step {
                Some(_) => Figure::Tile(Tile::EMPTY),
                None => Figure::DeadPlayer,
            },
            Tile::LANDMINE if self.fatal_step == Some(cell) => Figure::TrippedMine,
            Tile::EXIT if self.exit_open => Figure::OpenExit,
            tile => Figure::Tile(tile),
        }
    }
}

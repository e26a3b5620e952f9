//! Putting pieces on the board, with the keyboard and the mouse.

use super::edits::Change;
use super::{Editor, palette};
use crate::pc::{Button, Key};
use crate::programs::wanderer::rules::{HEIGHT, Tile, WIDTH};
use crate::programs::wanderer::screens::pieces::{PIECES, Piece};
use crate::video::{Position, at};

impl Editor<'_> {
    /// Applies a key that moves the cursor, chooses a piece or places one.
    pub(super) fn draw_with_key(&mut self, key: Key) {
        let Position { row, column } = self.cursor;
        match key {
            Key::Up => self.move_to(row + HEIGHT - 1, column),
            Key::Down => self.move_to(row + 1, column),
            Key::Left => self.move_to(row, column + WIDTH - 1),
            Key::Right => self.move_to(row, column + 1),
            Key::Home => self.move_to(row, 0),
            Key::End => self.move_to(row, WIDTH - 1),
            Key::PgUp => self.move_to(0, column),
            Key::PgDn => self.move_to(HEIGHT - 1, column),
            Key::Tab => self.turn_palette(1),
            Key::ShiftTab => self.turn_palette(PIECES.len() - 1),
            Key::Enter => self.place(self.brush),
            Key::Del => self.place(Tile::EMPTY),
            Key::Ins => {
                self.pen_down ^= true;
                self.move_to(row, column);
            }
            Key::Backspace => {
                self.cursor.column = (column + WIDTH - 1) % WIDTH;
                self.place(Tile::EMPTY);
            }
            Key::Char(character) => self.type_character(character.to_ascii_uppercase()),
            _ => {}
        }
    }

    pub(super) fn type_character(&mut self, character: char) {
        if let Some(tile) = Tile::new(character) {
            self.brush = tile;
            self.place(tile);
            self.cursor.column = (self.cursor.column + 1) % WIDTH;
        }
    }

    pub(super) fn click(&mut self, button: Button, position: Position) {
        if let Some(piece) = palette::piece_at(position) {
            self.brush = piece.tile();
        }
        self.dragged_from = None;
        self.drag(button, position);
    }

    /// A quick mouse skips cells, so this draws a line from where it last was.
    pub(super) fn drag(&mut self, button: Button, position: Position) {
        let cell = self.canvas.cell_at(position);
        let from = std::mem::replace(&mut self.dragged_from, cell);
        let Some(to) = cell else { return };
        let from = from.unwrap_or(to);
        let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)).max(1);
        for step in 1..=steps {
            let between = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
            self.cursor = at(between(from.row, to.row), between(from.column, to.column));
            self.place(if button == Button::Left { self.brush } else { Tile::EMPTY });
        }
    }

    /// The cursor wraps at the edges.
    fn move_to(&mut self, row: usize, column: usize) {
        self.cursor = at(row % HEIGHT, column % WIDTH);
        if self.pen_down {
            self.place(self.brush);
        }
    }

    fn turn_palette(&mut self, steps: usize) {
        self.brush = PIECES[(Piece::index_of(self.brush) + steps) % PIECES.len()].tile();
    }

    fn place(&mut self, tile: Tile) {
        self.edits.change(Change::Cell(self.cursor, tile));
    }
}

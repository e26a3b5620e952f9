//! An answer being typed, as the 1989 program edited it: always over what is there.

use crate::pc::{Key, Pc, Style};
use crate::ui::fit;
use crate::video::Position;

pub struct Answer {
    cells: Vec<char>,
    cursor: usize,
    /// The text is still the default, which typing replaces.
    is_untouched: bool,
}

impl Answer {
    pub fn new(default: &str) -> Self {
        Self { cells: default.trim_start().chars().collect(), cursor: 0, is_untouched: true }
    }

    pub fn text(&self) -> String {
        String::from_iter(&self.cells).trim_end().into()
    }

    /// Applies a key. Nothing is typed past `limit` characters.
    pub fn handle(&mut self, key: Key, limit: usize) {
        if std::mem::take(&mut self.is_untouched) && matches!(key, Key::Char(_) | Key::Tab) {
            self.cells.clear();
        }
        match key {
            Key::Char(letter) if self.cursor < limit => {
                self.put(letter);
                self.cursor += 1;
            }
            Key::Backspace if self.cursor > 0 => {
                self.cursor -= 1;
                self.put(' ');
                self.cells
                    .truncate(self.cells.len() - usize::from(self.cursor + 1 == self.cells.len()));
            }
            Key::Del if self.cursor < self.cells.len() => _ = self.cells.remove(self.cursor),
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right if self.cursor < limit => {
                self.cursor += 1;
                self.cells.resize(self.cells.len().max(self.cursor), ' ');
            }
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.cells.len(),
            _ => {}
        }
    }

    /// Draws it in `width` cells, scrolled to show the cursor, and puts the cursor there.
    pub fn draw(&self, pc: &Pc, position: Position, width: usize, style: Style) {
        let hidden = (self.cursor + 1).saturating_sub(width.max(1));
        pc.write(position, &fit(&String::from_iter(self.cells.iter().skip(hidden)), width), style);
        pc.move_cursor(position.right(self.cursor - hidden));
    }

    fn put(&mut self, letter: char) {
        self.cells.resize(self.cells.len().max(self.cursor + 1), ' ');
        self.cells[self.cursor] = letter;
    }
}

//! The upright menu.

use super::{Frp, HotKeys};
use crate::pc::{Key, Result};
use crate::ui::{Selection, width};
use crate::video::Position;

/// Esc stands for this key, so it does nothing in a menu that has no EXIT.
const EXIT_KEY: Key = Key::Char('X');

/// Lines one below another, each with a letter that selects it and a value that it stands for.
pub struct Menu<T> {
    corner: Position,
    entries: Vec<(String, char, T)>,
    selection: Selection,
}

impl<T: Copy> Menu<T> {
    /// A menu with its first line highlighted, in which every hot key works.
    pub fn new(
        corner: Position,
        entries: impl IntoIterator<Item = (impl Into<String>, char, T)>,
    ) -> Self {
        let owned = entries.into_iter().map(|(label, key, value)| (label.into(), key, value));
        let entries: Vec<_> = owned.collect();
        Self { corner, selection: Selection::menu(entries.len()), entries }
    }

    /// Highlights the first line again.
    pub fn rewind(&mut self) {
        self.selection.select(0);
    }

    pub fn draw(&self, frp: &Frp) {
        for (index, (label, key, _)) in self.entries.iter().enumerate() {
            let start = self.corner.down(index);
            let marked =
                label.chars().enumerate().find(|(_, letter)| letter.eq_ignore_ascii_case(key));
            if index == self.selection.index() {
                frp.pc.write(start, label, frp.styles.selected);
                continue;
            }
            frp.write(start, label);
            if let Some((offset, letter)) = marked.filter(|_| *key != ' ') {
                frp.pc.put(start.right(offset), letter, frp.styles.letter);
            }
        }
    }

    /// Wipes the words of the highlighted line, and leaves its highlight.
    pub fn blank_choice(&self, frp: &Frp) {
        let (index, label) = (self.selection.index(), &self.entries[self.selection.index()].0);
        frp.pc.write(self.corner.down(index), &" ".repeat(width(label)), frp.styles.selected);
    }

    /// Waits for a choice, which stays highlighted.
    pub async fn choose(&mut self, frp: &mut Frp) -> Result<T> {
        self.choose_over(frp, |_| {}).await
    }

    /// As [`Menu::choose`], with `paint` drawing first what a hot key can put out of date.
    pub async fn choose_over(&mut self, frp: &mut Frp, paint: impl Fn(&Frp)) -> Result<T> {
        loop {
            paint(frp);
            self.draw(frp);
            let key = frp.key_or_hot_key(HotKeys::all()).await?;
            if let Some(value) = key.and_then(|key| self.handle(key)) {
                self.draw(frp);
                return Ok(value);
            }
        }
    }

    /// Applies a key, and returns the choice if it made one.
    pub fn handle(&mut self, key: Key) -> Option<T> {
        let has_key =
            |wanted: Key| move |&(_, key, _): &(_, char, _)| Key::Char(key).upper() == wanted;
        let index = match key {
            Key::Up | Key::Down => {
                self.selection.handle(key);
                return None;
            }
            Key::Enter => self.selection.index(),
            Key::Char(' ') => return None,
            // EXIT is last, and keeps Esc even if the game master gives an area its letter.
            Key::Esc => self.entries.iter().rposition(has_key(EXIT_KEY))?,
            _ => self.entries.iter().position(has_key(key.upper()))?,
        };
        self.selection.select(index);
        Some(self.entries[index].2)
    }
}

//! Editing one line of text.

use super::fit;
use crate::pc::{Key, Pc, Style};
use crate::video::Position;

/// A line being typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineEditor {
    characters: Vec<char>,
    cursor: usize,
    limit: usize,
    overwrites: bool,
    /// The text is still the default, which the first character typed replaces.
    untouched: bool,
}

impl LineEditor {
    /// An empty line of at most `limit` characters.
    pub fn new(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }

    /// Offers `text`: typing replaces it, and an editing key keeps it.
    pub fn with_default(mut self, text: &str) -> Self {
        self.set_text(text);
        Self { untouched: true, ..self }
    }

    /// Starts at the left and types over the text, as old programs did, rather than inserting.
    pub fn overwriting(self) -> Self {
        Self { overwrites: true, cursor: 0, ..self }
    }

    /// The text so far.
    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    /// Replaces the text, with the cursor at its end.
    pub fn set_text(&mut self, text: &str) {
        self.characters = text.chars().take(self.limit).collect();
        self.cursor = self.characters.len();
    }

    /// The characters before the cursor.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Applies a typing or editing key, and returns whether it was one.
    pub fn handle(&mut self, key: Key) -> bool {
        let length = self.characters.len();
        match key {
            Key::Char(character) => self.type_character(character),
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = length.min(self.cursor + 1),
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = length,
            Key::Backspace if self.cursor > 0 => {
                self.cursor -= 1;
                self.characters.remove(self.cursor);
            }
            Key::Del if self.cursor < length => _ = self.characters.remove(self.cursor),
            Key::Backspace | Key::Del => {}
            _ => return false,
        }
        self.untouched = false;
        true
    }

    /// Draws the line in `width` cells, scrolled to show the cursor, and puts the cursor there.
    pub fn draw(&self, pc: &Pc, position: Position, width: usize, style: Style) {
        let hidden = (self.cursor + 1).saturating_sub(width.max(1));
        let shown: String = self.characters[hidden..].iter().collect();
        pc.write(position, &fit(&shown, width), style);
        pc.move_cursor(position.right(self.cursor - hidden));
    }

    fn type_character(&mut self, character: char) {
        if self.untouched {
            self.set_text("");
        }
        if self.overwrites && self.cursor < self.characters.len() {
            self.characters[self.cursor] = character;
        } else if self.characters.len() < self.limit {
            self.characters.insert(self.cursor, character);
        } else {
            return;
        }
        self.cursor += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_edit_the_default() {
        let offered = LineEditor::new(4).with_default("orc");
        for (case, mut editor, keys, expected) in [
            ("typing replaces", offered.clone(), &[Key::Char('x')][..], "x"),
            ("an arrow keeps", offered.clone(), &[Key::Left, Key::Char('x')], "orxc"),
            (
                "the limit holds",
                offered.clone(),
                &[Key::End, Key::Char('x'), Key::Char('y')],
                "orcx",
            ),
            (
                "deleting",
                offered.clone(),
                &[Key::Backspace, Key::Home, Key::Backspace, Key::Del],
                "r",
            ),
            ("overwriting", offered.overwriting(), &[Key::Left, Key::Char('x')], "xrc"),
        ] {
            assert!(keys.iter().all(|&key| editor.handle(key)));
            assert_eq!(editor.text(), expected, "{case}");
        }
    }
}

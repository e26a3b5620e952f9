//! A few choices that are all in view, each with a key of its own.

use super::selection::Selection;
use super::text::write_marked;
use super::theme::Theme;
use crate::pc::{Input, Key, Pc, Result, Stop};
use crate::video::Area;

/// Items that are chosen by their letter, by a click, or by the arrows and Enter.
#[derive(Clone, Debug)]
pub struct Menu {
    area: Area,
    theme: Theme,
    labels: Vec<String>,
    selection: Selection,
}

impl Menu {
    /// Spreads `labels` down `area`. Backticks mark each one's letter, as in `` `Q`uit ``.
    pub fn new(
        area: Area,
        theme: Theme,
        labels: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let labels = Vec::from_iter(labels.into_iter().map(Into::into));
        Self { area, theme, selection: Selection::menu(labels.len()), labels }
    }

    /// The item under the bar.
    pub fn index(&self) -> usize {
        self.selection.index()
    }

    /// Puts the bar on an item.
    pub fn select(&mut self, index: usize) {
        self.selection.select(index);
    }

    /// Draws the items.
    pub fn draw(&self, pc: &Pc) {
        let Theme { text, accent, selected, .. } = self.theme;
        for (index, label) in self.labels.iter().enumerate() {
            let (pointer, plain, letter) = if index == self.index() {
                ('►', selected, selected)
            } else {
                (' ', text, accent)
            };
            pc.clear(self.bar(index), plain);
            write_marked(
                pc,
                self.bar(index).corner(),
                &format!("{pointer} {label}"),
                plain,
                letter,
            );
        }
    }

    /// Applies a key or click, and returns the item if that chose one.
    pub fn handle(&mut self, input: Input) -> Option<usize> {
        let mut items = 0..self.labels.len();
        let chosen = match input {
            Input::Key(Key::Enter | Key::Char(' ')) => items.nth(self.index()),
            Input::Key(key) if self.selection.handle(key) => None,
            Input::Key(key) => items.find(|&index| self.key_of(index) == Some(key.upper())),
            Input::Click(_, cell) => items.find(|&index| self.bar(index).contains(cell)),
            Input::Drag(..) => None,
        };
        chosen.inspect(|&index| self.select(index))
    }

    /// Draws the menu until an item is chosen. Esc gives [`Stop::Escaped`].
    pub async fn choose(&mut self, pc: &Pc) -> Result<usize> {
        loop {
            self.draw(pc);
            let input = pc.input().await?;
            match self.handle(input) {
                Some(index) => return Ok(index),
                None if input == Input::Key(Key::Esc) => return Err(Stop::Escaped),
                None => {}
            }
        }
    }

    fn key_of(&self, index: usize) -> Option<Key> {
        Some(Key::Char(self.labels[index].split('`').nth(1)?.chars().next()?).upper())
    }

    fn bar(&self, index: usize) -> Area {
        let row = self.area.top + index * (self.area.height() / self.labels.len()).max(1);
        Area::new(row..row + 1, self.area.left..self.area.right)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::Button;
    use crate::video::at;

    #[test]
    fn an_item_is_chosen_by_letter_click_or_enter() {
        let mut menu = Menu::new(Area::new(2..6, 0..9), Theme::BLUE, ["`P`lay", "E`x`it"]);
        let click = |row| Input::Click(Button::Left, at(row, 1));
        let [x, down, enter] = [Key::Char('X'), Key::Down, Key::Enter].map(Input::Key);
        let chosen = [x, down, enter, click(3), click(4)].map(|input| menu.handle(input));
        assert_eq!(chosen, [Some(1), None, Some(0), None, Some(1)]);
    }
}

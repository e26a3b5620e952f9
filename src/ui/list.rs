//! A list that scrolls, and draws itself.

use super::selection::Selection;
use super::text::fit;
use super::theme::Theme;
use crate::pc::{Input, Key, Pc, Style};
use crate::video::{Area, at, in_font};

/// What an input did to a [`List`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// Nothing: it is the caller's.
    Ignored,
    /// The bar may have moved, by a key.
    Moved,
    /// A click put the bar on another item.
    Pointed,
    /// Enter, or a click on the item under the bar.
    Chosen,
}

/// Items with a bar on one. Arrows and the mouse move the bar, and typing finds an item by its
/// start. The items can be changed at any time.
#[derive(Clone, Debug)]
pub struct List {
    area: Area,
    theme: Theme,
    items: Vec<String>,
    selection: Selection,
    typed: String,
}

impl List {
    /// A list in `area`, whose last column is for the marks that say that there is more.
    pub fn new(
        area: Area,
        theme: Theme,
        items: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let selection = Selection::list(0, area.height());
        let mut list = Self { area, theme, items: Vec::new(), selection, typed: String::new() };
        list.set_items(items);
        list
    }

    /// Replaces the items. The bar and the view stay where they are, as far as they can.
    pub fn set_items(&mut self, items: impl IntoIterator<Item = impl Into<String>>) {
        self.items = items.into_iter().map(Into::into).collect();
        self.selection.set_count(self.items.len());
    }

    /// The item under the bar, unless there are none.
    pub fn index(&self) -> Option<usize> {
        (!self.items.is_empty()).then_some(self.selection.index())
    }

    /// Puts the bar on an item, or on the last if there are fewer.
    pub fn select(&mut self, index: usize) {
        self.selection.select(index);
    }

    /// Applies a key or click.
    pub fn handle(&mut self, input: Input) -> Response {
        let typed = std::mem::take(&mut self.typed);
        match input {
            _ if self.items.is_empty() => Response::Ignored,
            Input::Key(Key::Enter) => Response::Chosen,
            Input::Key(Key::Char(letter)) => {
                self.find(typed, letter);
                Response::Moved
            }
            Input::Key(key) if self.selection.handle(key) => Response::Moved,
            Input::Click(_, cell) if self.area.contains(cell) => {
                match self.selection.visible().nth(cell.row - self.area.top) {
                    None => Response::Ignored,
                    clicked if clicked == self.index() => Response::Chosen,
                    Some(clicked) => {
                        self.select(clicked);
                        Response::Pointed
                    }
                }
            }
            _ => Response::Ignored,
        }
    }

    /// Draws the items in view.
    pub fn draw(&self, pc: &Pc) {
        self.draw_styled(pc, |_| self.theme.text);
    }

    /// Draws the items in view, each in the style that `style_of` gives for its index.
    pub fn draw_styled(&self, pc: &Pc, style_of: impl Fn(usize) -> Style) {
        self.draw_rows(pc, |index, row| {
            let style =
                if Some(index) == self.index() { self.theme.selected } else { style_of(index) };
            pc.write(row.corner(), &fit(&self.items[index], row.width()), style);
        });
    }

    /// Clears the list's area, and has `draw_row` draw each item in view in its row.
    pub fn draw_rows(&self, pc: &Pc, mut draw_row: impl FnMut(usize, Area)) {
        let (Area { top, left, bottom, right }, visible) = (self.area, self.selection.visible());
        let margin = right.saturating_sub(1);
        pc.clear(self.area, self.theme.text);
        for (row, index) in (top..bottom).zip(visible.clone()) {
            draw_row(index, Area::new(row..row + 1, left..margin));
        }
        if visible.start > 0 {
            pc.put(at(top, margin), '▲', self.theme.accent);
        }
        if visible.end < self.items.len() {
            pc.put(at(bottom.saturating_sub(1), margin), '▼', self.theme.accent);
        }
    }

    /// Goes on with what was `typed` if an item starts so, and otherwise starts again, after the bar.
    fn find(&mut self, typed: String, letter: char) {
        let longer = (!typed.is_empty()).then(|| (format!("{typed}{letter}"), 0));
        for (start, skipped) in longer.into_iter().chain([(letter.into(), 1)]) {
            let (start, count) = (start.to_lowercase(), self.items.len());
            let onwards = (0..count).map(|step| (self.selection.index() + skipped + step) % count);
            let rest_of = |index: usize| {
                let item = in_font(self.items[index].trim_start()).to_lowercase();
                Some((index, item.strip_prefix(&start)?.chars().next()))
            };
            // The number 1 comes before 10.
            let found = onwards
                .filter_map(rest_of)
                .min_by_key(|(_, next)| next.is_some_and(char::is_numeric));
            if let Some((index, _)) = found {
                self.select(index);
                self.typed = start;
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::{Button, Machine, Setup};

    fn list(items: &str) -> List {
        List::new(Area::new(0..2, 0..6), Theme::BLUE, items.split(','))
    }

    #[test]
    fn typing_finds_an_item_by_its_start() {
        for (typed, index) in
            [("b", 1), ("bb", 2), ("BO", 2), ("boa", 0), ("1", 4), ("10", 3), ("z", 0)]
        {
            let mut list = list("ant,bat,boy,10 x, 1 y");
            typed.chars().for_each(|letter| _ = list.handle(Input::Key(Key::Char(letter))));
            assert_eq!(list.index(), Some(index), "{typed}");
        }
    }

    #[test]
    fn a_click_points_and_a_second_chooses() {
        let (mut list, click) = (list("a,b,c"), Input::Click(Button::Left, at(0, 0)));
        list.select(2);
        assert_eq!(
            [click; 2].map(|click| list.handle(click)),
            [Response::Pointed, Response::Chosen]
        );
        assert_eq!(list.index(), Some(1));
    }

    #[test]
    fn a_shorter_list_keeps_its_view_full() {
        let machine = Machine::start(Setup::default(), async |pc| {
            let mut list = list("a,b,c,d,e");
            list.select(4);
            list.set_items(["a", "b", "c"]);
            list.draw(&pc);
            Ok(())
        });
        assert!(machine.card().text().starts_with("b    ▲\nc\n"));
    }
}

//! The chosen line of a menu or list, and the part of the list in view.

use std::ops::Range;

use crate::pc::Key;

/// One of `count` items, in a view that shows `height` of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    index: usize,
    top: usize,
    count: usize,
    height: usize,
    wraps: bool,
}

impl Selection {
    /// The first item of a list that scrolls, and stops at its ends.
    pub fn list(count: usize, height: usize) -> Self {
        Self { index: 0, top: 0, count, height: height.max(1), wraps: false }
    }

    /// The first item of a menu that is all in view, where Up and Down wrap.
    pub fn menu(count: usize) -> Self {
        Self { wraps: true, ..Self::list(count, count) }
    }

    /// The chosen item.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The items in view.
    pub fn visible(&self) -> Range<usize> {
        self.top..self.count.min(self.top + self.height)
    }

    /// Chooses an item, or the last if there are fewer, and scrolls as little as shows it.
    pub fn select(&mut self, index: usize) {
        self.index = index.min(self.count.saturating_sub(1));
        self.top = self.top.clamp((self.index + 1).saturating_sub(self.height), self.index);
    }

    /// Follows a list that has grown or shrunk.
    pub fn set_count(&mut self, count: usize) {
        (self.count, self.top) = (count, self.top.min(count.saturating_sub(self.height)));
        self.select(self.index);
    }

    /// Applies Up, Down, PgUp, PgDn, Home or End, and returns whether the key was one of them.
    pub fn handle(&mut self, key: Key) -> bool {
        self.select(match key {
            Key::Up if self.wraps && self.index == 0 => self.count,
            Key::Down if self.wraps && self.index + 1 == self.count => 0,
            Key::Up => self.index.saturating_sub(1),
            Key::Down => self.index + 1,
            Key::PgUp => self.index.saturating_sub(self.height),
            Key::PgDn => self.index + self.height,
            Key::Home => 0,
            Key::End => self.count,
            _ => return false,
        });
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(mut selection: Selection, keys: &[Key]) -> (usize, Range<usize>) {
        assert!(keys.iter().all(|&key| selection.handle(key)));
        (selection.index(), selection.visible())
    }

    #[test]
    fn a_menu_wraps_and_a_list_scrolls() {
        assert_eq!(after(Selection::menu(3), &[Key::Up]), (2, 0..3));
        assert_eq!(after(Selection::menu(3), &[Key::End, Key::Down]), (0, 0..3));
        assert_eq!(after(Selection::list(9, 3), &[Key::Up, Key::PgDn]), (3, 1..4));
        assert_eq!(after(Selection::list(9, 3), &[Key::End, Key::Down, Key::Up]), (7, 6..9));
        assert_eq!(after(Selection::list(0, 3), &[Key::End]), (0, 0..0));
    }
}

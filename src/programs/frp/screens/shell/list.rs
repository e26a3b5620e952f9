//! The place in a list that is shown a page at a time.

use std::ops::Range;

use crate::pc::Key;

/// One of `count` lines, on pages of `height`.
pub struct PagedList {
    index: usize,
    count: usize,
    height: usize,
}

impl PagedList {
    pub fn new(count: usize, height: usize) -> Self {
        Self { index: 0, count, height }
    }

    /// The highlighted line.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The lines on its page.
    pub fn visible(&self) -> Range<usize> {
        let top = self.index - self.index % self.height;
        top..self.count.min(top + self.height)
    }

    /// Applies a key that moves. PgUp and PgDn go to the page's edge first, and the ends stop.
    pub fn handle(&mut self, key: Key) {
        let (above, below) = (self.index.saturating_sub(1), self.index + 1);
        let wanted = match key {
            Key::Up => above,
            Key::Down => below,
            Key::PgUp => above - above % self.height,
            Key::PgDn => (below + 1).next_multiple_of(self.height) - 1,
            Key::Left => self.index.saturating_sub(self.height),
            Key::Right => self.index + self.height,
            Key::Home => 0,
            Key::End => self.count,
            _ => self.index,
        };
        self.index = wanted.min(self.count.saturating_sub(1));
    }
}

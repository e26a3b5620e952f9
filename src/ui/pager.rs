//! Scrolling through more than fits the screen.

use std::ops::Range;

use crate::pc::{Key, Pc, Result};

/// The part of a long text, or the one of several pages, that is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pager {
    top: usize,
    count: usize,
    height: usize,
}

impl Pager {
    /// The start of `count` lines, seen `height` at a time. For whole pages, `height` is 1.
    pub fn new(count: usize, height: usize) -> Self {
        Self { top: 0, count, height: height.max(1) }
    }

    /// Scrolls until line `top` is the first in view, or the end is.
    pub fn scroll_to(&mut self, top: usize) {
        self.top = top.min(self.count.saturating_sub(self.height));
    }

    /// The lines in view.
    pub fn visible(&self) -> Range<usize> {
        self.top..self.count.min(self.top + self.height)
    }

    /// Applies an arrow, PgUp, PgDn, Space, Home or End, and returns whether the key was one.
    pub fn handle(&mut self, key: Key) -> bool {
        self.scroll_to(match key {
            Key::Up => self.top.saturating_sub(1),
            Key::Down => self.top + 1,
            Key::PgUp | Key::Left => self.top.saturating_sub(self.height),
            Key::PgDn | Key::Right | Key::Char(' ') => self.top + self.height,
            Key::Home => 0,
            Key::End => self.count,
            _ => return false,
        });
        true
    }

    /// Has `draw` show what is in view until Esc or Q, and then puts the screen back. Enter and
    /// Space go on, and leave from the end.
    pub async fn run(mut self, pc: &Pc, mut draw: impl FnMut(Range<usize>)) -> Result<()> {
        let beneath = pc.save_screen();
        loop {
            draw(self.visible());
            match pc.key().await?.upper() {
                Key::Esc | Key::Char('Q') => break,
                Key::Enter | Key::Char(' ') if self.visible().end == self.count => break,
                Key::Enter => self.handle(Key::PgDn),
                key => self.handle(key),
            };
        }
        pc.restore_screen(&beneath);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_stops_at_both_ends() {
        let mut pager = Pager::new(10, 4);
        let tops = [Key::Up, Key::PgDn, Key::PgDn, Key::Up, Key::Home].map(|key| {
            pager.handle(key);
            pager.visible().start
        });
        assert_eq!(tops, [0, 4, 6, 5, 0]);
    }
}

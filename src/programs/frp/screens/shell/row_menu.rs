//! The menu along the bottom row.

use std::ops::Range;

use super::{BOTTOM_ROW, Frp, HotKeys, INSIDE};
use crate::pc::{Key, Result, Stop};
use crate::ui::width;
use crate::video::at;

const GAP: &str = "  ";

/// A label and its choices side by side. Those that do not fit are on further pages.
pub struct RowMenu<T> {
    label: String,
    entries: Vec<(String, T)>,
    index: usize,
}

impl<T: Copy> RowMenu<T> {
    /// A menu with its first choice highlighted. The choices follow `label` after two spaces.
    pub fn new(label: &str, entries: impl IntoIterator<Item = (impl AsRef<str>, T)>) -> Self {
        let spaced =
            entries.into_iter().map(|(name, value)| (GAP.to_owned() + name.as_ref(), value));
        Self { label: label.into(), entries: spaced.collect(), index: 0 }
    }

    /// Waits for a choice by arrows and Enter, or by its first letter. Esc escapes.
    pub async fn choose(mut self, frp: &mut Frp) -> Result<T> {
        loop {
            self.draw(frp);
            if let Some(value) = self.handle(frp.key(HotKeys::AIDS).await?)? {
                return Ok(value);
            }
        }
    }

    pub fn draw(&self, frp: &Frp) {
        frp.clear_row(BOTTOM_ROW);
        let mut position = frp.write(at(BOTTOM_ROW, INSIDE.left), &self.label);
        for index in self.page() {
            let style = if index == self.index { frp.styles.bright } else { frp.styles.text };
            position = frp.pc.write(position, &self.entries[index].0, style);
        }
    }

    /// Applies a key, and returns the choice if it made one. Esc escapes.
    pub fn handle(&mut self, key: Key) -> Result<Option<T>> {
        let count = self.entries.len().max(1);
        let initial =
            |name: &str| name.trim_start().chars().next().map(|first| Key::Char(first).upper());
        let chosen = match key {
            Key::Esc => return Err(Stop::Escaped),
            Key::Enter => self.entries.get(self.index),
            Key::Left | Key::Right => {
                self.index = (self.index + if key == Key::Right { 1 } else { count - 1 }) % count;
                None
            }
            _ => self.entries.iter().find(|(name, _)| initial(name) == Some(key.upper())),
        };
        Ok(chosen.map(|&(_, value)| value))
    }

    /// The choices on the page of the highlighted one.
    fn page(&self) -> Range<usize> {
        let room = INSIDE.width().saturating_sub(width(&self.label));
        let (mut first, mut used) = (0, 0);
        for (index, (name, _)) in self.entries.iter().enumerate() {
            used += width(name);
            if used > room && index > self.index {
                return first..index;
            } else if used > room {
                (first, used) = (index, width(name));
            }
        }
        first..self.entries.len()
    }
}

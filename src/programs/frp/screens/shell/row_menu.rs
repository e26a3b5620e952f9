//! The menu along the bottom row.

use std::ops::Range;

use super::{BOTTOM_ROW, Frp, HotKeys, INSIDE};
use crate::pc::{Key, Result, Stop};
use crate::ui::width;
use crate::video::at;

const GAP: &str = "  ";
const PAGE_WIDTH: usize = 77;

/// A label and its choices side by side. Those that do not fit are on further pages.
pub struct RowMenu<T> {
    label: String,
    entries: Vec<(String, T)>,
    index: usize,
    takes_letters: bool,
}

impl<T: Copy> RowMenu<T> {
    /// A menu with its first choice highlighted. The choices follow `label` after two spaces.
    pub fn new(label: &str, entries: impl IntoIterator<Item = (impl AsRef<str>, T)>) -> Self {
        let spaced =
            entries.into_iter().map(|(name, value)| (GAP.to_owned() + name.as_ref(), value));
        Self { label: label.into(), entries: spaced.collect(), index: 0, takes_letters: true }
    }

    /// For choices that all start alike.
    pub fn without_letters(self) -> Self {
        Self { takes_letters: false, ..self }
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
        let page = self.page_of(self.index);
        let label = if page.start == 0 { &self.label } else { "" };
        let mut position = frp.write(at(BOTTOM_ROW, INSIDE.left), label);
        for index in page {
            let style = if index == self.index { frp.styles.bright } else { frp.styles.text };
            position = frp.pc.write(position, &self.entries[index].0, style);
        }
    }

    /// Applies a key, and returns the choice if it made one. Esc escapes.
    pub fn handle(&mut self, key: Key) -> Result<Option<T>> {
        let count = self.entries.len().max(1);
        let initial =
            |name: &str| name.trim_start().chars().next().map(|first| Key::Char(first).upper());
        let (index, page) = (self.index, self.page_of(self.index));
        self.index = match key {
            Key::Esc => return Err(Stop::Escaped),
            Key::Enter => return Ok(self.entries.get(index).map(|&(_, value)| value)),
            Key::Char(_) if self.takes_letters => {
                let found =
                    self.entries.iter().find(|(name, _)| initial(name) == Some(key.upper()));
                return Ok(found.map(|&(_, value)| value));
            }
            Key::Right => index + 1,
            Key::Left => index + count - 1,
            Key::Home => 0,
            Key::End => count - 1,
            Key::Up => page.end,
            Key::Down => self.page_of((page.start + count - 1) % count).start,
            _ => index,
        } % count;
        Ok(None)
    }

    /// The choices on the same page as one. Only the first page has the label.
    fn page_of(&self, choice: usize) -> Range<usize> {
        let (mut first, mut used) = (0, width(&self.label));
        for (index, (name, _)) in self.entries.iter().enumerate() {
            used += width(name);
            if used > PAGE_WIDTH && index > choice {
                return first..index;
            } else if used > PAGE_WIDTH {
                (first, used) = (index, width(name));
            }
        }
        first..self.entries.len()
    }
}

//! The row that names a page's keys.

use super::text::write_marked;
use crate::pc::{Pc, Style};
use crate::video::{Area, Attribute, Color, at};

/// The look of a bar across the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyBar {
    /// The bar, and what the keys do.
    pub text: Style,
    /// The names of the keys.
    pub key: Style,
}

impl KeyBar {
    /// Grey and yellow on blue.
    pub const BLUE: Self = Self::new(Color::LightGray, Color::Yellow, Color::Blue);

    /// A bar in these colours, and in reverse on a monochrome card.
    pub const fn new(text: Color, key: Color, background: Color) -> Self {
        Self {
            text: Style::new(text, background).in_monochrome(Attribute::REVERSE),
            key: Style::new(key, background).in_monochrome(Attribute::REVERSE),
        }
    }

    /// Fills `row` with `hints`, in which backticks mark the keys: `` `Esc` leave ``.
    pub fn draw(self, pc: &Pc, row: usize, hints: &str) {
        pc.clear(Area::row(row), self.text);
        write_marked(pc, at(row, 1), hints, self.text, self.key);
    }
}

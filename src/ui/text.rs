//! Laying out text. Every character is one cell wide.

use crate::pc::{Pc, Style};
use crate::video::{Area, Position, Size};

/// The cells that `text` covers.
pub fn width(text: &str) -> usize {
    text.chars().count()
}

/// `text` cut or padded with spaces to exactly `width` cells.
pub fn fit(text: &str, width: usize) -> String {
    format!("{text:width$.width$}")
}

/// Breaks `text` between words into lines of at most `width` cells. Line feeds are kept.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    textwrap::wrap(text, width).into_iter().map(String::from).collect()
}

/// Writes `text` in the middle of the top row of `area`, and returns where it starts.
pub fn write_centered(pc: &Pc, area: Area, text: &str, style: Style) -> Position {
    let start = Position { row: area.top, ..area.centered(Size::new(width(text), 1)).corner() };
    pc.write(start, text, style);
    start
}

/// Writes `text` with the parts between backticks in the `marked` style, as in `` `Esc` leave ``.
/// Returns the position after it.
pub fn write_marked(
    pc: &Pc,
    position: Position,
    text: &str,
    plain: Style,
    marked: Style,
) -> Position {
    let parts = text.split('`').zip([plain, marked].into_iter().cycle());
    parts.fold(position, |position, (part, style)| pc.write(position, part, style))
}

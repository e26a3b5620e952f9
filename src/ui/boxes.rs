//! Boxes of line-drawing characters.

use crate::pc::{Pc, Style};
use crate::video::{Area, at};

/// The kind of line around a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    /// `┌─┐`
    Single,
    /// `╔═╗`
    Double,
    /// `╒═╕`: double along the top and bottom only.
    DoubleAcross,
}

/// Draws a box on the edge of `area`, and leaves its inside alone.
pub fn draw_box(pc: &Pc, area: Area, lines: Lines, style: Style) {
    let [across, down, corners @ ..] = match lines {
        Lines::Single => ['─', '│', '┌', '┐', '└', '┘'],
        Lines::Double => ['═', '║', '╔', '╗', '╚', '╝'],
        Lines::DoubleAcross => ['═', '│', '╒', '╕', '╘', '╛'],
    };
    let Area { top, left, .. } = area;
    let (bottom, right) = (area.bottom.saturating_sub(1), area.right.saturating_sub(1));
    for (row, column) in [(top, left), (bottom, right)] {
        pc.fill(Area::new(row..row + 1, left..right), across, style);
        pc.fill(Area::new(top..bottom, column..column + 1), down, style);
    }
    let places = [at(top, left), at(top, right), at(bottom, left), at(bottom, right)];
    places.into_iter().zip(corners).for_each(|(place, corner)| pc.put(place, corner, style));
}

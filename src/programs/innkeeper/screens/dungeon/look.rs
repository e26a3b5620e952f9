//! The colours and the layout that the dungeon's pages share.

use super::super::super::rules::dungeon::{Hue, Level};
use crate::pc::{Pc, Style};
use crate::ui::{Theme, wrap, write_centered, write_marked};
use crate::video::{Area, Attribute, Color, at};

/// The part of the screen that is above the key bar.
pub const STAGE: Area = Area::new(0..24, 0..80);
pub const LEFT: Area = Area::new(0..24, 0..44);
pub const RIGHT: Area = Area::new(0..24, 44..80);

pub const THEME: Theme = super::super::sheet::THEME;
pub const PLAIN: Style = Style::NORMAL;
pub const BRIGHT: Style = Style::BOLD;
pub const FAINT: Style = ink(Color::DarkGray);
pub const GOLD: Style = ink(Color::Yellow);
pub const GOOD: Style = ink(Color::LightGreen);
pub const BAD: Style = ink(Color::LightRed);
pub const HERO: Style = Style::new(Color::White, Color::Black);

pub const fn ink(color: Color) -> Style {
    Style::new(color, Color::Black)
}

pub const fn dark(hue: Hue) -> Color {
    Color::from_number(hue)
}

pub const fn light(hue: Hue) -> Color {
    Color::from_number(hue + 8)
}

/// Boxes in a level's own colour.
pub fn theme_of(level: &Level) -> Theme {
    let frame = ink(dark(level.hue)).in_monochrome(Attribute::NORMAL);
    Theme { text: PLAIN, frame, accent: ink(light(level.hue)), selected: Style::REVERSE }
}

/// Writes as much of `text` as fits from the top of `area`, and returns the rows below it.
pub fn write_prose(pc: &Pc, area: Area, text: &str, style: Style) -> Area {
    let lines = wrap(text, area.width());
    for (row, line) in (area.top..area.bottom).zip(&lines) {
        pc.write(at(row, area.left), line, style);
    }
    Area { top: area.bottom.min(area.top + lines.len()), ..area }
}

/// Writes one line with its backticked parts bright, and returns the rows below it.
pub fn write_line(pc: &Pc, area: Area, text: &str) -> Area {
    write_marked(pc, area.corner(), text, PLAIN, BRIGHT);
    below(area)
}

/// Draws a line across the box that `area` is the inside of, and returns the rows below it.
pub fn write_rule(pc: &Pc, area: Area, title: &str, theme: Theme) -> Area {
    pc.write(
        at(area.top, area.left - 2),
        &format!("╟{}╢", "─".repeat(area.width() + 2)),
        theme.frame,
    );
    if !title.is_empty() {
        write_centered(pc, area, &format!(" {title} "), theme.accent);
    }
    below(area)
}

pub fn below(area: Area) -> Area {
    Area { top: area.bottom.min(area.top + 1), ..area }
}

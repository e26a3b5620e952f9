//! The right of the screen: how she is, where she is, and what has just happened.

use super::super::super::rules::Character;
use super::super::super::rules::dungeon::Delve;
use super::log::Log;
use super::look::{BAD, BRIGHT, FAINT, GOLD, GOOD, PLAIN, RIGHT, below, theme_of};
use super::look::{write_line, write_prose, write_rule};
use crate::pc::{Pc, Style};
use crate::ui::Ui;
use crate::video::{Area, Position};

const GAUGE: i32 = 12;
const LEAST_LOG_ROWS: usize = 5;

pub fn draw(pc: &Pc, delve: &Delve, log: &Log) {
    let (Delve { character, trip, .. }, theme) = (delve, theme_of(&delve.level));
    let Character { arrows, magic_arrows, salves, elixirs, experience, .. } = character;
    let title = format!("{}, level {}", character.name(), character.level);
    let mut rows = Ui::new(pc, theme).panel(RIGHT, &title, "");
    let (hits, most) = (trip.hits.max(0), delve.most_hits());
    let health = (200 * i64::from(hits) + i64::from(most)) / (2 * i64::from(most));
    rows = write_gauge(pc, rows, "Wounds", health.min(100) as i32, &format!("{hits}/{most}"));
    rows = write_gauge(pc, rows, "Fatigue", trip.fatigue, "");
    for (left, first, right, second) in [
        ("Weight", format!("{} lb", trip.weight), "Haul", trip.haul),
        ("Arrows", arrows.to_string(), "Magic ones", (*magic_arrows).into()),
        ("Salves", salves.to_string(), "Elixirs", (*elixirs).into()),
        ("Exp.", experience.to_string(), "Slain", trip.slain),
    ] {
        let room = 15 - right.len();
        rows = write_line(pc, rows, &format!("{left:8}`{first:9.9}`{right}`{second:>room$}`"));
    }
    let room = delve.room();
    let name = match room.name.as_str() {
        "" => format!("Room {}", trip.room),
        name => format!("{}. {name}", trip.room),
    };
    rows = write_rule(pc, rows, &name, theme);
    let for_prose = Area { bottom: rows.bottom - LEAST_LOG_ROWS - 1, ..rows };
    rows.top = write_prose(pc, for_prose, &room.prose, PLAIN).top;
    log.draw(pc, write_rule(pc, rows, "", theme));
}

/// Draws `part` of `whole` in `length` cells, and returns the position after them.
pub fn draw_bar(
    pc: &Pc,
    start: Position,
    length: i32,
    (part, whole): (i32, i32),
    style: Style,
) -> Position {
    let full = (part.clamp(0, whole) * length + whole - 1) / whole;
    let after = pc.write(start, &"■".repeat(full as usize), style);
    pc.write(after, &"·".repeat((length - full) as usize), FAINT)
}

fn write_gauge(pc: &Pc, rows: Area, label: &str, percent: i32, detail: &str) -> Area {
    let style = match percent {
        67.. => GOOD,
        34.. => GOLD,
        _ => BAD,
    };
    let start = pc.write(rows.corner(), &format!("{label:8}"), PLAIN);
    let after = draw_bar(pc, start, GAUGE, (percent, 100), style);
    let after = pc.write(after, &format!("{:>4}%", percent.max(-99)), BRIGHT);
    pc.write(after, &format!("{detail:>7.7}"), BRIGHT);
    below(rows)
}

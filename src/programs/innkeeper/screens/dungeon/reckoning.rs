//! The page on which a haul is valued.

use super::super::super::rules::MOST_SILVER;
use super::super::super::rules::dungeon::{Delve, Fate, Outcome};
use super::super::visit::BAR;
use super::look::{BAD, BRIGHT, GOLD, GOOD, LEFT, PLAIN, RIGHT, STAGE, below, theme_of};
use super::look::{write_line, write_prose, write_rule};
use super::pack;
use crate::pc::{Key, Pc, Result};
use crate::ui::Ui;

/// Returns whether she goes in again.
pub async fn show(pc: &Pc, delve: &Delve) -> Result<bool> {
    let Delve { level, stock, character, trip, .. } = delve;
    let theme = theme_of(level);
    let mut rows = Ui::new(pc, theme).panel(LEFT, "The haul", "");
    let heading = if delve.pack().next().is_some() { pack::HEADING } else { "Nothing." };
    rows = write_prose(pc, rows, heading, BRIGHT);
    for held in delve.pack() {
        rows = write_prose(pc, rows, &pack::row(held), GOLD);
    }
    let mut rows = below(Ui::new(pc, theme).panel(RIGHT, character.name(), ""));
    let (words, meaning) = verdict(trip.outcome);
    let is_slain = matches!(trip.outcome, Some(Outcome::Slain(_)));
    rows = write_prose(pc, rows, words, if is_slain { BAD } else { GOOD });
    rows = below(write_prose(pc, rows, meaning, PLAIN));
    rows = write_rule(pc, rows, "", theme);
    let purse = character.silver.saturating_add(trip.haul).min(MOST_SILVER);
    for (label, figure) in [
        ("Haul, in silver", trip.haul.to_string()),
        ("Purse, with the haul", purse.to_string()),
        ("Monsters slain", trip.slain.to_string()),
        ("Experience", character.experience.to_string()),
        ("Rooms seen", format!("{} of {}", stock.rooms_seen(), level.rooms.len())),
    ] {
        rows = write_line(pc, rows, &format!("{label:21}`{figure:>11}`"));
    }
    rows = below(write_rule(pc, rows, "", theme));
    if delve.pack().any(|(_, treasure, _)| treasure.worth.is_none()) {
        let text = "Price these by the manual, and add them to what you tell the innkeeper.";
        rows = write_prose(pc, rows, text, PLAIN);
    } else if character.is_due_a_level() {
        rows = write_prose(pc, rows, "A new level awaits you at the inn.", GOOD);
    }
    write_prose(pc, below(rows), "DOST WISH TO REENTER?", BRIGHT);
    BAR.draw(
        pc,
        STAGE.bottom,
        "`Enter` or `N` to the inn, to shop or choose a level    `Y` straight back in, healed",
    );
    loop {
        // An arrow that is still held down must not answer.
        match pc.key().await?.upper() {
            Key::Char('Y') => return Ok(true),
            Key::Char('N') | Key::Enter | Key::Esc => return Ok(false),
            _ => {}
        }
    }
}

fn verdict(outcome: Option<Outcome>) -> (&'static str, &'static str) {
    match outcome {
        Some(Outcome::Slain(Fate::Lowenthal)) => (
            "LOWENTHAL THE MAGE FOUND THEE",
            "He brings you back to life, and for his trouble takes any magic that you wear.",
        ),
        Some(Outcome::Slain(Fate::Olias)) => (
            "OLIAS THE DWARF FOUND THEE",
            "He has you brought back to life, and keeps this trip's treasure and all your magic.",
        ),
        Some(Outcome::Slain(_)) => (
            "BENEDIC THE CLERIC FOUND THEE",
            "He brings you back to life, and will take nothing for it.",
        ),
        _ => ("THOU LEAVEST THE DUNJON", "The daylight hurts your eyes. Your wounds will mend."),
    }
}

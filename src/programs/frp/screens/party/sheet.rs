//! The character sheet, which is also the form that the character editor fills in.

use crate::programs::frp::files::characters::names::{Names, Table};
use crate::programs::frp::rules::character::{Character, Number, Text};
use crate::programs::frp::screens::shell::{Frp, INSIDE};
use crate::ui::width;
use crate::video::{Position, at};

const LEFT: usize = 4;
const RIGHT: usize = 41;
const ABILITIES_ROW: usize = 5;
const PERCENTILE_COLUMN: usize = 24;
const POWERS_ROW: usize = 18;
const POWER_WIDTH: usize = 18;
/// The kind of coin that [`Number::COINS`] counts.
const COIN: i64 = 2;

/// What a place on the sheet shows.
#[derive(Clone, Copy)]
pub enum Value {
    Text(Text),
    /// A number, at the right of so many cells.
    Figure(Number, usize),
    /// The name that a number stands for.
    Name(Number, Table),
    /// Hundredths of an ability, which only some characters have.
    Percentile(Number),
}

/// A label, and the value straight after it.
pub struct Entry {
    position: Position,
    pub label: String,
    pub value: Value,
}

impl Entry {
    pub fn value_position(&self) -> Position {
        self.position.right(width(&self.label))
    }

    /// Whether this character has such a value.
    pub fn applies_to(&self, character: &Character) -> bool {
        !matches!(self.value, Value::Percentile(number) if !character.has_percentile(number))
    }

    /// The value as the sheet shows it, cut to stay inside the frame.
    pub fn shown(&self, character: &Character, names: &Names) -> String {
        let text = match self.value {
            Value::Text(text) => character.text(text),
            Value::Figure(number, cells) => format!("{:cells$}", character.get(number)),
            Value::Name(number, table) => names.get(table, character.get(number)).into(),
            Value::Percentile(number) => match character.get(number) {
                _ if !character.has_percentile(number) => String::new(),
                -1 if Some(number) == Number::ABILITIES[0].1 => String::new(),
                hundredths @ 1.. => format!("({:02})", hundredths % 100),
                hundredths => format!("({hundredths:2})"),
            },
        };
        let left = self.value_position().column;
        format!("{text:.0$}", if left < RIGHT { RIGHT } else { INSIDE.right } - left)
    }
}

/// The entries of the left column from the top, and then those of the right.
pub fn entries(names: &Names) -> Vec<Entry> {
    use Value::{Figure, Name};

    let entry = |row, column, label: &str, value| Entry {
        position: at(row, column),
        label: label.into(),
        value,
    };
    let mut entries = vec![
        entry(2, LEFT, "CHARACTER NAME: ", Value::Text(Text::NAME)),
        entry(3, LEFT, "PLAYER NAME:    ", Value::Text(Text::PLAYER)),
        entry(4, LEFT, "CLASS: ", Name(Number::CLASS, Table::Classes)),
    ];
    let abilities = Number::ABILITIES.into_iter().zip(names.all(Table::Abilities));
    for (row, ((ability, percentile), name)) in (ABILITIES_ROW..).zip(abilities) {
        entries.push(entry(row, LEFT, &format!("{name:13.13}"), Figure(ability, 3)));
        entries.extend(
            percentile.map(|number| entry(row, PERCENTILE_COLUMN, "", Value::Percentile(number))),
        );
    }
    let coins = format!("{:16}", format!("{:.11} PIECES", names.get(Table::Coins, COIN)));
    entries.extend([
        entry(12, LEFT, "MAXIMUM HITPOINTS:", Figure(Number::MaximumHitPoints, 5)),
        entry(13, LEFT, "CURRENT HITPOINTS:", Figure(Number::HIT_POINTS, 5)),
        entry(14, LEFT, &coins, Figure(Number::COINS, 23 - width(&coins))),
        entry(2, RIGHT, "GOD: ", Value::Text(Text::GOD)),
        entry(3, RIGHT, "HOME: ", Value::Text(Text::HOME)),
        entry(4, RIGHT, "RACE: ", Name(Number::RACE, Table::Races)),
        entry(4, 59, "AGE:", Figure(Number::AGE, 5)),
        entry(5, RIGHT, "ALIGNMENT: ", Name(Number::ALIGNMENT, Table::Alignments)),
        entry(6, RIGHT, "SEX: ", Name(Number::SEX, Table::Sexes)),
        entry(6, 54, "HEIGHT:", Figure(Number::FEET, 2)),
        entry(6, 63, " FT", Figure(Number::INCHES, 3)),
        entry(7, RIGHT, "WEIGHT:", Figure(Number::WEIGHT, 5)),
        entry(8, RIGHT, "SKILL: ", Name(Number::SKILL, Table::Skills)),
        entry(9, RIGHT, "LEVEL:  ", Figure(Number::LEVEL, 1)),
        entry(10, RIGHT, "XPS:  ", Figure(Number::EXPERIENCE, 1)),
        entry(11, RIGHT, "NEW XPS:", Figure(Number::NEW_EXPERIENCE, 8)),
        entry(12, RIGHT, "AC:", Figure(Number::ARMOR_CLASS, 4)),
        entry(12, 52, "MOVE:", Figure(Number::MOVEMENT, 3)),
        entry(13, RIGHT, "ENCUMBERANCE:", Figure(Number::ENCUMBRANCE, 6)),
        entry(14, RIGHT, "STATUS: ", Name(Number::STATUS, Table::Statuses)),
    ]);
    entries
}

/// Fills the frame with the sheet of the character at `index` in the file.
pub fn draw(frp: &Frp, index: usize) {
    let roster = &frp.campaign.roster;
    let (character, names) = (&roster.characters()[index], &roster.names);
    frp.clear(INSIDE);
    frp.write(at(6, 70), "IN");
    frp.write(at(7, 55), "LBS");
    for entry in entries(names) {
        frp.write(frp.write(entry.position, &entry.label), &entry.shown(character, names));
    }
    draw_psionics(frp, character, names);
}

fn draw_psionics(frp: &Frp, character: &Character, names: &Names) {
    let strength = character.get(Number::PSIONIC_STRENGTH);
    if strength <= 0 {
        return;
    }
    frp.write(at(15, RIGHT), &format!("PSIONIC ABILITY  {strength}  / {strength}"));
    frp.write(at(16, LEFT), "PSIONIC DISIPLINES:");
    frp.write(at(17, RIGHT), "ATTACK MODES:       DEFENSE MODES:");
    let psionics = character.psionics();
    for (column, table, powers) in [
        (LEFT, Table::MinorDisciplines, psionics.minor_disciplines),
        (23, Table::MajorDisciplines, psionics.major_disciplines),
        (RIGHT, Table::AttackModes, psionics.attack_modes),
        (61, Table::DefenseModes, psionics.defense_modes),
    ] {
        for (row, power) in (POWERS_ROW..).zip(powers) {
            frp.write(at(row, column), &format!("{:.POWER_WIDTH$}", names.get(table, power)));
        }
    }
}

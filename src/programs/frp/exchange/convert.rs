//! From the free text of a stat block to FRP's codes.
//!
//! A value is routine only if every part of its cell was understood. Any other is listed, and its
//! source goes into the monster's notes.

mod action;
mod amount;
mod armor;
mod attacks;
mod codes;
mod details;
mod entry;
mod experience;
mod figures;
mod grammar;
mod hit_dice;
mod multiattack;
pub mod name;
mod pairing;
mod prose;
mod reading;
mod round;
mod row;
mod tokens;
mod treasure;

pub use armor::ArmorScale;
pub use codes::verbatim;

use super::columns::{Column, EXPORTED};
use super::markup::{before_date, plain, tidy};
use super::report::{Change, quoted};
use super::table::{Row, Table};
use crate::programs::frp::rules::lore::Entry;
use crate::programs::frp::rules::monster::{Field, Monster};
use crate::storage::Diagnostic;
use reading::Reading;
use row::{Cells, LONGEST_TEXT};

/// In a monster's notes, this starts each line that quotes its source.
pub const SOURCE_MARK: &str = "Source of ";

/// The fields that a fight needs, the columns that give them, and what is said if there are none.
#[rustfmt::skip]
const ESSENTIALS: [(Field, &[Column], &str); 4] = [
    (Field::ArmorClass, &[Column::Armor, Column::AscendingArmor, Column::DescendingArmor],
        "There is no AC column, so armor classes are blank."),
    (Field::HitDice, &[Column::HitDice, Column::HitPoints],
        "There is no Hit Dice column, so each monster has one die."),
    (Field::Damage, &[Column::Attacks, Column::AttackCount, Column::Damage, Column::Actions],
        "There is no Damage column, so these monsters do not attack."),
    (Field::Experience, &[Column::Experience, Column::RatedExperience],
        "There is no XP column, so FRP will ask for the points at each award."),
];

/// What a row comes to.
#[derive(Default)]
pub struct Converted {
    pub monster: Monster,
    pub lore: Entry,
    /// Each value that is not as its source has it: how, its field, and the two in words.
    pub changes: Vec<(Change, &'static str, String)>,
}

/// Converts the rows of one table.
pub struct Converter<'a> {
    table: &'a Table,
    scale: ArmorScale,
    is_scale_judged: bool,
    /// The essential fields that have no column. That is told once, and not for each monster.
    lacking: Vec<(Field, &'static str)>,
}

impl<'a> Converter<'a> {
    pub fn new(table: &'a Table, scale: Option<ArmorScale>) -> Result<Self, Diagnostic> {
        let rates =
            |row: &Row| experience::of_challenge(row.get(Column::Challenge), false).is_some();
        let has = |&(field, columns, _): &(Field, &[Column], &str)| {
            columns.iter().any(|&column| table.has(column))
                || field == Field::Experience && table.rows.iter().any(rates)
        };
        Ok(Self {
            table,
            is_scale_judged: scale.is_none(),
            scale: scale.map_or_else(|| ArmorScale::judge(table), Ok)?,
            lacking: ESSENTIALS.iter().filter(|it| !has(it)).map(|it| (it.0, it.2)).collect(),
        })
    }

    /// The name that `row` would have if it were the only one and had room.
    pub fn full_name(&self, row: &Row) -> String {
        let name = row.get(Column::Name);
        if self.is_kept(row, Column::Name, Field::Name) {
            name.trim_end_matches(' ').to_ascii_uppercase()
        } else {
            name::plain(name)
        }
    }

    /// The monster of `row`, under `name`.
    pub fn convert(&self, row: &Row, name: &str) -> Converted {
        let is_whole = name == self.full_name(row);
        let name = Reading::converted(name).marked_if(!is_whole, Change::Shortened);
        let cells = Cells { row };
        let readings = cells.read(name, self.scale, self.is_scale_judged);
        let (mut converted, mut sources) = (Converted::default(), Vec::new());
        for ((header, column, field), (source, reading)) in EXPORTED.into_iter().zip(readings) {
            let is_kept = field != Field::Name && self.is_kept(row, column, field);
            let Reading(text, mut change) =
                if is_kept { Reading::converted(row.get(column)) } else { reading };
            converted.monster.set(field, &text);
            let surprise = codes::surprising_roll(field, &text);
            change.raise_if(!codes::fits(&text, field), Change::Shortened);
            change.raise_if(surprise.is_some(), Change::Guessed);
            let is_same = is_kept || source.is_empty() || source.eq_ignore_ascii_case(&text);
            if change == Change::Converted && is_same || self.lacking.iter().any(|it| it.0 == field)
            {
                continue;
            }
            let label = if field == Field::ArmorClass { "AC" } else { header };
            let rolls = surprise.map(|roll| format!(", which rolls {roll}")).unwrap_or_default();
            let result = quoted(&converted.monster.get(field));
            converted.changes.push((
                change,
                label,
                format!("{label} {} -> {result}{rolls}", quoted(&source)),
            ));
            if change != Change::Converted && !is_kept {
                sources.extend(source.lines().map(|line| format!("{SOURCE_MARK}{label}: {line}")));
            }
        }
        converted.lore = self.lore(row, sources, &mut converted.changes);
        converted
    }

    /// The lore of `row`, with `sources` between its own notes and its descriptions.
    pub fn lore(
        &self,
        row: &Row,
        mut sources: Vec<String>,
        changes: &mut Vec<(Change, &'static str, String)>,
    ) -> Entry {
        let mut text = |column, label| match row.get(column) {
            cell if self.table.is_export() && before_date(cell).is_none() => cell.trim().to_owned(),
            cell if column == Column::Notes => plain(cell),
            cell => before_date(&tidy(cell)).map_or_else(
                || tidy(cell),
                |typed| {
                    sources.push(format!("{SOURCE_MARK}{label}: {cell}"));
                    changes.push((
                        Change::Guessed,
                        label,
                        format!("{label} {} -> {}", quoted(cell), quoted(&typed)),
                    ));
                    typed
                },
            ),
        };
        let (appearing, morale) =
            (text(Column::Appearing, "No. Appearing"), text(Column::Morale, "Morale"));
        let description = format!("{:.LONGEST_TEXT$}", plain(row.get(Column::Description)));
        let own = text(Column::Notes, "Notes");
        let mut notes = [vec![own], sources, vec![description]].concat();
        notes.retain(|paragraph| !paragraph.is_empty());
        Entry { appearing, morale, notes: notes.join("\n") }
    }

    /// What the user should know of the file as a whole.
    pub fn remarks(&self) -> Vec<String> {
        let has = |column| self.table.has(column);
        let is_judged =
            has(Column::Armor) && !has(Column::AscendingArmor) && !has(Column::DescendingArmor);
        let scale = match self.scale {
            ArmorScale::Ascending => {
                "Armor classes were read as ascending, and taken from 20 (see --armor)."
            }
            ArmorScale::Descending => "Armor classes were read as descending (see --armor).",
        };
        let has_types = has(Column::Treasure) && !self.table.is_export();
        let types = "Treasure letters are kept, and roll on your own types A to Z.";
        let remarks =
            [is_judged.then_some(scale), has_types.then_some(types)].into_iter().flatten();
        remarks.chain(self.lacking.iter().map(|it| it.1)).map(String::from).collect()
    }

    fn is_kept(&self, row: &Row, column: Column, field: Field) -> bool {
        self.table.is_export() && codes::is_code(row, column, field)
    }
}

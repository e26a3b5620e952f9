//! From the free text of a stat block to FRP's codes.

mod armor;
mod attacks;
mod damage;
mod details;
mod experience;
mod hit_dice;
pub mod name;
mod routines;
mod tokens;

pub use armor::ArmorScale;

use super::columns::{Column, EXPORTED};
use super::report::{Change, Note};
use super::table::{Row, Table};
use crate::programs::frp::rules::monster::{Field, Monster};
use crate::programs::frp::rules::statistics::{HitDice, Points};
use crate::storage::Diagnostic;
use crate::video::glyph_of_char;
use tokens::tidy;

/// The fields that a fight needs, the columns that give them, and what is said if there are none.
#[rustfmt::skip]
const ESSENTIALS: [(Field, &[Column], &str); 4] = [
    (Field::ArmorClass, &[Column::Armor, Column::AscendingArmor, Column::DescendingArmor],
        "There is no AC column, so armor classes are blank."),
    (Field::HitDice, &[Column::HitDice, Column::HitPoints],
        "There is no Hit Dice column, so each monster has one die."),
    (Field::Damage, &[Column::Attacks, Column::Damage, Column::Actions],
        "There is no Damage column, so these monsters do not attack."),
    (Field::Experience, &[Column::Experience],
        "There is no XP column, so FRP will ask for the points at each award."),
];

/// A field's text, and how it came from its source.
#[derive(Debug, PartialEq, Eq)]
struct Reading(String, Change);

impl Reading {
    fn converted(text: impl ToString) -> Self {
        Self(text.to_string(), Change::Converted)
    }

    fn guessed(text: impl ToString) -> Self {
        Self(text.to_string(), Change::Guessed)
    }

    /// This reading, marked at least as `change` if `condition` holds.
    fn marked_if(self, condition: bool, change: Change) -> Self {
        Self(self.0, if condition { self.1.max(change) } else { self.1 })
    }
}

/// Converts the rows of one table.
pub struct Converter<'a> {
    table: &'a Table,
    scale: ArmorScale,
}

impl<'a> Converter<'a> {
    pub fn new(table: &'a Table, scale: Option<ArmorScale>) -> Result<Self, Diagnostic> {
        Ok(Self { table, scale: scale.map_or_else(|| ArmorScale::judge(table), Ok)? })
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

    /// The monster of `row`, under `name`, and what was changed.
    pub fn convert(&self, row: &Row, name: &str) -> (Monster, Vec<Note>) {
        let (mut monster, mut notes) = (Monster::default(), Vec::new());
        for ((header, column, field), (source, reading)) in self.readings(row, name) {
            let is_kept = field != Field::Name && self.is_kept(row, column, field);
            let Reading(text, change) =
                if is_kept { Reading::converted(row.get(column)) } else { reading };
            monster.set(field, &text);
            let change = if fits(&text, field) { change } else { change.max(Change::Shortened) };
            let is_same = is_kept || source.is_empty() || source.trim().eq_ignore_ascii_case(&text);
            let label = if field == Field::ArmorClass { "AC" } else { header };
            let note = |change| Note::of_field(change, label, &source, &monster.get(field));
            if let Some(roll) = surprising_roll(field, &text) {
                let note = note(Change::Guessed);
                notes.push(Note { text: format!("{}, which rolls {roll}", note.text), ..note });
            } else if (change != Change::Converted || !is_same) && !self.lacks(field) {
                notes.push(note(change));
            }
        }
        (monster, notes)
    }

    /// What the user should know of the file as a whole.
    pub fn remarks(&self) -> Vec<String> {
        let has = |column| self.table.has(column);
        let ascends = has(Column::Armor) && self.scale == ArmorScale::Ascending;
        let remarks = [
            (ascends, "Armor classes were read as ascending, and taken from 20 (see --armor)."),
            (
                has(Column::Armor) && !ascends,
                "Armor classes were read as descending (see --armor).",
            ),
            (
                has(Column::Treasure) && !self.table.is_export(),
                "Treasure letters are kept, and roll on your own types A to Z.",
            ),
        ];
        let missing = ESSENTIALS.iter().map(|&(field, _, remark)| (self.lacks(field), remark));
        remarks.into_iter().chain(missing).filter(|it| it.0).map(|(_, text)| text.into()).collect()
    }

    /// Whether an essential field has no column. That is told once, and not for each monster.
    fn lacks(&self, field: Field) -> bool {
        let sources = ESSENTIALS.iter().find(|essential| essential.0 == field);
        sources.is_some_and(|(_, columns, _)| !columns.iter().any(|&it| self.table.has(it)))
    }

    /// Each field's source and reading.
    fn readings(
        &self,
        row: &Row,
        name: &str,
    ) -> impl Iterator<Item = ((&'static str, Column, Field), (String, Reading))> {
        let cell = |column| tidy(row.get(column));
        let source = |columns: &[Column]| {
            let cells = columns.iter().map(|&column| row.get(column));
            Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(" | ")
        };
        let read =
            |column, convert: fn(&str) -> Reading| (source(&[column]), convert(&cell(column)));
        let (armor_column, scale) = self.armor_of(row);
        let hit_dice = hit_dice::read(&cell(Column::HitDice), &cell(Column::HitPoints));
        let varies = matches!(HitDice::parse(&hit_dice.0), Some(HitDice::Variable { .. }));
        let (count, damage) =
            attacks::read(&cell(Column::Attacks), &cell(Column::Damage), row.get(Column::Actions));
        let name =
            Reading::converted(name).marked_if(name != self.full_name(row), Change::Shortened);
        let mind = details::mind(&cell(Column::Alignment), &cell(Column::Intelligence));
        EXPORTED.into_iter().zip([
            (source(&[Column::Name]), name),
            (source(&[armor_column]), armor::read(&cell(armor_column), scale)),
            (source(&[Column::HitDice, Column::HitPoints]), hit_dice),
            (source(&[Column::Attacks, Column::Damage, Column::Actions]), damage),
            (source(&[Column::Attacks]), count),
            read(Column::Treasure, details::treasure),
            read(Column::Size, details::size),
            read(Column::LairChance, details::lair_chance),
            read(Column::Movement, details::movement),
            (source(&[Column::Alignment, Column::Intelligence]), mind),
            (source(&[Column::Experience]), experience::read(&cell(Column::Experience), varies)),
        ])
    }

    fn armor_of(&self, row: &Row) -> (Column, ArmorScale) {
        let given = |&(column, _): &(Column, ArmorScale)| !row.get(column).trim().is_empty();
        let labelled = [
            (Column::DescendingArmor, ArmorScale::Descending),
            (Column::AscendingArmor, ArmorScale::Ascending),
        ];
        labelled.into_iter().find(given).unwrap_or((Column::Armor, self.scale))
    }

    /// Whether a cell of an export goes in as it stands. Attacks and damage go together.
    fn is_kept(&self, row: &Row, column: Column, field: Field) -> bool {
        self.table.is_export()
            && match field {
                Field::Attacks | Field::Damage => {
                    fits(row.get(Column::Attacks), Field::Attacks)
                        && fits(row.get(Column::Damage), Field::Damage)
                }
                // A spreadsheet may have put in a separator, as in `1,015`.
                Field::Experience if is_grouped_number(row.get(column)) => false,
                _ => fits(row.get(column), field),
            }
    }
}

/// The monster whose fields are exactly the cells of an export's row, if they all fit.
pub fn verbatim(row: &Row) -> Option<Monster> {
    EXPORTED.iter().try_fold(Monster::default(), |mut monster, &(_, column, field)| {
        monster.set(field, row.get(column));
        fits(row.get(column), field).then_some(monster)
    })
}

fn is_grouped_number(text: &str) -> bool {
    text.split_once([',', '.'])
        .is_some_and(|(high, low)| [high, low].iter().all(|it| it.parse::<u32>().is_ok()))
}

fn fits(text: &str, field: Field) -> bool {
    let is_glyph = |letter| glyph_of_char(letter).is_some() && !matches!(letter, '\t'..='\r');
    text.chars().nth(field.width()).is_none() && text.chars().all(is_glyph)
}

/// What a field in FRP's codes rolls, if that is not what it seems to say.
fn surprising_roll(field: Field, text: &str) -> Option<Points> {
    let is_bare = |entry: &&str| entry.split('-').all(|part| part.trim().parse::<u16>().is_ok());
    match field {
        Field::HitDice if HitDice::parse(text).is_none() => Some(Points::default()),
        Field::Damage => text.split('/').find(is_bare).and_then(Points::parse),
        _ => None,
    }
}

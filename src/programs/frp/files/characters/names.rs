//! DATA.CGU. It is read by position, and only its names are used.

use crate::storage::{Blanks, Diagnostic, Encoding, decode_text};

pub const FILE: &str = "DATA.CGU";

/// A table of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Abilities,
    Races,
    Classes,
    Alignments,
    Skills,
    MinorDisciplines,
    MajorDisciplines,
    AttackModes,
    DefenseModes,
    Coins,
    Statuses,
    /// The one table that is not in the file.
    Sexes,
}

/// For each table in turn: what it names, its first line, the lines to an entry, and its entries.
const LAYOUT: [(&str, usize, usize, usize); Table::Sexes as usize] = [
    ("an ability", 21, 1, 7),
    ("a race", 28, 25, 7),
    ("a class", 203, 6, 26),
    ("an alignment", 359, 1, 9),
    ("a skill", 459, 1, 22),
    ("a minor discipline", 486, 1, 22),
    ("a major discipline", 508, 1, 18),
    ("an attack mode", 526, 1, 5),
    ("a defense mode", 531, 1, 5),
    ("a coin", 582, 1, 5),
    ("a status", 587, 1, 6),
];

/// What the numbers in a character's record stand for.
#[derive(Debug, PartialEq, Eq)]
pub struct Names(Vec<Vec<String>>);

impl Names {
    /// Reads the file. Where a line has been lost or added, numbers stand in place of a name.
    pub fn parse(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = decode_text(bytes, Encoding::Dos, Blanks::Separators).unwrap_or_default();
        let lines = Vec::from_iter(text.lines());
        let table = |&(what, first, step, count): &(&str, usize, usize, usize)| {
            let name = |number: usize| {
                let cause = format!("this line should hold the name of {what}");
                let name = lines.get(number - 1).and_then(|line| name_on(line));
                name.map(String::from).ok_or_else(|| Diagnostic::new(FILE, cause).at_line(number))
            };
            (first..).step_by(step).take(count).map(name).collect()
        };
        let mut tables: Vec<_> = LAYOUT.iter().map(table).collect::<Result<_, _>>()?;
        tables.push(vec!["MALE".into(), "FEMALE".into()]);
        Ok(Self(tables))
    }

    /// The names in `table`, from number 1.
    pub fn all(&self, table: Table) -> &[String] {
        &self.0[table as usize]
    }

    /// The name that has `number` in `table`, or a blank.
    pub fn get(&self, table: Table, number: i64) -> &str {
        let index = usize::try_from(number - 1).ok();
        index.and_then(|index| self.all(table).get(index)).map_or("", String::as_str)
    }
}

/// The first item on `line`, unless that is a number or missing.
fn name_on(line: &str) -> Option<&str> {
    match line.trim_start().strip_prefix('"') {
        Some(quoted) => quoted.split('"').next().map(str::trim_end),
        None => line.split([',', ';', '\t']).next().map(str::trim).filter(|item| {
            !item.is_empty()
                && !item.starts_with(|first: char| first.is_ascii_digit() || first == '-')
        }),
    }
}

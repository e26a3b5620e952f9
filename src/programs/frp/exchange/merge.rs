//! Adding a table's monsters to the bestiary, each under a name of its own.

use rustc_hash::{FxHashMap, FxHashSet};

use super::columns::{Column, EXPORTED};
use super::convert::{ArmorScale, Converter, name, verbatim};
use super::report::{Change, Note, Report, quoted};
use super::table::{Row, Table};
use crate::programs::frp::rules::bestiary::{Bestiary, Refusal};
use crate::programs::frp::rules::monster::{Field, Monster, RECORD_LENGTH};
use crate::storage::Diagnostic;

/// What the user may decide about an import.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    /// Replace monsters of the same name, rather than keeping both.
    pub replace: bool,
    /// Which way the armor classes run, if that is not to be judged from them.
    pub armor: Option<ArmorScale>,
}

/// Adds the monsters of `table` to `bestiary`, which after an error is as it was.
pub fn import(
    table: &Table,
    bestiary: &mut Bestiary,
    choices: Choices,
) -> Result<Report, Diagnostic> {
    let converter = Converter::new(table, choices.armor)?;
    let mut merger = Merger::new(bestiary, choices.replace);
    let rows = merger.sift(table);
    let names = name::distinct(rows.iter().map(|row| converter.full_name(row)).collect());
    merger.claimed.extend(names.iter().cloned());
    for (row, name) in rows.into_iter().zip(names) {
        let (monster, notes) = converter.convert(row, &name);
        merger.place(monster, notes).map_err(|refusal| {
            table.fault(format!("{}: {refusal}; nothing was imported", row.place))
        })?;
    }
    let Merger { merged, mut report, .. } = merger;
    if report.changed_anything() {
        report.remarks.splice(0..0, converter.remarks());
    }
    if !table.unused_headers.is_empty() {
        let headers: Vec<_> = table.unused_headers.iter().map(|header| quoted(header)).collect();
        report.remarks.push(format!("Columns not used: {}.", headers.join(", ")));
    }
    *bestiary = merged;
    Ok(report)
}

struct Merger {
    merged: Bestiary,
    replace: bool,
    /// The monsters that were there before, as an import would have written them.
    present: FxHashSet<[u8; RECORD_LENGTH]>,
    positions: FxHashMap<String, usize>,
    /// The names that this import has given out.
    claimed: FxHashSet<String>,
    report: Report,
}

impl Merger {
    fn new(bestiary: &Bestiary, replace: bool) -> Self {
        let present: Vec<_> = bestiary.monsters().iter().map(retyped).collect();
        Self {
            merged: bestiary.clone(),
            replace,
            positions: present.iter().map(Monster::name).zip(0..).collect(),
            present: present.iter().map(|monster| monster.0).collect(),
            claimed: FxHashSet::default(),
            report: Report::default(),
        }
    }

    /// The rows that may be new monsters. The others are reported.
    fn sift<'a>(&mut self, table: &'a Table) -> Vec<&'a Row> {
        let (mut seen, mut rows) = (FxHashMap::default(), Vec::new());
        for row in &table.rows {
            let exported = table.is_export().then(|| verbatim(row)).flatten();
            if let Some(monster) = exported.filter(|monster| self.present.contains(&monster.0)) {
                self.claimed.insert(monster.name());
                self.report.unchanged += 1;
                continue;
            }
            let name = row.get(Column::Name);

            let reason = if row.is_remark {
                format!("{} has no statistics", quoted(name))
            } else if name::plain(name).is_empty() {
                "it has no name".into()
            } else if row.is_sum() {
                "it sums up the other rows".into()
            } else if let Some(earlier) = seen.insert(&row.cells, &row.place) {
                format!("{} repeats {earlier}", quoted(name))
            } else {
                rows.push(row);
                continue;
            };
            self.report.notes.push((row.place.clone(), Note::of_monster(Change::Skipped, reason)));
        }
        rows
    }

    /// Adds `monster`, unless an earlier import did, under its own name or a numbered one.
    fn place(&mut self, mut monster: Monster, mut notes: Vec<Note>) -> Result<(), Refusal> {
        let wanted = monster.name();
        for number in 2.. {
            if self.present.contains(&monster.0) {
                self.report.unchanged += 1;
                return Ok(());
            }
            let name = monster.name();
            match self.positions.get(&name) {
                Some(&position) if self.replace => {
                    let old = self.merged.monsters()[position];
                    notes.push(Note::of_monster(Change::Replaced, differences(&old, &monster)));
                    self.merged.replace(position, monster);
                    break;
                }
                None if name == wanted || self.claimed.insert(name) => {
                    self.merged.push(monster)?;
                    self.report.added += 1;
                    break;
                }
                _ => monster.set(Field::Name, &name::numbered(&wanted, number)),
            }
        }
        let name = monster.name();
        if name != wanted {
            let text = format!("a different {wanted} is there already; --replace would replace it");
            notes.push(Note::of_monster(Change::Renamed, text));
        }
        self.report.notes.extend(notes.into_iter().map(|note| (name.clone(), note)));
        Ok(())
    }
}

/// `monster` with its name in capitals and spaces for padding, whatever wrote it.
fn retyped(monster: &Monster) -> Monster {
    let mut retyped = Monster::default();
    EXPORTED.iter().for_each(|&(.., field)| retyped.set(field, &monster.get(field)));
    retyped
}

/// What is lost of `old`, so that it can be typed in again.
fn differences(old: &Monster, new: &Monster) -> String {
    let changed = EXPORTED.iter().filter(|&&(.., field)| old.get(field) != new.get(field));
    let told =
        changed.map(|&(header, _, field)| format!("{header} was {}", quoted(&old.get(field))));
    Vec::from_iter(told).join(", ")
}

//! Adding a table's monsters to the bestiary, each under a name of its own.

mod lore;

use rustc_hash::{FxHashMap, FxHashSet};

use super::columns::{Column, EXPORTED};
use super::convert::{ArmorScale, Converted, Converter, name, verbatim};
use super::report::{Change, Report, quoted};
use super::table::{Row, Table};
use crate::programs::frp::rules::bestiary::{Bestiary, Refusal};
use crate::programs::frp::rules::lore::{Entry, Lore};
use crate::programs::frp::rules::monster::{Field, Monster, RECORD_LENGTH};
use crate::storage::{Diagnostic, Severity};

/// What the user may decide about an import.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    /// Replace monsters of the same name, rather than keeping both.
    pub replace: bool,
    /// Which way the armor classes run, if that is not to be judged from them.
    pub armor: Option<ArmorScale>,
}

/// Adds the monsters of `table` to `bestiary` and `lore`, which after an error are as they were.
pub fn import(
    table: &Table,
    bestiary: &mut Bestiary,
    lore: &mut Lore,
    choices: Choices,
) -> Result<Report, Diagnostic> {
    let converter = Converter::new(table, choices.armor)?;
    let present = Vec::from_iter(bestiary.monsters().iter().map(retyped));
    let mut merger = Merger {
        table,
        bestiary: bestiary.clone(),
        lore: lore.clone(),
        replace: choices.replace,
        positions: present.iter().map(Monster::name).zip(0..).collect(),
        present: present.iter().map(|monster| monster.0).collect(),
        claimed: FxHashSet::default(),
        report: Report::default(),
    };
    let rows = merger.sift(&converter);
    let names = name::distinct(rows.iter().map(|row| converter.full_name(row)).collect());
    merger.claimed.extend(names.iter().cloned());
    for (row, name) in rows.into_iter().zip(names) {
        merger.place(converter.convert(row, &name)).map_err(|refusal| {
            let cause = format!("{refusal}; nothing was imported");
            row.place.tell(Severity::Error, cause).in_file(&table.path)
        })?;
    }
    let mut report = merger.report;
    if report.changed_anything() {
        report.remarks = converter.remarks();
    }
    if !table.unused_headers.is_empty() {
        let headers = Vec::from_iter(table.unused_headers.iter().map(|header| quoted(header)));
        report.remarks.push(format!("Columns not used: {}.", headers.join(", ")));
    }
    (*bestiary, *lore) = (merger.bestiary, merger.lore);
    Ok(report)
}

struct Merger<'a> {
    table: &'a Table,
    bestiary: Bestiary,
    lore: Lore,
    replace: bool,
    /// The monsters that were there before, as an import would have written them.
    present: FxHashSet<[u8; RECORD_LENGTH]>,
    positions: FxHashMap<String, usize>,
    /// The names that this import has given out.
    claimed: FxHashSet<String>,
    report: Report,
}

impl<'a> Merger<'a> {
    /// The rows that may be new monsters. The others are reported.
    fn sift(&mut self, converter: &Converter<'_>) -> Vec<&'a Row> {
        let (mut seen, mut rows) = (FxHashMap::default(), Vec::new());
        for row in &self.table.rows {
            let exported = self.table.is_export().then(|| verbatim(row)).flatten();
            if let Some(monster) = exported.filter(|monster| self.present.contains(&monster.0)) {
                self.claimed.insert(monster.name());
                self.revisit(&monster.name(), converter.lore(row, Vec::new(), &mut Vec::new()));
                continue;
            }
            let name = row.get(Column::Name);
            let reason = if row.is_remark {
                format!("{} has no statistics", quoted(name))
            } else if name::plain(name).is_empty() {
                "it has no name".into()
            } else if row.is_sum() {
                "it sums up the other rows".into()
            } else if let Some(earlier) = seen.insert(&row.cells, row.place) {
                format!("{} repeats {earlier}", quoted(name))
            } else {
                rows.push(row);
                continue;
            };
            self.report.list(Change::Skipped, row.place.tell(Severity::Warning, reason));
        }
        rows
    }

    /// Adds a monster, unless an earlier import did, under its own name or a numbered one.
    fn place(
        &mut self,
        Converted { mut monster, lore, changes }: Converted,
    ) -> Result<(), Refusal> {
        let wanted = monster.name();
        for number in 2.. {
            let name = monster.name();
            if self.present.contains(&monster.0) {
                self.revisit(&name, lore);
                return Ok(());
            }
            match self.positions.get(&name) {
                Some(&position) if self.replace => {
                    let mut lost = differences(&self.bestiary.monsters()[position], &monster);
                    lost.extend(self.take_lore(&name, lore));
                    self.report.list_monster(Change::Replaced, &name, lost.join(", "));
                    self.bestiary.replace(position, monster);
                    break;
                }
                None if name == wanted || self.claimed.insert(name.clone()) => {
                    self.bestiary.push(monster)?;
                    self.take_lore(&name, lore);
                    self.report.added += 1;
                    break;
                }
                _ => monster.set(Field::Name, &name::numbered(&wanted, number)),
            }
        }
        let name = monster.name();
        if name != wanted {
            let text = format!("a different {wanted} is there already; --replace would replace it");
            self.report.list_monster(Change::Renamed, &name, text);
        }
        for (change, field, text) in changes {
            match change {
                Change::Converted => self.report.count_routine(field, text),
                _ => self.report.list_monster(change, &name, text),
            }
        }
        Ok(())
    }

    /// The monster's record is there already, but its lore may not be.
    fn revisit(&mut self, name: &str, lore: Entry) {
        let old = self.lore.of(name).clone();
        let lost = self.take_lore(name, lore);
        let is_changed = old != *self.lore.of(name);
        if is_changed && self.replace && !lost.is_empty() {
            return self.report.list_monster(Change::Replaced, name, lost.join(", "));
        }
        self.report.unchanged += 1;
        if lost.is_empty() {
            self.report.annotated += usize::from(is_changed);
        } else {
            self.lore.set(name, old);
            self.report.list_monster(
                Change::Kept,
                name,
                "its notes, morale or number appearing differ; --replace would take the list's",
            );
        }
    }

    /// Takes a list's lore, and returns what was there in its place.
    fn take_lore(&mut self, name: &str, mut new: Entry) -> Vec<String> {
        let lost = lore::combine(self.lore.of(name), &mut new, self.table);
        self.lore.set(name, new);
        lost
    }
}

/// `monster` with its name in capitals and spaces for padding, whatever wrote it.
fn retyped(monster: &Monster) -> Monster {
    let mut retyped = Monster::default();
    EXPORTED.iter().for_each(|&(.., field)| retyped.set(field, &monster.get(field)));
    retyped
}

/// What is lost of `old`, so that it can be typed in again.
fn differences(old: &Monster, new: &Monster) -> Vec<String> {
    let changed = EXPORTED.iter().filter(|&&(.., field)| old.get(field) != new.get(field));
    changed.map(|&(header, _, field)| format!("{header} was {}", quoted(&old.get(field)))).collect()
}

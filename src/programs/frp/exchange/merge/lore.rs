//! A list's lore, over what a monster has already.

use rustc_hash::FxHashSet;

use super::super::columns::EXPORTED_LORE;
use super::super::convert::SOURCE_MARK;
use super::super::report::quoted;
use super::super::table::Table;
use crate::programs::frp::rules::lore::Entry;

/// Adds to `new` what stays of `old`, and tells what does not. Only an export, which had the game
/// master's own notes to begin with, takes any of those away.
pub fn combine(old: &Entry, new: &mut Entry, table: &Table) -> Vec<String> {
    let is_export = table.is_export();
    if !is_export {
        new.notes = joined_notes(&old.notes, &new.notes);
    }
    let parts = [
        (&old.appearing, &mut new.appearing),
        (&old.morale, &mut new.morale),
        (&old.notes, &mut new.notes),
    ];
    let mut lost = Vec::new();
    for ((header, column), (old, new)) in EXPORTED_LORE.into_iter().zip(parts) {
        let is_given = !new.is_empty() || is_export && table.has(column);
        if !is_given || old.trim() == new {
            new.clone_from(old);
        } else if !old.is_empty() {
            lost.push(format!("{header} was {}", quoted(old)));
        }
    }
    lost
}

/// Quotations from an earlier source give way to those from this one.
fn joined_notes(old: &str, new: &str) -> String {
    let [old_lines, new_lines] = [old, new].map(|notes| FxHashSet::from_iter(notes.lines()));
    if new_lines.is_subset(&old_lines) {
        return old.into();
    }
    let own =
        old.lines().filter(|line| !line.starts_with(SOURCE_MARK) && !new_lines.contains(line));
    Vec::from_iter(own.chain(new.lines())).join("\n")
}

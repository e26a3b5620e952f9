//! What an import did.

use std::collections::BTreeMap;
use std::fmt;

use crate::storage::{Diagnostic, Severity};

/// The longest source text that is quoted in full.
const LONGEST_QUOTE: usize = 160;

/// How a value differs from its source, from the most routine to the most in need of a look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// The same value in FRP's codes, from a cell of which every part was understood.
    #[default]
    Converted,
    /// Something had to be left out.
    Shortened,
    /// The source could be read in more than one way, or in none.
    Guessed,
    Renamed,
    Replaced,
    /// The monster was there, with other lore than the list's.
    Kept,
    Skipped,
}

impl Change {
    /// Becomes at least `other`, if `condition` holds.
    pub fn raise_if(&mut self, condition: bool, other: Self) {
        if condition {
            *self = other.max(*self);
        }
    }
}

/// What an import added, and what it changed to make things fit. It prints as text for the user.
#[derive(Debug, Default)]
pub struct Report {
    pub(super) added: usize,
    pub(super) unchanged: usize,
    /// Of the monsters that were there, those that had no lore and now have.
    pub(super) annotated: usize,
    /// By field, how many were routine, and the first of them.
    conversions: BTreeMap<&'static str, (usize, String)>,
    findings: BTreeMap<Change, Vec<Diagnostic>>,
    /// About the file as a whole.
    pub(super) remarks: Vec<String>,
}

impl Report {
    /// Whether there is anything to save.
    pub fn changed_anything(&self) -> bool {
        self.added + self.annotated + self.count(Change::Replaced) > 0
    }

    /// Counts a routine conversion of a field.
    pub(super) fn count_routine(&mut self, field: &'static str, example: String) {
        self.conversions.entry(field).or_insert((0, example)).0 += 1;
    }

    pub(super) fn list(&mut self, change: Change, finding: Diagnostic) {
        self.findings.entry(change).or_default().push(finding);
    }

    pub(super) fn list_monster(&mut self, change: Change, name: &str, cause: impl fmt::Display) {
        let severity = if change == Change::Guessed { Severity::Warning } else { Severity::Note };
        self.list(change, severity.of(format!("{name}: {cause}")));
    }

    fn count(&self, change: Change) -> usize {
        self.findings.get(&change).map_or(0, Vec::len)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let routine: usize = self.conversions.values().map(|(count, _)| count).sum();
        if routine > 0 {
            writeln!(formatter, "Converted ({routine}):")?;
        }
        for (count, example) in self.conversions.values() {
            match count - 1 {
                0 => writeln!(formatter, "  {example}"),
                more => writeln!(formatter, "  {example}, and {more} more"),
            }?;
        }
        for (change, findings) in &self.findings {
            writeln!(formatter, "{change:?} ({}):", findings.len())?;
            findings.iter().try_for_each(|finding| writeln!(formatter, "  {finding}"))?;
        }
        self.remarks.iter().try_for_each(|remark| writeln!(formatter, "{remark}"))?;
        let [replaced, skipped] = [Change::Replaced, Change::Skipped].map(|it| self.count(it));
        let Self { added, unchanged, annotated, .. } = self;
        if *annotated > 0 {
            writeln!(
                formatter,
                "Of those already there, {annotated} gained notes, morale or a number appearing."
            )?;
        }
        writeln!(
            formatter,
            "{added} added, {replaced} replaced, {unchanged} already there, {skipped} skipped."
        )
    }
}

/// `text` in quotes, on one line, and harmless to a terminal.
pub fn quoted(text: &str) -> String {
    let mut letters = text.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
    let start: String = letters.by_ref().take(LONGEST_QUOTE).collect();
    format!("\"{start}{}\"", if letters.next().is_some() { "..." } else { "" })
}

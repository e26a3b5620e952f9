//! What an import did.

use std::fmt;

/// The longest source text that is quoted in full.
const LONGEST_QUOTE: usize = 160;

/// How a value differs from its source, from the most routine to the most in need of a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// The same value in FRP's codes.
    Converted,
    /// Something had to be left out.
    Shortened,
    /// The source could be read in more than one way, or in none.
    Guessed,
    Renamed,
    Replaced,
    Skipped,
}

/// One change to one monster.
#[derive(Clone, Debug)]
pub struct Note {
    pub change: Change,
    /// The header of the field, if it is about one.
    pub field: &'static str,
    pub text: String,
}

impl Note {
    pub fn of_field(change: Change, field: &'static str, source: &str, result: &str) -> Self {
        let text = format!("{field} {} -> {}", quoted(source), quoted(result));
        Self { change, field, text }
    }

    pub fn of_monster(change: Change, text: impl Into<String>) -> Self {
        Self { change, field: "", text: text.into() }
    }
}

/// What an import added, and what it changed to make things fit. It prints as text for the user.
#[derive(Debug, Default)]
pub struct Report {
    pub(super) added: usize,
    pub(super) unchanged: usize,
    /// Each with the monster that it is about.
    pub(super) notes: Vec<(String, Note)>,
    /// About the file as a whole.
    pub(super) remarks: Vec<String>,
}

impl Report {
    /// Whether there is anything to save.
    pub fn changed_anything(&self) -> bool {
        self.added + self.notes_of(Change::Replaced).count() > 0
    }

    fn notes_of(&self, change: Change) -> impl Iterator<Item = &(String, Note)> + Clone {
        self.notes.iter().filter(move |(_, note)| note.change == change)
    }

    /// Routine conversions are counted by field, with an example of each.
    fn write_conversions(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut notes: Vec<_> = self.notes_of(Change::Converted).map(|(_, note)| note).collect();
        notes.sort_by_key(|note| note.field);
        if !notes.is_empty() {
            writeln!(formatter, "Converted ({}):", notes.len())?;
        }
        notes.chunk_by(|first, second| first.field == second.field).try_for_each(
            |alike| match alike.len() - 1 {
                0 => writeln!(formatter, "  {}", alike[0].text),
                more => writeln!(formatter, "  {}, and {more} more", alike[0].text),
            },
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Change::{Guessed, Renamed, Replaced, Shortened, Skipped};
        self.write_conversions(formatter)?;
        for change in [Shortened, Guessed, Renamed, Replaced, Skipped] {
            let notes = self.notes_of(change);
            if notes.clone().next().is_some() {
                writeln!(formatter, "{change:?} ({}):", notes.clone().count())?;
            }
            for (monster, note) in notes {
                writeln!(formatter, "  {monster}: {}", note.text)?;
            }
        }
        self.remarks.iter().try_for_each(|remark| writeln!(formatter, "{remark}"))?;
        let [replaced, skipped] = [Replaced, Skipped].map(|change| self.notes_of(change).count());
        let Self { added, unchanged, .. } = self;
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

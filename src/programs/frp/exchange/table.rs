//! A list of monsters as it was written, whatever its format.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

use super::columns::{Column, EXPORTED};
use crate::programs::frp::rules::bestiary::MAX_MONSTERS;
use crate::storage::{Diagnostic, Severity};

/// The most cells, or JSON values, in a file. With its size, this bounds the memory that it takes.
pub const MAX_VALUES: usize = 2_000_000;
pub const NO_HEADERS: &str =
    "no headers were found: it needs Name and at least one such as AC, Hit Dice, Damage or XP";
/// The names of the rows that a spreadsheet has beneath its data.
const SUMS: [&str; 4] = ["TOTAL", "TOTALS", "SUM", "AVERAGE"];
/// Conversion reads less than this of any cell but the notes, even if most of it is markup.
const LONGEST_CELL: usize = 32 << 10;
/// No more unused headers than this are named.
const MOST_UNUSED: usize = 100;

/// The monsters of a file, as text.
#[derive(Debug, Default)]
pub struct Table {
    pub(super) path: PathBuf,
    pub(super) rows: Vec<Row>,
    pub(super) unused_headers: BTreeSet<String>,
    columns: BTreeSet<Column>,
    has_other_text: bool,
}

/// Where a row is in its file, from 1.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    Line(usize),
    Entry(usize),
}

impl Place {
    /// A finding about the row that is here.
    pub fn tell(self, severity: Severity, cause: impl fmt::Display) -> Diagnostic {
        match self {
            Self::Line(line) => severity.of(cause).at_line(line),
            Self::Entry(_) => severity.of(format!("{self}: {cause}")),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(formatter, "line {number}"),
            Self::Entry(number) => write!(formatter, "entry {number}"),
        }
    }
}

/// One monster's cells.
#[derive(Debug)]
pub struct Row {
    pub place: Place,
    /// A lone cell, which is more likely a heading or a footnote than a monster.
    pub is_remark: bool,
    pub cells: BTreeMap<Column, String>,
}

impl Row {
    pub fn new(place: Place) -> Self {
        Self { place, is_remark: false, cells: BTreeMap::new() }
    }

    /// The cell, which is empty if the column is missing.
    pub fn get(&self, column: Column) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
    }

    /// Fills a cell, unless a better header has. Descriptions add up, each after its header.
    pub fn put(&mut self, column: Column, header: &str, text: &str) -> bool {
        let cell = self.cells.entry(column).or_default();
        let text = if column == Column::Notes {
            text
        } else {
            &text[..text.floor_char_boundary(LONGEST_CELL)]
        };
        match column {
            _ if text.trim_ascii().is_empty() => {}
            Column::Description if ["none", "nil"].contains(&&*text.to_ascii_lowercase()) => {}
            Column::Description => {
                *cell += &format!("{}: {text}\n", header.trim_end_matches("_json"))
            }
            _ if cell.is_empty() => *cell += text,
            _ => return false,
        }
        true
    }

    pub fn is_sum(&self) -> bool {
        SUMS.iter().any(|sum| self.get(Column::Name).eq_ignore_ascii_case(sum))
    }
}

impl Table {
    /// The size of the largest list.
    pub const MAX_BYTES: usize = 64 << 20;

    pub(super) fn new(path: &Path) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// This, if it is a list of monsters.
    pub(super) fn checked(self) -> Result<Self, Diagnostic> {
        if self.rows.is_empty() {
            Err(self.fault("it holds no monsters"))
        } else if self.columns.len() < 2 || !self.has(Column::Name) {
            Err(self.fault(NO_HEADERS))
        } else {
            Ok(self)
        }
    }

    /// Whether it has the columns of our export, and so is written in FRP's own codes.
    pub fn is_export(&self) -> bool {
        EXPORTED.iter().all(|&(_, column, _)| self.has(column))
    }

    /// Whether it has the columns of a game since 2000.
    pub(super) fn is_modern(&self) -> bool {
        self.has(Column::Actions) || self.has(Column::Challenge)
    }

    /// Whether all of the file's text is in the rows.
    pub(super) fn is_read_whole(&self) -> bool {
        !self.has_other_text
    }

    pub(super) fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    /// Notes text that no cell holds, and its header if it has one.
    pub(super) fn pass_over(&mut self, header: &str) {
        let header = header.trim();
        self.has_other_text = true;
        let is_new = !header.is_empty() && !self.unused_headers.contains(header);
        if is_new && self.unused_headers.len() < MOST_UNUSED {
            self.unused_headers.insert(header.into());
        }
    }

    pub(super) fn fault(&self, cause: impl fmt::Display) -> Diagnostic {
        Diagnostic::new(&self.path, cause)
    }

    pub(super) fn push(&mut self, row: Row) -> Result<(), Diagnostic> {
        // Twice over leaves room for headings and repeats.
        if self.rows.len() >= 2 * MAX_MONSTERS {
            return Err(self.fault(format!("it is too long: FRP holds {MAX_MONSTERS} monsters")));
        }
        self.columns.extend(row.cells.keys());
        self.rows.push(row);
        Ok(())
    }
}

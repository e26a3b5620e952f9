//! A list of monsters as it was written, whatever its format.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::columns::{Column, EXPORTED};
use super::{Format, delimited, json};
use crate::programs::frp::rules::bestiary::MAX_MONSTERS;
use crate::storage::{Blanks, Diagnostic, Encoding, decode_text, read_file};

/// The names of the rows that a spreadsheet has beneath its data.
const SUMS: [&str; 4] = ["TOTAL", "TOTALS", "SUM", "AVERAGE"];

/// The monsters of a file, as text.
#[derive(Debug, Default)]
pub struct Table {
    pub(super) path: PathBuf,
    pub(super) rows: Vec<Row>,
    pub(super) has_column: [bool; Column::COUNT],
    pub(super) unused_headers: BTreeSet<String>,
}

/// One monster's cells. Those of missing columns are empty.
#[derive(Debug, Default)]
pub(super) struct Row {
    /// Such as `line 7`.
    pub place: String,
    /// A lone cell, which is more likely a heading or a footnote than a monster.
    pub is_remark: bool,
    pub cells: [String; Column::COUNT],
}

impl Row {
    pub fn get(&self, column: Column) -> &str {
        &self.cells[column as usize]
    }

    pub fn is_sum(&self) -> bool {
        SUMS.iter().any(|sum| self.get(Column::Name).eq_ignore_ascii_case(sum))
    }
}

impl Table {
    /// The size of the largest list.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Reads a file.
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::parse(path, &read_file(path, Self::MAX_BYTES)?)
    }

    /// Reads CSV or JSON, as the extension of `path` says or else as the text looks.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = decode_text(bytes, Encoding::Utf8, Blanks::Separators)
            .map_err(|it| it.in_file(path))?;
        let looks =
            if text.trim_start().starts_with(['[', '{']) { Format::Json } else { Format::Csv };
        let mut table = Self { path: path.into(), ..Self::default() };
        match Format::of(path).unwrap_or(looks) {
            Format::Csv => delimited::read(&text, &mut table)?,
            Format::Json => json::read(&text, &mut table)?,
        }
        if table.rows.is_empty() {
            return Err(table.fault("it holds no monsters"));
        }
        if table.has_column.iter().filter(|&&has| has).count() < 2 || !table.has(Column::Name) {
            return Err(table.fault(NO_HEADERS));
        }
        Ok(table)
    }

    /// Whether it has the columns of our export, and so is written in FRP's own codes.
    pub fn is_export(&self) -> bool {
        EXPORTED.iter().all(|&(_, column, _)| self.has(column))
    }

    pub(super) fn has(&self, column: Column) -> bool {
        self.has_column[column as usize]
    }

    pub(super) fn fault(&self, cause: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::new(&self.path, cause)
    }

    pub(super) fn push(&mut self, row: Row) -> Result<(), Diagnostic> {
        // Twice over leaves room for headings and repeats.
        if self.rows.len() >= 2 * MAX_MONSTERS {
            return Err(self.fault(format!("it is too long: FRP holds {MAX_MONSTERS} monsters")));
        }
        self.rows.push(row);
        Ok(())
    }
}

pub(super) const NO_HEADERS: &str =
    "no headers were found: it needs Name and at least one such as AC, Hit Dice, Damage or XP";

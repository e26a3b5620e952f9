//! A difference in words.

use std::fmt::{self, Formatter};

use super::reader::{Reader, Sighting, hex};
use super::{Difference, Layout};
use crate::video::{Position, ROWS, at};

/// A report lists a screenful of rows, shows the first few, and spells out a few runs of each.
const LISTED_ROWS: usize = ROWS;
const SHOWN_ROWS: usize = 6;
const SHOWN_RUNS: usize = 4;

const SIDES: [&str; 2] = ["expected", "actual"];

impl Difference<'_> {
    /// One line that says how much differs.
    fn summary(&self) -> String {
        let border = if self.in_border { " and the border" } else { "" };
        match (self.layout, self.cells.len(), self.pixels) {
            (_, _, 0) => "the sizes differ".into(),
            (None, _, 1) => "1 pixel differs".into(),
            (None, _, pixels) => format!("{pixels} pixels differ"),
            (_, 0, _) => "the border differs".into(),
            (_, 1, _) if !self.in_border => "1 cell differs".into(),
            (_, 1, _) => "1 cell and the border differ".into(),
            (_, cells, _) => format!("{cells} cells{border} differ"),
        }
    }

    fn write_sizes(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for (side, picture) in SIDES.iter().zip([self.expected, self.actual]) {
            let layout = Layout::detect(&[picture]);
            let layout = layout.map_or("not a text screen".into(), |layout| layout.to_string());
            let (width, height) = (picture.size.width, picture.size.height);
            writeln!(out, "  {side:8} {width}x{height} pixels: {layout}")?;
        }
        Ok(())
    }

    fn write_cells(&self, out: &mut Formatter<'_>, layout: Layout) -> fmt::Result {
        let cells: Vec<_> = self.cells.iter().copied().collect();
        let rows: Vec<_> = cells.chunk_by(|one, next| one.row == next.row).collect();
        let readers = [self.expected, self.actual].map(|picture| Reader::new(picture, layout));
        let shown_rows = if readers.iter().all(Reader::is_exact) { SHOWN_ROWS } else { 0 };
        for (index, cells) in rows.iter().take(LISTED_ROWS).enumerate() {
            let gap = if index <= shown_rows { "\n" } else { "" };
            let runs: Vec<_> =
                cells.chunk_by(|one, next| one.right(1) == *next).map(span).collect();
            writeln!(out, "{gap}Row {}, {} {}", cells[0].row, noun(cells), runs.join(", "))?;
            if index < shown_rows {
                let columns = 0..layout.area.width();
                let read = |reader: &Reader<'_>| {
                    columns.clone().map(|column| reader.read(at(cells[0].row, column))).collect()
                };
                write_row(out, cells, &readers.each_ref().map(read))?;
            }
        }
        if rows.len() > LISTED_ROWS {
            writeln!(out, "More rows that differ: {}", rows.len() - LISTED_ROWS)?;
        }
        Ok(())
    }
}

impl fmt::Display for Difference<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}{}", self.summary(), if self.in_blinking { " in blinking" } else { "" })?;
        if self.in_blinking {
            writeln!(out, "Below, whatever blinks is dark. A PNG of one frame has no blinking.")?;
        }
        let Some(first) = self.first else { return self.write_sizes(out) };
        if let Some(layout) = self.layout {
            self.write_cells(out, layout)?;
        }
        let [expected, actual] = [self.expected, self.actual].map(|side| hex(side.pixel(first)));
        let Position { row: y, column: x } = first;
        writeln!(
            out,
            "\nFirst pixel that differs: x {x}, y {y}, expected {expected}, actual {actual}"
        )
    }
}

/// The row's text on both sides, marks under `cells`, and their attributes.
fn write_row(
    out: &mut Formatter<'_>,
    cells: &[Position],
    rows: &[Vec<Sighting>; 2],
) -> fmt::Result {
    for (side, row) in SIDES.iter().zip(rows) {
        writeln!(out, "  {side:8} |{}|", text(row))?;
    }
    let mut marks = String::new();
    for cell in cells {
        marks += &format!("{:>1$}", '^', cell.column + 1 - marks.len());
    }
    writeln!(out, "  {:8}  {marks}", "")?;
    let alike = |one: &Position, next: &Position| {
        one.right(1) == *next
            && rows.iter().all(|row| row[one.column].look == row[next.column].look)
    };
    let runs: Vec<_> = cells.chunk_by(alike).collect();
    for run in runs.iter().take(SHOWN_RUNS) {
        let [expected, actual] = rows.each_ref().map(|row| {
            let sightings = &row[run[0].column..][..run.len()];
            format!("\"{}\" {}", text(sightings), sightings[0].look)
        });
        writeln!(out, "  {} {}: expected {expected}; actual {actual}", noun(run), span(run))?;
    }
    if runs.len() > SHOWN_RUNS {
        writeln!(out, "  and {} more", runs.len() - SHOWN_RUNS)?;
    }
    Ok(())
}

fn text(sightings: &[Sighting]) -> String {
    sightings.iter().map(|sighting| sighting.character).collect()
}

fn noun(cells: &[Position]) -> &'static str {
    if cells.len() == 1 { "column" } else { "columns" }
}

fn span(run: &[Position]) -> String {
    match run {
        [first, .., last] => format!("{}-{}", first.column, last.column),
        _ => run.iter().map(|cell| cell.column.to_string()).collect(),
    }
}

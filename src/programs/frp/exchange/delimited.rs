//! CSV, with any of the usual separators.

use csv::{Reader, ReaderBuilder, StringRecord, Terminator, WriterBuilder};

use super::columns::Column;
use super::json::cell_text;
use super::sheet::Sheet;
use super::table::{MAX_VALUES, NO_HEADERS, Place, Row, Table};
use crate::Error;
use crate::storage::{Diagnostic, parse_number};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The header may lie under a title, but no deeper than this.
const ROWS_SEARCHED_FOR_HEADER: usize = 50;
const MAX_COLUMNS: usize = 1000;
/// Before a cell, this makes a spreadsheet take it as text.
const TEXT_MARK: char = '\'';
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn read(text: &str, table: &mut Table) -> Result<(), Diagnostic> {
    if text.bytes().filter(|byte| SEPARATORS.contains(byte)).count() > MAX_VALUES {
        return Err(table.fault(format!("it has more than {MAX_VALUES} cells")));
    }
    let headers = SEPARATORS.iter().filter_map(|&separator| find_header(text, separator));
    let (header, reader) = headers
        .max_by_key(|(header, _)| header.iter().filter_map(Column::headed).count())
        .ok_or_else(|| table.fault(NO_HEADERS))?;
    if header.len() > MAX_COLUMNS {
        return Err(table.fault(format!("it has more than {MAX_COLUMNS} columns")));
    }
    if line_of(&header, text) > 1 {
        table.pass_over("");
    }
    let (mut columns, mut others) = (Vec::new(), Vec::new());
    for (place, title) in header.iter().enumerate() {
        match Column::headed(title) {
            Some((column, rank)) => columns.push((rank, place, column)),
            None if title.trim().is_empty() => others.push(place),
            None => table.pass_over(title),
        }
    }
    columns.sort_unstable();
    for record in reader.into_records() {
        let record = record.map_err(|error| table.fault(error))?;
        let is_filled = |cell: &str| !cell.trim().is_empty();
        let filled = record.iter().filter(|cell| is_filled(cell)).count();
        if filled == 0 || record == header {
            continue;
        }
        let line = line_of(&record, text);
        if let Some(cause) = misalignment(&record, header.len()) {
            return Err(table.fault(cause).at_line(line));
        }
        let mut row = Row { is_remark: filled == 1, ..Row::new(Place::Line(line)) };
        for &(_, place, column) in &columns {
            let cell = unmarked(record.get(place).unwrap_or_default().trim_matches(' '));
            if !row.put(column, &header[place], &cell_text(column, cell)) {
                table.pass_over(&header[place]);
            }
        }
        if others.iter().map_while(|&place| record.get(place)).any(is_filled) {
            table.pass_over("");
        }
        table.push(row)?;
    }
    Ok(())
}

pub fn write(sheet: &Sheet) -> Result<Vec<u8>, Error> {
    // Excel needs the mark to see UTF-8, and other readers are better off without it.
    let is_ascii = sheet.rows.iter().flatten().all(|cell| cell.is_ascii());
    let start = Vec::from(if is_ascii { "" } else { BYTE_ORDER_MARK });
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(start);
    writer.write_record(sheet.columns.iter().map(|(header, _)| header))?;
    for row in &sheet.rows {
        writer.write_record(row.iter().map(|cell| marked(cell)))?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// The first row with a name column and another that is known, and a reader for what follows.
fn find_header(text: &str, separator: u8) -> Option<(StringRecord, Reader<&[u8]>)> {
    let mut builder = ReaderBuilder::new();
    let mut reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let header = reader.records().take(ROWS_SEARCHED_FOR_HEADER).flatten().find(|record| {
        let known = Vec::from_iter(record.iter().filter_map(Column::headed).map(|it| it.0));
        known.len() > 1 && known.contains(&Column::Name)
    })?;
    Some((header, reader))
}

/// The reader puts a record at the blank lines before it.
fn line_of(record: &StringRecord, text: &str) -> usize {
    record.position().map_or(1, |start| {
        let blank_lines = text.bytes().skip(start.byte() as usize).take_while(|&it| it == b'\n');
        start.line() as usize + blank_lines.count()
    })
}

/// Why the cells of `record` cannot be trusted to lie under their headers.
fn misalignment(record: &StringRecord, columns: usize) -> Option<String> {
    if record.iter().skip(columns).any(|cell| !cell.trim().is_empty()) {
        let cells = record.len();
        Some(format!("it has {cells} cells under {columns} headers; quote a cell with a separator"))
    } else {
        let runs_on = record.iter().next_back().is_some_and(|last| last.contains('\n'));
        (runs_on && record.len() < columns).then(|| "a quotation mark is not closed".into())
    }
}

/// Whether a spreadsheet would run `cell` as a formula, or turn it into a date or another number.
fn needs_mark(cell: &str) -> bool {
    let is_whole_number =
        parse_number::<u32>(cell).is_some_and(|number| number.to_string() == cell);
    let looks_numeric = cell.starts_with(|first: char| first.is_ascii_digit())
        && cell.chars().all(|it| it.is_ascii_digit() || "/-:.,% Ee".contains(it));
    cell.starts_with(|first: char| !first.is_alphanumeric()) || looks_numeric && !is_whole_number
}

fn marked(cell: &str) -> String {
    if needs_mark(cell) { format!("{TEXT_MARK}{cell}") } else { cell.into() }
}

fn unmarked(cell: &str) -> &str {
    cell.strip_prefix(TEXT_MARK).filter(|rest| needs_mark(rest)).unwrap_or(cell)
}

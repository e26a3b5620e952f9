//! CSV, with any of the usual separators.

use csv::{Reader, ReaderBuilder, StringRecord, Terminator, WriterBuilder};

use super::columns::{Column, EXPORTED};
use super::table::{NO_HEADERS, Row, Table};
use crate::Error;
use crate::programs::frp::rules::monster::Monster;
use crate::storage::Diagnostic;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The header may lie under a title, but no deeper than this.
const ROWS_SEARCHED_FOR_HEADER: usize = 50;
/// Before a cell, this makes a spreadsheet take it as text.
const TEXT_MARK: char = '\'';
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn read(text: &str, table: &mut Table) -> Result<(), Diagnostic> {
    // The reader counts lines by their line feeds, and puts a record at the blank lines before it.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let headers = SEPARATORS.iter().filter_map(|&separator| find_header(&text, separator));
    let (header, reader) = headers
        .max_by_key(|(header, _)| header.iter().filter_map(Column::headed).count())
        .ok_or_else(|| table.fault(NO_HEADERS))?;
    let columns: Vec<_> = header.iter().map(|title| claim(title, table)).collect();
    for record in reader.into_records() {
        let record = record.map_err(|error| table.fault(error))?;
        let filled = record.iter().filter(|cell| !cell.trim().is_empty()).count();
        if filled == 0 || record == header {
            continue;
        }
        let line = line_of(&record, &text);
        if let Some(cause) = misalignment(&record, columns.len()) {
            return Err(table.fault(cause).at_line(line));
        }
        let mut row =
            Row { place: format!("line {line}"), is_remark: filled == 1, ..Row::default() };
        for (column, cell) in columns.iter().zip(&record) {
            if let &Some(column) = column {
                row.cells[column as usize] = unmarked(cell.trim_matches(' ')).into();
            }
        }
        table.push(row)?;
    }
    Ok(())
}

pub fn write(monsters: &[Monster]) -> Result<Vec<u8>, Error> {
    // Excel needs the mark to see UTF-8, and other readers are better off without it.
    let is_ascii = monsters.iter().all(|&monster| String::from(monster).is_ascii());
    let start = Vec::from(if is_ascii { "" } else { BYTE_ORDER_MARK });
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(start);
    writer.write_record(EXPORTED.map(|(header, ..)| header))?;
    for monster in monsters {
        writer.write_record(EXPORTED.map(|(.., field)| marked(monster.get(field))))?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// The first row with a name column and another that is known, and a reader for what follows.
fn find_header(text: &str, separator: u8) -> Option<(StringRecord, Reader<&[u8]>)> {
    let mut builder = ReaderBuilder::new();
    let mut reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let header = reader.records().take(ROWS_SEARCHED_FOR_HEADER).flatten().find(|record| {
        let known: Vec<_> = record.iter().filter_map(Column::headed).collect();
        known.len() > 1 && known.contains(&Column::Name)
    })?;
    Some((header, reader))
}

/// The column under `title`, unless it is unknown or an earlier one has the same meaning.
fn claim(title: &str, table: &mut Table) -> Option<Column> {
    let column = Column::headed(title).filter(|&column| !table.has(column));
    match column {
        Some(column) => table.has_column[column as usize] = true,
        None if title.trim().is_empty() => {}
        None => _ = table.unused_headers.insert(title.trim().into()),
    }
    column
}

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
    let is_whole_number = cell.parse::<u32>().is_ok_and(|number| number.to_string() == cell);
    let looks_numeric = cell.starts_with(|first: char| first.is_ascii_digit())
        && cell.chars().all(|it| it.is_ascii_digit() || "/-:.,% Ee".contains(it));
    cell.starts_with(|first: char| !first.is_alphanumeric()) || looks_numeric && !is_whole_number
}

fn marked(cell: String) -> String {
    if needs_mark(&cell) { format!("{TEXT_MARK}{cell}") } else { cell }
}

fn unmarked(cell: &str) -> &str {
    cell.strip_prefix(TEXT_MARK).filter(|rest| needs_mark(rest)).unwrap_or(cell)
}

//! TABLE.FRP: the pages behind Alt-F1 to Alt-F10.

use crate::storage::{Blanks, Diagnostic, Encoding, decode_text, number_in};

pub const FILE: &str = "TABLE.FRP";
const TABLES: usize = 10;
const MAX_PAGES: usize = 100;
const PAGE_LINES: usize = 21;

/// The lines of one screen.
pub type Page = Vec<String>;

/// The ten tables. One that the file does not define has no pages.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tables([Vec<Page>; TABLES]);

/// What a line is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// `F2`, or as the 1989 manual has it, `F2 --- a remark`.
    Table(usize),
    /// `F2 tolls`, which starts its table unless a plainer line does.
    NamedTable(usize),
    /// `F2 and more words`, which is text, and also starts its table unless a plainer line does.
    Mention(usize),
    /// `P`, or `P --- a remark`.
    Page,
    Text,
}

impl Kind {
    fn of(line: &str) -> Self {
        let key_length = line.find(|letter: char| !letter.is_alphanumeric());
        let (key, rest) = line.split_at(key_length.unwrap_or(line.len()));
        let is_plain = rest.is_empty() || rest.trim_start().starts_with("--");
        match key.strip_prefix('F').and_then(|number| number_in(number, 1..=TABLES).ok()) {
            Some(table) if is_plain => Self::Table(table),
            Some(table) if rest.trim_start().chars().all(char::is_alphabetic) => {
                Self::NamedTable(table)
            }
            Some(table) => Self::Mention(table),
            None if key == "P" && is_plain => Self::Page,
            None => Self::Text,
        }
    }
}

impl Tables {
    /// Reads the file. Text above the first table is a comment.
    pub fn parse(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = decode_text(bytes, Encoding::Dos, Blanks::Layout)?;
        let lines = Vec::from_iter(text.lines().map(|line| (line, Kind::of(line))));
        let is_used = |wanted| lines.iter().any(|&(_, kind)| kind == wanted);
        let plain = Vec::from_iter((1..=TABLES).filter(|&table| is_used(Kind::Table(table))));
        let named = Vec::from_iter((1..=TABLES).filter(|&table| is_used(Kind::NamedTable(table))));
        // The tables that are being filled, each with whether its next line starts a page.
        let (mut tables, mut open) = (Self::default(), Vec::new());
        for (&(line, kind), number) in lines.iter().zip(1..) {
            match kind {
                Kind::Table(table) => open = vec![(table, true)],
                Kind::NamedTable(table) if !plain.contains(&table) => open = vec![(table, true)],
                Kind::Page => open.iter_mut().for_each(|(_, starts_page)| *starts_page = true),
                _ => {
                    let started = match kind {
                        Kind::Mention(table) if open.is_empty() => Some(table),
                        Kind::Mention(table) if tables.pages(table).is_empty() => Some(table)
                            .filter(|table| {
                                !plain.contains(table)
                                    && !named.contains(table)
                                    && *table != open[0].0
                            }),
                        _ => None,
                    };
                    open.truncate(if started.is_some() { 1 } else { 2 });
                    for (table, starts_page) in &mut open {
                        tables
                            .add(*table, line, std::mem::take(starts_page))
                            .map_err(|error| error.at_line(number))?;
                    }
                    open.extend(started.map(|table| (table, true)));
                }
            }
        }
        Ok(tables)
    }

    fn add(&mut self, table: usize, line: &str, starts_page: bool) -> Result<(), Diagnostic> {
        let pages = &mut self.0[table - 1];
        match pages.last_mut().filter(|_| !starts_page) {
            Some(page) if page.len() < PAGE_LINES => page.push(line.into()),
            // A blank line under a full page does not deserve a page of its own.
            Some(_) if line.is_empty() => {}
            _ => pages.push(vec![line.into()]),
        }
        let too_long =
            || Diagnostic::new(FILE, format!("table F{table} has more than {MAX_PAGES} pages"));
        if pages.len() > MAX_PAGES { Err(too_long()) } else { Ok(()) }
    }

    /// The pages of the table with this number, from 1.
    pub fn pages(&self, number: usize) -> &[Page] {
        self.0.get(number.wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }
}

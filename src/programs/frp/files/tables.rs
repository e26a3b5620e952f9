//! TABLE.FRP: the pages behind Alt-F1 to Alt-F10.

use super::lines::decode;
use crate::storage::Diagnostic;

pub const FILE: &str = "TABLE.FRP";
const TABLES: usize = 10;
const MAX_PAGES: usize = 100;
const PAGE_LINES: usize = 21;
const TAB_STOP: usize = 8;

/// The lines of one screen.
pub type Page = Vec<String>;

/// The ten tables. One that the file does not define has no pages.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tables([Vec<Page>; TABLES]);

impl Tables {
    /// Reads the file. Text above the first table is a comment.
    pub fn parse(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let (mut tables, mut table, mut starts_page) = (Self::default(), None, true);
        for (line, number) in decode(bytes).lines().zip(1..) {
            if let Some(started) = table_started_by(line) {
                (table, starts_page) = (Some(started), true);
            } else if line.split([' ', '\t']).next() == Some("P") {
                starts_page = true;
            } else if let Some(table) = table {
                let pages = &mut tables.0[table - 1];
                let open_page = pages.last_mut().filter(|_| !starts_page);
                match open_page {
                    Some(page) if page.len() < PAGE_LINES => page.push(with_tabs_expanded(line)),
                    // A blank line under a full page does not deserve a page of its own.
                    Some(_) if line.trim().is_empty() => {}
                    _ => pages.push(vec![with_tabs_expanded(line)]),
                }
                starts_page = false;
                if pages.len() > MAX_PAGES {
                    let cause = format!("table F{table} has more than {MAX_PAGES} pages");
                    return Err(Diagnostic::new(FILE, cause).at_line(number));
                }
            }
        }
        Ok(tables)
    }

    /// The pages of the table with this number, from 1.
    pub fn pages(&self, number: usize) -> &[Page] {
        self.0.get(number.wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }
}

fn table_started_by(line: &str) -> Option<usize> {
    let digits = line.strip_prefix('F')?.split(|letter: char| !letter.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|number| (1..=TABLES).contains(number))
}

fn with_tabs_expanded(line: &str) -> String {
    let Some((columns, last)) = line.rsplit_once('\t') else { return line.into() };
    let padded = |column: &str| {
        let width = (column.chars().count() + 1).next_multiple_of(TAB_STOP);
        column.chars().chain(std::iter::repeat(' ')).take(width).collect::<String>()
    };
    columns.split('\t').map(padded).collect::<String>() + last
}

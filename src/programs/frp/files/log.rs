//! LOG.TXT: every roll and event, in UTF-8. It only ever grows, so it is appended to.

use std::rc::Rc;

use chrono::{NaiveDate, NaiveDateTime};

use crate::storage::{Blanks, Diagnostic, Encoding, Folder, decode_text};

pub const FILE: &str = "LOG.TXT";
/// How much of the log's end can be scrolled through: some thousands of lines.
const RECENT_BYTES: usize = 256 << 10;

/// The end of the file as it was at the start, and every entry since.
#[derive(Clone, PartialEq, Eq)]
pub struct Log {
    text: Rc<String>,
    date: Option<NaiveDate>,
}

impl Log {
    /// Reads the last whole lines of the file. One that cannot be read has none.
    pub fn load(folder: &Folder) -> Self {
        let bytes = folder.read_end(FILE, RECENT_BYTES);
        let first_end = bytes.iter().position(|&byte| byte == b'\n');
        let start = first_end.filter(|_| bytes.len() == RECENT_BYTES).map_or(0, |end| end + 1);
        let text = decode_text(&bytes[start..], Encoding::Dos, Blanks::Layout);
        Self { text: text.unwrap_or_default().into(), date: None }
    }

    /// Adds an entry, under a heading if it is the first of this run or of its day.
    pub fn add(&mut self, time: NaiveDateTime, entry: &str) {
        let text = Rc::make_mut(&mut self.text);
        if self.date.replace(time.date()) != Some(time.date()) {
            text.extend(text.chars().next_back().is_some_and(|last| last != '\n').then_some('\n'));
            *text += &format!("=== {} ===\n", time.format("%A %-d %B %Y"));
        }
        *text += &format!("{}  {entry}\n", time.format("%H:%M:%S"));
    }

    /// Appends to the file what has been added since the log was as `saved`.
    pub fn save(&self, folder: &Folder, saved: &Self) -> Result<(), Diagnostic> {
        folder.append(FILE, &self.text.as_bytes()[saved.text.len()..])
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.lines()
    }
}

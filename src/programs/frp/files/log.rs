//! LOG.TXT: every roll and event, in UTF-8. It only ever grows, so it is appended to.

use chrono::{NaiveDate, NaiveDateTime};

use crate::storage::{Diagnostic, Folder};

pub const FILE: &str = "LOG.TXT";
/// How much of the log's end can be scrolled through: some thousands of lines.
const RECENT_BYTES: usize = 256 << 10;

/// The entries that are not yet in the file.
#[derive(Debug, Default)]
pub struct Log {
    unsaved: String,
    date: Option<NaiveDate>,
}

impl Log {
    /// Adds an entry, under a heading if it is the first of this run or of its day.
    pub fn add(&mut self, time: NaiveDateTime, entry: &str) {
        if self.date.replace(time.date()) != Some(time.date()) {
            self.unsaved += &format!("=== {} ===\n", time.format("%A %-d %B %Y"));
        }
        self.unsaved += &format!("{}  {entry}\n", time.format("%H:%M:%S"));
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Appends the new entries to the file.
    pub fn save(&mut self, folder: &Folder) -> Result<(), Diagnostic> {
        if !self.is_saved() {
            folder.append(FILE, self.unsaved.as_bytes())?;
            self.unsaved.clear();
        }
        Ok(())
    }

    /// The last lines, saved or not. If the file cannot be read, they are the unsaved ones.
    pub fn recent(&self, folder: &Folder) -> Vec<String> {
        let mut bytes = folder.read_end(FILE, RECENT_BYTES);
        bytes.extend(last_bytes(self.unsaved.as_bytes()));
        let starts_within_a_line = bytes.len() >= RECENT_BYTES;
        let text = String::from_utf8_lossy(last_bytes(&bytes));
        text.lines().skip(starts_within_a_line.into()).map(String::from).collect()
    }
}

fn last_bytes(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.len().saturating_sub(RECENT_BYTES)..]
}

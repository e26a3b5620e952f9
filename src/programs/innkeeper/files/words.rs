//! Files that hold only numbers.

use crate::storage::{Blanks, Diagnostic, Encoding, Severity, decode_text};

/// What `read` makes of each word in a file, with its line. An error from `read` is a cause.
pub fn read_words<T>(
    bytes: &[u8],
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<(usize, T)>, Diagnostic> {
    let text = decode_text(bytes, Encoding::Dos, Blanks::Separators)?;
    let lines = (1..).zip(text.lines());
    let words = lines.flat_map(|(line, text)| text.split_whitespace().map(move |it| (line, it)));
    let read_at = |(line, word)| match read(word) {
        Ok(value) => Ok((line, value)),
        Err(cause) => Err(Severity::Error.of(cause).at_line(line)),
    };
    words.map(read_at).collect()
}

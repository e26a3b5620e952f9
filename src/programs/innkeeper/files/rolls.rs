//! The file behind `--rolls`.

use std::path::Path;

use super::numbered_words;
use crate::storage::{Blanks, Diagnostic, Encoding, read_text};

const LIMIT_BYTES: usize = 16 << 20;

/// Reads a file of rolls.
pub fn read_rolls(path: &Path) -> Result<Vec<f64>, Diagnostic> {
    parse_rolls(path, &read_text(path, LIMIT_BYTES, Encoding::Utf8, Blanks::Layout)?)
}

/// Reads numbers from 0 to below 1, with white space between; `path` is for naming faults.
pub fn parse_rolls(path: &Path, text: &str) -> Result<Vec<f64>, Diagnostic> {
    let roll = |(line, word): (usize, &str)| {
        word.parse().ok().filter(|roll| (0.0..1.0).contains(roll)).ok_or_else(|| {
            let cause = format!("'{word:.20}' is not a roll from 0 to below 1, such as 0.25");
            Diagnostic::new(path, cause).at_line(line)
        })
    };
    numbered_words(text).map(roll).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolls_are_read_past_empty_lines() {
        assert_eq!(parse_rolls(Path::new(""), "0\r\n\r\n .5 1e-2\n"), Ok(vec![0.0, 0.5, 0.01]));
    }

    #[test]
    fn a_bad_roll_is_named_with_its_line() {
        for bad in ["1", "-0.1", "NaN", "0,5"] {
            let error = parse_rolls(Path::new("r"), &format!("0.5\n\n{bad}")).unwrap_err();
            assert!(error.to_string().starts_with(&format!("r, line 3: '{bad}'")), "{error}");
        }
    }
}

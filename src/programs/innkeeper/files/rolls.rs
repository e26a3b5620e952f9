//! The file behind `--rolls`.

use std::path::Path;

use super::words::read_words;
use crate::storage::{Diagnostic, parse_number, read_file};

const LIMIT_BYTES: usize = 16 << 20;

/// Reads a file of rolls.
pub fn read_rolls(path: &Path) -> Result<Vec<f64>, Diagnostic> {
    parse_rolls(&read_file(path, LIMIT_BYTES)?).map_err(|fault| fault.in_file(path))
}

/// Reads numbers from 0 to below 1, with white space between.
pub fn parse_rolls(file: &[u8]) -> Result<Vec<f64>, Diagnostic> {
    let roll = |word: &str| {
        let roll = parse_number(word).filter(|roll| (0.0..1.0).contains(roll));
        roll.ok_or_else(|| format!("\"{word:.20}\" is not a roll from 0 to below 1, such as 0.25"))
    };
    Ok(read_words(file, roll)?.into_iter().map(|(_, roll)| roll).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolls_are_read_past_empty_lines() {
        assert_eq!(parse_rolls(b"0\r\n\r\n .5 1e-2\n"), Ok(vec![0.0, 0.5, 0.01]));
    }

    #[test]
    fn a_bad_roll_is_named_with_its_line() {
        for bad in ["1", "-0.1", "NaN", "0,5"] {
            let error = parse_rolls(format!("0.5\n\n{bad}").as_bytes()).unwrap_err();
            assert!(error.to_string().starts_with(&format!("line 3: \"{bad}\"")), "{error}");
        }
    }
}

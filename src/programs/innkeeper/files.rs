//! Character files, and lists of rolls.

mod record;
mod register;
mod rolls;

pub use record::{Record, format_character, parse_character};
pub use rolls::{parse_rolls, read_rolls};

pub(super) use register::{Guest, Register};

/// The words of a file that holds only numbers, each with its line.
fn numbered_words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // The Apple ended its lines with a carriage return alone.
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).flat_map(|(number, line)| line.split_whitespace().map(move |it| (number, it)))
}

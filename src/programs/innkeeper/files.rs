//! Character files, and lists of rolls.

mod record;
mod register;
mod rolls;
mod words;

pub use record::{Record, format_character, parse_character};
pub use rolls::{parse_rolls, read_rolls};

pub(super) use register::{Guest, Lodger, Register};

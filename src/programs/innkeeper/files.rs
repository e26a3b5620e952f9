//! Saved characters, levels, and lists of rolls.

mod level;
mod library;
mod lodger;
mod record;
mod register;
mod rolls;
mod words;

pub use level::parse_level;
pub use library::{Library, check_level};
pub use lodger::SideFile;
pub use record::{Record, format_character, parse_character};
pub use rolls::{parse_rolls, read_rolls};

pub(super) use lodger::Lodger;
pub(super) use register::{Guest, Register};

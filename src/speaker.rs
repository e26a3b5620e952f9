//! The PC speaker: pitches from the timer, BASIC's sound statements, and samples.
//!
//! ```
//! use retropc::speaker::{Note, Pitch, Player};
//!
//! assert_eq!(Pitch::from_hertz(440).divisor(), 2711);
//! let tune: Vec<Note> = Player::default().play("T180 O2 L8 CEG>C")?.notes;
//! assert_eq!(tune[0].pitch, Some(Pitch::from_hertz(262)));
//! # Ok::<(), retropc::speaker::PlayError>(())
//! ```

mod note;
mod play;
mod synth;
mod track;

pub use note::{Note, Pitch};
pub use play::{PlayError, Player, Tune};
pub use synth::{DEFAULT_VOLUME, SAMPLE_RATE, Synth};
pub use track::{Change, Track};

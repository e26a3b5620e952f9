//! Trellis plays text adventures from five text files, with the data model of Soft Rock
//! Software's interpreter of that name. `docs/trellis.md` describes the files and TScript.

mod files;
mod rules;
mod screens;

pub use files::{Report, Sources, check, load, read_save, write_save};
pub(crate) use files::{game_at, game_in, read_game};
pub use rules::{Ending, Game, Passage, Play, Request, Voice};
pub(crate) use screens::{choose_and_play, play};

//! Trellis plays text adventures from five text files, with the data model of Soft Rock
//! Software's interpreter of that name. `docs/trellis.md` describes the files and TScript.

mod files;
mod rules;
mod screens;

use include_dir::include_dir;

use super::bundled::Bundled;
pub use files::{Sources, check, load, read_save, write_save};
pub(crate) use files::{game_at, game_in, is_data};
pub use rules::{Ending, Game, Passage, Play, Request, Voice};
pub(crate) use screens::run;

pub(crate) static DEFAULTS: Bundled =
    Bundled("trellis", include_dir!("$CARGO_MANIFEST_DIR/data/trellis"));

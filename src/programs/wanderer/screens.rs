//! Everything that Wanderer shows.
//!
//! In the zoomed view and on the map, rows 0 to 19 hold the original's characters in the original's
//! cells. The colours, the rows below and the wide view are new.

mod animation;
mod canvas;
mod chrome;
mod editor;
mod figure;
mod help;
mod history;
mod pages;
mod panel;
mod picker;
mod pieces;
mod play;
mod scene;
mod scores;
mod stage;
mod thinking;
mod title;
mod tour;
mod watch;
mod wide;
mod workshop;

use std::path::Path;

use super::files::collection::Collection;
use super::files::open_document;
use super::files::progress::{Journal, Preferences, View};
use crate::pc::{Pc, Result};
use crate::storage::DataHome;

/// The whole game, from the title page. `home` holds the progress and the player's own screens.
pub async fn run(pc: &Pc, collection: Collection, home: &DataHome) -> Result<()> {
    let journal = &mut Journal::open(pc, collection, home)?;
    tour::until_saved(pc, journal, async |journal| title::run(pc, journal, home).await).await
}

/// Plays the first screen of `collection` at once, in the zoomed view.
pub async fn play_screen(pc: &Pc, collection: Collection, home: &DataHome) -> Result<()> {
    let journal = &mut Journal::open(pc, collection, home)?;
    journal.progress.preferences.view = View::Zoomed;
    tour::until_saved(pc, journal, async |journal| tour::play_from(pc, journal, 0).await).await
}

/// Edits the screen file at `path`.
pub async fn edit_screen(pc: &Pc, path: &Path, home: &DataHome) -> Result<()> {
    editor::run(pc, open_document(pc, path, home)?, home, Preferences::default()).await
}

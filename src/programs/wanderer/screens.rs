//! Everything that Wanderer shows.
//!
//! In play, rows 0 to 19 hold the original's characters in the original's cells. The colours, and
//! the rows below, are new.

mod animation;
mod canvas;
mod chrome;
mod editor;
mod figure;
mod help;
mod history;
mod pager;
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
mod workshop;

use super::files::collection::Document;
use super::files::progress::{Journal, Preferences};
use crate::pc::{Pc, Result};
use crate::storage::DataHome;

/// The whole game, from the title page. `home` holds the player's own screens.
pub async fn run(pc: &Pc, mut journal: Journal, home: &DataHome) -> Result<()> {
    tour::with_journal(pc, &mut journal, async |journal| title::run(pc, journal, home).await).await
}

/// Plays the first screen of `journal` at once, in the zoomed view.
pub async fn play_screen(pc: &Pc, mut journal: Journal) -> Result<()> {
    journal.progress.preferences.full_map = false;
    tour::with_journal(pc, &mut journal, async |journal| tour::play_from(pc, journal, 0).await)
        .await
}

/// Edits one screen.
pub async fn edit_screen(pc: &Pc, document: Document, home: &DataHome) -> Result<()> {
    editor::run(pc, document, home, Preferences::default()).await
}

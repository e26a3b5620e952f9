//! The screens that the player makes, which are kept in the data folder.

use std::path::{Path, PathBuf};

use super::chrome::dialogs;
use super::picker::{self, Choice, Purpose};
use super::{editor, tour};
use crate::pc::{Pc, Result};
use crate::programs::wanderer::files::collection::Collection;
use crate::programs::wanderer::files::progress::{Journal, Preferences};
use crate::programs::wanderer::files::{PROGRAM, open_document};
use crate::storage::{DataHome, Diagnostic};

const TITLE: &str = "Your screens";

/// Lists the player's screens to play and edit, after editing a `new` one if that is wanted.
pub async fn run(pc: &Pc, home: &DataHome, liked: &mut Preferences, mut new: bool) -> Result<()> {
    let (folder, mut journal) = match open(pc, home) {
        Ok(opened) => opened,
        Err(error) => return dialogs(pc).notice(TITLE, &error.to_string()).await,
    };
    journal.progress.preferences = *liked;
    let pages = async |journal: &mut Journal| {
        browse(pc, journal, &folder, home, std::mem::take(&mut new)).await
    };
    let outcome = tour::until_saved(pc, &mut journal, pages).await;
    *liked = journal.progress.preferences;
    outcome
}

fn open(pc: &Pc, home: &DataHome) -> std::result::Result<(PathBuf, Journal), Diagnostic> {
    let folder = home.folder(PROGRAM)?.path().to_owned();
    let journal = Journal::open(pc, Collection::read_own(&folder)?, home)?;
    Ok((folder, journal))
}

async fn browse(
    pc: &Pc,
    journal: &mut Journal,
    folder: &Path,
    home: &DataHome,
    mut new: bool,
) -> Result<()> {
    let current = |journal: &Journal| journal.current().map_or(0, |(index, _)| index);
    let mut selected = current(journal);
    loop {
        let (free_index, free_file) = first_free(&journal.collection);
        let fresh = open_document(pc, &folder.join(free_file), home);
        let has_draft = fresh.as_ref().is_ok_and(|document| document.edits().is_some());
        let purpose = if has_draft { Purpose::Resuming } else { Purpose::Editing };
        let choice = match std::mem::take(&mut new) {
            true => Some(Choice::New),
            false => picker::run(pc, journal, selected, purpose).await?,
        };
        let (index, document) = match choice {
            None => return Ok(()),
            Some(Choice::Play(index)) => {
                tour::play_from(pc, journal, index).await?;
                selected = current(journal);
                continue;
            }
            Some(Choice::Edit(index)) => (
                index,
                open_document(pc, &folder.join(&journal.collection.levels[index].file), home),
            ),
            Some(Choice::New) => (free_index, fresh),
        };
        selected = index;
        match document {
            Ok(document) => editor::run(pc, document, home, journal.progress.preferences).await?,
            Err(error) => dialogs(pc).notice(TITLE, &error.to_string()).await?,
        }
        journal.collection = Collection::read_own(folder)?;
    }
}

/// The place in the list, and the file, for a new screen. It takes the lowest free number, so
/// that adding a later screen cannot strand its draft.
fn first_free(collection: &Collection) -> (usize, String) {
    let (mut index, mut number) = (0, 1);
    while let Some(level) = collection.levels.get(index).filter(|level| level.number <= number) {
        (index, number) = (index + 1, level.number + 1);
    }
    (index, format!("screen.{number}"))
}

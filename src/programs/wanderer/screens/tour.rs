//! Going from screen to screen, and saving on the way.

use super::chrome::{clear_page, dialogs};
use super::picker::{self, Choice, Purpose};
use super::play::{self, Exit};
use super::scores;
use crate::pc::{Pc, Result, Stop};
use crate::programs::wanderer::files::progress::Journal;

const NOT_SAVED: &str = "Progress is not saved";

/// Runs `pages`, and saves `journal` however they end.
pub async fn with_journal(
    pc: &Pc,
    journal: &mut Journal,
    pages: impl AsyncFnOnce(&mut Journal) -> Result<()>,
) -> Result<()> {
    if let Some(warning) = journal.warning.take() {
        clear_page(pc);
        dialogs(pc).notice("Progress starts afresh", &warning).await?;
    }
    let outcome = pages(journal).await;
    while let Err(error) = journal.save() {
        match dialogs(pc).confirm(NOT_SAVED, &format!("{error}\n\nLeave without it?")).await {
            Ok(true) => break,
            Ok(false) => {}
            Err(_) => return Err(Stop::failed(error)),
        }
    }
    outcome
}

/// Plays the screen at `index` and those that follow, until the player leaves.
pub async fn play_from(pc: &Pc, journal: &mut Journal, mut index: usize) -> Result<()> {
    loop {
        let level = &journal.collection.levels[index];
        let puzzle = match &level.puzzle {
            Ok(puzzle) => puzzle.clone(),
            Err(error) => {
                let title = format!("Screen {} cannot be played", level.number);
                dialogs(pc).notice(&title, &error.to_string()).await?;
                index += 1;
                if index == journal.collection.levels.len() {
                    return Ok(());
                }
                continue;
            }
        };
        let exit = play::run(pc, journal, index, puzzle).await?;
        if let Err(error) = journal.save() {
            dialogs(pc).notice(NOT_SAVED, &error.to_string()).await?;
        }
        let count = journal.collection.levels.len();
        match exit {
            Exit::Next if index + 1 < count => index += 1,
            Exit::Next if count > 1 => return scores::show_ending(pc, journal).await,
            Exit::Next | Exit::Back => return Ok(()),
            Exit::Picker => {
                let choice = picker::run(pc, journal, index, Purpose::Playing).await?;
                if let Some(Choice::Play(picked)) = choice {
                    index = picked;
                }
            }
        }
    }
}

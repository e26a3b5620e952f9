//! Going from screen to screen, and saving on the way.

use super::chrome::dialogs;
use super::picker::{self, Choice, Purpose};
use super::play::{self, Exit};
use super::scores;
use crate::pc::{Pc, Result};
use crate::programs::wanderer::files::progress::Journal;

/// Runs `pages`, and again if their progress cannot be saved and the player would rather stay.
pub async fn until_saved(
    pc: &Pc,
    journal: &mut Journal,
    mut pages: impl AsyncFnMut(&mut Journal) -> Result<()>,
) -> Result<()> {
    loop {
        let outcome = pages(journal).await;
        journal.keep();
        outcome?;
        let Some(autosave) = &journal.autosave else { return Ok(()) };
        if dialogs(pc).may_leave(autosave).await? {
            return Ok(());
        }
    }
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

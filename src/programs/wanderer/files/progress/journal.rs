//! A collection together with the player's progress in it.

use super::{Progress, Slot};
use crate::programs::wanderer::files::collection::{Collection, Puzzle};
use crate::storage::{DataHome, FileError};

/// A collection that is being played.
pub struct Journal {
    /// The screens.
    pub collection: Collection,
    /// What has been done in them.
    pub progress: Progress,
    /// What became of a progress file that could not be read.
    pub warning: Option<String>,
    saved: Progress,
    slot: Option<Slot>,
}

impl Journal {
    /// Loads the progress in `collection`, and keeps other copies of the program out of it.
    pub fn open(collection: Collection, home: &DataHome) -> Result<Self, FileError> {
        let slot = Slot::open(home, "progress", &collection.key)?;
        let (progress, warning) = slot.load::<Progress>()?;
        let progress = progress.unwrap_or_default();
        Ok(Self { collection, saved: progress.clone(), progress, warning, slot: Some(slot) })
    }

    /// A journal that is never saved, for test play.
    pub fn temporary(collection: Collection) -> Self {
        let (progress, saved) = Default::default();
        Self { collection, progress, warning: None, saved, slot: None }
    }

    /// Writes the progress, if it has changed.
    pub fn save(&mut self) -> Result<(), FileError> {
        if let Some(slot) = self.slot.as_ref().filter(|_| self.progress != self.saved) {
            slot.save(&self.progress)?;
            self.saved = self.progress.clone();
        }
        Ok(())
    }

    /// The screen to go on with, and its place in the collection.
    pub fn current(&self) -> Option<(usize, &Puzzle)> {
        let reached = |&(_, puzzle): &(usize, &Puzzle)| puzzle.number >= self.progress.current;
        self.collection.puzzles().find(reached).or(self.collection.puzzles().next())
    }

    /// The high score of each screen that has been won, among the first `count`.
    pub fn high_scores(&self, count: usize) -> impl Iterator<Item = u64> {
        let puzzles = self.collection.puzzles().take_while(move |&(index, _)| index < count);
        puzzles.filter_map(|(_, puzzle)| Some(self.progress.best(puzzle)?.0.into()))
    }
}

//! A collection together with the player's progress in it.

use super::{FORMAT, Progress};
use crate::pc::Pc;
use crate::programs::wanderer::files::collection::{Collection, Puzzle};
use crate::programs::wanderer::files::{PROGRAM, SAVED};
use crate::storage::{Autosave, DataHome, Diagnostic};

/// A collection that is being played.
pub struct Journal {
    /// The screens.
    pub collection: Collection,
    /// What has been done in them.
    pub progress: Progress,
    /// `None` in test play.
    pub autosave: Option<Autosave<Progress>>,
}

impl Journal {
    /// Loads the progress in `collection`, and keeps other copies of the program out of it.
    pub fn open(pc: &Pc, collection: Collection, home: &DataHome) -> Result<Self, Diagnostic> {
        let all = home.folder(PROGRAM)?.subfolder("progress");
        let folder = all.subfolder(&collection.key_in(&all)).locked()?;
        let (progress, autosave) = Autosave::json(pc, &folder, SAVED, FORMAT)?;
        Ok(Self { collection, progress, autosave: Some(autosave) })
    }

    /// A journal that is never saved, for test play.
    pub fn temporary(collection: Collection) -> Self {
        Self { collection, progress: Progress::default(), autosave: None }
    }

    /// Has the progress saved, if it has changed.
    pub fn keep(&self) {
        self.autosave.iter().for_each(|autosave| autosave.update(&self.progress));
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

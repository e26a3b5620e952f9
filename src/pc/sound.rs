//! Making sound.

use super::{Pc, Result};
use crate::speaker::Note;

/// Sound. Notes queue up behind those that are still playing.
impl Pc {
    /// Queues notes and returns at once.
    pub fn sound(&self, notes: impl IntoIterator<Item = Note>) {
        let state = &mut *self.state.borrow_mut();
        notes.into_iter().for_each(|note| state.track.queue(state.now, note));
    }

    /// Stops the speaker and empties its queue.
    pub fn silence(&self) {
        let state = &mut *self.state.borrow_mut();
        state.track.silence(state.now);
    }

    /// Plays a BASIC `PLAY` string, and waits for it unless `MB` is in force.
    pub async fn play(&self, music: &str) -> Result<()> {
        let tune = self.state.borrow_mut().player.play(music)?;
        self.sound(tune.notes);
        if tune.in_background {
            return Ok(());
        }
        let end = self.state.borrow().track.end();
        self.sleep(end.saturating_sub(self.now())).await
    }
}

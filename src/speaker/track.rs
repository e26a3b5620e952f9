//! What the speaker does, and when.

use std::time::Duration;

use super::{Note, Pitch, SAMPLE_RATE, Synth};

/// The speaker starts a pitch, or stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// Time since power-on.
    pub at: Duration,
    /// `None` for silence.
    pub pitch: Option<Pitch>,
}

/// Notes laid out in time. Each waits for those before it, as in BASIC's queue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track {
    changes: Vec<Change>,
    end: Duration,
}

impl Track {
    /// Adds `note`, to start at `now` or when the last one ends.
    pub fn queue(&mut self, now: Duration, note: Note) {
        let start = now.max(self.end);
        self.end = start + note.duration;
        self.change(start, note.pitch);
        self.change(self.end, None);
    }

    /// Stops at `now` and forgets what was queued, as `SOUND f, 0` does.
    pub fn silence(&mut self, now: Duration) {
        if self.end > now {
            self.end = now;
            self.change(now, None);
        }
    }

    /// When the last note ends.
    pub fn end(&self) -> Duration {
        self.end
    }

    /// The changes, in order of time.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// Removes the changes so far, for a host that plays them as they come.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// The sound from power-on to `until`, or to the last note's dying away if that is later.
    pub fn samples(&self, until: Duration, volume: u8) -> impl Iterator<Item = i16> + use<> {
        let mut synth = Synth::new(volume);
        self.changes.iter().for_each(|&change| synth.schedule(change));
        let mut least = (until.as_secs_f64() * f64::from(SAMPLE_RATE)) as u64;
        std::iter::from_fn(move || {
            let more = least > 0 || !synth.is_idle();
            least = least.saturating_sub(1);
            more.then(|| synth.next_sample())
        })
    }

    fn change(&mut self, at: Duration, pitch: Option<Pitch>) {
        self.changes.truncate(self.changes.partition_point(|change| change.at < at));
        self.changes.push(Change { at, pitch });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_queue_up_and_silence_cuts_them_off() {
        let (mut track, ms) = (Track::default(), Duration::from_millis);
        [Note::BEEP, Note::BELL, Note::BEEP].into_iter().for_each(|note| track.queue(ms(10), note));
        track.silence(ms(300));
        let changes: Vec<_> =
            track.changes().iter().map(|change| (change.at, change.pitch)).collect();
        assert_eq!(
            changes,
            [(ms(10), Note::BEEP.pitch), (ms(260), Note::BELL.pitch), (ms(300), None)]
        );
    }
}

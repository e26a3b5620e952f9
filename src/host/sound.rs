//! Playing the speaker through the desktop.
//!
//! The stream is open only while there is something to hear. So silence costs no processor time,
//! and a sound server that went away is found again by the next tone.

#[cfg_attr(target_os = "linux", path = "sound/pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "sound/portable.rs")]
mod output;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use crate::speaker::{Change, Synth};

/// The stream closes after a whole period of silence, or one in which the server took nothing.
const WATCH_PERIOD: Duration = Duration::from_secs(2);

/// The samples, shared with the thread that the output calls from.
#[derive(Clone)]
struct Source(Arc<Mutex<Shared>>);

struct Shared {
    synth: Synth,
    volume: u8,
    /// Whether any tone was played since the stream was last looked at.
    heard: bool,
}

impl Source {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives each of `slots` the next sample.
    fn fill<T>(&self, slots: impl Iterator<Item = T>, store: impl Fn(T, i16)) {
        let mut shared = self.lock();
        shared.heard |= !shared.synth.is_idle();
        slots.for_each(|slot| store(slot, shared.synth.next_sample()));
    }

    /// Drops notes that nobody could hear, so that they do not come out later.
    fn forget(&self) {
        let mut shared = self.lock();
        shared.synth = Synth::new(shared.volume);
    }
}

pub struct Sound {
    source: Source,
    /// Wakes the thread that keeps the stream; made with the first tone.
    keeper: Option<Sender<()>>,
}

impl Sound {
    pub fn new(volume: u8) -> Self {
        let shared = Shared { synth: Synth::new(volume), volume, heard: false };
        Self { source: Source(Arc::new(Mutex::new(shared))), keeper: None }
    }

    pub fn set_volume(&self, volume: u8) {
        let mut shared = self.source.lock();
        shared.volume = volume;
        shared.synth.set_volume(volume);
    }

    pub fn play(&mut self, changes: &[Change]) {
        if changes.is_empty() || self.source.lock().volume == 0 {
            return;
        }
        self.source.lock().synth.schedule_live(changes);
        let keeper = self.keeper.get_or_insert_with(|| {
            let ((sender, wakes), source) = (channel(), self.source.clone());
            std::thread::spawn(move || keep_stream(&source, &wakes));
            sender
        });
        _ = keeper.send(());
    }
}

fn keep_stream(source: &Source, wakes: &Receiver<()>) {
    static COMPLAINT: Once = Once::new();
    for () in wakes.iter().filter(|()| !source.lock().synth.is_idle()) {
        match output::open(source.clone()) {
            Ok(_stream) => loop {
                std::thread::sleep(WATCH_PERIOD);
                if !std::mem::take(&mut source.lock().heard) {
                    break;
                }
            },
            Err(error) => {
                COMPLAINT.call_once(|| eprintln!("retropc: running without sound: {error}"))
            }
        }
        source.forget();
    }
}

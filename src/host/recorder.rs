//! Writing a run as a key script.

use std::path::PathBuf;
use std::time::Duration;

use crate::capture::{Script, Step};
use crate::pc::{Machine, Setup, Waiting};
use crate::storage::{FileError, read_file, write_output};

/// The file is written again this long after a key, so that even a crash leaves a recording.
const SAVE_DELAY: Duration = Duration::from_secs(1);

pub struct Recorder {
    path: PathBuf,
    script: Script,
    last_step: Duration,
    /// When the program first waited for input after the last step.
    idle_since: Option<Duration>,
    unsaved_since: Option<Duration>,
}

impl Recorder {
    pub fn create(path: PathBuf, setup: Setup) -> Result<Self, FileError> {
        if path.exists() && !read_file(&path, Script::MAX_BYTES)?.starts_with(b"<Script ") {
            return Err(FileError::new(path, "it is not a recording, so it is not overwritten"));
        }
        let script = Script::starting_from(setup);
        let mut recorder =
            Self { path, script, last_step: Duration::ZERO, idle_since: None, unsaved_since: None };
        recorder.save().map(|()| recorder)
    }

    /// Call this whenever time is about to pass.
    pub fn observe(&mut self, machine: &Machine<'_>) {
        if let Some(Waiting::Input(_)) = machine.waiting() {
            self.idle_since.get_or_insert(machine.now());
        }
        if self.unsaved_since.is_some_and(|since| machine.now() >= since + SAVE_DELAY) {
            // The last save reports a lasting failure.
            _ = self.save();
        }
    }

    /// Adds a step that is about to take effect. Pauses are measured, not copied.
    pub fn note(&mut self, step: Step, machine: &Machine<'_>) {
        if let Step::Input(_) | Step::Display(_) = step {
            self.note_pause(machine);
            if self.script.steps.is_empty() && matches!(step, Step::Display(_)) {
                // With nothing before it, it would be read as part of the header.
                self.script.steps.push(Step::Wait(Duration::ZERO));
            }
            self.script.steps.push(step);
            self.unsaved_since.get_or_insert(machine.now());
        }
    }

    pub fn finish(mut self, machine: &Machine<'_>) -> Result<(), FileError> {
        if machine.waiting().is_some() {
            self.note_pause(machine);
        }
        self.save()
    }

    fn note_pause(&mut self, machine: &Machine<'_>) {
        let now = machine.now();
        let idle = now - self.idle_since.take().unwrap_or(now);
        match machine.waiting() {
            Some(Waiting::Input(_)) if idle.is_zero() => {}
            Some(Waiting::Input(_)) => self.script.steps.push(Step::Wait(idle)),
            _ => self.script.steps.push(Step::Early(now - self.last_step)),
        }
        self.last_step = now;
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.unsaved_since = None;
        write_output(&self.path, format!("{}\n", self.script).as_bytes())
    }
}

/// The key that made a program panic is the one that a bug report needs most.
impl Drop for Recorder {
    fn drop(&mut self) {
        if std::thread::panicking() {
            _ = self.save();
        }
    }
}

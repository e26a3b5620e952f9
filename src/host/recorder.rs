//! Writing a run as a key script.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use crate::capture::{Script, Step};
use crate::pc::{Machine, Pc, Setup, Waiting};
use crate::storage::{Autosave, Diagnostic, Folder, TrackedFile};

pub struct Recorder {
    script: Rc<RefCell<Script>>,
    /// The script only grows, so its number of steps stands for it.
    autosave: Autosave<usize>,
    last_step: Duration,
    /// When the program first waited for input after the last step.
    idle_since: Option<Duration>,
}

impl Recorder {
    /// Writes an empty recording. A script that was there is kept beside it.
    pub fn create_file(path: PathBuf, setup: Setup) -> Result<TrackedFile, Diagnostic> {
        let mut file = TrackedFile::new(path, Script::MAX_BYTES);
        if file.clone().read()?.is_some_and(|old| !old.is_empty() && !old.starts_with(b"<Script "))
        {
            return Err(Diagnostic::new(
                file.path(),
                "it is not a recording, so it is not overwritten",
            ));
        }
        write(&mut file, &Script::starting_from(setup)).map(|()| file)
    }

    pub fn start(mut file: TrackedFile, setup: Setup, pc: &Pc) -> Self {
        let script = Rc::new(RefCell::new(Script::starting_from(setup)));
        let (shared, folder) = (Rc::clone(&script), Folder::at(file.path().with_file_name("")));
        let autosave =
            Autosave::new(pc, &folder, 0, move |_, _, _| write(&mut file, &shared.borrow()));
        Self { script, autosave, last_step: Duration::ZERO, idle_since: None }
    }

    /// Call this whenever time is about to pass.
    pub fn observe(&mut self, machine: &Machine<'_>) {
        if matches!(machine.waiting(), Some(Waiting::Input(_))) || machine.polling().is_some() {
            self.idle_since.get_or_insert(machine.now());
        }
    }

    /// Adds a step that is about to take effect. Pauses are measured, not copied.
    pub fn note(&mut self, step: Step, machine: &Machine<'_>) {
        if let Step::Input(_) | Step::Display(_) = step {
            self.note_pause(machine);
            if self.script.borrow().steps.is_empty() && matches!(step, Step::Display(_)) {
                // With nothing before it, it would be read as part of the header.
                self.push(Step::Wait(Duration::ZERO));
            }
            self.push(step);
        }
    }

    pub fn finish(mut self, machine: &Machine<'_>) {
        if machine.waiting().is_some() {
            self.note_pause(machine);
        }
    }

    fn note_pause(&mut self, machine: &Machine<'_>) {
        let now = machine.now();
        let idle = now - self.idle_since.take().unwrap_or(now);
        match machine.waiting() {
            Some(Waiting::Input(_)) if idle.is_zero() => {}
            Some(Waiting::Input(_)) => self.push(Step::Wait(idle)),
            _ => self.push(Step::Early(now - self.last_step)),
        }
        self.last_step = now;
    }

    fn push(&self, step: Step) {
        self.script.borrow_mut().steps.push(step);
        self.autosave.update(&self.script.borrow().steps.len());
    }
}

fn write(file: &mut TrackedFile, script: &Script) -> Result<(), Diagnostic> {
    file.write(format!("{script}\n").as_bytes())?.inspect(|news| eprintln!("retropc: {news}"));
    Ok(())
}

//! A program running in real time, with its script and its recording.

use std::path::PathBuf;
use std::time::Duration;

use super::recorder::Recorder;
use crate::Error;
use crate::capture::playback::{Next, Playback};
use crate::capture::{DisplayChange, Step};
use crate::pc::{Display, Input, Machine, Pc, Setup, Waiting};
use crate::speaker::Change;

/// How often work on another thread is looked at.
const WORK_POLL: Duration = Duration::from_millis(10);

pub struct Session<'a> {
    machine: Machine<'a>,
    playback: Playback<'a>,
    script_wakes_at: Option<Duration>,
    recorder: Option<Recorder>,
}

impl<'a> Session<'a> {
    pub fn start(
        setup: Setup,
        program: impl AsyncFnOnce(Pc) -> crate::pc::Result<()> + 'a,
        steps: &'a [Step],
        record: Option<PathBuf>,
    ) -> Result<Self, Error> {
        let file = record.map(|path| Recorder::create_file(path, setup)).transpose()?;
        let (machine, playback) = (Machine::start(setup, program), Playback::new(steps));
        let recorder = file.map(|file| Recorder::start(file, setup, machine.pc()));
        Ok(Self { machine, playback, script_wakes_at: None, recorder })
    }

    pub fn machine(&self) -> &Machine<'a> {
        &self.machine
    }

    pub fn has_ended(&self) -> bool {
        self.machine.waiting().is_none()
    }

    /// Lets time pass in the very steps that a replay takes, however late the window is.
    pub fn advance_to(&mut self, time: Duration) {
        loop {
            let recorder = &mut self.recorder;
            let next = self.playback.feed(&mut self.machine, |step, machine| {
                recorder.iter_mut().for_each(|recorder| recorder.note(step, machine));
            });
            recorder.iter_mut().for_each(|recorder| recorder.observe(&self.machine));
            self.script_wakes_at = if let Next::Time(time) = next { Some(time) } else { None };
            if self.machine.now() >= time {
                return;
            }
            self.machine.step_toward(time.min(self.script_wakes_at.unwrap_or(time)));
            if next == Next::Work {
                self.machine.resume();
            }
        }
    }

    /// When [`Session::advance_to`] next has something to do.
    pub fn next_wake(&self) -> Option<Duration> {
        let program = match self.machine.waiting()? {
            Waiting::Work => Some(self.machine.now() + WORK_POLL),
            _ => self.machine.next_deadline(),
        };
        program.into_iter().chain(self.script_wakes_at).min()
    }

    pub fn send(&mut self, input: Input) {
        self.note(Step::Input(input));
        self.machine.send(input);
    }

    pub fn drop_file(&mut self, path: PathBuf) {
        self.machine.drop_file(path);
    }

    pub fn set_display(&mut self, display: Display) {
        if display != self.machine.display() {
            self.note(Step::Display(DisplayChange::between(self.machine.display(), display)));
            self.machine.set_display(display);
        }
    }

    /// What the speaker has been told since the last call.
    pub fn take_sound(&mut self) -> Vec<Change> {
        self.machine.track().take_changes()
    }

    pub fn save_now(&mut self) {
        self.machine.save_now();
    }

    /// Closing a second time does nothing.
    pub fn close(&mut self) -> Result<(), Error> {
        self.recorder.take().into_iter().for_each(|recorder| recorder.finish(&self.machine));
        self.machine.close()
    }

    fn note(&mut self, step: Step) {
        self.recorder.iter_mut().for_each(|recorder| recorder.note(step, &self.machine));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::RngExt;

    use super::*;
    use crate::capture::{Runner, Script};
    use crate::pc::{Key, Style};
    use crate::video::{Adapter, at};

    /// Prints keys, ticks, rolls and times, with every kind of wait between them.
    async fn restless(pc: Pc) -> crate::pc::Result<()> {
        let (mut random, step) = (pc.new_random(), Duration::from_micros(33_333));
        loop {
            let key = pc.key_before(pc.now() + 3 * step).await?;
            pc.print(&format!("{key:?} {} {} ", pc.clock(), random.random_range(0..100)));
            pc.write(at(24, 0), &format!("{key:?}"), Style::BOLD);
            match key {
                Some(Key::Char('a')) => pc.animate(2 * step).await?,
                Some(Key::Char('s')) => pc.sleep(step).await?,
                _ => {}
            }
        }
    }

    #[test]
    fn a_recording_refuses_another_kind_of_file_and_keeps_another_script() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.keys");
        for (text, kept_as) in [("notes", "run.keys"), ("<Script 1>mine", "run.keys.kept")] {
            std::fs::write(&path, text).unwrap();
            let session = Session::start(Setup::default(), restless, &[], Some(path.clone()));
            assert_eq!(session.is_err(), text == "notes");
            assert_eq!(std::fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(32))]

        #[test]
        fn a_recording_replays_to_the_same_screen(
            seed: u64,
            events in prop::collection::vec((0..150u64, prop::sample::select(&['a', 's', 'x', 'm', 'n'])), 0..12),
        ) {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("run.keys");
            let typed: Script = "a<Wait 10ms>s".parse().unwrap();
            let setup = Setup { seed, ..Setup::default() };
            let mut session = Session::start(setup, restless, &typed.steps, Some(path.clone())).unwrap();
            for (delay, event) in events {
                session.advance_to(session.machine().now() + Duration::from_millis(delay));
                match event {
                    'm' => session.set_display(Display { adapter: Adapter::Mda, ..Display::default() }),
                    'n' => session.set_display(Display { snow: !session.machine().display().snow, ..Display::default() }),
                    key => session.send(Input::Key(Key::Char(key))),
                }
            }
            session.advance_to(session.machine().now() + Duration::from_millis(250));
            let seen = session.machine().card().clone();
            session.close().unwrap();
            prop_assert_eq!(Runner::new().run(restless, &Script::read(&path).unwrap()).unwrap().card, seen);
        }
    }
}

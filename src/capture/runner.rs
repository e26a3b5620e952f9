//! Running a program from a script, on the virtual clock.

use std::time::Duration;

use super::Script;
use super::film::Film;
use super::playback::{Next, Playback};
use crate::Error;
use crate::pc::{Display, Machine, Pc, Setup};
use crate::speaker::Track;
use crate::video::{Adapter, Card, Monitor, Tube};

/// A program that goes this long without asking for a key is taken never to ask.
const LONGEST_ANIMATION: Duration = Duration::from_hours(1);

const WORK_POLL: Duration = Duration::from_millis(1);

/// Runs programs with no window. The same program and script always give the same [`Capture`].
#[derive(Clone, Debug, Default)]
pub struct Runner {
    setup: Setup,
    filming: bool,
}

/// What a run left behind.
#[derive(Clone, Debug)]
pub struct Capture {
    /// The screen when the program waited after the last key, or ended.
    pub card: Card,
    /// The monitor on that card.
    pub monitor: Monitor,
    /// The look that its pictures have.
    pub tube: Tube,
    /// Everything printed through the teletype.
    pub printed: String,
    /// Everything that the speaker did.
    pub sound: Track,
    /// How long the run took on the virtual clock.
    pub duration: Duration,
    pub(super) film: Film,
}

impl Runner {
    /// A CGA PC with seed 0, whose clock starts at 12:00:00.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this card, unless the script names one.
    pub fn adapter(mut self, adapter: Adapter) -> Self {
        self.setup.display.adapter = adapter;
        self
    }

    /// Uses this seed, unless the script names one.
    pub fn seed(mut self, seed: u64) -> Self {
        self.setup.seed = seed;
        self
    }

    /// Whether to keep every screen of the run, which a GIF needs.
    pub fn film(mut self, wanted: bool) -> Self {
        self.filming = wanted;
        self
    }

    /// Types `script` into `program`, then stops it as a closed window would.
    pub fn run(
        &self,
        program: impl AsyncFnOnce(Pc) -> crate::pc::Result<()>,
        script: &Script,
    ) -> Result<Capture, Error> {
        let mut machine = Machine::start(script.setup(self.setup), program);
        let (mut playback, mut last_step) = (Playback::new(&script.steps), Duration::ZERO);
        let mut film = Film::default();
        let mut shoot = |machine: &Machine<'_>| match self.filming {
            true => film.shoot(machine.now(), &machine.card(), machine.display()),
            false => Ok(()),
        };
        loop {
            match playback.feed(&mut machine, |_, machine| last_step = machine.now()) {
                Next::Time(time) => {
                    if playback.is_pausing(&machine) {
                        last_step = time;
                    } else if time > last_step + LONGEST_ANIMATION {
                        return Err("the program ran for an hour without waiting for a key".into());
                    }
                    shoot(&machine)?;
                    machine.step_toward(time);
                }
                Next::Work => {
                    std::thread::sleep(WORK_POLL);
                    machine.resume();
                }
                Next::Finished => break,
            }
        }
        shoot(&machine)?;
        let card = machine.card().clone();
        let sound = std::mem::take(&mut *machine.track());
        let (Display { monitor, tube, .. }, printed) = (machine.display(), machine.take_printed());
        machine.close()?;
        Ok(Capture { card, monitor, tube, printed, sound, duration: machine.now(), film })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Prints each key with the time that it was read, and animates for a second after it.
    async fn stopwatch(pc: Pc) -> crate::pc::Result<()> {
        loop {
            pc.print(&format!("{}@{:?} ", pc.key().await?, pc.now()));
            pc.animate(Duration::from_secs(1)).await?;
        }
    }

    fn printed(keys: &str) -> String {
        Runner::new().run(stopwatch, &keys.parse().unwrap()).unwrap().printed
    }

    #[test]
    fn keys_and_waits_come_after_animations() {
        assert_eq!(printed("ab<Wait 0.5s>c"), "a@0ns b@1s c@2.5s ");
    }

    #[test]
    fn an_early_key_cuts_an_animation_short() {
        assert_eq!(printed("a<Early 0.25s>bc"), "a@0ns b@250ms c@1.25s ");
    }

    #[test]
    fn a_program_that_never_wants_a_key_is_stopped() {
        let endless = async |pc: Pc| loop {
            pc.sleep(Duration::from_secs(60)).await?;
        };
        assert!(
            Runner::new()
                .run(endless, &Script::default())
                .unwrap_err()
                .to_string()
                .contains("an hour")
        );
    }
}

//! Running a program from a script, on the virtual clock.

mod take;

use std::time::Duration;

use super::film::Film;
use super::{Remark, Script, Still};
use crate::Error;
use crate::pc::{Machine, Pc, Setup};
use crate::speaker::Track;
use crate::video::{Adapter, Card, Monitor, Tube};
use take::Take;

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
    /// What the screen cannot show, less what the script allows.
    pub remarks: Vec<Remark>,
    /// The screens at the script's `<Golden NAME>`s, by file name.
    pub(super) earlier: Vec<(String, Still<'static>)>,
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
        Take::new(script, Machine::start(script.setup(self.setup), program), self.filming).run()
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

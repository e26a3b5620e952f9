//! Feeding a script to a machine, at whatever pace the host lets time pass.

use std::time::Duration;

use super::Step;
use crate::pc::{Machine, Waiting};

/// What must happen before a script can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    /// Time must pass, up to this.
    Time(Duration),
    /// The program's other thread must finish.
    Work,
    /// Nothing: the program waits for input after the last step, or it has ended.
    Finished,
}

/// A script part of the way through.
pub(crate) struct Playback<'a> {
    steps: &'a [Step],
    pause_until: Duration,
    /// The next step is not to wait until the program wants input.
    early: bool,
}

impl<'a> Playback<'a> {
    pub fn new(steps: &'a [Step]) -> Self {
        Self { steps, pause_until: Duration::ZERO, early: false }
    }

    /// Whether time is passing because the script says so, rather than the program.
    pub fn is_pausing(&self, machine: &Machine<'_>) -> bool {
        machine.now() < self.pause_until
    }

    /// Carries out every step that is due, and tells `did` of each before it takes effect.
    pub fn feed(
        &mut self,
        machine: &mut Machine<'_>,
        mut did: impl FnMut(Step, &Machine<'_>),
    ) -> Next {
        loop {
            let interrupts = self.early || matches!(self.steps.first(), Some(Step::Early(_)));
            match machine.waiting() {
                None => return Next::Finished,
                _ if self.is_pausing(machine) => return Next::Time(self.pause_until),
                Some(Waiting::Time(end)) if !interrupts => return Next::Time(end),
                Some(Waiting::Work) if !interrupts => return Next::Work,
                _ => {}
            }
            let Some(&step) = self.steps.split_off_first() else { return Next::Finished };
            did(step, machine);
            self.early = matches!(step, Step::Early(_));
            match step {
                Step::Input(input) => machine.send(input),
                Step::Wait(time) | Step::Early(time) => self.pause_until = machine.now() + time,
                Step::Display(change) => machine.set_display(change.applied_to(machine.display())),
            }
        }
    }
}

//! Feeding a script to a machine, at whatever pace the host lets time pass.

use std::time::Duration;

use super::Step;
use crate::pc::{Machine, Polling, Waiting};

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
    /// The number of steps done.
    pub done: usize,
    /// The number of steps after which it is finished, for now.
    pub end: usize,
    pause_until: Duration,
}

impl<'a> Playback<'a> {
    pub fn new(steps: &'a [Step]) -> Self {
        Self { steps, done: 0, end: steps.len(), pause_until: Duration::ZERO }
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
            let next = self.steps[..self.end].get(self.done).copied();
            match machine.waiting() {
                None => return Next::Finished,
                _ if self.is_pausing(machine) => return Next::Time(self.pause_until),
                _ if self.may_interrupt(next, machine.polling()) => {}
                Some(Waiting::Time(end)) => return Next::Time(end),
                Some(Waiting::Work) => return Next::Work,
                Some(Waiting::Input(_)) => {}
            }
            let Some(step) = next else { return Next::Finished };
            did(step, machine);
            self.done += 1;
            match step {
                Step::Input(input) => machine.send(input),
                Step::Wait(time) | Step::Early(time) => self.pause_until = machine.now() + time,
                Step::Display(change) => machine.set_display(change.applied_to(machine.display())),
            }
        }
    }

    /// Whether `next`, or the end, may come while the program is busy.
    fn may_interrupt(&self, next: Option<Step>, polling: Option<Polling>) -> bool {
        match (self.steps[..self.done].last(), next, polling) {
            (Some(Step::Early(_)), ..) | (_, Some(Step::Early(_)), _) => true,
            (.., None) => false,
            (_, Some(Step::Input(_)), Some(polling)) => polling != Polling::Behind,
            // The last key must have had its whole turn, to be seen.
            (Some(Step::Input(_)), None, Some(polling)) => polling == Polling::Idle,
            _ => true,
        }
    }
}

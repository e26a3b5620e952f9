//! Work that falls due whatever the program is waiting for, such as a save.

use std::cell::RefCell;
use std::rc::Weak;
use std::time::Duration;

use super::Pc;
use crate::Error;

/// Something that the machine does between the program's steps.
pub(crate) trait Chore {
    /// Does it, and returns how soon to do it again, if at all.
    fn run(&self) -> Option<Duration>;

    /// Does it for the last time, as the machine is stopping.
    fn finish(&self) -> Result<(), Error>;
}

/// Apart from the rest of the PC's state, so that it can be finished at any moment.
#[derive(Default)]
pub(super) struct Chores {
    due: RefCell<Vec<(Duration, Weak<dyn Chore>)>>,
    failure: RefCell<Option<Error>>,
}

impl Pc {
    pub(crate) fn schedule(&self, delay: Duration, chore: Weak<dyn Chore>) {
        self.chores.due.borrow_mut().push((self.now() + delay, chore));
    }

    /// Makes the run a failure, without stopping it.
    pub(crate) fn fail_at_close(&self, error: Error) {
        self.alert(&format!("Not saved. {error}"));
        self.chores.failure.borrow_mut().get_or_insert(error);
    }

    pub(super) fn next_chore(&self) -> Option<Duration> {
        self.chores.due.borrow().iter().map(|&(time, _)| time).min()
    }

    pub(super) fn run_chores_due_by(&self, time: Duration) {
        let due = Vec::from_iter(self.chores.due.borrow_mut().extract_if(.., |it| it.0 <= time));
        for (_, chore) in due {
            if let Some(delay) = chore.upgrade().and_then(|chore| chore.run()) {
                self.schedule(delay, chore);
            }
        }
    }

    /// Finishes every chore, and returns the first failure of the run.
    pub(crate) fn finish_chores(&self) -> Result<(), Error> {
        let chores = self.chores.due.take().into_iter().filter_map(|(_, chore)| chore.upgrade());
        let failures = Vec::from_iter(chores.filter_map(|chore| chore.finish().err()));
        self.chores.failure.take().into_iter().chain(failures).next().map_or(Ok(()), Err)
    }
}

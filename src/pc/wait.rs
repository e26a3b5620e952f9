//! Waiting for the user, for time, or for work on another thread.

use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;
use std::time::Duration;

use super::{Event, Input, Key, Pc, Result, State, Stop};

/// A program that finds no input this often, with no time passing, will go on so for ever.
const MOST_EMPTY_POLLS: u32 = 1000;
/// Likewise one that sleeps for no time, or that waits on after being told to stop.
const MOST_FUTILE_WAITS: u32 = 100_000;

/// How a program stands that looks for input without waiting, and sleeps between looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Polling {
    /// Input has come since it last looked.
    Behind,
    /// It found input when it last looked.
    Busy,
    /// It found none.
    Idle,
}

/// What a program is waiting for. Times count from power-on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// A key or click, or else the deadline if there is one.
    Input(Option<Duration>),
    /// This time, in a pause or an animation.
    Time(Duration),
    /// Another thread.
    Work,
}

impl Waiting {
    /// The time at which the wait ends by itself.
    pub fn deadline(self) -> Option<Duration> {
        match self {
            Self::Input(deadline) => deadline,
            Self::Time(deadline) => Some(deadline),
            Self::Work => None,
        }
    }
}

/// Waiting. Each call ends with [`Stop::Closed`] once the window is closing.
impl Pc {
    /// Waits for a key. Clicks are dropped.
    pub async fn key(&self) -> Result<Key> {
        self.wait(Waiting::Input(None), State::next_key).await
    }

    /// Waits for a key, but for no longer than `duration`.
    pub async fn key_within(&self, duration: Duration) -> Result<Option<Key>> {
        self.key_before(self.now().saturating_add(duration)).await
    }

    /// Waits for a key, but only until [`Pc::now`] reaches `deadline`. If it has, this only looks,
    /// and a loop must [`sleep`](Pc::sleep) as well.
    pub async fn key_before(&self, deadline: Duration) -> Result<Option<Key>> {
        self.wait_until(deadline, State::next_key).await
    }

    /// Waits for a key, click or drag.
    pub async fn input(&self) -> Result<Input> {
        self.wait(Waiting::Input(None), |state| state.inputs.pop_front()).await
    }

    /// Waits for a key, click or drag, but for no longer than `duration`.
    pub async fn input_within(&self, duration: Duration) -> Result<Option<Input>> {
        self.input_before(self.now().saturating_add(duration)).await
    }

    /// Waits for a key, click or drag, but only until [`Pc::now`] reaches `deadline`.
    pub async fn input_before(&self, deadline: Duration) -> Result<Option<Input>> {
        self.wait_until(deadline, |state| state.inputs.pop_front()).await
    }

    /// As [`Pc::input`], but a file or folder dropped on the window also ends the wait. One that is
    /// dropped during any other wait is ignored. Scripts and recordings have no drops.
    pub async fn event(&self) -> Result<Event> {
        self.wait(Waiting::Input(None), |state| {
            let dropped = state.dropped.take().map(Event::Dropped);
            dropped.or_else(|| state.inputs.pop_front().map(Event::Input))
        })
        .await
    }

    /// Lets time pass. Keys pressed meanwhile wait their turn.
    pub async fn sleep(&self, duration: Duration) -> Result<()> {
        if duration.is_zero() && self.state.borrow_mut().is_hopeless() {
            return Err(Stop::failed(
                "the program loops without letting time pass: it sleeps for 0s",
            ));
        }
        let end = self.now() + duration;
        self.wait(Waiting::Time(end), |state| (state.now >= end).then_some(())).await
    }

    /// Shows one step of an animation: as [`Pc::sleep`], but it ends at once while a key is
    /// waiting. The key stays for the next read.
    pub async fn animate(&self, duration: Duration) -> Result<()> {
        let end = self.now() + duration;
        self.wait(Waiting::Time(end), |state| (state.now >= end || state.has_key()).then_some(()))
            .await
    }

    /// Runs slow `work` on another thread, so that the window stays alive. Under a script it
    /// takes no time.
    ///
    /// A key cancels it: the flag given to `work` is set, the result is `None`, and the key stays
    /// for the next read.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&cancelled);
        let worker = std::thread::Builder::new().spawn(move || work(&flag))?;
        let finished = self
            .wait(Waiting::Work, |state| {
                if state.has_key() { Some(false) } else { worker.is_finished().then_some(true) }
            })
            .await;
        cancelled.store(true, Ordering::Relaxed);
        Ok(finished?
            .then(|| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))))
    }

    async fn wait_until<T>(
        &self,
        deadline: Duration,
        take: impl Fn(&mut State) -> Option<T>,
    ) -> Result<Option<T>> {
        let ready =
            |state: &mut State| take(state).map(Some).or((state.now >= deadline).then_some(None));
        let is_poll = deadline <= self.now();
        let input = self.wait(Waiting::Input(Some(deadline)), ready).await?;
        if is_poll {
            self.state.borrow_mut().note_poll(deadline, input.is_some())?;
        }
        Ok(input)
    }

    async fn wait<T>(
        &self,
        waiting: Waiting,
        mut ready: impl FnMut(&mut State) -> Option<T>,
    ) -> Result<T> {
        poll_fn(|_| {
            let state = &mut *self.state.borrow_mut();
            if state.closed {
                // Yielding lets the machine drop a program that will not return.
                return if state.is_hopeless() {
                    Poll::Pending
                } else {
                    Poll::Ready(Err(Stop::Closed))
                };
            }
            let value = ready(state);
            state.waiting = value.is_none().then_some(waiting);
            state.polling.take_if(|_| matches!(waiting, Waiting::Input(_)));
            if value.is_none() {
                (state.empty_polls, state.futile_waits) = (0, 0);
            }
            value.map_or(Poll::Pending, |value| Poll::Ready(Ok(value)))
        })
        .await
    }
}

impl State {
    fn note_poll(&mut self, deadline: Duration, found_input: bool) -> Result<()> {
        self.polling = Some(if found_input { Polling::Busy } else { Polling::Idle });
        self.empty_polls += u32::from(!found_input);
        if self.empty_polls < MOST_EMPTY_POLLS {
            return Ok(());
        }
        Err(Stop::failed(format!(
            "the program loops without letting time pass: its deadline of {deadline:?} counts from \
             power-on, and it is now {:?}. To wait for a length of time, use key_within or sleep",
            self.now
        )))
    }

    /// Counts a wait that can lead nowhere, and tells whether there have been too many.
    fn is_hopeless(&mut self) -> bool {
        self.futile_waits = self.futile_waits.saturating_add(1);
        self.futile_waits > MOST_FUTILE_WAITS
    }

    fn has_key(&self) -> bool {
        self.inputs.iter().any(|input| matches!(input, Input::Key(_)))
    }

    fn next_key(&mut self) -> Option<Key> {
        std::iter::from_fn(|| self.inputs.pop_front()).find_map(|input| match input {
            Input::Key(key) => Some(key),
            _ => None,
        })
    }
}

//! What a program sees: screen, teletype, keyboard, speaker and clock; and the loop that runs it.
//!
//! Programs are plain `async fn`s over a [`Pc`]. A [`Machine`] polls one on the caller's thread,
//! and time passes only when the host says so, so a run can be repeated exactly.

mod alert;
mod chores;
mod display;
mod input;
mod machine;
mod screen;
mod sound;
mod stop;
mod style;
mod wait;

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use chrono::NaiveDateTime;
use rand::SeedableRng;

pub(crate) use chores::Chore;
pub use display::Display;
pub use input::{Button, Event, Input, Key, Modifiers};
pub use machine::{Machine, Program, Setup};
pub use screen::SavedScreen;
pub use stop::{OrEscaped, Result, Stop};
pub use style::Style;
pub(crate) use wait::Polling;
pub use wait::Waiting;

use crate::speaker::{Player, Track};

/// The random number generator. One seed gives one sequence on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// A program's handle on the computer. Clones share it.
#[derive(Clone)]
pub struct Pc {
    state: Rc<RefCell<State>>,
    chores: Rc<chores::Chores>,
    alerts: Rc<alert::Alerts>,
}

struct State {
    screen: screen::Screen,
    display: Display,
    printed: String,
    track: Track,
    player: Player,
    random: Random,
    powered_on: NaiveDateTime,
    now: Duration,
    inputs: VecDeque<Input>,
    dropped: Option<PathBuf>,
    waiting: Option<Waiting>,
    /// Set by a look for input, until the next wait for it.
    polling: Option<Polling>,
    empty_polls: u32,
    futile_waits: u32,
    /// The characters that were drawn as others.
    stand_ins: BTreeSet<char>,
    closed: bool,
}

impl Pc {
    /// The time since power-on. It stands still except while the program waits.
    pub fn now(&self) -> Duration {
        self.state.borrow().now
    }

    /// The date and the time of day.
    pub fn clock(&self) -> NaiveDateTime {
        let state = self.state.borrow();
        state.powered_on + state.now
    }

    /// A new generator, drawn from the run's seed.
    pub fn new_random(&self) -> Random {
        Random::from_rng(&mut self.state.borrow_mut().random)
    }
}

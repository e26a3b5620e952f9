//! The host's side of a PC: it runs a program, and feeds it input and time.

use std::cell::{Ref, RefCell, RefMut};
use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use chrono::{NaiveDate, NaiveDateTime};
use rand::SeedableRng;

use super::screen::Screen;
use super::{Display, Input, Key, Pc, Polling, Random, Result, State, Stop, Waiting};
use crate::Error;
use crate::speaker::{Player, Track};
use crate::video::{Card, glyph_of_char};

type Running<'a> = Pin<Box<dyn Future<Output = Result<()>> + 'a>>;

/// A program whose type is forgotten, for lists of programs.
pub struct Program(Box<dyn FnOnce(Pc) -> Running<'static>>);

impl Program {
    /// Boxes a program.
    pub fn new(run: impl AsyncFnOnce(Pc) -> Result<()> + 'static) -> Self {
        Self(Box::new(move |pc| Box::pin(async move { run(pc).await })))
    }

    /// The program as a function again.
    pub fn into_fn(self) -> impl AsyncFnOnce(Pc) -> Result<()> {
        async |pc| self.0(pc).await
    }
}

/// Everything but input that decides how a run goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The card and monitor.
    pub display: Display,
    /// Where all random numbers come from.
    pub seed: u64,
    /// The date and time at power-on.
    pub clock: NaiveDateTime,
}

impl Default for Setup {
    /// CGA, seed 0, and noon on the day that the IBM PC was announced.
    fn default() -> Self {
        let noon = NaiveDate::from_ymd_opt(1981, 8, 12).and_then(|day| day.and_hms_opt(12, 0, 0));
        Self { display: Display::default(), seed: 0, clock: noon.unwrap_or_default() }
    }
}

/// A PC with a program running on it.
pub struct Machine<'a> {
    pc: Pc,
    running: Option<Running<'a>>,
    failure: Option<Error>,
}

impl<'a> Machine<'a> {
    /// Switches on, and runs `program` until it first waits.
    pub fn start(setup: Setup, program: impl AsyncFnOnce(Pc) -> Result<()> + 'a) -> Self {
        let state = Rc::new(RefCell::new(State {
            screen: Screen::new(),
            display: setup.display,
            printed: String::new(),
            track: Track::default(),
            player: Player::default(),
            random: Random::seed_from_u64(setup.seed),
            powered_on: setup.clock,
            now: Duration::ZERO,
            inputs: VecDeque::new(),
            dropped: None,
            waiting: None,
            polling: None,
            empty_polls: 0,
            futile_waits: 0,
            stand_ins: BTreeSet::new(),
            closed: false,
        }));
        let pc = Pc { state, chores: Rc::default(), alerts: Rc::default() };
        let handle = pc.clone();
        let mut machine =
            Self { pc, running: Some(Box::pin(async { program(handle).await })), failure: None };
        machine.set_display(setup.display);
        machine.resume();
        machine
    }

    /// What the program is waiting for, or `None` once it has ended.
    pub fn waiting(&self) -> Option<Waiting> {
        self.running.as_ref().and(self.pc.state.borrow().waiting)
    }

    /// How the program stands, if it is sleeping between looks for input.
    pub(crate) fn polling(&self) -> Option<Polling> {
        let state = self.pc.state.borrow();
        let polling = state.polling.filter(|_| matches!(state.waiting, Some(Waiting::Time(_))));
        polling.map(|polling| if state.inputs.is_empty() { polling } else { Polling::Behind })
    }

    pub(crate) fn unread_inputs(&self) -> VecDeque<Input> {
        self.pc.state.borrow().inputs.clone()
    }

    /// The characters that the font lacks, and that the program has drawn.
    pub(crate) fn stand_ins(&self) -> BTreeSet<char> {
        self.pc.state.borrow().stand_ins.clone()
    }

    /// The time since power-on.
    pub fn now(&self) -> Duration {
        self.pc.now()
    }

    /// Hands the program a key or click. A character that the font lacks is dropped.
    pub fn send(&mut self, input: Input) {
        if !matches!(input, Input::Key(Key::Char(typed)) if typed.is_control() || glyph_of_char(typed).is_none())
        {
            self.pc.state.borrow_mut().inputs.push_back(input);
            self.pc.dismiss_read_alerts();
            self.resume();
        }
    }

    /// Offers a file or folder to the program, which gets it only if it is in [`Pc::event`].
    pub fn drop_file(&mut self, path: PathBuf) {
        self.pc.state.borrow_mut().dropped = Some(path);
        self.resume();
        self.pc.state.borrow_mut().dropped = None;
    }

    /// When the program's wait ends by itself or a save falls due, whichever comes first.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.waiting().and_then(Waiting::deadline).into_iter().chain(self.pc.next_chore()).min()
    }

    /// Lets time pass to `time` or to the [next deadline](Self::next_deadline), whichever comes first.
    pub fn step_toward(&mut self, time: Duration) {
        let time = self.next_deadline().map_or(time, |deadline| deadline.min(time));
        let now = self.now().max(time);
        self.pc.state.borrow_mut().now = now;
        self.pc.state.borrow_mut().screen.advance_to(now);
        self.pc.run_chores_due_by(now);
        if self.waiting().and_then(Waiting::deadline).is_some_and(|deadline| deadline <= time) {
            self.resume();
        }
        self.pc.show_alerts();
    }

    /// Makes the saves that are not yet due.
    pub fn save_now(&mut self) {
        self.pc.run_chores_due_by(Duration::MAX);
        self.pc.show_alerts();
    }

    /// Lets time pass to `time`, waking the program at each of its deadlines on the way.
    pub fn advance_to(&mut self, time: Duration) {
        while self.now() < time {
            self.step_toward(time);
        }
    }

    /// Runs the program until it next waits. Only [`Waiting::Work`] needs the host to call this.
    pub fn resume(&mut self) {
        let Some(running) = &mut self.running else { return };
        self.pc.hide_alerts();
        // Only the program makes snow. Alerts are drawn as often as the host likes.
        let snows = self.pc.state.borrow().display.snow;
        self.pc.state.borrow_mut().screen.set_snow(snows);
        let polled = running.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        self.pc.state.borrow_mut().screen.set_snow(false);
        if let Poll::Ready(outcome) = polled {
            self.running = None;
            if let Err(Stop::Failed(error)) = outcome {
                self.failure = Some(error);
            }
        }
        self.pc.show_alerts();
    }

    /// Tells the program that the window is closing, lets it finish, and returns its failure.
    pub fn close(&mut self) -> std::result::Result<(), Error> {
        self.pc.state.borrow_mut().closed = true;
        self.resume();
        self.running = None;
        let saved = self.pc.finish_chores();
        let outcome = self.failure.take().map_or(saved, Err);
        self.pc.print_alerts(outcome.as_ref().err().map(Error::to_string));
        outcome
    }

    #[cfg(feature = "window")]
    pub(crate) fn pc(&self) -> &Pc {
        &self.pc
    }

    /// The card and monitor in use.
    pub fn display(&self) -> Display {
        self.pc.state.borrow().display
    }

    /// Changes the card or monitor. The screen carries over.
    pub fn set_display(&mut self, display: Display) {
        let mut state = self.pc.state.borrow_mut();
        state.display = display;
        state.screen.fit(display);
    }

    /// The card in use.
    pub fn card(&self) -> Ref<'_, Card> {
        Ref::map(self.pc.state.borrow(), |state| state.screen.card(state.display.adapter))
    }

    /// What the speaker has been told to do.
    pub fn track(&mut self) -> RefMut<'_, Track> {
        RefMut::map(self.pc.state.borrow_mut(), |state| &mut state.track)
    }

    /// Removes and returns what has been printed through the teletype.
    pub fn take_printed(&mut self) -> String {
        std::mem::take(&mut self.pc.state.borrow_mut().printed)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::Ordering;

    use rand::RngExt;

    use super::*;
    use crate::pc::Style;
    use crate::video::{Adapter, Attribute, Color, at};

    const SECOND: Duration = Duration::from_secs(1);

    fn start<'a>(program: impl AsyncFnOnce(Pc) -> Result<()> + 'a) -> Machine<'a> {
        Machine::start(Setup::default(), program)
    }

    #[test]
    fn a_program_wakes_at_each_deadline_however_late_the_host_is() {
        let mut machine = start(async |pc| {
            loop {
                pc.key_before(pc.now() + SECOND).await?;
                pc.print(&pc.clock().format("%T ").to_string());
            }
        });
        machine.advance_to(SECOND * 5 / 2);
        assert_eq!(machine.take_printed(), "12:00:01 12:00:02 ");
    }

    #[test]
    fn a_key_hurries_an_animation_and_is_still_read() {
        let mut machine = start(async |pc| {
            pc.animate(SECOND).await?;
            pc.animate(SECOND).await?;
            pc.print(&pc.key().await?.to_string());
            Ok(())
        });
        machine.send(Input::Key(Key::Up));
        assert_eq!((machine.now(), machine.take_printed()), (Duration::ZERO, "<Up>".into()));
    }

    #[test]
    fn a_dropped_file_reaches_only_a_program_that_is_asking() {
        let mut machine = start(async |pc| {
            pc.input().await?;
            loop {
                pc.print(&format!("{:?} ", pc.event().await?));
            }
        });
        for name in ["unasked", "asked"] {
            machine.drop_file(name.into());
            machine.send(Input::Key(Key::Up));
        }
        assert_eq!(machine.take_printed(), r#"Dropped("asked") Input(Key(Up)) "#);
    }

    #[test]
    fn a_key_cancels_work_on_another_thread() {
        let (sender, receiver) = std::sync::mpsc::channel();
        let mut machine = start(async |pc| {
            let work = pc.compute(move |cancelled| {
                while !cancelled.load(Ordering::Relaxed) {
                    std::thread::yield_now();
                }
                sender.send("cancelled")
            });
            pc.print(&format!("{:?}", work.await?));
            Ok(())
        });
        assert_eq!(machine.waiting(), Some(Waiting::Work));
        machine.send(Input::Key(Key::Esc));
        assert_eq!(machine.take_printed(), "None");
        assert_eq!(receiver.recv_timeout(10 * SECOND), Ok("cancelled"));
    }

    #[test]
    fn closing_lets_the_program_finish_and_reports_its_failure() {
        let mut machine = start(async |pc| match pc.key().await {
            Err(Stop::Closed) => Err(Stop::failed("could not save")),
            _ => Ok(()),
        });
        assert_eq!(machine.close().unwrap_err().to_string(), "could not save");
    }

    #[test]
    fn the_screen_survives_a_change_of_adapter() {
        let mut machine = start(async |pc| {
            pc.put(at(1, 1), 'x', Style::new(Color::Black, Color::Cyan));
            pc.key().await.map(drop)
        });
        machine.set_display(Display { adapter: Adapter::Hercules, ..Display::default() });
        assert_eq!(machine.card().adapter(), Adapter::Hercules);
        assert_eq!(
            machine.card().cell(at(1, 1)),
            Some(crate::video::Cell::new('x', Attribute::REVERSE))
        );
    }

    #[test]
    fn a_seed_gives_the_same_rolls_on_every_platform() {
        let mut random = start(async |_| Ok(())).pc.new_random();
        let rolls: [u32; 6] = std::array::from_fn(|_| random.random_range(1..=100));
        assert_eq!(rolls, [79, 30, 78, 77, 12, 59]);
    }
}

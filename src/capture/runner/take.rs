//! One run of a script, in progress.

use std::borrow::Cow;
use std::time::Duration;

use super::Capture;
use crate::Error;
use crate::capture::film::Film;
use crate::capture::playback::{Next, Playback};
use crate::capture::still::Still;
use crate::capture::{Remark, Script, Step};
use crate::pc::{Display, Machine};

/// A program that goes this long without asking for a key is taken never to ask.
const LONGEST_ANIMATION: Duration = Duration::from_hours(1);
/// So is one that shows this many frames after the script would have ended.
const MOST_SPARE_FRAMES: usize = 5000;

const WORK_POLL: Duration = Duration::from_millis(1);

pub(super) struct Take<'a, 'program> {
    script: &'a Script,
    machine: Machine<'program>,
    playback: Playback<'a>,
    film: Option<Film>,
    printed: String,
    earlier: Vec<(String, Still<'static>)>,
}

/// How the run ends if the program never asks for input again, so that its waits start at once.
#[derive(Default)]
struct Unasked {
    /// When each golden that is left is due, and then the end; the last first. It is empty if the
    /// script cannot end so.
    times: Vec<Duration>,
    earlier: Vec<(String, Still<'static>)>,
    end: Option<Capture>,
    spare_frames: usize,
}

impl<'a, 'program> Take<'a, 'program> {
    pub fn new(script: &'a Script, machine: Machine<'program>, is_filmed: bool) -> Self {
        let (playback, film) = (Playback::new(&script.steps), is_filmed.then(Film::default));
        Self { script, machine, playback, film, printed: String::new(), earlier: Vec::new() }
    }

    pub fn run(mut self) -> Result<Capture, Error> {
        let capture = loop {
            let golden = self.script.goldens.get(self.earlier.len());
            self.playback.end = golden.map_or(self.script.steps.len(), |&(place, _)| place);
            match (self.play()?, golden) {
                (Some(unasked), _) => break unasked,
                (None, Some((_, name))) => self.earlier.push((name.clone(), self.still())),
                (None, None) => break self.capture(Vec::new())?,
            }
        };
        self.machine.close().map(|()| capture)
    }

    /// Plays up to the next golden or the end. Returns the capture if the program proves only to animate.
    fn play(&mut self) -> Result<Option<Capture>, Error> {
        let (mut last_step, mut unasked) = (self.machine.now(), None);
        loop {
            let did = |_, machine: &Machine<'_>| (last_step, unasked) = (machine.now(), None);
            let mut time = match self.playback.feed(&mut self.machine, did) {
                Next::Finished => return Ok(None),
                Next::Time(time) => time,
                Next::Work => {
                    std::thread::sleep(WORK_POLL);
                    self.machine.resume();
                    continue;
                }
            };
            if self.playback.is_pausing(&self.machine) {
                last_step = time;
            } else {
                let unasked = unasked.get_or_insert_with(|| self.foresee(last_step));
                self.watch(unasked)?;
                time = unasked.times.last().map_or(time, |&due| due.min(time));
                let is_endless = time > last_step + LONGEST_ANIMATION && unasked.times.is_empty();
                if is_endless || unasked.spare_frames > MOST_SPARE_FRAMES {
                    let cause = "the program ran for an hour without waiting for a key; \
                                 end the script with a <Wait> to see an animation";
                    return Ok(Some(unasked.end.take().ok_or(cause)?));
                }
            }
            self.shoot()?;
            self.machine.step_toward(time);
        }
    }

    fn foresee(&self, last_step: Duration) -> Unasked {
        let (steps, done) = (&self.script.steps, self.playback.done);
        let time_of = |end: usize| {
            steps[done..end].iter().try_fold(last_step, |time, step| match *step {
                Step::Wait(pause) | Step::Early(pause) => Some(time + pause),
                // Keys for a program that has never taken one are remarked on.
                Step::Input(_) if done == 0 => Some(time),
                _ => None,
            })
        };
        let goldens =
            self.script.goldens[self.earlier.len()..].iter().rev().map(|&(place, _)| place);
        let has_wait =
            |_: &_| steps[done.saturating_sub(1)..].iter().any(|it| matches!(it, Step::Wait(_)));
        let times: Option<Vec<_>> = [steps.len()].into_iter().chain(goldens).map(time_of).collect();
        Unasked { times: times.filter(has_wait).unwrap_or_default(), ..Unasked::default() }
    }

    fn watch(&mut self, unasked: &mut Unasked) -> Result<(), Error> {
        unasked.spare_frames += usize::from(unasked.end.is_some());
        while unasked.times.pop_if(|due| *due <= self.machine.now()).is_some() {
            match self.script.goldens.get(self.earlier.len() + unasked.earlier.len()) {
                Some((_, name)) => unasked.earlier.push((name.clone(), self.still())),
                None => unasked.end = Some(self.capture(std::mem::take(&mut unasked.earlier))?),
            }
        }
        Ok(())
    }

    fn shoot(&mut self) -> Result<(), Error> {
        let machine = &self.machine;
        self.film
            .iter_mut()
            .try_for_each(|film| film.shoot(machine.now(), &machine.card(), machine.display()))
    }

    fn still(&self) -> Still<'static> {
        let Display { monitor, tube, .. } = self.machine.display();
        Still { monitor, tube, ..Still::of(Cow::Owned(self.machine.card().clone())) }
    }

    fn capture(&mut self, later: Vec<(String, Still<'static>)>) -> Result<Capture, Error> {
        self.shoot()?;
        self.printed += &self.machine.take_printed();
        let (Still { card, monitor, tube, .. }, remarks) = (self.still(), self.remarks());
        let sound = self.machine.track().clone();
        Ok(Capture {
            card: card.into_owned(),
            monitor,
            tube,
            printed: self.printed.clone(),
            sound,
            duration: self.machine.now(),
            remarks,
            earlier: [self.earlier.clone(), later].concat(),
            film: self.film.clone().unwrap_or_default(),
        })
    }

    fn remarks(&self) -> Vec<Remark> {
        let Script { steps, allows_unread_keys, allows_stand_ins, changed_keys, .. } = self.script;
        let queued = self.machine.unread_inputs().into_iter().map(Step::Input);
        let left = queued.chain(steps[self.playback.done..].iter().copied());
        let unread = String::from_iter(
            left.filter(|it| matches!(it, Step::Input(_))).map(|it| it.to_string()),
        );
        let unread =
            (!unread.is_empty() && !allows_unread_keys).then_some(Remark::UnreadKeys(unread));
        let stand_ins = self.machine.stand_ins().into_iter().filter(|_| !allows_stand_ins);
        changed_keys.iter().cloned().chain(unread).chain(stand_ins.map(Remark::StandIn)).collect()
    }
}

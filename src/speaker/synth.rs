//! Band-limited samples of the speaker, after the "impulse" model of DOSBox Staging.
//!
//! Each edge of the square wave adds a windowed-sinc step, and two filters stand for the cone.

use std::collections::VecDeque;
use std::f64::consts::{PI, TAU};
use std::num::NonZeroU32;
use std::sync::LazyLock;
use std::time::Duration;

use super::note::TIMER_HERTZ;
use super::{Change, Pitch};

/// Samples a second, in one channel, unless a [`Synth`] is given another rate.
pub const SAMPLE_RATE: u32 = 48_000;

/// The volume, out of 100, until the user sets another.
pub const DEFAULT_VOLUME: u8 = 30;

/// The square wave's height at full volume. It leaves room for the filters' overshoot.
const FULL_SWING: f64 = 20_000.0;

/// The cone's range, as third-order Butterworth filters (DOSBox Staging).
const HIGH_PASS_HERTZ: f64 = 120.0;
const LOW_PASS_HERTZ: f64 = 4300.0;

/// A step is spread over this many samples, and tabled at this many offsets between two.
const STEP_SAMPLES: usize = 32;
const STEP_PHASES: usize = 64;

/// A filter turns at no more than this share of the rate. A headset's may be only 8 kHz.
const HIGHEST_CORNER: f64 = 0.45;

/// The filters have rung down to under one sample step by then.
const SETTLING: Duration = Duration::from_millis(50);

/// How much of a step falls in each sample, for each phase.
static STEPS: LazyLock<[[f64; STEP_SAMPLES]; STEP_PHASES + 1]> = LazyLock::new(|| {
    const CUTOFF: f64 = 0.8;
    std::array::from_fn(|phase| {
        let step: [f64; STEP_SAMPLES] = std::array::from_fn(|sample| {
            let x =
                (sample + 1) as f64 - phase as f64 / STEP_PHASES as f64 - STEP_SAMPLES as f64 / 2.0;
            let turn = TAU * x / STEP_SAMPLES as f64;
            let blackman = 0.42 + 0.5 * turn.cos() + 0.08 * (2.0 * turn).cos();
            blackman * if x == 0.0 { 1.0 } else { (PI * CUTOFF * x).sin() / (PI * CUTOFF * x) }
        });
        let total: f64 = step.iter().sum();
        step.map(|part| part / total)
    })
});

/// Turns [`Change`]s into 16-bit samples, one at a time.
#[derive(Clone, Debug)]
pub struct Synth {
    rate: u32,
    gain: f64,
    /// Samples made so far.
    position: u64,
    pending: VecDeque<(u64, Option<Pitch>)>,
    pitch: Option<Pitch>,
    /// Samples from now to the wave's next edge.
    next_edge: f64,
    /// Where the wave is: -1/2 or 1/2 in a tone and 0 in silence, so a tone starts with no thump.
    level: f64,
    samples_to_settle: u64,
    cone: Cone,
}

impl Synth {
    /// A silent speaker, with `volume` from 0 to 100.
    pub fn new(volume: u8) -> Self {
        let mut synth = Self {
            rate: SAMPLE_RATE,
            gain: 0.0,
            position: 0,
            pending: VecDeque::new(),
            pitch: None,
            next_edge: 0.0,
            level: 0.0,
            samples_to_settle: 0,
            cone: Cone::new(SAMPLE_RATE),
        };
        synth.set_volume(volume);
        synth
    }

    /// Sets the volume, from 0 to 100.
    pub fn set_volume(&mut self, volume: u8) {
        self.gain = FULL_SWING * f64::from(volume.min(100)) / 100.0;
    }

    /// Sets the samples a second. Notes that are still to come keep their times.
    pub fn set_rate(&mut self, rate: NonZeroU32) {
        let (old, new) = (u128::from(self.rate), u128::from(rate.get()));
        for sample in self.pending.iter_mut().map(|(sample, _)| sample).chain([&mut self.position])
        {
            *sample = (u128::from(*sample) * new / old) as u64;
        }
        (self.rate, self.cone, self.level) = (rate.get(), Cone::new(rate.get()), 0.0);
    }

    /// Adds a change, and drops any that were to come at or after it.
    pub fn schedule(&mut self, change: Change) {
        let sample = self.sample_at(change.at);
        self.pending.truncate(self.pending.partition_point(|&(other, _)| other < sample));
        self.pending.push_back((sample, change.pitch));
    }

    /// Adds changes for playing at once: unless notes are still to come, it skips to the first.
    pub fn schedule_live(&mut self, changes: &[Change]) {
        if let (true, Some(first)) = (self.pending.is_empty(), changes.first()) {
            self.position = self.sample_at(first.at);
        }
        changes.iter().for_each(|&change| self.schedule(change));
    }

    /// Whether every sample from here on is 0.
    pub fn is_idle(&self) -> bool {
        self.pending.is_empty() && self.pitch.is_none() && self.samples_to_settle == 0
    }

    /// The next sample.
    pub fn next_sample(&mut self) -> i16 {
        while let Some((_, pitch)) =
            self.pending.pop_front_if(|(sample, _)| *sample <= self.position)
        {
            // Above half the rate nothing can be played.
            let shortest = (2 * TIMER_HERTZ).div_ceil(self.rate);
            self.change_pitch(pitch.filter(|pitch| pitch.divisor() >= shortest));
        }
        self.position += 1;
        if let Some(pitch) = self.pitch {
            while self.next_edge < 1.0 {
                let high = self.level <= 0.0;
                self.step_to(if high { 0.5 } else { -0.5 }, self.next_edge);
                // An odd divisor is high for one tick longer than it is low.
                let ticks = (pitch.divisor() + u32::from(high)) / 2;
                self.next_edge += f64::from(ticks) * f64::from(self.rate) / f64::from(TIMER_HERTZ);
            }
            self.next_edge -= 1.0;
        } else if self.samples_to_settle > 0 {
            self.samples_to_settle -= 1;
            if self.samples_to_settle == 0 {
                self.cone = Cone::new(self.rate);
            }
        } else {
            return 0;
        }
        (self.cone.next_sample() * self.gain).round() as i16
    }

    /// As in the timer, a new divisor takes effect when the half period ends.
    fn change_pitch(&mut self, pitch: Option<Pitch>) {
        if self.pitch.is_some() && pitch.is_none() {
            self.step_to(0.0, 0.0);
            (self.next_edge, self.samples_to_settle) = (0.0, self.sample_at(SETTLING));
        }
        self.pitch = pitch;
    }

    fn step_to(&mut self, level: f64, offset: f64) {
        self.cone.add_step(level - self.level, offset);
        self.level = level;
    }

    fn sample_at(&self, time: Duration) -> u64 {
        (time.as_nanos() * u128::from(self.rate) / Duration::from_secs(1).as_nanos()) as u64
    }
}

/// Sums the steps, and filters the sum.
#[derive(Clone, Debug)]
struct Cone {
    /// What the coming samples add to `sum`, in a ring that starts at `now`.
    rises: [f64; STEP_SAMPLES],
    now: usize,
    sum: f64,
    filters: [Butterworth; 2],
}

impl Cone {
    fn new(rate: u32) -> Self {
        let filters = [HIGH_PASS_HERTZ, LOW_PASS_HERTZ].map(|hertz| Butterworth::new(hertz, rate));
        Self { rises: [0.0; STEP_SAMPLES], now: 0, sum: 0.0, filters }
    }

    /// `offset` is the part of a sample that passes before the step.
    fn add_step(&mut self, height: f64, offset: f64) {
        let phase = offset * STEP_PHASES as f64;
        let (before, after, between) =
            (&STEPS[phase as usize], &STEPS[phase as usize + 1], phase.fract());
        for (sample, (before, after)) in before.iter().zip(after).enumerate() {
            self.rises[(self.now + sample) % STEP_SAMPLES] +=
                height * (before + (after - before) * between);
        }
    }

    fn next_sample(&mut self) -> f64 {
        self.sum += std::mem::take(&mut self.rises[self.now]);
        self.now = (self.now + 1) % STEP_SAMPLES;
        let [bass, treble] = &mut self.filters;
        treble.low_pass(bass.high_pass(self.sum))
    }
}

/// A third-order Butterworth filter: a one-pole stage, then a state-variable stage with Q = 1.
#[derive(Clone, Debug)]
struct Butterworth {
    warp: f64,
    state: [f64; 3],
}

impl Butterworth {
    fn new(hertz: f64, rate: u32) -> Self {
        let corner = (hertz / f64::from(rate)).min(HIGHEST_CORNER);
        Self { warp: (PI * corner).tan(), state: [0.0; 3] }
    }

    fn low_pass(&mut self, input: f64) -> f64 {
        let low = self.one_pole(input);
        self.two_poles(low).0
    }

    fn high_pass(&mut self, input: f64) -> f64 {
        let high = input - self.one_pole(input);
        self.two_poles(high).1
    }

    fn one_pole(&mut self, input: f64) -> f64 {
        let slope = (input - self.state[0]) * (1.0 / (1.0 + self.warp));
        self.integrate(0, slope)
    }

    /// The low-pass and high-pass outputs.
    fn two_poles(&mut self, input: f64) -> (f64, f64) {
        let feedback = (1.0 + self.warp) * self.state[1] + self.state[2];
        let high = (input - feedback) * (1.0 / (1.0 + self.warp + self.warp * self.warp));
        let band = self.integrate(1, high);
        (self.integrate(2, band), high)
    }

    /// One step of the trapezoid rule.
    fn integrate(&mut self, stage: usize, slope: f64) -> f64 {
        let output = self.state[stage] + self.warp * slope;
        self.state[stage] = output + self.warp * slope;
        output
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::speaker::{Note, Track};

    const SECOND: Duration = Duration::from_secs(1);

    fn samples(note: Note, volume: u8) -> Vec<i16> {
        let mut track = Track::default();
        track.queue(Duration::ZERO, note);
        track.samples(2 * SECOND, volume).collect()
    }

    /// The amplitude at one frequency, through a Hann window.
    fn amplitude(samples: &[i16], hertz: f64) -> f64 {
        let count = samples.len() as f64;
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (index, &sample) in samples.iter().enumerate() {
            let weighted = f64::from(sample) * (1.0 - (TAU * index as f64 / count).cos());
            let angle = TAU * hertz * index as f64 / f64::from(SAMPLE_RATE);
            (real, imaginary) = (real + weighted * angle.cos(), imaginary + weighted * angle.sin());
        }
        2.0 * real.hypot(imaginary) / count
    }

    #[test]
    fn a_tone_has_the_timers_pitch_and_no_aliases() {
        let (tone, hertz) =
            (samples(Note::tone(7902, SECOND), 100), Pitch::from_hertz(7902).hertz());
        let level = |hertz| amplitude(&tone[4800..43_200], hertz);
        assert!(level(hertz) > 1000.0 && level(7902.0) < 10.0);
        for harmonic in [5.0, 7.0, 11.0, 13.0] {
            let alias = (harmonic * hertz + 24_000.0) % 48_000.0 - 24_000.0;
            assert!(level(alias.abs()) < level(hertz) / 1000.0, "harmonic {harmonic}");
        }
    }

    #[test]
    fn a_tone_dies_away_within_40_ms_and_never_clips() {
        for hertz in [37, 120, 440, 4000] {
            let tone = samples(Note::tone(hertz, SECOND), 100);
            assert!(tone[48_000 + 1920..].iter().all(|&sample| sample == 0), "{hertz} Hz");
            assert!(
                (3000..32_000)
                    .contains(&tone.iter().map(|sample| sample.unsigned_abs()).max().unwrap())
            );
        }
    }

    #[test]
    fn a_tone_starts_and_stops_no_louder_than_it_goes_on() {
        let tone = samples(Note::tone(880, SECOND), DEFAULT_VOLUME);
        let peak = |samples: &[i16]| {
            samples.iter().map(|sample| u32::from(sample.unsigned_abs())).max().unwrap()
        };
        assert!(peak(&tone) < peak(&tone[10_000..20_000]) * 5 / 4);
    }

    #[test]
    fn a_tone_keeps_its_pitch_length_and_loudness_at_any_rate() {
        let mut track = Track::default();
        track.queue(90 * SECOND, Note::tone(880, SECOND));
        let usual = amplitude(&samples(Note::tone(880, SECOND), 100)[..48_000], 880.0);
        for rate in [8000, 16_000, 44_100, 96_000, 192_000] {
            let mut synth = Synth::new(100);
            synth.schedule_live(track.changes());
            synth.set_rate(NonZeroU32::new(rate).unwrap());
            let tone = Vec::from_iter(std::iter::from_fn(|| {
                (!synth.is_idle()).then(|| synth.next_sample())
            }));
            assert_eq!(tone.len() * 1000 / rate as usize, 1050, "{rate}");
            let hertz = 880.0 * f64::from(SAMPLE_RATE) / f64::from(rate);
            let level = amplitude(&tone[..rate as usize], hertz);
            assert!((level / usual - 1.0).abs() < 0.05, "{rate}: {level} for {usual}");
        }
    }

    #[test]
    fn an_ultrasonic_tone_is_silent() {
        assert!(samples(Note::tone(32_767, SECOND), 100).iter().all(|&sample| sample == 0));
    }

    #[test]
    fn live_playing_gives_the_samples_of_a_recording() {
        let mut track = Track::default();
        track.queue(90 * SECOND, Note::BEEP);
        let mut live = Synth::new(DEFAULT_VOLUME);
        live.schedule_live(track.changes());
        let heard: Vec<i16> = (0..24_000).map(|_| live.next_sample()).collect();
        assert_eq!(heard, samples(Note::BEEP, DEFAULT_VOLUME)[..24_000]);
    }
}

//! Pitches that the timer can make, and notes of them.

use std::time::Duration;

/// The 8253 timer counts the 315/22 MHz crystal divided by 12.
pub(super) const TIMER_HERTZ: u32 = (315_000_000 + 22 * 6) / (22 * 12);

/// GW-BASIC counts the length of a sound in these.
pub(super) const BASIC_UNIT: Duration = Duration::from_micros(2500);

/// A square wave from timer channel 2, which divides its clock by a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch(u16);

impl Pitch {
    /// The pitch for this value in the timer, where 0 means 65,536.
    pub const fn from_divisor(divisor: u16) -> Self {
        Self(divisor)
    }

    /// The pitch that a program gets when it asks for `hertz`, held to the timer's range.
    pub fn from_hertz(hertz: u32) -> Self {
        Self(u16::try_from((TIMER_HERTZ / hertz.max(1)).max(1)).unwrap_or(0))
    }

    /// Timer ticks in one period.
    pub const fn divisor(self) -> u32 {
        if self.0 == 0 { 1 << 16 } else { self.0 as u32 }
    }

    /// The frequency that is heard.
    pub fn hertz(self) -> f64 {
        f64::from(TIMER_HERTZ) / f64::from(self.divisor())
    }
}

/// A tone or a rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// `None` for a rest.
    pub pitch: Option<Pitch>,
    /// How long it lasts.
    pub duration: Duration,
}

impl Note {
    /// The BIOS's answer to BEL: divisor 1331, for a loop that takes half a second at 4.77 MHz.
    pub const BELL: Self = Self { pitch: Some(Pitch(1331)), duration: Duration::from_millis(500) };

    /// BASIC's `BEEP`: 800 Hz for a quarter of a second.
    pub const BEEP: Self = Self {
        pitch: Some(Pitch((TIMER_HERTZ / 800) as u16)),
        duration: Duration::from_millis(250),
    };

    /// A tone as near to `hertz` as the timer gets.
    pub fn tone(hertz: u32, duration: Duration) -> Self {
        Self { pitch: Some(Pitch::from_hertz(hertz)), duration }
    }

    /// Silence.
    pub const fn rest(duration: Duration) -> Self {
        Self { pitch: None, duration }
    }

    /// BASIC's `SOUND hertz, ticks`, with ticks of 55 ms. 0 Hz is a rest.
    pub fn sound(hertz: u32, ticks: f64) -> Self {
        const UNITS_PER_TICK: f64 = 22.0;
        let duration = BASIC_UNIT * (ticks * UNITS_PER_TICK) as u32;
        if hertz == 0 { Self::rest(duration) } else { Self::tone(hertz, duration) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pitch_is_the_timer_clock_over_a_whole_divisor() {
        assert_eq!(TIMER_HERTZ, 1_193_182);
        assert_eq!(
            [1, 37, 440, 800, 7902].map(|hertz| Pitch::from_hertz(hertz).divisor()),
            [65536, 32248, 2711, 1491, 150]
        );
        assert_eq!(
            Note::BELL.pitch.map(|pitch| format!("{:.2}", pitch.hertz())).unwrap(),
            "896.46"
        );
    }

    #[test]
    fn sound_counts_ticks_of_55_ms() {
        assert_eq!(Note::sound(523, 10.0), Note::tone(523, Duration::from_millis(550)));
        assert_eq!(Note::sound(0, 1.0), Note::rest(Duration::from_millis(55)));
    }
}

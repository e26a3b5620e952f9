//! What the game master sets from inside the program.

use super::calendar::Calendar;
use super::combat::Combat;
use super::dice::{OUT_OF, happens};
use super::weather::{Climate, Day};
use crate::pc::Random;

/// The screen's colours, each from 0 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colors {
    pub foreground: u8,
    pub highlight_foreground: u8,
    pub background: u8,
    pub highlight_background: u8,
    pub border: u8,
}

impl Colors {
    /// A background is taken modulo this, so it never blinks.
    pub const BACKGROUNDS: u8 = 8;

    /// Whether text has the colour of its background.
    pub fn hide_text(self) -> bool {
        self.foreground == self.background % Self::BACKGROUNDS
    }
}

impl Default for Colors {
    /// Light grey and light cyan on black.
    fn default() -> Self {
        Self {
            foreground: 7,
            highlight_foreground: 11,
            background: 0,
            highlight_background: 0,
            border: 0,
        }
    }
}

/// The second line of PARM.FRP.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub calendar: Calendar,
    pub combat: Combat,
    pub encounter_chance: i32,
    pub encounter_checks: i32,
    pub colors: Colors,
    pub sound: bool,
    pub timer_seconds: i32,
}

impl Settings {
    /// Moves the calendar on by a day, and rolls that day.
    pub fn advance_day(&mut self, climate: &Climate, random: &mut Random) -> Day {
        self.calendar.turn(1);
        let day = climate.roll_day(self.calendar.date.month(), &mut self.calendar.snow, random);
        let checks = 0..self.encounter_checks;
        let encounters = checks.filter(|_| happens(self.encounter_chance, OUT_OF, random)).count();
        Day { encounters, ..day }
    }
}

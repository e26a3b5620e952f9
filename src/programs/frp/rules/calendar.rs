//! The date, the moons and the snow on the ground.

use std::fmt;
use std::ops::RangeInclusive;

use super::weather::{Climate, Day, MONTHS};
use crate::pc::Random;
use crate::storage::parse_number;

pub const DAYS_IN_MONTH: i32 = 30;
const DAYS_IN_YEAR: i32 = MONTHS * DAYS_IN_MONTH;
/// The years that the 1989 program can read.
pub const YEARS: RangeInclusive<i32> = i16::MIN as i32..=i16::MAX as i32;
pub const MAX_MOONS: usize = 2;
/// The phases of a moon, spelled as in 1989.
pub const PHASES: [&str; 8] = [
    "NEW MOON",
    "CRESENT WAXING",
    "FIRST QUARTER",
    "GIBBOUS WAXING",
    "FULL MOON",
    "GIBBOUS WANING",
    "LAST QUARTER",
    "CRESENT WANING",
];

/// A day in a year of twelve months of thirty days. It prints as `3/ 27/ 101`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    days_since_year_zero: i32,
}

impl Date {
    /// The date, or the nearest that exists.
    pub fn new(month: i32, day: i32, year: i32) -> Self {
        let months = year.clamp(*YEARS.start(), *YEARS.end()) * MONTHS + month.clamp(1, MONTHS) - 1;
        Self { days_since_year_zero: months * DAYS_IN_MONTH + day.clamp(1, DAYS_IN_MONTH) - 1 }
    }

    /// Reads `MM/DD/YYYY`. With one slash, only the month differs from this date's.
    pub fn changed_to(self, text: &str) -> Option<Self> {
        let rounded = |part| parse_number::<f64>(part).map(|it| it.round_ties_even() as i32);
        match Vec::from_iter(text.split('/').map(rounded))[..] {
            [month, day, year] => Some(Self::new(month?, day?, year?)),
            [month, _] => Some(Self::new(month?, self.day(), self.year())),
            _ => None,
        }
    }

    /// The day of the month, from 1.
    pub fn day(self) -> i32 {
        self.days_since_year_zero.rem_euclid(DAYS_IN_MONTH) + 1
    }

    /// The month, from 1.
    pub fn month(self) -> i32 {
        self.days_since_year_zero.rem_euclid(DAYS_IN_YEAR) / DAYS_IN_MONTH + 1
    }

    pub fn year(self) -> i32 {
        self.days_since_year_zero.div_euclid(DAYS_IN_YEAR)
    }

    pub fn is_new_year(self) -> bool {
        (self.month(), self.day()) == (1, 1)
    }

    /// The date `days` later. The last year repeats.
    pub fn after(self, days: i32) -> Self {
        let later = Self { days_since_year_zero: self.days_since_year_zero + days };
        Self::new(later.month(), later.day(), later.year())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/ {}/ {}", self.month(), self.day(), self.year())
    }
}

/// A moon, `day` days into a cycle of `period`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moon {
    pub period: i32,
    pub day: i32,
}

impl Moon {
    /// A moon on the first day of `phase`.
    pub fn in_phase(phase: i32, period: i32) -> Self {
        Self { period, day: (f64::from(phase * period) / PHASES.len() as f64).ceil() as i32 }
    }

    /// Which of [`PHASES`] it shows.
    pub fn phase(self) -> usize {
        self.after(0).day as usize * PHASES.len() / self.period.max(1) as usize
    }

    fn after(self, days: i32) -> Self {
        Self { day: (self.day + days).rem_euclid(self.period.max(1)), ..self }
    }
}

/// Everything that moves with the date.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calendar {
    pub date: Date,
    /// How many of the moons are in the sky. The others keep turning unseen.
    pub moon_count: usize,
    pub moons: [Moon; MAX_MOONS],
    /// In inches.
    pub snow: f64,
}

impl Calendar {
    /// The moons in the sky.
    pub fn visible_moons(&self) -> &[Moon] {
        &self.moons[..self.moon_count]
    }

    /// Moves the date and the moons by `days`.
    pub(super) fn turn(&mut self, days: i32) {
        self.date = self.date.after(days);
        self.moons = self.moons.map(|moon| moon.after(days));
    }

    /// Goes to `date` through the weather of each day passed. A jump backwards, or of more than a
    /// year, takes the snow of the year that ends there. Returns the last day, if any passed.
    pub fn jump_to(&mut self, date: Date, climate: &Climate, random: &mut Random) -> Option<Day> {
        let days = date.days_since_year_zero - self.date.days_since_year_zero;
        let weathered = if days < 0 { DAYS_IN_YEAR } else { days.min(DAYS_IN_YEAR) };
        self.turn(days);
        let months = (0..weathered).rev().map(|days_before| date.after(-days_before).month());
        months.fold(None, |_, month| Some(climate.roll_day(month, &mut self.snow, random)))
    }
}

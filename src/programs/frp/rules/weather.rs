//! A day's weather, and what it does to travel.

use serde::{Deserialize, Serialize};

use super::dice::{die, happens, one_of};
use crate::pc::Random;

pub const MONTHS: i32 = 12;
/// A month has this many equally likely temperatures and winds, and its rain is in tenths.
pub const FACES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Temperature {
    Cold,
    Chilly,
    Fine,
    Warm,
    Hot,
}

impl Temperature {
    /// In the order of their codes.
    pub const ALL: [Self; 5] = [Self::Cold, Self::Chilly, Self::Fine, Self::Warm, Self::Hot];

    pub fn name(self) -> &'static str {
        ["COLD", "CHILLY", "FINE", "WARM", "HOT"][self as usize]
    }

    fn inches_melted(self) -> f64 {
        [0.0, 0.5, 2.0, 5.0, 15.0][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wind {
    Dead,
    None,
    Light,
    Brisk,
    Strong,
    Gale,
}

impl Wind {
    /// In the order of their codes.
    pub const ALL: [Self; 6] =
        [Self::Dead, Self::None, Self::Light, Self::Brisk, Self::Strong, Self::Gale];

    /// Spelled as in 1989.
    pub fn name(self) -> &'static str {
        ["DEAD", "NONE", "LIGHT", "BRISK", "STRONG", "GAIL"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Precipitation {
    Dry,
    Rain,
    Snow,
}

impl Precipitation {
    pub fn name(self) -> &'static str {
        ["DRY", "RAIN", "SNOW"][self as usize]
    }
}

/// Three rates for each way of travelling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speeds {
    pub foot: [i32; 3],
    pub mounted: [i32; 3],
    pub boat: [i32; 3],
}

/// What ADVANCE DAY rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub encounters: usize,
    pub temperature: Temperature,
    pub wind: Wind,
    pub precipitation: Precipitation,
    pub speeds: Speeds,
}

/// The weather tables, by month.
#[derive(Clone, Debug, PartialEq)]
pub struct Climate {
    pub temperatures: [[Temperature; FACES]; MONTHS as usize],
    pub winds: [[Wind; FACES]; MONTHS as usize],
    pub wet_days_in_ten: [i32; MONTHS as usize],
    pub speeds: Speeds,
    pub rain_factor: f64,
    pub least_snow_factor: f64,
    /// The inches of snow that would stop all travel, but for the least factor.
    pub stopping_snow: f64,
    pub wind_factors: [f64; Wind::ALL.len()],
}

impl Climate {
    /// Rolls the weather and the speeds of a day in `month`, from 1.
    pub(super) fn roll_day(&self, month: i32, snow: &mut f64, random: &mut Random) -> Day {
        let (temperature, precipitation) = self.roll_sky(month, snow, random);
        let wind = *one_of(&self.winds[month as usize - 1], random);
        let on_land = match precipitation {
            Precipitation::Dry => 1.0,
            Precipitation::Rain => self.rain_factor,
            Precipitation::Snow => (1.0 - *snow / self.stopping_snow).max(self.least_snow_factor),
        };
        let speeds = Speeds {
            foot: scaled(self.speeds.foot, on_land),
            mounted: scaled(self.speeds.mounted, on_land),
            boat: scaled(self.speeds.boat, self.wind_factors[wind as usize]),
        };
        Day { encounters: 0, temperature, wind, precipitation, speeds }
    }

    /// Rolls the temperature and precipitation, and adds to the `snow` or melts it.
    fn roll_sky(
        &self,
        month: i32,
        snow: &mut f64,
        random: &mut Random,
    ) -> (Temperature, Precipitation) {
        const SNOWFALL_DIVISOR: f64 = 20.0;
        let month = month as usize - 1;
        let wetness = self.wet_days_in_ten[month];
        let temperature = *one_of(&self.temperatures[month], random);
        let precipitation = match (happens(wetness, FACES as i32, random), temperature) {
            (false, _) => Precipitation::Dry,
            (true, Temperature::Cold) => Precipitation::Snow,
            (true, _) => Precipitation::Rain,
        };
        if precipitation == Precipitation::Snow {
            *snow += die(FACES as i64, random) as f64 * f64::from(wetness) / SNOWFALL_DIVISOR;
        }
        *snow = in_decimal((*snow - temperature.inches_melted()).max(0.0));
        (temperature, precipitation)
    }
}

/// Halves round up.
fn scaled(rates: [i32; 3], factor: f64) -> [i32; 3] {
    rates.map(|rate| in_decimal(f64::from(rate) * factor).round() as i32)
}

/// Drops the error that binary fractions leave in sums of decimal ones.
fn in_decimal(value: f64) -> f64 {
    const PRECISION: f64 = 1e6;
    (value * PRECISION).round() / PRECISION
}

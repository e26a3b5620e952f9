//! PARM.FRP. A save changes its line of settings and keeps every other line.

use super::lines::{INTEGERS, Line, Lines, decode};
use crate::programs::frp::rules::bestiary::AREAS;
use crate::programs::frp::rules::calendar::{
    Calendar, DAYS_IN_MONTH, Date, MAX_MOONS, Moon, YEARS,
};
use crate::programs::frp::rules::combat::{Combat, DICE};
use crate::programs::frp::rules::settings::{Colors, Settings};
use crate::programs::frp::rules::treasure::{KINDS, Valuation};
use crate::programs::frp::rules::weather::{Climate, FACES, MONTHS, Speeds, Temperature, Wind};
use crate::storage::Diagnostic;

pub const FILE: &str = "PARM.FRP";
const SETTINGS: usize = 22;

/// A menu entry that the game master has named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    /// The letter that selects it, or a space.
    pub key: char,
}

/// All that PARM.FRP holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameters {
    pub settings: Settings,
    /// In the order of the menu: indexes 1 to 9, and then 0.
    pub areas: [Label; AREAS],
    pub treasure_kinds: [Label; KINDS],
    pub climate: Climate,
    pub gems: Valuation,
    pub jewels: Valuation,
    text: String,
    settings_line: usize,
}

impl Parameters {
    /// Reads and checks the file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = decode(bytes);
        let lines = &mut Lines::new(FILE, &text);
        let [(settings_line, settings)] =
            section(lines, "the settings", |line| Ok((line.number, parse_settings(line)?)))?;
        Ok(Self {
            settings,
            areas: section(lines, "area", parse_label)?,
            treasure_kinds: section(lines, "treasure label", parse_label)?,
            climate: parse_climate(lines)?,
            gems: parse_valuation(lines, "the gem values")?,
            jewels: parse_valuation(lines, "the jewel values")?,
            settings_line,
            text,
        })
    }

    /// The text of the file, with the settings as they are now.
    pub fn text(&self) -> String {
        let settings = format_settings(&self.settings);
        let lines = self.text.lines().zip(1..).flat_map(|(line, number)| {
            [if number == self.settings_line { &settings } else { line }, "\n"]
        });
        lines.collect()
    }
}

/// Reads `N` lines of data, after any comments above them.
fn section<'a, T, const N: usize>(
    lines: &mut Lines<'a>,
    what: &str,
    read: impl Fn(Line<'a>) -> Result<T, Diagnostic>,
) -> Result<[T; N], Diagnostic> {
    let (mut ahead, mut is_first) = (lines.clone(), true);
    // Only the first comment may hold separators, or damaged data would pass for a comment.
    while let Ok(line) = ahead.expect(what)
        && read(line).is_err()
        && (std::mem::take(&mut is_first) || line.items::<1>().is_ok())
    {
        *lines = ahead.clone();
    }
    lines.each(what, read)
}

fn parse_label(line: Line<'_>) -> Result<Label, Diagnostic> {
    let [text, key] = line.items()?;
    let letter = if key.trim().is_empty() { Ok(' ') } else { key.trim().parse() };
    let key = letter.map_err(|_| line.fault(format!("the key \"{key:.20}\" is not one letter")))?;
    Ok(Label { text: text.into(), key })
}

fn parse_climate(lines: &mut Lines<'_>) -> Result<Climate, Diagnostic> {
    fn coded<T: Copy>(line: Line<'_>, meanings: &[T]) -> Result<[T; FACES], Diagnostic> {
        Ok(line.integers(0..=meanings.len() as i32 - 1)?.map(|code| meanings[code as usize]))
    }
    let temperatures =
        section(lines, "the temperatures of month", |line| coded(line, &Temperature::ALL))?;
    let winds = section(lines, "the winds of month", |line| coded(line, &Wind::ALL))?;
    let [wet_days_in_ten] = section(lines, "the rainfall", |line| line.integers(0..=FACES as i32))?;
    let mut rates = || section(lines, "the movement rates", |line| line.integers(INTEGERS));
    let ([foot], [mounted], [boat]) = (rates()?, rates()?, rates()?);
    let [[rain_factor, least_snow_factor, stopping_snow]] =
        section(lines, "the rain and snow modifiers", |line| line.reals())?;
    let [wind_factors] = section(lines, "the wind modifiers", |line| line.reals())?;
    Ok(Climate {
        temperatures,
        winds,
        wet_days_in_ten,
        speeds: Speeds { foot, mounted, boat },
        rain_factor,
        least_snow_factor,
        stopping_snow,
        wind_factors,
    })
}

fn parse_valuation(lines: &mut Lines<'_>, what: &str) -> Result<Valuation, Diagnostic> {
    let mut bounds = || section(lines, what, |line| line.integers(INTEGERS));
    let ([highest], [lowest]) = (bounds()?, bounds()?);
    Ok(Valuation { highest, lowest })
}

fn parse_settings(line: Line<'_>) -> Result<Settings, Diagnostic> {
    let [integers @ .., snow] = line.items::<SETTINGS>()?;
    let mut integers = integers.into_iter();
    let mut next = |range| line.integer(integers.next().unwrap_or_default(), range);
    let (day, month, year) = (next(1..=DAYS_IN_MONTH)?, next(1..=MONTHS)?, next(YEARS)?);
    let (critical, double_damage, fumble) = (next(INTEGERS)?, next(INTEGERS)?, next(INTEGERS)?);
    let (encounter_chance, encounter_checks) = (next(INTEGERS)?, next(INTEGERS)?);
    let mut color = || next(0..=15).map(|number| number as u8);
    let colors = Colors {
        foreground: color()?,
        highlight_foreground: color()?,
        background: color()?,
        highlight_background: color()?,
        border: color()?,
    };
    let (sound, timer_seconds) = (next(INTEGERS)? != 0, next(0..=*INTEGERS.end())?);
    let sides = DICE[next(1..=DICE.len() as i32)? as usize - 1];
    let moon_count = next(0..=MAX_MOONS as i32)? as usize;
    let periods = [next(INTEGERS)?, next(INTEGERS)?];
    let moons = [
        Moon { period: periods[0], day: next(INTEGERS)? },
        Moon { period: periods[1], day: next(INTEGERS)? },
    ];
    let date = Date::new(month, day, year);
    Ok(Settings {
        calendar: Calendar { date, moon_count, moons, snow: line.real(snow)? },
        combat: Combat { sides, critical, double_damage, fumble },
        encounter_chance,
        encounter_checks,
        colors,
        sound,
        timer_seconds,
    })
}

fn format_settings(settings: &Settings) -> String {
    let Settings { calendar, combat, colors, .. } = settings;
    let Calendar { date, moons: [first, second], .. } = calendar;
    let die_code = DICE.iter().take_while(|&&sides| sides != combat.sides).count() + 1;
    let integers: [i32; SETTINGS - 1] = [
        date.day(),
        date.month(),
        date.year(),
        combat.critical,
        combat.double_damage,
        combat.fumble,
        settings.encounter_chance,
        settings.encounter_checks,
        colors.foreground.into(),
        colors.highlight_foreground.into(),
        colors.background.into(),
        colors.highlight_background.into(),
        colors.border.into(),
        settings.sound.into(),
        settings.timer_seconds,
        die_code as i32,
        calendar.moon_count as i32,
        first.period,
        second.period,
        first.day,
        second.day,
    ];
    // BASIC writes a half as `.5`.
    let snow = calendar.snow.to_string();
    let snow = snow.strip_prefix("0.").map_or(snow.clone(), |fraction| format!(".{fraction}"));
    integers.map(|number| format!("{number},")).concat() + &snow
}

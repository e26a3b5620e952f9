//! The game parameters utility.

use std::ops::RangeInclusive;

use super::shell::{BOTTOM_ROW, Frp, MAX_SECONDS, Menu, Prompt, RowMenu, Undo};
use crate::pc::{OrEscaped, Result};
use crate::programs::frp::rules::calendar::{Calendar, MAX_MOONS, Moon, PHASES};
use crate::programs::frp::rules::combat::DICE;
use crate::programs::frp::rules::dice::OUT_OF;
use crate::programs::frp::rules::settings::Settings;
use crate::programs::frp::rules::weather::Day;
use crate::storage::number_in;
use crate::video::at;

const MAX_CHECKS: i32 = 9999;
const PERIODS: RangeInclusive<i32> = 8..=3700;

#[derive(Clone, Copy)]
enum Setting {
    Date,
    Critical,
    DoubleDamage,
    Fumble,
    Encounters,
    Sound,
    Timer,
    AttackDie,
    Moons,
}

const MENU: [(&str, char, Option<Setting>); 10] = [
    ("DATE", 'D', Some(Setting::Date)),
    ("CRITICAL HIT PROBABILITY", 'C', Some(Setting::Critical)),
    ("PROBABILITY OF DOUBLE DAMAGE", 'P', Some(Setting::DoubleDamage)),
    ("FUMBLE PROBABILITY", 'F', Some(Setting::Fumble)),
    ("ENCOUNTER PROBABILITY AND NUMBER", 'E', Some(Setting::Encounters)),
    ("SOUND ON/OFF", 'S', Some(Setting::Sound)),
    ("TIMER (F3) TIME", 'T', Some(Setting::Timer)),
    ("ATTACK DICE DEFINITION", 'A', Some(Setting::AttackDie)),
    ("MOON DATA", 'M', Some(Setting::Moons)),
    ("EXIT", 'X', None),
];

/// Refusing to save discards this visit's edits alone.
pub async fn run(frp: &mut Frp) -> Result<()> {
    let (before, mut menu, mut touched) = (*frp.settings(), Menu::new(at(6, 39), MENU), false);
    // As they were before their first edit. Until then, Ctrl-Z may take days back.
    let mut calendar_before = None;
    while let Some(setting) = menu.choose_over(frp, paint).await? {
        let (calendar, day) = (frp.settings().calendar, frp.evening.day);
        *frp.settings_mut() =
            changed(frp, *frp.settings(), setting).await.or_escaped()?.unwrap_or(*frp.settings());
        if frp.settings().calendar != calendar {
            calendar_before.get_or_insert((calendar, day));
            frp.forget_steps(|undo| matches!(undo, Undo::Day(..)));
        }
        touched = true;
    }
    if touched && !frp.ask_to_save().await? {
        let (calendar, day) = calendar_before.unwrap_or((frp.settings().calendar, frp.evening.day));
        (*frp.settings_mut(), frp.evening.day) = (Settings { calendar, ..before }, day);
    } else if calendar_before.is_some() {
        frp.record(&format!("Calendar set to {}", frp.settings().calendar.date));
    }
    Ok(())
}

fn paint(frp: &Frp) {
    let settings = frp.settings();
    let Settings { calendar, combat, .. } = settings;
    frp.begin_page(27, "GAME PARAMETERS UTILITY");
    frp.draw_key_line();
    frp.pc.write(at(4, 2), "CURRENT SETTINGS:", frp.styles.selected);
    let lines = [
        format!("DATE  {}", calendar.date),
        format!("CRIT. PROBLTY {}:{OUT_OF}", combat.critical),
        format!("DBL DAMAGE PROBLTY {}:{OUT_OF}", combat.double_damage),
        format!("FUMB PROBLTY {}:{OUT_OF}", combat.fumble),
        format!("ENCNTER PROBLTY {}:{OUT_OF}", settings.encounter_chance),
        format!("MAX NUMBER OF ENCNTRS {}", settings.encounter_checks),
        format!("SOUND {}", if settings.sound { "ON" } else { "OFF" }),
        format!("DEFAULT TIMER  {} SECS", settings.timer_seconds),
        format!("COMBAT DIE D{}", combat.sides),
        String::new(),
        format!("NUMBER OF MOONS {}", calendar.moon_count),
    ];
    let moons = calendar.visible_moons().iter().zip(1..).flat_map(|(moon, number)| {
        [
            format!("MOON {number} PHASE {}", moon.phase()),
            format!("MOON {number} PERIOD {} DAYS", moon.period),
        ]
    });
    for (line, row) in lines.into_iter().chain(moons).zip(6..) {
        frp.write(at(row, 2), &line);
    }
}

fn prompt(column: usize, label: &str, default: impl std::fmt::Display) -> Prompt {
    Prompt::new(at(BOTTOM_ROW, column), label).with_default(default)
}

async fn changed(frp: &mut Frp, mut settings: Settings, setting: Setting) -> Result<Settings> {
    let Settings { calendar, combat, encounter_chance, encounter_checks, timer_seconds, .. } =
        &mut settings;
    match setting {
        Setting::Date => {
            let read = |typed: &str| {
                calendar.date.changed_to(typed).ok_or("type month/day/year, such as 3/27/101")
            };
            let date =
                prompt(24, "NEW DATE MM/DD/YYYY:  ", calendar.date).parsed(frp, read).await?;
            if let Some(day) =
                calendar.jump_to(date, &frp.campaign.parameters.climate, &mut frp.random)
            {
                let old = frp.evening.day.map(|old| (old.encounters, old.speeds));
                let (encounters, speeds) = old.unwrap_or_default();
                frp.evening.day = Some(Day { encounters, speeds, ..day });
            }
        }
        Setting::Critical => ask_for_chance(frp, 15, "CRITICAL HIT", &mut combat.critical).await?,
        Setting::DoubleDamage => {
            ask_for_chance(frp, 12, "DOUBLE DAMAGE HIT", &mut combat.double_damage).await?;
        }
        Setting::Fumble => ask_for_chance(frp, 18, "FUMBLE HIT", &mut combat.fumble).await?,
        Setting::Encounters => {
            ask_for_chance(frp, 17, "ENCOUNTER", encounter_chance).await.or_escaped()?;
            let checks = prompt(24, "NUMBER OF ENCOUNTERS PER DAY:  ", *encounter_checks);
            *encounter_checks = checks
                .with_limit(4)
                .clamped(frp, 0..=MAX_CHECKS)
                .await
                .or_escaped()?
                .unwrap_or(*encounter_checks);
        }
        Setting::Sound => settings.sound ^= true,
        Setting::Timer => {
            let seconds = prompt(30, "DEFAULT TIMER TIME:  ", *timer_seconds);
            *timer_seconds = seconds.with_limit(4).clamped(frp, 0..=MAX_SECONDS).await?;
        }
        Setting::AttackDie => {
            let dice = DICE.map(|sides| (format!("D{sides}"), sides));
            combat.sides =
                RowMenu::new("ATTACK DIE : ", dice).without_letters().choose(frp).await?;
        }
        Setting::Moons => ask_for_moons(frp, calendar).await?,
    }
    Ok(settings)
}

async fn ask_for_chance(frp: &mut Frp, column: usize, event: &str, chance: &mut i32) -> Result<()> {
    let label = format!("{event} PROBABILITY AS CHANCES IN {OUT_OF}:  ");
    *chance = prompt(column, &label, *chance).with_limit(4).clamped(frp, 0..=OUT_OF).await?;
    Ok(())
}

async fn ask_for_moons(frp: &mut Frp, calendar: &mut Calendar) -> Result<()> {
    let count = prompt(30, "NUMBER OF MOONS (0-2):  ", calendar.moon_count);
    calendar.moon_count = ask_for_digit(frp, count, MAX_MOONS).await?;
    for (moon, number) in calendar.moons[..calendar.moon_count].iter_mut().zip(1..) {
        let phase = prompt(25, &format!("MOON {number} CURRENT PHASE (0-7): "), moon.phase());
        let phase = ask_for_digit(frp, phase, PHASES.len() - 1).await? as i32;
        let period = ask_for_period(frp, number, moon.period).await.or_escaped()?;
        *moon = Moon::in_phase(phase, period.unwrap_or(moon.period));
    }
    Ok(())
}

/// Asks again for anything else, even a blank.
async fn ask_for_digit(frp: &mut Frp, prompt: Prompt, most: usize) -> Result<usize> {
    let mut prompt = prompt.with_limit(1);
    loop {
        if let Ok(digit) = number_in(&prompt.text(frp).await?, 0..=most) {
            return Ok(digit);
        }
    }
}

/// A period that is refused is the next default.
async fn ask_for_period(frp: &mut Frp, moon: usize, mut period: i32) -> Result<i32> {
    loop {
        let label = format!("MOON {moon} PERIOD IN DAYS (8 TO 3700): ");
        period = prompt(25, &label, period).with_limit(4).integer(frp).await?;
        if PERIODS.contains(&period) {
            return Ok(period);
        }
    }
}

//! The game parameters utility.

use super::shell::{BOTTOM_ROW, Frp, HotKeys, MAX_SECONDS, Menu, Prompt, RowMenu, Undo};
use crate::pc::{OrEscaped, Result};
use crate::programs::frp::rules::calendar::{Calendar, Date, MAX_MOONS, Moon, PHASES};
use crate::programs::frp::rules::combat::DICE;
use crate::programs::frp::rules::settings::{OUT_OF, Settings};
use crate::video::at;

const MAX_CHECKS: i32 = 9999;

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

/// Edits a copy of the settings, so that refusing to save discards this visit's edits alone.
pub async fn run(frp: &mut Frp) -> Result<()> {
    let before = *frp.settings();
    let mut draft = before;
    let answer = edit(frp, &mut draft).await;
    let keep = |frp: &mut Frp| {
        if draft.calendar == before.calendar {
            // Ctrl-Z may have taken a day back meanwhile, inside F5 or F6.
            draft.calendar = frp.settings().calendar;
        } else {
            frp.forget_steps(|undo| matches!(undo, Undo::Day(..)));
            frp.record(&format!("Calendar set to {}", draft.calendar.date));
        }
        frp.campaign.parameters.settings = draft;
    };
    frp.finish_editing(answer, keep).await.map(drop)
}

async fn edit(frp: &mut Frp, draft: &mut Settings) -> Result<bool> {
    // The copy on show would not follow a day that was undone here.
    let mut menu = Menu::new(at(6, 39), MENU).with_hot_keys(HotKeys::AIDS | HotKeys::PAGES);
    let mut touched = false;
    loop {
        paint(frp, draft);
        let Some(setting) = menu.choose(frp).await? else {
            return Ok(touched && frp.ask_to_save().await?);
        };
        *draft = changed(frp, *draft, setting).await.or_escaped()?.unwrap_or(*draft);
        touched = true;
    }
}

fn paint(frp: &Frp, settings: &Settings) {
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
            let read =
                |typed: &str| Date::parse(typed).ok_or("type month/day/year, such as 3/27/101");
            let date =
                prompt(24, "NEW DATE MM/DD/YYYY:  ", calendar.date).parsed(frp, read).await?;
            calendar.jump_to(date, &frp.campaign.parameters.climate, &mut frp.random);
        }
        Setting::Critical => ask_for_chance(frp, 15, "CRITICAL HIT", &mut combat.critical).await?,
        Setting::DoubleDamage => {
            ask_for_chance(frp, 12, "DOUBLE DAMAGE HIT", &mut combat.double_damage).await?;
        }
        Setting::Fumble => ask_for_chance(frp, 18, "FUMBLE HIT", &mut combat.fumble).await?,
        Setting::Encounters => {
            ask_for_chance(frp, 17, "ENCOUNTER", encounter_chance).await?;
            let checks = prompt(24, "NUMBER OF ENCOUNTERS PER DAY:  ", *encounter_checks);
            *encounter_checks = checks.number(frp, 0..=MAX_CHECKS).await?;
        }
        Setting::Sound => settings.sound ^= true,
        Setting::Timer => {
            let seconds = prompt(30, "DEFAULT TIMER TIME:  ", *timer_seconds);
            *timer_seconds = seconds.number(frp, 0..=MAX_SECONDS).await?;
        }
        Setting::AttackDie => {
            let dice = DICE.map(|sides| (format!("D{sides}"), sides));
            combat.sides = RowMenu::new("ATTACK DIE : ", dice).choose(frp).await?;
        }
        Setting::Moons => ask_for_moons(frp, calendar).await?,
    }
    Ok(settings)
}

async fn ask_for_chance(frp: &mut Frp, column: usize, event: &str, chance: &mut i32) -> Result<()> {
    let label = format!("{event} PROBABILITY AS CHANCES IN {OUT_OF}:  ");
    *chance = prompt(column, &label, *chance).number(frp, 0..=OUT_OF).await?;
    Ok(())
}

async fn ask_for_moons(frp: &mut Frp, calendar: &mut Calendar) -> Result<()> {
    let count = prompt(30, "NUMBER OF MOONS (0-2):  ", calendar.moon_count);
    calendar.moon_count = count.number(frp, 0..=MAX_MOONS as i32).await? as usize;
    for (moon, number) in calendar.moons[..calendar.moon_count].iter_mut().zip(1..) {
        let phase = prompt(25, &format!("MOON {number} CURRENT PHASE (0-7): "), moon.phase());
        let phase = phase.number(frp, 0..=PHASES.len() as i32 - 1).await?;
        let period =
            prompt(25, &format!("MOON {number} PERIOD IN DAYS (8 TO 3700): "), moon.period);
        *moon = Moon::in_phase(phase, period.number(frp, 8..=3700).await?);
    }
    Ok(())
}

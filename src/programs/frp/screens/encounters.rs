//! Random encounters, and the passing of days.

mod index_editor;
mod monster_editor;

use super::monsters;
use super::shell::{Frp, MESSAGE_ROW, Menu, Question, Tone, Undo};
use crate::pc::{OrEscaped, Result};
use crate::programs::frp::rules::bestiary::AREAS;
use crate::programs::frp::rules::calendar::PHASES;
use crate::programs::frp::rules::weather::Day;
use crate::ui::fit;
use crate::video::at;

const MENU_COLUMN: usize = 28;
const MENU_WIDTH: usize = 50;

#[derive(Clone, Copy)]
enum Choice {
    /// By the digit of its index.
    Area(usize),
    Select,
    EditIndex,
    EditMonsters,
    AdvanceDay,
    Exit,
}

const UTILITIES: [(&str, char, Choice); 5] = [
    ("SELECT MONSTER", 'S', Choice::Select),
    ("ENCOUNTER INDEX EDIT", 'E', Choice::EditIndex),
    ("MONSTER FILE UTILITIES", 'O', Choice::EditMonsters),
    ("ADVANCE DAY", 'A', Choice::AdvanceDay),
    ("EXIT", 'X', Choice::Exit),
];

pub async fn run(frp: &mut Frp) -> Result<()> {
    let (mut menu, mut index_saved) = (begin(frp), None);
    frp.memory.forget(&[Question::NameToSelect]);
    loop {
        frp.draw_key_line();
        frp.memory.shows_result = true;
        let choice = menu.choose_over(frp, |frp| paint(frp, index_saved)).await?;
        index_saved = None;
        frp.clear_row(MESSAGE_ROW);
        match choice {
            Choice::Area(digit) => {
                let monster = frp.campaign.bestiary.encounter(digit, &mut frp.random);
                monsters::bring_into_play(frp, monster).await.or_escaped()?;
            }
            Choice::Select => {
                _ = monsters::select(frp, Question::NameToSelect).await.or_escaped()?
            }
            Choice::EditIndex => index_saved = index_editor::run(frp).await.or_escaped()?,
            Choice::EditMonsters => {
                monster_editor::run(frp).await?;
                menu = begin(frp);
            }
            Choice::AdvanceDay => advance_day(frp),
            Choice::Exit => return Ok(()),
        }
    }
}

fn begin(frp: &Frp) -> Menu<Choice> {
    frp.begin_page(31, "RANDOM ENCOUNTERS");
    let areas = frp.campaign.parameters.areas.iter().zip(1..).map(|(label, line)| {
        (format!("{:.MENU_WIDTH$}", label.text), label.key, Choice::Area(line % AREAS))
    });
    let utilities = UTILITIES.map(|(label, key, choice)| (label.into(), key, choice));
    Menu::new(at(4, MENU_COLUMN), areas.chain(utilities))
}

fn paint(frp: &Frp, index_saved: Option<bool>) {
    let index_saved = index_saved.filter(|_| frp.memory.shows_result);
    paint_day(frp);
    frp.clear_row(MESSAGE_ROW);
    if let Some(saved) = index_saved {
        frp.write(at(MESSAGE_ROW, 33), if saved { "DATA SAVED" } else { "DATA NOT SAVED" });
    }
    let status = frp.evening.fight.current().map(|group| (group.monster.name(), group.in_lair));
    // As in 1989, the status covers the refusal even with no monster loaded.
    let status = if index_saved == Some(false) { Some(status.unwrap_or_default()) } else { status };
    if let Some((name, in_lair)) = status.filter(|_| index_saved != Some(true)) {
        if in_lair {
            // The shorter words may not cover the refusal.
            frp.clear_row(MESSAGE_ROW);
        }
        let place = if in_lair { "In Lair" } else { "Out Of Lair" };
        frp.write_around(at(MESSAGE_ROW, 40), &format!("{name}  {place}"));
    }
}

fn paint_day(frp: &Frp) {
    let (day, calendar) = (frp.evening.day, &frp.settings().calendar);
    let speeds = day.map(|day| day.speeds).unwrap_or_default();
    let rates = |[first, second, third]: [i32; 3]| format!("{first}/ {second}/ {third}");
    let weather = |name: fn(Day) -> &'static str| day.map_or("", name);
    let lines = [
        format!("# OF ENCNTRS: {}", day.map_or(0, |day| day.encounters)),
        format!("FOOT SPD: {}", rates(speeds.foot)),
        format!("MNTD SPD: {}", rates(speeds.mounted)),
        format!("BOAT SPD: {}", rates(speeds.boat)),
        format!("PRECIP: {}", weather(|day| day.precipitation.name())),
        // BASIC rounds halves up.
        format!("SNOW ACCUM:{:7.1} IN.", (calendar.snow * 10.0).round() / 10.0),
        format!("TEMP: {}", weather(|day| day.temperature.name())),
        format!("WIND: {}", weather(|day| day.wind.name())),
        format!("DATE: {}", calendar.date),
    ];
    let moons = calendar.visible_moons().iter().zip(1..);
    let moons = moons.map(|(moon, number)| format!("MOON {number} - {}", PHASES[moon.phase()]));
    for (line, row) in lines.into_iter().chain(moons).zip(4..) {
        frp.write(at(row, 2), &fit(&line, MENU_COLUMN - 2));
    }
}

fn advance_day(frp: &mut Frp) {
    let undo = Undo::Day(frp.settings().calendar, frp.evening.day);
    let parameters = &mut frp.campaign.parameters;
    let day = parameters.settings.advance_day(&parameters.climate, &mut frp.random);
    frp.evening.day = Some(day);
    let date = frp.settings().calendar.date;
    let [temperature, wind, sky] =
        [day.temperature.name(), day.wind.name(), day.precipitation.name()];
    let encounters = day.encounters;
    frp.record_step(
        format!("Day {date}: {temperature}, {sky}, wind {wind}, encounters {encounters}"),
        undo,
    );
    if date.is_new_year() {
        frp.play(Tone::NewYear);
    }
}

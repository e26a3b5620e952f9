//! Putting a turn's events into words. Those in capitals are the original's.

use super::super::super::rules::dungeon::{Charm, Command, Delve, Effect, Event, Treasure};
use super::look::{BAD, BRIGHT, FAINT, GOLD, GOOD, ink};
use crate::pc::{Pc, Style};
use crate::ui::wrap;
use crate::video::{Area, Attribute, Color, at};

const UNLIT_IN_COLOR: Style = ink(Color::Black).in_monochrome(Attribute::BOLD);
const MOST_KEPT: usize = 30;

#[derive(Default)]
pub struct Log(Vec<(String, Style)>);

impl Log {
    /// Dims all that has been said, so that what follows stands out.
    pub fn fade(&mut self) {
        self.0.iter_mut().for_each(|(_, style)| *style = FAINT);
    }

    pub fn say(&mut self, text: impl Into<String>, style: Style) {
        self.0.push((text.into(), style));
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    /// `delve` is as `command` left it.
    pub fn tell(&mut self, delve: &Delve, command: Command, events: &[Event]) {
        let is_dying = events.iter().any(|event| matches!(event, Event::Slain { .. }));
        for &event in events {
            let (more, style) = gloss(delve, command, event);
            let words = event.words().unwrap_or_default();
            let text = match event {
                Event::Appears(_) | Event::Sprung(_) => format!("{more} {words}!"),
                Event::Grabbed(_) => format!("{words}{more}"),
                Event::Struck { .. } | Event::ShieldHit { .. } if is_dying => {
                    format!("Its dying blow: {words} {more}")
                }
                _ => format!("{words} {more}").trim().into(),
            };
            if !text.is_empty() {
                self.say(text, style);
            }
        }
    }

    pub fn draw(&self, pc: &Pc, area: Area) {
        let wrapped = |(text, style): &(String, Style)| {
            Vec::from_iter(wrap(text, area.width()).into_iter().map(|line| (line, *style)))
        };
        let lines = Vec::from_iter(self.0.iter().flat_map(wrapped));
        let latest = &lines[lines.len().saturating_sub(area.height())..];
        for (row, (line, style)) in (area.top..).zip(latest) {
            pc.write(at(row, area.left), line, *style);
            // A monochrome screen has too few shades to tell the new from the old.
            if *style != FAINT {
                pc.put(at(row, area.left - 1), '▌', UNLIT_IN_COLOR);
            }
        }
    }
}

/// What a treasure is worth and weighs.
pub fn appraisal(treasure: &Treasure) -> String {
    match (treasure.worth, treasure.weight) {
        (None, weight) => format!("{weight} lb"),
        (Some(0), weight) => format!("no silver, {weight} lb"),
        (Some(worth), weight) => format!("{worth} silver, {weight} lb"),
    }
}

/// What we add to the original's words.
fn gloss(delve: &Delve, command: Command, event: Event) -> (String, Style) {
    let Delve { level, trip, .. } = delve;
    let (monster, way) = (|kind: usize| &level.monsters[kind].name, trip.facing.name());
    let plain = |text: &str| (text.into(), BRIGHT);
    let has_exit_ahead = delve.contents().sides[trip.facing as usize].is_exit();
    match event {
        Event::Crunch { harm: 0 } | Event::ArrowHit { harm: 0 } => match delve.foe() {
            _ if delve.combat.greatest_damage == 0 && matches!(command, Command::Strike(_)) => {
                plain("No harm: no weapon.")
            }
            Some((_, foe)) if foe.is_spectral => plain("No harm: spectral."),
            _ => plain("No harm: its armor."),
        },
        Event::Crunch { harm } | Event::ArrowHit { harm } => (format!("It loses {harm}."), GOOD),
        Event::Swish => plain("You miss."),
        Event::ArrowMissed => plain("Get in line with it first."),
        Event::ShieldHit { harm: 0 } | Event::Struck { harm: 0 } => plain("You lose nothing."),
        Event::ShieldHit { harm } | Event::Struck { harm } => (format!("You lose {harm}."), BAD),
        Event::Chill => ("takes 1 constitution, for good.".into(), BAD),
        Event::TooTired => ("- you catch breath.".into(), BAD),
        Event::Slain { experience, .. } => (format!("+{experience} exp."), GOLD),
        Event::Met(kind) => (format!("{}!", monster(kind)), BAD),
        Event::Appears(kind) => (monster(kind).clone(), BAD),
        Event::AnotherAppears | Event::Died(_) => (String::new(), BAD),
        Event::PassBy => ("- it lets you be.".into(), GOOD),
        Event::Unheeded => plain("Your words go unheeded."),
        Event::Opened => plain("The door opens."),
        Event::NoDoor => plain("No shut door is within reach."),
        Event::Nothing if command == Command::Examine && has_exit_ahead => {
            plain(&format!("but the way {way} that you know."))
        }
        Event::Nothing if command == Command::Examine => plain(&format!("seen in the {way} wall.")),
        Event::Nothing if command == Command::Listen => plain(&format!("heard to the {way}.")),
        Event::Nothing if delve.contents().found_trap().is_some() => {
            plain("but the trap that you know.")
        }
        Event::Nothing => plain("- you find no trap."),
        Event::SecretDoor | Event::SwordGlows => (String::new(), GOLD),
        Event::TrapFound(kind) => (
            format!("Trap found: {}. Do not stop in the shaded square.", level.traps[kind].name),
            GOLD,
        ),
        Event::Heard(kind) => (format!("You hear: {}.", monster(kind)), GOLD),
        Event::Sprung(kind) => (level.traps[kind].name.clone(), BAD),
        Event::Healed(hits) => (format!("You are healed by {hits}."), GOOD),
        Event::CannotGrab => plain("- none in reach."),
        Event::Grabbed(kind) => {
            let treasure = &level.treasures[kind];
            (format!("{} {}: {}.", kind + 1, treasure.name, appraisal(treasure)), GOLD)
        }
        Event::Gained(effect, gain) => {
            (boon(effect, gain), if effect == Effect::Curse { BAD } else { GOOD })
        }
        Event::Dropped { treasure, is_gone } => {
            let end = if is_gone { "is gone" } else { "lies at your feet" };
            plain(&format!("{} {end}.", level.treasures[treasure].name))
        }
        Event::TooFar if trip.foe.is_none() => plain("- no foe here."),
        Event::NoneLeft => plain(match command {
            Command::Salve => "of your salves.",
            Command::Elixir => "of your elixirs.",
            Command::Fire { is_magic: true } => "of your magic arrows.",
            _ => "of your arrows.",
        }),
        Event::Missed | Event::TooFar | Event::NoBow | Event::Entered => plain(""),
    }
}

fn boon(effect: Effect, gain: i32) -> String {
    match effect {
        Effect::Plain => String::new(),
        Effect::Elixirs => format!("Elixirs +{gain}. Y drinks one."),
        Effect::Arrows => format!("Arrows +{gain}. F fires one."),
        Effect::MagicArrows => format!("Magic arrows +{gain}. M fires one."),
        Effect::Sword if gain > 0 => format!("It is a magic sword, +{gain}!"),
        Effect::Sword => "It seems an ordinary sword.".into(),
        Effect::Book(which) if gain > 0 => {
            format!("Your {} rises by 1!", which.name().to_lowercase())
        }
        Effect::Book(_) => "It can teach you nothing.".into(),
        Effect::Charm(charm) => format!("It is magic: {}.", power(charm).1),
        Effect::Curse => "A curse! All over this level, things begin to stir.".into(),
        Effect::Goal => "Now carry it out alive!".into(),
    }
}

/// A charm's name, and what it does.
pub fn power(charm: Charm) -> (&'static str, &'static str) {
    match charm {
        Charm::Cloak => ("Cloak", "you are harder to hit"),
        Charm::Talisman => ("Talisman", "Q hears through walls"),
        Charm::Ring => ("Ring", "no spectre can chill you"),
        Charm::Boots => ("Boots", "walking is half the effort"),
        Charm::Shield => ("Shield", "your shield blocks more"),
    }
}

//! A small level, and a character to put in it.

use std::rc::Rc;

use retropc::programs::innkeeper::files::{format_character, parse_level};
use retropc::programs::innkeeper::rules::dungeon::{Command, Delve, Event, Ledger};
use retropc::programs::innkeeper::rules::{ARMORS, Character, Name, SHIELDS, Traits, WEAPONS};

use crate::support::Sandbox;

pub const LEVEL: &str = "\
dunjon 1
level Test: depth 1, wandering 0
start north: x 10, y 10
monster Ogre: level 2, hits 9, damage 8, armor 2, talk 3, speed 5, share 100
monster Ghost: level 2, hits 9, damage 8, speed 5, spectral
trap Pit: chance 75, level 6
treasure Gem: weight 2, worth 1,150
room 1 Hall: x 0, y 0, width 24, height 24
south open: from 7, to 12, outside
north door: from 7, to 12, room 2
treasure Gem: x 12, y 8
> A plain hall.
room 2 Den: x 5, y 22, width 12, height 24
south door: from 2, to 7, room 1
monster Ogre
";

/// From the greeting to the gate, for Ann, with 7 silver in her purse.
const TO_THE_GATE: &str = "n|y|ann|n|y|7|n|n|n|0|0|m||";

pub fn ann() -> Character {
    let traits = Traits([10, 12, 14, 12, 10, 11]);
    let (weapon, armor, shield) = (Some(&WEAPONS[1]), Some(&ARMORS[0]), Some(&SHIELDS[0]));
    let (name, born_with, has_bow) = (Name::new("Ann"), traits, true);
    Character {
        name,
        traits,
        born_with,
        level: 1,
        weapon,
        armor,
        shield,
        has_bow,
        ..Character::default()
    }
}

/// [`LEVEL`] with each of `edits` made once.
pub fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(LEVEL.into(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    })
}

/// Ann, at the start of that level.
#[track_caller]
pub fn delve(edits: &[(&str, &str)]) -> Delve {
    let (level, findings) = parse_level("test.lvl", edited(edits).as_bytes());
    Ledger::default().enter(Rc::new(level.unwrap_or_else(|| panic!("{findings:?}"))), ann(), 0).0
}

/// Plays 1979's `keys`. The dice give `rolls`, and after those their highest faces.
pub fn play(delve: &mut Delve, keys: &str, rolls: &[i32]) -> Vec<Event> {
    let mut rolls = rolls.iter().copied();
    let mut die = |sides| rolls.next().unwrap_or(sides);
    keys.chars().flat_map(|key| delve.play_with(Command::on_key(key).unwrap(), &mut die)).collect()
}

/// A data folder that holds Ann and that level.
pub fn inn(edits: &[(&str, &str)]) -> Sandbox {
    Sandbox::with(&[("ANN.CHR", format_character(&ann())), ("test.lvl", edited(edits))])
}

impl Sandbox {
    /// The screen after Ann has gone to the gate and typed `keys`.
    #[track_caller]
    pub fn at_gate(&self, keys: &str) -> String {
        self.visit(&format!("{TO_THE_GATE}{keys}")).card.text()
    }

    /// The screen after Ann has gone into the first of the folder's levels and typed `keys`.
    #[track_caller]
    pub fn below(&self, keys: &str) -> String {
        self.at_gate(&format!("<End><Up>|{keys}"))
    }

    /// The screen after a trip has been resumed with `keys`.
    #[track_caller]
    pub fn resumed(&self, keys: &str) -> String {
        self.visit(&format!("|{keys}")).card.text()
    }
}

//! The combat die, and its critical hits, double damage and fumbles.

use serde::{Deserialize, Serialize};

use super::dice::{OUT_OF, die, happens};
use crate::pc::Random;

/// The sides of the dice that can be the combat die, in the order of their codes.
pub const DICE: [i32; 7] = [100, 20, 12, 10, 8, 6, 4];
/// The entries in the table of critical hits, and in that of fumbles.
pub const RESULTS: usize = 100;

/// An attack out of the ordinary. The numbers are entries in the tables, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Special {
    Critical(usize),
    DoubleDamage,
    Fumble(usize),
}

/// The combat die, and the chances in 1000 that its highest and lowest faces are special.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combat {
    pub sides: i32,
    pub critical: i32,
    pub double_damage: i32,
    pub fumble: i32,
}

impl Combat {
    /// Throws the combat die.
    pub fn roll(&self, random: &mut Random) -> (i32, Option<Special>) {
        match die(self.sides.into(), random) as i32 {
            1 => (1, self.check_fumble(random)),
            face if face == self.sides => (face, self.check_critical(random)),
            face => (face, None),
        }
    }

    /// One roll against both chances, of which the critical hit wins.
    pub fn check_critical(&self, random: &mut Random) -> Option<Special> {
        match die(OUT_OF.into(), random) as i32 {
            roll if roll <= self.critical => Some(Special::Critical(table_entry(random))),
            roll => (roll <= self.double_damage).then_some(Special::DoubleDamage),
        }
    }

    pub fn check_fumble(&self, random: &mut Random) -> Option<Special> {
        happens(self.fumble, OUT_OF, random).then(|| Special::Fumble(table_entry(random)))
    }

    /// Only a D20 roll can be shown as the armour class that it hits.
    pub fn is_d20(&self) -> bool {
        self.sides == 20
    }
}

fn table_entry(random: &mut Random) -> usize {
    die(RESULTS as i64, random) as usize - 1
}

//! How a character stands between going in and coming out.

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::place::{Facing, Place};

pub const FRESH: i32 = 100;
/// No play comes near a number as large as this, and no sum of such numbers overflows.
pub const VAST: i32 = 10_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trip {
    /// The level's key.
    pub level: String,
    pub room: u8,
    pub place: Place,
    pub facing: Facing,
    pub hits: i32,
    /// Counts down from 100.
    pub fatigue: i32,
    pub weight: i32,
    /// What the treasures held are worth.
    pub haul: u32,
    pub slain: u32,
    /// The plus of a cursed sword, which lasts for this trip.
    pub curse: i8,
    pub foe: Option<Foe>,
    /// The seed of the next turn's dice, so that playing it again changes nothing.
    pub luck: u64,
    pub outcome: Option<Outcome>,
}

/// The monster that is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub kind: usize,
    pub hits: i32,
    pub place: Place,
    pub is_calm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Left,
    /// Left, with the level's goal.
    Won,
    Slain(Fate),
}

/// Who finds the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Eaten,
    Lowenthal,
    Olias,
    Benedic,
}

impl Trip {
    /// Whether this is a trip that can be going on in `level`. Either file may have been edited.
    pub fn fits(&self, level: &Level) -> bool {
        let Some(room) = level.rooms.get(&self.room) else { return false };
        let is_real = |foe: Foe| {
            foe.kind < level.monsters.len()
                && room.inside().contains(foe.place)
                && (-VAST..=VAST).contains(&foe.hits)
        };
        room.floor().contains(self.place)
            && self.foe.is_none_or(is_real)
            && [self.hits, self.fatigue, self.weight].iter().all(|it| (-VAST..=VAST).contains(it))
    }
}

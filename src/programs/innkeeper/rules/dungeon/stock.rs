//! What one character has changed in a level, and knows of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::level::{Level, Room, SideKind};
use super::place::Place;

/// A type, by its place in the level's table, and where it lies in its room.
pub type Placed = (usize, Place);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stock {
    fingerprint: u32,
    pub wandering: i32,
    pub rooms: BTreeMap<u8, Contents>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    pub sides: [SideKind; 4],
    /// A type, and how many are left: never 0.
    pub monsters: Option<(usize, u8)>,
    pub trap: Option<Placed>,
    pub treasure: Option<Placed>,
    pub is_trap_found: bool,
    pub is_visited: bool,
}

impl Stock {
    pub fn fresh(level: &Level) -> Self {
        let contents = |room: &Room| Contents {
            sides: room.sides.map(|side| side.kind),
            monsters: room.monsters,
            trap: room.trap,
            treasure: room.treasure,
            is_trap_found: false,
            is_visited: false,
        };
        let rooms = level.rooms.iter().map(|(&number, room)| (number, contents(room))).collect();
        Self { fingerprint: level.fingerprint, wandering: level.wandering, rooms }
    }

    /// Whether this is a state that `level` can be in. Either file may have been edited.
    pub fn fits(&self, level: &Level) -> bool {
        let suits = |(contents, room): (&Contents, &Room)| {
            let lies_in = |(kind, place), kinds| kind < kinds && room.inside().contains(place);
            contents.monsters.is_none_or(|(kind, count)| kind < level.monsters.len() && count > 0)
                && contents.trap.is_none_or(|it| lies_in(it, level.traps.len()))
                && contents.treasure.is_none_or(|it| lies_in(it, level.treasures.len()))
        };
        self.fingerprint == level.fingerprint
            && self.rooms.keys().eq(level.rooms.keys())
            && self.rooms.values().zip(level.rooms.values()).all(suits)
    }

    pub fn rooms_seen(&self) -> usize {
        self.rooms.values().filter(|room| room.is_visited).count()
    }
}

impl Contents {
    /// Where the trap is, if the character knows.
    pub fn found_trap(&self) -> Option<Place> {
        self.trap.filter(|_| self.is_trap_found).map(|(_, place)| place)
    }
}

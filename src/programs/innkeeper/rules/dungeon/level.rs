//! A level as it was made, before anyone has been in it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::super::traits::Trait;
use super::place::{Facing, Place, Region};

/// The thickness of a wall, which neighbours share.
pub const WALL: i32 = 2;

/// A colour, by its number on the CGA.
pub type Hue = u8;

#[derive(Clone, Debug, Default)]
pub struct Level {
    /// What a character's progress in it is filed under.
    pub key: String,
    /// Changes with anything but the prose.
    pub fingerprint: u32,
    pub title: String,
    pub about: String,
    /// Told when the goal is carried out.
    pub ending: String,
    pub hue: Hue,
    pub depth: u8,
    /// In percent.
    pub wandering: i32,
    /// In room 1.
    pub start: Place,
    pub facing: Facing,
    pub rooms: BTreeMap<u8, Room>,
    pub monsters: Vec<Monster>,
    pub traps: Vec<Trap>,
    pub treasures: Vec<Treasure>,
}

impl Level {
    pub const FIRST_ROOM: u8 = 1;
    pub const MOST_ROOMS: u8 = 60;
}

#[derive(Clone, Debug, Default)]
pub struct Room {
    pub name: String,
    pub prose: String,
    /// The outer south-west corner, on the level. Other places are measured from it.
    pub corner: Place,
    /// With the walls.
    pub size: Place,
    /// By [`Facing`].
    pub sides: [Side; 4],
    /// A type, and how many.
    pub monsters: Option<(usize, u8)>,
    pub trap: Option<(usize, Place)>,
    pub treasure: Option<(usize, Place)>,
    /// Where a text file describes it.
    pub line: Option<usize>,
}

impl Room {
    pub const LEAST_SIZE: i32 = 9;

    pub fn side(&self, facing: Facing) -> &Side {
        &self.sides[facing as usize]
    }

    /// Where a character can stand.
    pub fn floor(&self) -> Region {
        Region { least: Place::new(4, 4), most: self.size - Place::new(3, 3) }
    }

    /// Where a trap or a treasure can lie.
    pub fn inside(&self) -> Region {
        let wall = Place::new(WALL, WALL);
        Region { least: wall, most: self.size - wall }
    }

    /// The places along a side at which one can stand lined up with its doorway.
    pub fn doorway(&self, facing: Facing) -> RangeInclusive<i32> {
        let (side, Region { least, most }) = (self.side(facing), self.floor());
        least.along(facing).max(side.from + 1)..=most.along(facing).min(side.to - 1)
    }

    /// How far the outer edge of a side is from `place`.
    pub fn to_edge(&self, place: Place, facing: Facing) -> i32 {
        Region { least: Place::default(), most: self.size }.room_ahead(place, facing)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Side {
    pub kind: SideKind,
    /// `None` is the outside.
    pub beyond: Option<u8>,
    pub from: i32,
    pub to: i32,
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SideKind {
    #[default]
    Wall,
    Open,
    Door,
    Secret,
}

impl SideKind {
    /// Whether a character can see a way through.
    pub fn is_exit(self) -> bool {
        matches!(self, Self::Open | Self::Door)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Monster {
    pub name: String,
    /// Up to three characters that stand for it.
    pub look: String,
    pub hue: Hue,
    pub level: i32,
    pub attacks: i32,
    pub hits: i32,
    pub damage: i32,
    pub armor: i32,
    pub talk: i32,
    /// Of the wanderers, in percent.
    pub share: i32,
    pub speed: i32,
    pub is_spectral: bool,
}

#[derive(Clone, Debug)]
pub struct Trap {
    pub name: String,
    /// In percent.
    pub chance: i32,
    pub peril: Peril,
}

#[derive(Clone, Copy, Debug)]
pub enum Peril {
    Strikes { level: i32 },
    Releases { monster: usize },
}

#[derive(Clone, Debug)]
pub struct Treasure {
    pub name: String,
    pub weight: i32,
    /// In silver. The original files leave it to the manual.
    pub worth: Option<u32>,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Plain,
    Elixirs,
    Sword,
    Arrows,
    MagicArrows,
    Charm(Charm),
    Curse,
    Book(Trait),
    /// Carrying it out brings the ending.
    Goal,
}

impl Effect {
    /// The effect that the original gives this code.
    pub fn of_code(code: u8) -> Self {
        match code {
            1 => Self::Elixirs,
            2 => Self::Charm(Charm::Shield),
            3 => Self::Sword,
            4 => Self::Arrows,
            5 => Self::MagicArrows,
            6..=9 => Self::Charm(Charm::ALL[usize::from(code - 6)]),
            10 => Self::Curse,
            101..=106 => Self::Book(Trait::ALL[usize::from(code - 101)]),
            _ => Self::Plain,
        }
    }
}

/// Lasting magic, by its place among the record's ten magic items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charm {
    Cloak = 0,
    Talisman = 1,
    Ring = 2,
    Boots = 3,
    Shield = 5,
}

impl Charm {
    pub const ALL: [Self; 5] = [Self::Cloak, Self::Talisman, Self::Ring, Self::Boots, Self::Shield];
}

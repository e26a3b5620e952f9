//! Places and directions. The unit is the foot; x grows east and y north.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

impl Place {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Whether `other` differs by at most `feet` in x and in y.
    pub fn is_within(self, feet: i32, other: Self) -> bool {
        (self.x - other.x).abs() <= feet && (self.y - other.y).abs() <= feet
    }

    pub fn step(self, facing: Facing, feet: i32) -> Self {
        let (x, y) = [(0, feet), (feet, 0), (0, -feet), (-feet, 0)][facing as usize];
        self + Self { x, y }
    }

    /// The coordinate that grows as one walks with this facing.
    pub fn ahead(self, facing: Facing) -> i32 {
        [self.y, self.x, -self.y, -self.x][facing as usize]
    }

    /// The coordinate along the side that is faced.
    pub fn along(self, facing: Facing) -> i32 {
        if facing.is_upright() { self.x } else { self.y }
    }
}

impl Add for Place {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Place {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Facing {
    #[default]
    North,
    East,
    South,
    West,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// After this many quarter turns to the right.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    pub fn quarters_to(self, other: Self) -> usize {
        (other as usize + 4 - self as usize) % 4
    }

    pub fn is_upright(self) -> bool {
        matches!(self, Self::North | Self::South)
    }
}

/// The places from `least` to `most`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub least: Place,
    pub most: Place,
}

impl Region {
    pub fn around(middle: Place, feet: i32) -> Self {
        let reach = Place::new(feet, feet);
        Self { least: middle - reach, most: middle + reach }
    }

    /// The place in the region that is nearest to `place`.
    pub fn nearest(self, place: Place) -> Place {
        let Self { least, most } = self;
        Place::new(place.x.min(most.x).max(least.x), place.y.min(most.y).max(least.y))
    }

    pub fn contains(self, Place { x, y }: Place) -> bool {
        (self.least.x..=self.most.x).contains(&x) && (self.least.y..=self.most.y).contains(&y)
    }

    /// How far one can go from `place` without leaving the region.
    pub fn room_ahead(self, place: Place, facing: Facing) -> i32 {
        self.least.ahead(facing).max(self.most.ahead(facing)) - place.ahead(facing)
    }
}

//! The eight sets of counters, and the unit types in each.

use std::fmt;

use super::{Factors, Nation};
use Arm::{Air, Airborne, Armor, Infantry, Naval, Replacement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arm {
    Infantry,
    Airborne,
    Replacement,
    Armor,
    Air,
    Naval,
}

/// A type of counter. It prints as `3-3 Infantry`: strength, movement and arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    arm: Arm,
    strength: u32,
    movement: u32,
    /// The one nation that the counter is marked for.
    pub(super) owner: Option<Nation>,
}

const fn unit(strength: u32, movement: u32, arm: Arm) -> Unit {
    Unit { arm, strength, movement, owner: None }
}

const fn fleet(strength: u32) -> Unit {
    unit(strength, 0, Naval)
}

const REPLACEMENT: Unit = unit(1, 0, Replacement);

/// Every major power's table ends with these.
#[rustfmt::skip]
const AIR_AND_NAVAL: &[Unit] = &[
    unit(1, 4, Air), unit(2, 4, Air), unit(3, 4, Air), unit(5, 4, Air),
    fleet(9), fleet(8), fleet(6), fleet(4), fleet(2), fleet(1),
];

const TURKISH_OR_SPANISH: &[Unit] =
    &[unit(2, 3, Infantry), unit(2, 5, Armor), unit(2, 4, Air), fleet(2)];
const RUMANIAN_OR_HUNGARIAN: &[Unit] =
    &[unit(2, 3, Infantry), unit(1, 3, Infantry), unit(1, 4, Air)];

/// Consecutive unit types, and the nation that they are marked for.
type Run = (Option<Nation>, &'static [Unit]);

#[rustfmt::skip]
const SETS: [(&str, &[Run]); 8] = [
    ("French", &[
        (None, &[unit(2, 3, Infantry), REPLACEMENT, unit(3, 5, Armor)]),
        (None, AIR_AND_NAVAL),
    ]),
    ("British", &[
        (None, &[unit(3, 4, Infantry), unit(3, 3, Airborne), unit(1, 3, Infantry), REPLACEMENT]),
        (None, &[unit(4, 5, Armor), unit(2, 5, Armor)]),
        (None, AIR_AND_NAVAL),
    ]),
    ("U.S.", &[
        (None, &[unit(3, 4, Infantry), unit(3, 3, Airborne), REPLACEMENT, unit(5, 6, Armor)]),
        (None, AIR_AND_NAVAL),
    ]),
    ("Soviet", &[
        (None, &[unit(3, 3, Infantry), unit(2, 3, Airborne), unit(2, 3, Infantry)]),
        (None, &[unit(1, 3, Infantry), unit(4, 5, Armor), unit(3, 5, Armor)]),
        (None, AIR_AND_NAVAL),
    ]),
    ("German", &[
        (None, &[unit(3, 3, Infantry), unit(3, 3, Airborne), unit(1, 3, Infantry), REPLACEMENT]),
        (None, &[unit(5, 6, Armor), unit(4, 6, Armor)]),
        (None, AIR_AND_NAVAL),
    ]),
    ("Italian", &[
        (None, &[unit(3, 3, Infantry), unit(2, 3, Infantry), unit(2, 3, Airborne)]),
        (None, &[unit(1, 3, Infantry), REPLACEMENT, unit(2, 5, Armor)]),
        (None, AIR_AND_NAVAL),
    ]),
    ("Beige neutral", &[
        (Some(Nation::TURKEY), TURKISH_OR_SPANISH),
        (Some(Nation::SPAIN), TURKISH_OR_SPANISH),
        (None, &[unit(2, 3, Infantry), unit(1, 3, Infantry)]),
        (None, &[unit(2, 4, Air), unit(1, 4, Air), fleet(2)]),
    ]),
    ("Grey Axis minor", &[
        (Some(Nation::BULGARIA), &[unit(1, 3, Infantry), unit(1, 4, Air)]),
        (Some(Nation::RUMANIA), RUMANIAN_OR_HUNGARIAN),
        (Some(Nation::HUNGARY), RUMANIAN_OR_HUNGARIAN),
        (Some(Nation::FINLAND), &[unit(2, 3, Infantry), unit(1, 4, Air)]),
    ]),
];

impl Unit {
    /// The air and naval factors of `count` such counters.
    pub fn factors(self, count: u32) -> Factors {
        let factors_in = |arm| if self.arm == arm { self.strength * count } else { 0 };
        Factors { air: factors_in(Air), naval: factors_in(Naval) }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.arm {
            Naval => write!(formatter, "{} Naval", self.strength)?,
            arm => write!(formatter, "{}-{} {arm:?}", self.strength, self.movement)?,
        }
        self.owner.map_or(Ok(()), |owner| write!(formatter, " ({})", owner.name()))
    }
}

/// A colour of counters, by the game's number. It decides what a unit type's number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CounterSet(u32);

impl CounterSet {
    const FRENCH: Self = Self(1);
    const NEUTRAL: Self = Self(7);
    const AXIS_MINOR: Self = Self(8);

    /// Every set, in order of number.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=SETS.len() as u32).map(Self)
    }

    /// The set with this number.
    pub fn numbered(number: u32) -> Option<Self> {
        Self::all().find(|set| set.0 == number)
    }

    /// The set that `nation` would be expected to use.
    pub(super) fn usual_for(nation: Nation) -> Self {
        match nation {
            Nation::VICHY_FRANCE | Nation::FREE_FRANCE => Self::FRENCH,
            _ if Self::AXIS_MINOR.units().any(|unit| unit.owner == Some(nation)) => {
                Self::AXIS_MINOR
            }
            // The major powers have the same numbers as their counters.
            Nation(number) => Self(number.clamp(Self::FRENCH.0, Self::NEUTRAL.0)),
        }
    }

    /// Its number in a file.
    pub fn number(self) -> u32 {
        self.0
    }

    /// Its name, as an adjective.
    pub fn name(self) -> &'static str {
        SETS[self.0 as usize - 1].0
    }

    /// Its unit types, from type 1.
    pub fn units(self) -> impl Iterator<Item = Unit> {
        let runs = SETS[self.0 as usize - 1].1.iter();
        runs.flat_map(|&(owner, units)| units.iter().map(move |&unit| Unit { owner, ..unit }))
    }

    /// The unit type with this number.
    pub fn unit(self, number: u32) -> Option<Unit> {
        self.units().nth(number.checked_sub(1)? as usize)
    }

    /// The number of `unit`, if this set has it.
    pub fn number_of(self, unit: Unit) -> Option<u32> {
        self.units().zip(1..).find_map(|(known, number)| (known == unit).then_some(number))
    }
}

//! What the innkeeper sells.

use std::ops::RangeInclusive;

pub const BOW_PRICE: u32 = 12;

/// What every item has. Weights are in pounds and prices in silver pieces.
#[derive(Debug, PartialEq, Eq)]
pub struct Goods {
    pub name: &'static str,
    pub weight: u8,
    pub price: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Weapon {
    pub goods: Goods,
    pub damage: u8,
    pub strength_needed: u8,
    /// Dexterity above this range is a bonus, and below it a penalty.
    pub dexterity: RangeInclusive<u8>,
    pub two_handed: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Shield {
    pub goods: Goods,
    pub protection: u8,
    /// As for a weapon.
    pub dexterity: RangeInclusive<u8>,
    /// Its bearer's skill is divided by this.
    pub clumsiness: i32,
}

const fn goods(name: &'static str, weight: u8, price: u32) -> Goods {
    Goods { name, weight, price }
}

#[rustfmt::skip]
pub static WEAPONS: [Weapon; 5] = [
    Weapon { goods: goods("DAGGER", 1, 5),                 damage: 5,  strength_needed: 3,  dexterity: 7..=12, two_handed: false },
    Weapon { goods: goods("SHORTSWORD", 2, 14),            damage: 6,  strength_needed: 8,  dexterity: 9..=12, two_handed: false },
    Weapon { goods: goods("BROADSWORD", 3, 18),            damage: 7,  strength_needed: 10, dexterity: 9..=13, two_handed: false },
    Weapon { goods: goods("HAND-AND-A-HALF SWORD", 6, 35), damage: 8,  strength_needed: 16, dexterity: 9..=14, two_handed: false },
    Weapon { goods: goods("GREAT SWORD", 9, 70),           damage: 10, strength_needed: 15, dexterity: 7..=15, two_handed: true },
];

/// Every sword that is found in the dungeon is one.
pub static BROADSWORD: &Weapon = &WEAPONS[2];

pub static ARMORS: [Goods; 5] = [
    goods("LEATHER", 9, 30),
    goods("RINGMAIL", 22, 100),
    goods("CHAIN MAIL", 31, 150),
    goods("PARTIAL PLATE", 47, 250),
    goods("FULL PLATE", 63, 1000),
];

pub static SHIELDS: [Shield; 2] = [
    Shield { goods: goods("SMALL", 6, 10), protection: 3, dexterity: 8..=15, clumsiness: 1 },
    Shield { goods: goods("LARGE", 12, 15), protection: 5, dexterity: 6..=17, clumsiness: 2 },
];

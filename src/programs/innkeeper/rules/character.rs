//! An adventurer.

use std::fmt;

use super::dice::{Dice, OutOfRolls};
use super::gear::{Goods, Shield, Weapon};
use super::traits::{Trait, Traits};

/// Experience is stored in three bytes.
pub const MOST_EXPERIENCE: u32 = 16_000_000;
/// The original's numbers had nine digits.
pub const MOST_SILVER: u32 = 999_999_999;

const SILVER_PER_PIP: u32 = 10;

/// One to eleven characters of printable ASCII, with no space at either end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const LENGTH: usize = 11;

    /// As much of `text` as can be stored, in capitals and without accents; if anything is left.
    pub fn new(text: &str) -> Option<Self> {
        let mut name = deunicode::deunicode(text).trim_start().to_ascii_uppercase();
        name.retain(|character| !character.is_ascii_control());
        name.truncate(Self::LENGTH);
        let name = name.trim();
        (!name.is_empty()).then(|| Self(name.into()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// How long the dungeon's monsters wait for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonsterSpeed(pub u8);

impl MonsterSpeed {
    pub const SLOW: Self = Self(250);
    pub const MEDIUM: Self = Self(120);
    pub const FAST: Self = Self(60);
}

impl Default for MonsterSpeed {
    fn default() -> Self {
        Self::MEDIUM
    }
}

/// What only the dungeon changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exploits {
    pub last_dungeon_level: u8,
    pub magic_items: [u8; 10],
    pub treasures: [u8; 20],
}

/// An adventurer and all that they own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Character {
    pub name: Option<Name>,
    /// The traits before any gains from levels.
    pub born_with: Traits,
    pub traits: Traits,
    pub experience: u32,
    /// The level whose gains have been given, which may lag behind the experience.
    pub level: u8,
    /// The original's record has no place for it.
    pub silver: u32,
    pub weapon: Option<&'static Weapon>,
    pub weapon_plus: u8,
    pub armor: Option<&'static Goods>,
    pub armor_plus: u8,
    pub shield: Option<&'static Shield>,
    pub has_bow: bool,
    pub arrows: u8,
    pub magic_arrows: u8,
    pub salves: u8,
    pub elixirs: u8,
    pub monster_speed: MonsterSpeed,
    pub exploits: Exploits,
}

impl Character {
    pub fn roll(dice: &mut Dice) -> Result<Self, OutOfRolls> {
        let traits = Traits::roll(dice)?;
        let silver = u32::from(dice.three_d6()?) * SILVER_PER_PIP;
        Ok(Self { born_with: traits, traits, level: 1, silver, ..Self::default() })
    }

    /// The name, which is empty until there is one.
    pub fn name(&self) -> &str {
        self.name.as_ref().map_or("", |name| &name.0)
    }

    pub fn can_wield(&self, weapon: &Weapon) -> bool {
        self.traits[Trait::Strength] >= weapon.strength_needed
    }

    pub fn has_hand_for_shield(&self) -> bool {
        !self.weapon.is_some_and(|weapon| weapon.two_handed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_what_the_record_can_hold() {
        let kept = |text| Name::new(text).map(|name| name.0);
        assert_eq!(kept("  Renée ").as_deref(), Some("RENEE"));
        assert_eq!(kept("Wilhelmina the Bold").as_deref(), Some("WILHELMINA"));
        assert_eq!(kept("Bartholomews").as_deref(), Some("BARTHOLOMEW"));
        assert_eq!(kept("   "), None);
    }
}

//! One monster: eleven fields of free text, kept byte for byte.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::statistics::{HitDice, Points, attack_damage};
use crate::storage::parse_number;
use crate::video::{char_of_glyph, glyph_of_char, nearest_glyph};

/// The bytes in a record.
pub const RECORD_LENGTH: usize = 99;

/// A part of a monster's record, in the order of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Name,
    ArmorClass,
    HitDice,
    Damage,
    Attacks,
    Treasure,
    Size,
    LairChance,
    Movement,
    Alignment,
    Experience,
}

impl Field {
    /// The most characters that the field holds.
    pub fn width(self) -> usize {
        self.place().len()
    }

    fn place(self) -> Range<usize> {
        const STARTS: [usize; 12] = [0, 20, 25, 35, 59, 60, 70, 71, 74, 82, 91, RECORD_LENGTH];
        STARTS[self as usize]..STARTS[self as usize + 1]
    }
}

/// A monster's record, in code page 437. The default is all blank.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Monster(pub [u8; RECORD_LENGTH]);

impl Default for Monster {
    fn default() -> Self {
        Self([b' '; RECORD_LENGTH])
    }
}

impl Monster {
    /// The text of a field, without its padding.
    pub fn get(&self, field: Field) -> String {
        let bytes = &self.0[field.place()];
        let padding = bytes.iter().rev().take_while(|byte| matches!(byte, b' ' | 0)).count();
        bytes[..bytes.len() - padding].iter().map(|&byte| char_of_glyph(byte)).collect()
    }

    /// Sets a field, cut to its width. A name goes into upper case.
    pub fn set(&mut self, field: Field, text: &str) {
        let mut glyphs = text.chars().map(nearest_glyph);
        let bytes = &mut self.0[field.place()];
        bytes.fill_with(|| glyphs.next().unwrap_or(b' '));
        if field == Field::Name {
            bytes.make_ascii_uppercase();
        }
    }

    /// The name.
    pub fn name(&self) -> String {
        self.get(Field::Name)
    }

    /// What the file is sorted by.
    pub fn sort_key(&self) -> &[u8] {
        &self.0[Field::Name.place()]
    }

    /// The hit dice, which are 1D8 if they cannot be read.
    pub fn hit_dice(&self) -> HitDice {
        HitDice::parse(&self.get(Field::HitDice)).unwrap_or(HitDice::Fixed(Points::default()))
    }

    /// The number of attacks in a round. A letter, as in `V` for variable, is none.
    pub fn attack_count(&self) -> usize {
        parse_number(&self.get(Field::Attacks)).unwrap_or(0)
    }

    /// The damage of each attack.
    pub fn attacks(&self) -> Vec<Points> {
        attack_damage(&self.get(Field::Damage), self.attack_count())
    }

    /// The chance in 100 that it is met in its lair.
    pub fn lair_chance(&self) -> i32 {
        parse_number(self.get(Field::LairChance).trim_end_matches('%')).unwrap_or(0)
    }
}

impl From<Monster> for String {
    fn from(monster: Monster) -> Self {
        monster.0.into_iter().map(char_of_glyph).collect()
    }
}

impl TryFrom<String> for Monster {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes: Option<Vec<u8>> = text.chars().map(glyph_of_char).collect();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or("not a monster's record")
    }
}

impl fmt::Debug for Monster {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        String::from(*self).fmt(formatter)
    }
}

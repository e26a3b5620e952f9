//! A player's character: the 300 bytes of its record, and what the known ones mean.

mod experience;

use std::ops::{Range, RangeInclusive};

use crate::video::{char_of_glyph, nearest_glyph};
pub use experience::{Gains, Slain, Worth, share_of};

/// The size of a record.
pub const RECORD_BYTES: usize = 300;
/// The size of each [`Text`].
pub const TEXT_LENGTH: usize = 20;

/// A space-padded text in a record, by its offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(usize);

impl Text {
    pub const NAME: Self = Self(0);
    pub const PLAYER: Self = Self(20);
    pub const GOD: Self = Self(245);
    pub const HOME: Self = Self(265);
}

/// A number in a record: where it is, and how it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// One byte, which holds the number plus a bias.
    Byte { offset: usize, bias: u8 },
    /// Two bytes, signed and little-endian.
    Short(usize),
    /// Four bytes, likewise.
    Long(usize),
    /// The sum of the hit points gained at each level.
    MaximumHitPoints,
}

const fn byte(offset: usize) -> Number {
    Number::Byte { offset, bias: 0 }
}

const fn signed_byte(offset: usize) -> Number {
    Number::Byte { offset, bias: 128 }
}

impl Number {
    /// The seven abilities, three of which may have a percentile.
    pub const ABILITIES: [(Self, Option<Self>); 7] = [
        (signed_byte(58), Some(signed_byte(67))),
        (signed_byte(59), None),
        (signed_byte(60), None),
        (signed_byte(61), Some(signed_byte(68))),
        (signed_byte(62), Some(signed_byte(69))),
        (signed_byte(63), None),
        (signed_byte(64), None),
    ];
    /// The first of up to three classes, which is the only one that FRP shows.
    pub const CLASS: Self = byte(70);
    pub const RACE: Self = byte(73);
    pub const LEVEL: Self = byte(74);
    pub const ALIGNMENT: Self = byte(77);
    pub const SEX: Self = byte(78);
    const FIRST_AGE: Self = Self::Short(79);
    /// The second of two ages, which is the one that FRP shows.
    pub const AGE: Self = Self::Short(81);
    const LIFESPAN: Self = Self::Short(83);
    pub const FEET: Self = byte(85);
    pub const INCHES: Self = byte(86);
    pub const WEIGHT: Self = Self::Short(87);
    pub const SKILL: Self = byte(89);
    pub const PSIONIC_STRENGTH: Self = Self::Short(100);
    /// The second of five kinds of coin, which is the only one that FRP shows.
    pub const COINS: Self = Self::Long(188);
    pub const STATUS: Self = byte(204);
    pub const EXPERIENCE: Self = Self::Long(207);
    pub const HIT_POINTS: Self = Self::Byte { offset: 235, bias: 20 };
    /// Where awards gather.
    pub const NEW_EXPERIENCE: Self = Self::Long(236);
    pub const ENCUMBRANCE: Self = Self::Short(240);
    pub const ARMOR_CLASS: Self = signed_byte(242);
    pub const MOVEMENT: Self = byte(243);

    /// The values that fit.
    pub fn range(self) -> RangeInclusive<i64> {
        match self {
            Self::Byte { bias, .. } => -i64::from(bias)..=i64::from(u8::MAX - bias),
            Self::Short(_) => i16::MIN.into()..=i16::MAX.into(),
            Self::Long(_) => i32::MIN.into()..=i32::MAX.into(),
            Self::MaximumHitPoints => 0..=LEVEL_HIT_POINTS.len() as i64 * i64::from(u8::MAX),
        }
    }
}

const CREATED: Range<usize> = 40..58;
const LAST_ABILITIES: Range<usize> = 63..65;
const ATTACK_MODES: Range<usize> = 90..95;
const DEFENSE_MODES: Range<usize> = 95..100;
const MAJOR_DISCIPLINES: Range<usize> = 102..104;
const MINOR_DISCIPLINES: Range<usize> = 104..109;
const LEVEL_HIT_POINTS: Range<usize> = 109..184;
const CLASS_KIND: usize = 206;
const SINGLE_CLASS: u8 = b'S';
const LOADED: usize = 244;

/// What a new character has that is not zero, abilities aside.
const BEGINNER: [(Number, i64); 17] = [
    (Number::CLASS, 1),
    (Number::RACE, 1),
    (Number::LEVEL, 1),
    (Number::ALIGNMENT, 1),
    (Number::SEX, 1),
    (Number::SKILL, 1),
    (Number::STATUS, 1),
    (Number::FIRST_AGE, 20),
    (Number::AGE, 20),
    (Number::LIFESPAN, 80),
    (Number::FEET, 5),
    (Number::INCHES, 8),
    (Number::WEIGHT, 150),
    (Number::MaximumHitPoints, 6),
    (Number::HIT_POINTS, 6),
    (Number::ARMOR_CLASS, 10),
    (Number::MOVEMENT, 12),
];

/// A character's mental powers, each as its number in a table of names.
pub struct Psionics {
    pub minor_disciplines: Vec<i64>,
    pub major_disciplines: Vec<i64>,
    pub attack_modes: Vec<i64>,
    pub defense_modes: Vec<i64>,
}

/// One record. Changing a field leaves every other byte alone, known or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Character(pub [u8; RECORD_BYTES]);

impl Character {
    /// A first-level character. `created` is the time and date, as `19:30:0006-01-1989`.
    pub fn new(name: &str, created: &str, mut roll_ability: impl FnMut() -> i64) -> Self {
        let mut character = Self([0; RECORD_BYTES]);
        character.write(0..CREATED.start, name);
        character.write(CREATED, created);
        character.write(LOADED..RECORD_BYTES, "N");
        character.0[CLASS_KIND] = SINGLE_CLASS;
        for (ability, percentile) in Number::ABILITIES {
            character.set(ability, roll_ability());
            percentile.into_iter().for_each(|percentile| character.set(percentile, 0));
        }
        // The record repeats the last two abilities, as they were before any adjustment.
        character.0.copy_within(LAST_ABILITIES, LAST_ABILITIES.end);
        BEGINNER.into_iter().for_each(|(number, value)| character.set(number, value));
        character
    }

    pub fn name(&self) -> String {
        self.text(Text::NAME)
    }

    /// Whether both records were made as one character, and still have its name and player.
    pub fn is_same_person(&self, other: &Self) -> bool {
        self.0[..CREATED.end] == other.0[..CREATED.end]
    }

    /// Its name and when it was made, which stay as they are when records move.
    pub fn identity(&self) -> String {
        let created = self.0[CREATED].iter().copied().map(char_of_glyph);
        format!("{} {}", self.name(), String::from_iter(created))
    }

    /// Whether a percentile counts: any for two of the classes, and the first for an ability of 18.
    pub fn has_percentile(&self, percentile: Number) -> bool {
        let (first_ability, its_percentile) = Number::ABILITIES[0];
        matches!(self.get(Number::CLASS), 4 | 5)
            || its_percentile == Some(percentile) && self.get(first_ability) == 18
    }

    /// Whether it is in the party.
    pub fn is_loaded(&self) -> bool {
        self.0[LOADED] == b'Y'
    }

    pub fn set_loaded(&mut self, loaded: bool) {
        self.0[LOADED] = if loaded { b'Y' } else { b'N' };
    }

    pub fn text(&self, Text(offset): Text) -> String {
        let glyphs = &self.0[offset..offset + TEXT_LENGTH];
        let text: String = glyphs.iter().copied().map(char_of_glyph).collect();
        text.trim_end_matches([' ', char_of_glyph(0)]).into()
    }

    pub fn set_text(&mut self, Text(offset): Text, text: &str) {
        self.write(offset..offset + TEXT_LENGTH, text);
    }

    pub fn get(&self, number: Number) -> i64 {
        match number {
            Number::Byte { offset, bias } => i64::from(self.0[offset]) - i64::from(bias),
            Number::Short(offset) => i16::from_le_bytes(self.bytes_at(offset)).into(),
            Number::Long(offset) => i32::from_le_bytes(self.bytes_at(offset)).into(),
            Number::MaximumHitPoints => {
                self.0[LEVEL_HIT_POINTS].iter().copied().map(i64::from).sum()
            }
        }
    }

    /// Stores `value`, or the nearest that fits.
    pub fn set(&mut self, number: Number, value: i64) {
        let value = value.clamp(*number.range().start(), *number.range().end());
        let mut store =
            |offset, bytes: &[u8]| self.0[offset..][..bytes.len()].copy_from_slice(bytes);
        match number {
            Number::Byte { offset, bias } => store(offset, &[(value + i64::from(bias)) as u8]),
            Number::Short(offset) => store(offset, &(value as i16).to_le_bytes()),
            Number::Long(offset) => store(offset, &(value as i32).to_le_bytes()),
            Number::MaximumHitPoints => self.set_maximum_hit_points(value),
        }
    }

    pub fn psionics(&self) -> Psionics {
        let listed = |range: Range<usize>| {
            self.0[range]
                .iter()
                .filter(|&&number| number != 0)
                .map(|&number| number.into())
                .collect()
        };
        let flagged = |range: Range<usize>| {
            (1..)
                .zip(&self.0[range])
                .filter(|&(_, &flag)| flag != 0)
                .map(|(mode, _)| mode)
                .collect()
        };
        Psionics {
            minor_disciplines: listed(MINOR_DISCIPLINES),
            major_disciplines: listed(MAJOR_DISCIPLINES),
            attack_modes: flagged(ATTACK_MODES),
            defense_modes: flagged(DEFENSE_MODES),
        }
    }

    /// Gives the difference to the present level, and what does not fit there to earlier ones.
    fn set_maximum_hit_points(&mut self, maximum: i64) {
        let mut difference = maximum - self.get(Number::MaximumHitPoints);
        let level = LEVEL_HIT_POINTS.len().min(self.get(Number::LEVEL) as usize);
        let (reached, later) = self.0[LEVEL_HIT_POINTS].split_at_mut(level);
        for points in reached.iter_mut().rev().chain(later) {
            let changed = (i64::from(*points) + difference).clamp(0, u8::MAX.into());
            difference -= changed - i64::from(*points);
            *points = changed as u8;
        }
    }

    fn bytes_at<const N: usize>(&self, offset: usize) -> [u8; N] {
        std::array::from_fn(|index| self.0[offset + index])
    }

    fn write(&mut self, range: Range<usize>, text: &str) {
        let mut glyphs = text.chars().map(nearest_glyph);
        self.0[range].fill_with(|| glyphs.next().unwrap_or(b' '));
    }
}

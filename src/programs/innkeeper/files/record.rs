//! `NAME.CHR`: 75 bytes of the Apple's memory, in decimal, one to a line.

use std::ops::Range;

use super::super::rules::{ARMORS, Character, MonsterSpeed, Name, SHIELDS, Traits, WEAPONS};
use super::words::read_words;
use crate::storage::{Diagnostic, Severity, number_in};

const LENGTH: usize = 75;

// Where each value is, from 0. The first three runs are stored backwards.
const TREASURES: Range<usize> = 0..20;
const MAGIC_ITEMS: Range<usize> = 20..30;
const BORN_WITH: Range<usize> = 30..36;
const LAST_DUNGEON_LEVEL: usize = 36;
const MARK: usize = 37;
const NAME: Range<usize> = 38..49;
const SHIELD: usize = 49;
const EXPERIENCE: Range<usize> = 50..53;
const SHIELD_POINTS: usize = 53;
const BOW: usize = 54;
const ELIXIRS: usize = 55;
const GREATEST_DAMAGE: usize = 56;
const ARMOR: usize = 57;
const MONSTER_SPEED: usize = 58;
const WEAPON_PLUS: usize = 59;
const SALVES: usize = 60;
const WEIGHT_CARRIED: usize = 61;
const ARROWS: usize = 62;
const MAGIC_ARROWS: usize = 63;
const LEVEL: usize = 64;
const ARMOR_PLUS: usize = 65;
const WEAPON: usize = 66;
const ROLL_TO_HIT: usize = 67;
const ROLL_TO_BE_HIT: usize = 68;
const TRAITS: Range<usize> = 69..75;

/// The mark by which the dungeon knows that a character is present.
const PRESENT: u8 = 123;

/// What a character file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The character, with an empty purse.
    pub character: Character,
    /// The weight when it was saved, with any treasure.
    pub weight_carried: u8,
}

/// Reads a character file.
pub fn parse_character(file: &[u8]) -> Result<Record, Diagnostic> {
    let numbers = read_words(file, |word| number_in(word, 0..=u8::MAX))?;
    let (lines, bytes): (Vec<_>, Vec<_>) = numbers.into_iter().unzip();
    if bytes.len() != LENGTH {
        return Err(Severity::Error.of(format!("it has {} numbers, not {LENGTH}", bytes.len())));
    }
    let character = decode(&bytes).map_err(|(place, expected)| {
        Severity::Error.of(format!("{} is not {expected}", bytes[place])).at_line(lines[place])
    })?;
    Ok(Record { character, weight_carried: bytes[WEIGHT_CARRIED] })
}

/// The text of a character's file.
pub fn format_character(character: &Character) -> String {
    let (combat, exploits) = (character.combat(), &character.exploits);
    let mut bytes = [0; LENGTH];
    for (place, run) in [
        (TREASURES, exploits.treasures.as_slice()),
        (MAGIC_ITEMS, &exploits.magic_items),
        (BORN_WITH, &character.born_with.0),
    ] {
        bytes[place.clone()].copy_from_slice(run);
        bytes[place].reverse();
    }
    bytes[NAME].copy_from_slice(format!("{:1$}", character.name(), Name::LENGTH).as_bytes());
    bytes[EXPERIENCE].copy_from_slice(&character.experience.to_le_bytes()[..EXPERIENCE.len()]);
    bytes[TRAITS].copy_from_slice(&character.traits.0);
    for (place, value) in [
        (LAST_DUNGEON_LEVEL, exploits.last_dungeon_level),
        (MARK, PRESENT),
        (SHIELD, character.shield.map_or(0, |shield| shield.protection)),
        (SHIELD_POINTS, combat.shield_points),
        (BOW, character.has_bow.into()),
        (ELIXIRS, character.elixirs),
        (GREATEST_DAMAGE, combat.greatest_damage),
        (ARMOR, number_of(&ARMORS, character.armor)),
        (MONSTER_SPEED, character.monster_speed.0),
        (WEAPON_PLUS, character.weapon_plus),
        (SALVES, character.salves),
        (WEIGHT_CARRIED, character.weight_carried()),
        (ARROWS, character.arrows),
        (MAGIC_ARROWS, character.magic_arrows),
        (LEVEL, character.level),
        (ARMOR_PLUS, character.armor_plus),
        (WEAPON, number_of(&WEAPONS, character.weapon)),
        (ROLL_TO_HIT, combat.roll_to_hit),
        (ROLL_TO_BE_HIT, combat.roll_to_be_hit),
    ] {
        bytes[place] = value;
    }
    bytes.map(|byte| format!("{byte}\r\n")).concat()
}

/// A fault is the place of the wrong value, and what belongs there.
fn decode(bytes: &[u8]) -> Result<Character, (usize, &'static str)> {
    if let Some(place) = NAME.into_iter().find(|&place| !matches!(bytes[place], b' '..=b'~')) {
        return Err((place, "a letter of a name"));
    }
    let name = Name::new(&String::from_utf8_lossy(&bytes[NAME]));
    let shield = SHIELDS.iter().find(|shield| shield.protection == bytes[SHIELD]);
    if shield.is_none() && bytes[SHIELD] != 0 {
        return Err((SHIELD, "a shield (0, 3 or 5)"));
    }
    let mut character = Character {
        name: Some(name.ok_or((NAME.start, "the start of a name"))?),
        born_with: Traits(backwards(&bytes[BORN_WITH])),
        traits: Traits(std::array::from_fn(|index| bytes[TRAITS][index])),
        experience: bytes[EXPERIENCE].iter().rfold(0, |high, &low| high << 8 | u32::from(low)),
        level: bytes[LEVEL],
        weapon: numbered(&WEAPONS, bytes[WEAPON]).ok_or((WEAPON, "a weapon (0 to 5)"))?,
        weapon_plus: bytes[WEAPON_PLUS],
        armor: numbered(&ARMORS, bytes[ARMOR]).ok_or((ARMOR, "an armor (0 to 5)"))?,
        armor_plus: bytes[ARMOR_PLUS],
        shield,
        has_bow: bytes[BOW] != 0,
        arrows: bytes[ARROWS],
        magic_arrows: bytes[MAGIC_ARROWS],
        salves: bytes[SALVES],
        elixirs: bytes[ELIXIRS],
        monster_speed: MonsterSpeed(bytes[MONSTER_SPEED]),
        ..Character::default()
    };
    character.exploits.last_dungeon_level = bytes[LAST_DUNGEON_LEVEL];
    character.exploits.magic_items = backwards(&bytes[MAGIC_ITEMS]);
    character.exploits.treasures = backwards(&bytes[TREASURES]);
    Ok(character)
}

fn backwards<const N: usize>(run: &[u8]) -> [u8; N] {
    std::array::from_fn(|index| run[N - 1 - index])
}

/// Items are numbered from 1, and 0 is none. The outer `None` is a number past the last.
fn numbered<T>(items: &[T], number: u8) -> Option<Option<&T>> {
    number.checked_sub(1).map_or(Some(None), |index| items.get(usize::from(index)).map(Some))
}

fn number_of<T: PartialEq>(items: &[T], item: Option<&T>) -> u8 {
    (1..).zip(items).find(|&(_, listed)| Some(listed) == item).map_or(0, |(number, _)| number)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{any, proptest};

    use super::*;

    fn parse(bytes: &[u8], line_end: &str) -> Result<Record, Diagnostic> {
        let text: String = bytes.iter().map(|byte| format!("{byte}{line_end}")).collect();
        parse_character(text.as_bytes()).map_err(|fault| fault.in_file("A.CHR"))
    }

    fn made_valid(mut bytes: [u8; LENGTH]) -> [u8; LENGTH] {
        bytes[NAME].iter_mut().for_each(|letter| *letter = b'A' + *letter % 26);
        bytes[SHIELD] = [0, 3, 5][usize::from(bytes[SHIELD] % 3)];
        bytes[WEAPON] %= 6;
        bytes[ARMOR] %= 6;
        bytes
    }

    proptest! {
        #[test]
        fn any_character_survives_saving(bytes in any::<[u8; LENGTH]>()) {
            let character = parse(&made_valid(bytes), "\r").unwrap().character;
            let again = parse_character(format_character(&character).as_bytes()).unwrap();
            assert_eq!(again.character, character);
        }
    }

    #[test]
    fn faults_are_named_with_their_lines() {
        let fault = |place: usize, value| {
            let mut bytes = made_valid([0; LENGTH]);
            bytes[place] = value;
            parse(&bytes, "\n").unwrap_err().to_string()
        };
        assert_eq!(fault(WEAPON, 6), "A.CHR, line 67: 6 is not a weapon (0 to 5)");
        assert_eq!(fault(ARMOR, 6), "A.CHR, line 58: 6 is not an armor (0 to 5)");
        assert_eq!(fault(SHIELD, 4), "A.CHR, line 50: 4 is not a shield (0, 3 or 5)");
        assert_eq!(fault(NAME.start, 7), "A.CHR, line 39: 7 is not a letter of a name");
        assert_eq!(parse(&[0; 74], "\n").unwrap_err().cause, "it has 74 numbers, not 75");
    }
}

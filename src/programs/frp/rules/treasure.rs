//! Treasure types A to Z, and the values of gems and jewels.

use super::dice::{Dice, DiceError, Scanner, between, die, happens};
use crate::pc::Random;

/// The kinds of thing in a hoard.
pub const KINDS: usize = 13;
/// The first seven kinds have a chance each, and the rest share the eighth.
pub const CHANCES: usize = 8;
/// The kind that gems and jewels are valued in.
pub const VALUE_KIND: usize = 3;
pub const GEM_KIND: usize = 5;
pub const JEWEL_KIND: usize = 6;
pub const TYPES: usize = 26;
pub const VALUE_RANGES: usize = 20;
const MAX_MULTIPLIER: i64 = 99;

/// How much of each kind was found.
pub type Hoard = [i64; KINDS];

/// One of the types A to Z.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TreasureType {
    /// In 100.
    pub chances: [i32; CHANCES],
    /// Dice codes, as they were typed.
    pub amounts: [String; KINDS],
    /// Found once in a lair by chance, rather than on every creature for certain.
    pub in_lair: bool,
}

impl TreasureType {
    fn roll(&self, random: &mut Random) -> Hoard {
        let found = self.chances.map(|chance| !self.in_lair || happens(chance, 100, random));
        std::array::from_fn(|kind| {
            let is_found = found[kind.min(CHANCES - 1)];
            if is_found { roll_amount(&self.amounts[kind], random) } else { 0 }
        })
    }
}

/// Reads a dice code. A bare number is itself, and a blank is nothing.
pub fn parse_amount(code: &str) -> Result<Dice, DiceError> {
    if code.trim().is_empty() { Ok(Dice::default()) } else { Dice::parse(code) }
}

fn roll_amount(code: &str, random: &mut Random) -> i64 {
    let least = i64::from(code.contains('-'));
    parse_amount(code).map_or(0, |dice| dice.roll(random).max(least))
}

/// A number in a list of types that is no type's multiplier, or is too large.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a multiplier is at most {MAX_MULTIPLIER}, and follows its type, as in Q*10")]
pub struct BadMultiplier;

/// Reads a list such as `ABQ*10` or `a, lx2` as types, from 0, each with its multiplier.
pub fn parse_types(text: &str) -> Result<Vec<(usize, i64)>, BadMultiplier> {
    let text = text.trim().to_ascii_uppercase();
    let (mut rest, mut types) = (text.as_str(), Vec::new());
    if ["NONE", "NIL", "N/A"].contains(&text.trim_end_matches('.')) {
        return Ok(types);
    }
    while let Some(place) = rest.find(|letter: char| letter.is_ascii_uppercase()) {
        let (letter, after) = (rest.as_bytes()[place], &rest[place + 1..]);
        let mut scanner = Scanner(after);
        let is_multiplied = ["*", "X", "×"].iter().any(|sign| scanner.take(sign));
        let (multiplier, unread) = match is_multiplied.then(|| scanner.number()) {
            None | Some(Err(DiceError::Malformed)) => (1, after),
            Some(Ok(multiplier @ ..=MAX_MULTIPLIER)) => (multiplier, scanner.0),
            Some(_) => return Err(BadMultiplier),
        };
        let next = unread.chars().find(char::is_ascii_alphanumeric);
        if rest[..place].chars().chain(next).any(|stray| stray.is_ascii_digit()) {
            return Err(BadMultiplier);
        }
        types.push((usize::from(letter - b'A'), multiplier));
        rest = unread;
    }
    Ok(types)
}

/// Rolls each of the `wanted` types once, and scales it by its multiplier.
pub fn roll_hoard(
    types: &[TreasureType; TYPES],
    wanted: &[(usize, i64)],
    creatures: i32,
    in_lair: bool,
    random: &mut Random,
) -> Hoard {
    let mut hoard = Hoard::default();
    for &(letter, multiplier) in wanted {
        let shares = if types[letter].in_lair { in_lair.into() } else { i64::from(creatures) };
        for (total, amount) in hoard.iter_mut().zip(types[letter].roll(random)) {
            *total = total.saturating_add(amount.saturating_mul(shares * multiplier));
        }
    }
    hoard
}

/// The ranges that the value of a gem, or of a jewel, falls in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Valuation {
    pub highest: [i32; VALUE_RANGES],
    pub lowest: [i32; VALUE_RANGES],
}

impl Valuation {
    /// Picks a range and a value in it. The last two ranges stand only 1 time in 5 and 1 in 20.
    pub fn roll(&self, random: &mut Random) -> i64 {
        loop {
            let range = die(VALUE_RANGES as i64, random) as usize;
            let odds = match range {
                19 => 5,
                20 => 20,
                _ => 1,
            };
            if happens(1, odds, random) {
                return between(
                    self.lowest[range - 1].into(),
                    self.highest[range - 1].into(),
                    random,
                );
            }
        }
    }
}

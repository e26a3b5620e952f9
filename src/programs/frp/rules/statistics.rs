//! What the free text of a monster's hit dice and damage comes to. No text is ever refused.

use std::fmt;

use super::dice::{DEFAULT_SIDES, Dice, Scanner, Term, between};
use crate::pc::Random;
use crate::storage::parse_number;

/// The most attacks in a round.
pub const MAX_ATTACKS: usize = 9;

/// An amount of hit points or of damage. It prints as F5 labels it: `2D4+1` or `10to50`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Points {
    Dice(Dice),
    /// `10-50 HP` or `100 HP`, with a modifier.
    Range {
        low: i64,
        high: i64,
        modifier: i64,
    },
}

impl Default for Points {
    /// What unreadable text rolls.
    fn default() -> Self {
        Self::Dice(Dice::new(1, DEFAULT_SIDES))
    }
}

impl Points {
    /// Reads the amount that `text` starts with. A number with no dice counts eight-sided ones.
    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_start(text).map(|(points, _)| points)
    }

    /// Reads text that is an amount and no more.
    pub fn parse_whole(text: &str) -> Option<Self> {
        Self::parse_start(text).and_then(|(points, rest)| rest.trim().is_empty().then_some(points))
    }

    fn parse_start(text: &str) -> Option<(Self, &str)> {
        Self::parse_range(text).or_else(|| {
            let (mut dice, rest) = Dice::parse_start(text).ok()?;
            if dice.terms.is_empty() {
                let count = Scanner(text).number().ok()?;
                dice = Dice::new(count, DEFAULT_SIDES).plus(dice.modifier - count);
            }
            Some((Self::Dice(dice), rest))
        })
    }

    fn parse_range(text: &str) -> Option<(Self, &str)> {
        let mut scanner = Scanner(text);
        let low = scanner.number().ok()?;
        let high =
            if scanner.take("-") || scanner.take("TO") { scanner.number().ok()? } else { low };
        scanner.take("HP").then_some((Self::Range { low, high, modifier: 0 }, scanner.0))
    }

    /// This amount with `amount` added to the total.
    pub fn plus(self, amount: i64) -> Self {
        match self {
            Self::Dice(dice) => Self::Dice(dice.plus(amount)),
            Self::Range { low, high, modifier } => {
                Self::Range { low, high, modifier: modifier + amount }
            }
        }
    }

    /// One throw, which is at least 1.
    pub fn roll(&self, random: &mut Random) -> i64 {
        match self {
            Self::Dice(dice) => dice.roll(random),
            &Self::Range { low, high, modifier } => between(low, high, random) + modifier,
        }
        .max(1)
    }

    /// The D20 roll with which a monster of these hit dice hits armour class 0.
    pub fn roll_to_hit_zero(&self) -> i32 {
        /// By pairs of hit dice, from 2-3 up to 16 and more.
        const BY_PAIR: [i32; 8] = [16, 15, 13, 12, 10, 9, 8, 7];
        let most = match self {
            Self::Dice(dice) => dice.maximum(),
            &Self::Range { low, high, .. } => low.max(high),
        };
        let hit_dice = match self {
            Self::Dice(Dice { terms, .. })
                if let [Term { count, sides: DEFAULT_SIDES, factor: 1 }] = terms[..] =>
            {
                count
            }
            _ => (most + DEFAULT_SIDES / 2) / DEFAULT_SIDES,
        };
        match (hit_dice, most - DEFAULT_SIDES) {
            (2.., _) => BY_PAIR[(hit_dice as usize / 2).min(BY_PAIR.len()) - 1],
            (_, 1..) => 18,
            (_, 0) => 19,
            (_, -1) => 20,
            _ => 21,
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dice(dice) => dice.fmt(formatter),
            Self::Range { low, high, modifier: 0 } => write!(formatter, "{low}to{high}"),
            Self::Range { low, high, modifier } => write!(formatter, "{low}to{high}{modifier:+}"),
        }
    }
}

/// A monster's hit dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HitDice {
    Fixed(Points),
    /// `1 To 4D9`: the game master says how many dice.
    Variable {
        fewest: i64,
        most: i64,
        sides: i64,
        modifier: i64,
    },
}

impl HitDice {
    /// Reads the hit dice field, or gives `None` for text such as `Special`.
    pub fn parse(text: &str) -> Option<Self> {
        let variable = || {
            let mut scanner = Scanner(text);
            let fewest = scanner.number().ok().filter(|_| scanner.take("TO"))?;
            let Points::Dice(dice) = Points::parse(scanner.0)? else { return None };
            let &Term { count: most, sides, .. } = dice.terms.first()?;
            Some(Self::Variable { fewest, most, sides, modifier: dice.modifier })
        };
        variable().or_else(|| Points::parse(text).map(Self::Fixed))
    }

    /// The dice to roll. A variable number is the `chosen` one, or else random.
    pub fn settle(self, chosen: Option<i64>, random: &mut Random) -> Points {
        match self {
            Self::Fixed(points) => points,
            Self::Variable { fewest, most, sides, modifier } => {
                let count = chosen.unwrap_or_else(|| between(fewest, most, random));
                Points::Dice(Dice::new(count, sides).plus(modifier))
            }
        }
    }
}

/// The damage of each of `count` attacks, from a list such as `(D4+4)*2/2D6`.
///
/// Words are 1D8. A single letter, or the end of the list, repeats the attack before it.
pub fn attack_damage(list: &str, count: usize) -> Vec<Points> {
    let mut attacks = Vec::new();
    for entry in list.split('/') {
        let (entry, repeats) = split_repeats(entry);
        let is_letter = entry.trim().parse().is_ok_and(char::is_alphabetic);
        let damage = if is_letter { attacks.last().cloned() } else { damage_in(entry) };
        attacks.extend(std::iter::repeat_n(damage.unwrap_or_default(), repeats));
    }
    attacks.resize(count, attacks.last().cloned().unwrap_or_default());
    attacks
}

/// Takes the count off `2D4*3` or `3*2D4`.
fn split_repeats(entry: &str) -> (&str, usize) {
    let Some((before, after)) = entry.split_once('*') else { return (entry, 1) };
    let (damage, repeats) = match parse_number(before) {
        Some(repeats) if after.contains(['D', 'd']) => (after, repeats),
        _ => (before, Scanner(after).number().unwrap_or(1)),
    };
    (damage, repeats.clamp(1, MAX_ATTACKS as i64) as usize)
}

/// Finds the dice among words. Of alternatives such as `D3 or D5`, the last with dice counts.
fn damage_in(entry: &str) -> Option<Points> {
    let entry = entry.to_ascii_uppercase();
    let first_dice = |text: &str| {
        let after_gaps = text.match_indices([' ', '(', ':']).map(|(place, _)| &text[place + 1..]);
        std::iter::once(text).chain(after_gaps).find_map(|start| {
            let dice = Dice::parse_start(start).ok().filter(|(dice, _)| !dice.terms.is_empty());
            let dice = dice.map(|(dice, _)| Points::Dice(dice));
            Points::parse_range(start).map(|(range, _)| range).or(dice)
        })
    };
    entry.rsplit(" OR ").find_map(first_dice).or_else(|| Points::parse(&entry))
}

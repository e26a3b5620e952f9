//! An amount of damage or of hit points.
//!
//! ```text
//! amount = (roll {sign (roll | number)} | number [("-" | "to") number [sign number]]) [points]
//! ```

use std::fmt;

use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{Tokens, is_among};

/// A larger number is a misprint, or a date as a spreadsheet counts it.
const MOST_POINTS: i64 = 9999;
const MOST_DICE: i64 = 200;
/// After these, a number counts something other than the points of one hit.
const OTHER_UNITS: &str = "per every round rounds rd rds turn turns day days hour hours minute \
    minutes level levels hd of to hull str strength con constitution dex dexterity int wis wisdom \
    cha charisma bleed ft feet if vs";

/// It prints in FRP's codes, where a number without `HP` would count dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amount {
    /// Each roll's count and sides, and a bonus.
    Dice(Vec<(i64, i64)>, i64),
    /// The least and the most.
    Range(i64, i64),
}

impl Amount {
    /// The amount that `tokens` start with, and what follows it.
    pub fn read<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<(Self, Tokens<'t, 'a>)> {
        let (mut amount, mut rest) = match *tokens {
            [Number(low), Sign('-') | Word("to"), Number(high), ref rest @ ..] if low < high => {
                (Self::Range(low, high), rest)
            }
            _ => Self::term(tokens)?,
        };
        while let [Sign(sign @ ('+' | '-')), after @ ..] = rest
            && let Some((term, after)) = Self::term(after)
            && !counts_something_else(after)
            && !matches!(after, [Sign('-'), Number(_), ..] if matches!(term, Self::Range(..)))
            && let Some(sum) = match (sign, term) {
                ('+', term) => amount.plus(&term),
                (_, Self::Range(less, _)) if amount.is_rolled() => {
                    amount.plus(&Self::Range(-less, -less))
                }
                _ => None,
            }
        {
            (amount, rest) = (sum, after);
        }
        (amount.most() <= MOST_POINTS).then(|| (amount, after_points(rest).unwrap_or(rest)))
    }

    fn term<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<(Self, Tokens<'t, 'a>)> {
        match *tokens {
            [Roll(count @ 1..=MOST_DICE, sides @ 1..), ref rest @ ..] => {
                Some((Self::Dice(vec![(count, sides)], 0), rest))
            }
            [Number(points), ref rest @ ..] => Some((Self::Range(points, points), rest)),
            _ => None,
        }
    }

    /// The sum, if FRP has a code for it.
    pub fn plus(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Dice(rolls, bonus), Self::Dice(more, extra)) => {
                let mut rolls = rolls.clone();
                for &(count, sides) in more {
                    match rolls.iter_mut().find(|roll| roll.1 == sides) {
                        Some(alike) => alike.0 += count,
                        None => rolls.push((count, sides)),
                    }
                }
                Some(Self::Dice(rolls, bonus + extra))
            }
            (Self::Dice(rolls, bonus), &Self::Range(low, high))
            | (&Self::Range(low, high), Self::Dice(rolls, bonus)) => {
                (low == high).then(|| Self::Dice(rolls.clone(), bonus + low))
            }
            (&Self::Range(low, high), &Self::Range(least, most)) => {
                (least == most).then_some(Self::Range(low + least, high + most))
            }
        }
    }

    pub fn is_rolled(&self) -> bool {
        matches!(self, Self::Dice(..))
    }

    pub fn least(&self) -> i64 {
        match self {
            Self::Dice(rolls, bonus) => rolls.iter().map(|roll| roll.0).sum::<i64>() + bonus,
            Self::Range(low, _) => *low,
        }
    }

    pub fn most(&self) -> i64 {
        match self {
            Self::Dice(rolls, bonus) => {
                rolls.iter().fold(*bonus, |sum, (count, sides)| sum.saturating_add(count * sides))
            }
            Self::Range(_, high) => *high,
        }
    }

    /// Rounded down, as stat blocks have it.
    pub fn average(&self) -> i64 {
        self.least().midpoint(self.most())
    }

    /// The same chances in fewer letters: `D6` for `1-6 HP`.
    pub fn brief(&self) -> Self {
        match *self {
            Self::Range(1, sides @ 2..) => Self::Dice(vec![(1, sides)], 0),
            _ => self.clone(),
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dice(rolls, bonus) => {
                let codes = rolls.iter().map(|roll| match roll {
                    (1, sides) => format!("D{sides}"),
                    (count, sides) => format!("{count}D{sides}"),
                });
                write!(formatter, "{}{}", Vec::from_iter(codes).join("+"), modifier(*bonus))
            }
            Self::Range(low, high) if low == high => write!(formatter, "{low} HP"),
            Self::Range(low, high) => write!(formatter, "{low}-{high} HP"),
        }
    }
}

/// `+2`, `-1` or nothing.
pub fn modifier(bonus: i64) -> String {
    if bonus == 0 { String::new() } else { format!("{bonus:+}") }
}

/// What follows a word for hit points, if `tokens` start with one.
pub fn after_points<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<Tokens<'t, 'a>> {
    match tokens {
        [Word("hp" | "hps" | "pt" | "pts"), Sign('.'), rest @ ..]
        | [Word("hp" | "hps" | "pt" | "pts" | "point" | "points" | "hitpoints"), rest @ ..]
        | [Word("hit"), Word("point" | "points"), rest @ ..] => Some(rest),
        _ => None,
    }
}

/// Whether the number before `tokens` is such as that of `1d4 per round` or `1 point of strength`.
pub fn counts_something_else(tokens: Tokens<'_, '_>) -> bool {
    match after_points(tokens).unwrap_or(tokens) {
        [Word("of"), Word("damage"), ..] | [Word("per"), Word("claw" | "bite" | "hit"), ..] => {
            false
        }
        [Sign('/'), Word(unit), ..] | [Word(unit), ..] => is_among(unit, OTHER_UNITS),
        [Sign('%' | '\''), ..] | [Sign('.'), Number(_), ..] => true,
        _ => false,
    }
}

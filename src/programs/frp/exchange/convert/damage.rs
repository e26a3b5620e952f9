//! The entries of a list of damage, such as `1d4 claw, 1d8 + poison bite or by weapon`.

use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{Token, dice_code, modifier, outside_brackets, starts_with_points, words};
use crate::programs::frp::rules::dice::DEFAULT_SIDES;
use crate::programs::frp::rules::statistics::MAX_ATTACKS;

/// Words after a plus sign that name no effect.
const NOT_EFFECTS: [&str; 6] = ["see", "plus", "or", "hp", "all", "x"];

/// After a slash, these do not start another entry.
const UNITS: [&str; 3] = ["round", "rd", "touch"];

/// One entry.
#[derive(Clone, Debug)]
pub struct Damage<'a> {
    /// In FRP's codes, or `None` if it is only an effect, such as paralysis.
    pub code: Option<String>,
    /// The code is FRP's one die for a weapon that the source does not name.
    pub is_by_weapon: bool,
    /// It follows an "or", or is for a monster of more hit dice.
    pub is_alternative: bool,
    /// The code leaves out some of the entry's dice.
    pub is_partial: bool,
    /// It comes each round after a hit, as in `1d6/round`.
    pub is_ongoing: bool,
    pub words: Vec<&'a str>,
    /// What it does besides, such as poison.
    pub effect: Option<&'a str>,
}

impl Damage<'_> {
    pub fn is_stated(&self) -> bool {
        self.code.is_some() && !self.is_by_weapon
    }
}

/// The entries in order, with one for each attack of `1d4*2` or `2 x claw (1d4)`.
pub fn entries<'a>(tokens: &[Token<'a>]) -> Vec<Damage<'a>> {
    let (mut entries, mut start, mut depth, mut is_alternative) = (Vec::new(), 0, 0, false);
    for end in 0..=tokens.len() {
        let entry = &tokens[start..end];
        let separator = match tokens[end..] {
            [Sign(bracket @ ('(' | ')')), ..] => {
                depth += if bracket == '(' { 1 } else { -1 };
                continue;
            }
            [_, ..] if depth > 0 => continue,
            [Sign('/'), Word(unit), ..] if UNITS.iter().any(|it| unit.starts_with(it)) => continue,
            [] | [Sign(',' | ';' | '/') | Word("or"), ..] => 1,
            // A missing comma, as in `2d8 breath 1d4 claw`.
            [Roll(..), ..] if matches!(entry, [Roll(..), Word(last)] if *last != "plus") => 0,
            _ => continue,
        };
        if !entry.is_empty() {
            entries.extend(std::iter::repeat_n(read(entry, is_alternative), repeats(entry)));
        }
        is_alternative |= tokens.get(end) == Some(&Word("or"));
        // Of damage that is listed by hit dice, only the first applies.
        if entry.contains(&Word("hd")) && entry.iter().any(|token| matches!(token, Roll(..))) {
            is_alternative = true;
        }
        start = tokens.len().min(end + separator);
    }
    entries
}

fn read<'a>(entry: &[Token<'a>], is_alternative: bool) -> Damage<'a> {
    let words: Vec<_> = words(entry).collect();
    let rolled = rolled(entry);
    let rolls_used = rolled.as_ref().map_or(0, |code| code.matches('D').count());
    let stated = rolled.or_else(|| fixed(entry));
    let by_weapon = if stated.is_none() { by_weapon(entry) } else { None };
    let effect = outside_brackets(entry).windows(2).find_map(|pair| match pair {
        [Sign('+') | Word("plus"), Word(effect)] if !NOT_EFFECTS.contains(effect) => Some(*effect),
        _ => None,
    });
    Damage {
        effect: effect.map(|first| if words.contains(&"drain") { "drain" } else { first }),
        is_by_weapon: by_weapon.is_some(),
        is_ongoing: matches!(entry, [Roll(..), Sign('/') | Word("per"), Word("round"), ..]),
        code: stated.or(by_weapon),
        is_alternative,
        is_partial: entry.iter().filter(|token| matches!(token, Roll(..))).count() > rolls_used,
        words,
    }
}

/// The first dice that are damage, with whatever is added to them on the same hit.
fn rolled(entry: &[Token<'_>]) -> Option<String> {
    let start = entry.iter().position(|token| matches!(token, Roll(..)))?;
    let [Roll(count, sides), rest @ ..] = &entry[start..] else { return None };
    if matches!(
        modifier(rest).map_or(rest, |it| it.1),
        [Word("rounds" | "turns"), ..] | [_, Word("day"), ..]
    ) {
        return None;
    }
    // Such as `+ 1d4 per round` and `+ 1 point of strength`.
    let is_other = |rest: &[Token<'_>]| {
        matches!(rest, [Word("per"), ..] | [Sign('/'), Word(_), ..]) || starts_with_points(rest)
    };
    let (extra, rest) = match rest {
        [Sign('+'), Roll(count, sides), rest @ ..] if !is_other(rest) => {
            (Some((count, sides)), rest)
        }
        _ => (None, rest),
    };
    let bonus = modifier(rest).filter(|(_, rest)| !is_other(rest)).map_or(0, |(bonus, _)| bonus);
    match extra {
        Some((&more, &other_sides)) => {
            Some(dice_code(*count, *sides, 0)? + "+" + &dice_code(more, other_sides, bonus)?)
        }
        None => dice_code(*count, *sides, bonus),
    }
}

/// A number or a range of points. Without `HP`, FRP would take it for a number of dice.
fn fixed(entry: &[Token<'_>]) -> Option<String> {
    let (code, rest) = match entry {
        [Number(low), Sign('-') | Word("to"), Number(high), rest @ ..] => {
            (format!("{low}-{high} HP"), rest)
        }
        [Number(points @ 1..), rest @ ..] => (format!("{points} HP"), rest),
        _ => return None,
    };
    let counts_else = matches!(rest, [Word("x" | "hd" | "level" | "levels" | "rounds"), ..]);
    (!counts_else).then_some(code)
}

fn by_weapon(entry: &[Token<'_>]) -> Option<String> {
    let place = entry.iter().position(|token| matches!(token, Word("weapon" | "weapons")))?;
    let is_plain = matches!(entry[..place], [] | [.., Word("by" | "as" | "per") | Sign('(')]);
    dice_code(1, DEFAULT_SIDES, modifier(&entry[place + 1..]).map_or(0, |it| it.0))
        .filter(|_| is_plain)
}

fn repeats(entry: &[Token<'_>]) -> usize {
    let has_roll = entry.iter().any(|token| matches!(token, Roll(..)));
    let times = match *entry {
        [.., Sign('*') | Word("x"), Number(times)]
        | [.., Sign('('), Word("x"), Number(times), Sign(')')] => times,
        [Number(times), Sign('*') | Word(_), ref rest @ ..]
            if has_roll && !starts_with_points(&entry[1..]) && rest.first() != Some(&Sign(':')) =>
        {
            times
        }
        _ => 1,
    };
    // One too many, so that the loss is seen and reported.
    (times as usize).clamp(1, MAX_ATTACKS + 1)
}

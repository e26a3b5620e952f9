//! Hit dice.

use super::super::report::Change;
use super::Reading;
use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{
    Token, dice_code, modifier, numbers, outside_brackets, signed, starts_with_points, tokenize,
};
use crate::programs::frp::rules::dice::DEFAULT_SIDES;
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::rules::statistics::HitDice;

/// Reads hit dice, or failing that hit points. With neither, FRP rolls one die.
pub(super) fn read(hit_dice: &str, hit_points: &str) -> Reading {
    let [hit_dice, hit_points] = [hit_dice, hit_points].map(str::to_ascii_lowercase);
    let (mut tokens, hit_points) = (tokenize(&hit_dice), tokenize(&hit_points));
    // Stars count special powers.
    tokens.retain(|token| !matches!(token, Sign('*') | Word("hd")));
    let readings = [with_bonus(&tokens, &hit_points), of_dice(&tokens), of_points(&hit_points)];
    let is_playable = |Reading(code, _): &Reading| {
        code.len() <= Field::HitDice.width() && HitDice::parse(code).is_some()
    };
    let unreadable = || Reading::guessed(if hit_dice.is_empty() { "1" } else { "Special" });
    readings.into_iter().flatten().find(is_playable).unwrap_or_else(unreadable)
}

/// Some lists give the bare dice, and leave the bonus to be seen in the average.
fn with_bonus(hit_dice: &[Token<'_>], hit_points: &[Token<'_>]) -> Option<Reading> {
    let (&[Roll(count, sides)], &[Number(average)]) = (hit_dice, hit_points) else { return None };
    dice_code(count, sides, average - count * (sides + 1) / 2).map(Reading::converted)
}

fn of_dice(tokens: &[Token<'_>]) -> Option<Reading> {
    let outside = outside_brackets(tokens);
    let (code, rest) = match outside[..] {
        [Number(1), Sign('/'), Number(parts @ 2..=DEFAULT_SIDES), ..] => {
            return first_roll(tokens).or(part_of_a_die(1, parts));
        }
        [Sign('.'), Number(decimals)] | [Number(0), Sign('.' | ','), Number(decimals)] => {
            return part_of_a_die(decimals, 10_i64.pow(decimals.checked_ilog10()? + 1));
        }
        [Roll(count, sides), ref rest @ ..] => {
            let (bonus, rest) = modifier(rest).unwrap_or((0, rest));
            (dice_code(count, sides, bonus)?, rest)
        }
        [Number(points), ref rest @ ..] if starts_with_points(rest) => {
            (format!("{points} HP"), rest)
        }
        [Number(low), Sign('-') | Word("to"), Number(high), ref rest @ ..]
            if starts_with_points(rest) =>
        {
            (format!("{low}-{high} HP"), rest)
        }
        [Number(fewest), Word("to"), Roll(most, sides), ref rest @ ..] => {
            (format!("{fewest} To {most}D{sides}"), rest)
        }
        [Number(fewest), Word("to"), Number(most), ref rest @ ..] => {
            (format!("{fewest} To {most}"), rest)
        }
        // `1-1` is a die less one, but nobody writes `3-4` for three dice less four.
        [Number(fewest), Sign('-' | ',') | Word("or"), ref rest @ ..]
            if let Some(most) = numbers(rest).max().filter(|&most| most > fewest) =>
        {
            return Some(Reading::guessed(format!("{fewest} To {most}")));
        }
        [Number(count), ref rest @ ..] => {
            let (bonus, rest) = modifier(rest).unwrap_or((0, rest));
            (format!("{count}{}", signed(bonus)), rest)
        }
        _ => return None,
    };
    let is_whole = rest.is_empty() || starts_with_points(rest);
    Some(Reading::converted(code).marked_if(!is_whole, Change::Guessed))
}

fn of_points(tokens: &[Token<'_>]) -> Option<Reading> {
    first_roll(tokens).or_else(|| match tokens {
        [Number(low), Sign('-'), Number(high)] => {
            Some(Reading::converted(format!("{low}-{high} HP")))
        }
        _ => numbers(tokens).next().map(|points| Reading::converted(format!("{points} HP"))),
    })
}

fn first_roll(tokens: &[Token<'_>]) -> Option<Reading> {
    (0..tokens.len()).find_map(|start| {
        let [Roll(count, sides), rest @ ..] = &tokens[start..] else { return None };
        dice_code(*count, *sides, modifier(rest).map_or(0, |it| it.0)).map(Reading::converted)
    })
}

fn part_of_a_die(numerator: i64, denominator: i64) -> Option<Reading> {
    dice_code(1, (DEFAULT_SIDES * numerator / denominator).max(1), 0).map(Reading::converted)
}

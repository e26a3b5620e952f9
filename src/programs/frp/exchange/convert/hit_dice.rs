//! Hit dice.

use super::super::report::Change::{Guessed, Shortened};
use super::amount::{Amount, after_points, modifier};
use super::reading::Reading;
use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{Token, Tokens, bracketed, numbers, signed, tokenize};
use crate::programs::frp::rules::dice::DEFAULT_SIDES;
use crate::programs::frp::rules::monster::Field;

/// More than this is a misprint, or a date as a spreadsheet counts it.
const MOST_DICE: i64 = 200;

/// Reads hit dice, or failing that hit points. With neither, FRP rolls one die.
///
/// `is_average` if the hit points are known to be the dice's average, and not one throw of them.
pub fn read(hit_dice: &str, hit_points: &str, is_average: bool) -> Reading {
    let [dice_text, points_text] = [hit_dice, hit_points].map(str::to_ascii_lowercase);
    let (mut tokens, points) = (tokenize(&dice_text), tokenize(&points_text));
    // Stars count special powers.
    tokens.retain(|token| !matches!(token, Sign('*') | Word("hd")));
    let stated = numbers(&points).next().filter(|_| !matches!(points[..], [Roll(..), ..]));
    let fits = |reading: &Reading| reading.0.len() <= Field::HitDice.width();
    let of_points = of_points(&points).filter(fits);
    match (of_dice(&tokens).filter(|it| fits(&it.0)), of_points) {
        (Some((reading, None)), _) | (Some((reading, _)), None) => reading,
        (Some((reading, Some(dice))), Some(of_points)) => {
            let Some(stated) = stated.filter(|_| !of_points.0.contains('D')) else {
                return if of_points.0.contains('D') { of_points } else { reading };
            };
            // Some lists give the bare dice, and leave the bonus of each to be seen in the average.
            let bonus = stated - dice.average();
            match tokens[..] {
                [Roll(count, sides)] if bonus != 0 && (is_average || bonus % count == 0) => {
                    Reading::converted(Amount::Dice(vec![(count, sides)], bonus))
                        .marked_if(!is_average || bonus % count != 0, Guessed)
                }
                _ if (dice.least()..=dice.most()).contains(&stated) => {
                    reading.marked_if(bonus.abs() > 1, Shortened)
                }
                [Number(_)] => of_points.marked_if(true, Guessed),
                _ => reading.marked_if(true, Guessed),
            }
        }
        (None, Some(reading)) => reading.marked_if(!tokens.is_empty(), Guessed),
        (None, None) if tokens.is_empty() && points.is_empty() => Reading::guessed(1),
        (None, None) => Reading::guessed("Special"),
    }
}

/// The reading, and what it rolls unless the number of dice varies.
fn of_dice(tokens: Tokens<'_, '_>) -> Option<(Reading, Option<Amount>)> {
    let (dice, code, rest) = match *tokens {
        [Number(1), Sign('/'), Number(parts @ 2..=DEFAULT_SIDES), ref rest @ ..] => {
            part_of_a_die(1, parts, rest)
        }
        [Sign('.'), Number(decimals @ 1..), ref rest @ ..]
        | [Number(0), Sign('.' | ','), Number(decimals @ 1..), ref rest @ ..] => {
            part_of_a_die(decimals, 10_i64.pow(decimals.ilog10() + 1), rest)
        }
        [Number(_), Sign('('), Roll(..), ..] if let Some(reading) = of_average(tokens) => {
            return Some((reading, None));
        }
        [Number(_), Sign('-') | Word("to"), Number(_), ref rest @ ..]
        | [Number(_), ref rest @ ..]
            if after_points(rest).is_some() =>
        {
            Amount::read(tokens).map(|(amount, rest)| (amount.clone(), amount.to_string(), rest))?
        }
        [Roll(..), ..] => {
            Amount::read(tokens).map(|(amount, rest)| (amount.clone(), amount.to_string(), rest))?
        }
        [Number(count @ 1..=MOST_DICE), ref rest @ ..] => match several(count, rest) {
            Some(reading) => return Some((reading, None)),
            None => whole_dice(count, rest)?,
        },
        _ => return None,
    };
    let is_routine = |aside: Tokens<'_, '_>| match Amount::read(aside) {
        Some((points, [])) if aside.len() > 1 => {
            points == dice || !points.is_rolled() && (points.average() - dice.average()).abs() <= 1
        }
        // A bonus to hit.
        _ => matches!(aside, [] | [Sign('+'), Number(_)] | [Word("ab"), Sign('+'), Number(_)]),
    };
    let mut reading = Reading::converted(code);
    let mut rest = rest;
    while let [Sign('('), inside @ ..] = rest {
        let (aside, after) = bracketed(inside);
        (reading, rest) = (reading.marked_if(!is_routine(aside), Shortened), after);
    }
    Some((reading.marked_if(!rest.is_empty(), Guessed), Some(dice)))
}

type Dice<'t, 'a> = (Amount, String, Tokens<'t, 'a>);

/// `3`, `3+1`, `1-1` or `10 + 1d4`.
fn whole_dice<'t, 'a>(count: i64, rest: Tokens<'t, 'a>) -> Option<Dice<'t, 'a>> {
    let dice = Amount::Dice(vec![(count, DEFAULT_SIDES)], 0);
    Some(match rest {
        [Sign('+'), more @ ..] if let [Roll(..), ..] = more => {
            let (more, rest) = Amount::read(more)?;
            let sum = dice.plus(&more)?;
            (sum.clone(), sum.to_string(), rest)
        }
        [Sign('+' | '-'), ..] if let Some((bonus @ -999..=999, rest)) = signed(rest) => {
            let code = format!("{count}{}", modifier(bonus));
            (dice.plus(&Amount::Range(bonus, bonus))?, code, after_points(rest).unwrap_or(rest))
        }
        _ => (dice, count.to_string(), rest),
    })
}

/// A half die is four-sided, unless brackets say what it is.
fn part_of_a_die<'t, 'a>(part: i64, whole: i64, rest: Tokens<'t, 'a>) -> Dice<'t, 'a> {
    let (sides, rest) = match *rest {
        [Roll(1, sides), ref rest @ ..] => (sides, rest),
        _ => (DEFAULT_SIDES, rest),
    };
    let stated = rest.strip_prefix(&[Sign('(')]).and_then(Amount::read).map(|it| it.0);
    let share = Amount::Dice(vec![(1, (sides * part / whole).max(1))], 0);
    let dice = stated.filter(Amount::is_rolled).unwrap_or(share);
    (dice.clone(), dice.to_string(), rest)
}

/// `3 to 7`, `3-7` or `8, 12 or 16`, after the first number.
fn several(fewest: i64, mut rest: Tokens<'_, '_>) -> Option<Reading> {
    let mut outside = Vec::new();
    while let [token, after @ ..] = rest {
        rest = if *token == Sign('(') { bracketed(after).1 } else { after };
        outside.push(*token);
    }
    let has_asides = outside.contains(&Sign('('));
    outside.retain(|token| *token != Sign('('));
    let is_listing =
        |it: &Token<'_>| matches!(it, Number(_) | Sign(',' | '/' | '-') | Word("or" | "to"));
    let listing = &outside[..outside.iter().take_while(|it| is_listing(it)).count()];
    let reading = match (&outside[..], numbers(listing).max()) {
        ([Word("to"), Roll(most, sides @ 1..)], _) => {
            Reading::converted(format!("{fewest} To {most}D{sides}"))
        }
        // `2-1` is two dice less one, but nobody writes `3-4` for three dice less four.
        (_, Some(most @ ..=MOST_DICE)) if most > fewest => {
            Reading::converted(format!("{fewest} To {most}"))
                .marked_if(!matches!(outside[..], [Word("to"), _]), Guessed)
        }
        _ => return None,
    };
    Some(reading.marked_if(has_asides, Shortened))
}

/// `12`, `2-7`, `6d10+12` or `45 (6d10 + 12)`.
fn of_points(tokens: Tokens<'_, '_>) -> Option<Reading> {
    of_average(tokens).or_else(|| {
        let (amount, rest) = Amount::read(tokens).filter(|it| it.0.most() > 0)?;
        let states_average =
            matches!(*rest, [Sign('('), Number(it), Sign(')')] if it == amount.average());
        Some(Reading::converted(amount).marked_if(!rest.is_empty() && !states_average, Guessed))
    })
}

/// The dice of `45 (6d10 + 12)`, if they fit and that is their average.
fn of_average(tokens: Tokens<'_, '_>) -> Option<Reading> {
    let (average, rest) = Amount::read(tokens)?;
    let (dice, rest) = Amount::read(rest.strip_prefix(&[Sign('(')])?)?;
    let is_near = 4 * (dice.average() - average.average()).abs() <= average.average();
    let fits = dice.to_string().len() <= Field::HitDice.width();
    (dice.is_rolled() && is_near && fits).then(|| {
        Reading::converted(&dice)
            .marked_if(rest != [Sign(')')], Shortened)
            .marked_if((dice.average() - average.average()).abs() > 1, Guessed)
    })
}

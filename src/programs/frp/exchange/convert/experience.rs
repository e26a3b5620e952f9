//! Experience points.

use super::super::report::Change::{Guessed, Shortened};
use super::amount::after_points;
use super::reading::Reading;
use super::tokens::Token::{Number, Sign, Word};
use super::tokens::{Tokens, bracketed, numbers, says_only, tokenize};
use crate::programs::frp::rules::monster::Field;
use crate::storage::parse_number;

/// FRP asks for the points of a monster that has this.
const VARIABLE: &str = "VAR.";
const DIGITS_IN_GROUP: usize = 3;

/// Several figures for a monster whose hit dice vary are left to the game master.
pub fn read(text: &str, hit_dice_vary: bool) -> Reading {
    let text = without_separators(&text.to_ascii_lowercase());
    let thousands = text.strip_suffix('k').and_then(parse_number::<f64>);
    let text = thousands.map_or(text, |it| (it * 1000.0).round().to_string());
    let tokens = tokenize(&text);
    let tokens = tokens.strip_prefix(&[Word("xp")]).unwrap_or(&tokens);
    let (code, rest) = match *tokens {
        [Word("var" | "variable" | "varies"), ref rest @ ..] => (VARIABLE.into(), rest),
        [Word("none" | "nil")] => (0.to_string(), &[][..]),
        [Number(_), Word("hd"), ..] => return Reading::guessed(VARIABLE),
        [Number(base), Sign('+'), Number(per_point), ref rest @ ..] => {
            let unit = match rest {
                [Sign('/') | Word("per"), unit @ ..] => after_points(unit),
                _ => None,
            };
            (format!("{base}+{per_point}"), unit.unwrap_or(rest))
        }
        [Number(points), ref rest @ ..] => (points.to_string(), rest),
        _ => return Reading::guessed(VARIABLE),
    };
    let is_aside = matches!(rest, [Sign('('), inside @ ..] if bracketed(inside).1.is_empty());
    let is_several = !is_aside && numbers(rest).next().is_some();
    if code.len() > Field::Experience.width() || is_several && hit_dice_vary {
        return Reading::guessed(VARIABLE);
    }
    let is_whole = says_only(rest, "xp exp each");
    Reading::converted(code).marked_if(!is_whole, if is_aside { Shortened } else { Guessed })
}

/// The points in `4 (1,100 XP)` or, if the header names both, in `4/1,100`.
pub fn of_challenge(text: &str, names_both: bool) -> Option<String> {
    let text = text.to_ascii_lowercase();
    let is_rating = |text| {
        let tokens: Tokens<'_, '_> = &tokenize(text);
        matches!(tokens, [] | [_] | [_, Sign('/' | '.' | '+'), _] | [Word("cr"), ..])
    };
    let marks: &[char] = match names_both {
        true if !text.contains('(') => &['/'],
        _ if text.contains("xp") => &['(', ',', ';'],
        _ => &['('],
    };
    let (rating, points) = text.split_once(marks)?;
    is_rating(rating).then(|| points.replacen(')', "", 1))
}

/// Points are whole, so any mark between a digit and exactly three more divides thousands.
fn without_separators(text: &str) -> String {
    let is_digit = |letter: &char| letter.is_ascii_digit();
    let is_separator = |place: usize, mark| {
        ",.' ".contains(mark)
            && text[..place].chars().next_back().as_ref().is_some_and(is_digit)
            && text[place + 1..].chars().take_while(is_digit).count() == DIGITS_IN_GROUP
    };
    text.char_indices().filter(|&(place, it)| !is_separator(place, it)).map(|(_, it)| it).collect()
}

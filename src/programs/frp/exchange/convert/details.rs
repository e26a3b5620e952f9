//! Treasure, size, lair, movement and alignment.

use super::super::report::Change;
use super::Reading;
use super::tokens::Token::{Number, Sign, Word};
use super::tokens::{numbers, outside_brackets, tokenize, words};
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::rules::treasure::parse_types;

const NO_TREASURE: &str = "None";
/// Words that say nothing of what the treasure is.
const TREASURE_FILLERS: [&str; 11] = [
    "none",
    "nil",
    "each",
    "in",
    "lair",
    "and",
    "only",
    "type",
    "individual",
    "individuals",
    "individually",
];
/// Words that are not a run of types, even in capitals.
const TREASURE_WORDS: [&str; 6] = ["special", "see", "below", "gp", "sp", "varies"];
const OTHER_GAITS: [&str; 4] = ["fly", "swim", "climb", "burrow"];

/// Keeps only the letters of types, since FRP would roll each letter of a word.
pub(super) fn treasure(text: &str) -> Reading {
    let tokens = outside_brackets(&tokenize(text));
    let is_listed = |word: &str, list: &[&str]| list.iter().any(|it| word.eq_ignore_ascii_case(it));
    let has_prose = words(&tokens).any(|word| word.len() > 1);
    let (mut types, mut is_whole, mut rest) = (String::new(), true, &tokens[..]);
    while let [token, after @ ..] = rest {
        rest = after;
        match *token {
            _ if text.eq_ignore_ascii_case("n/a") => break,
            Word(word) if is_listed(word, &TREASURE_FILLERS) => {}
            Word("or" | "OR") => {
                is_whole = false;
                break;
            }
            Word(word) if is_listed(word, &TREASURE_WORDS) => is_whole = false,
            Word(word) if !has_prose || word.bytes().all(|it| it.is_ascii_uppercase()) => {
                types += &word.to_ascii_uppercase();
                if let [Word("x" | "X") | Sign('*'), Number(times), after @ ..] = rest {
                    (types, rest) = (format!("{types}*{times}"), after);
                }
            }
            Sign(_) => {}
            _ => is_whole = false,
        }
    }
    match parse_types(&types) {
        Ok(listed) if !listed.is_empty() => Reading::converted(types),
        Ok(_) => Reading::converted(NO_TREASURE),
        Err(_) => Reading::guessed(NO_TREASURE),
    }
    .marked_if(!is_whole, Change::Shortened)
}

pub(super) fn size(text: &str) -> Reading {
    match text.chars().next().map(|first| first.to_ascii_uppercase()) {
        None => Reading::converted(""),
        Some('T' | 'S') => Reading::converted('S'),
        Some('L' | 'H' | 'G') => Reading::converted('L'),
        Some(letter @ ('M' | 'V')) => Reading::converted(letter),
        Some(_) => Reading::guessed('M'),
    }
}

pub(super) fn lair_chance(text: &str) -> Reading {
    match tokenize(&text.to_ascii_lowercase())[..] {
        [] | [Word("nil" | "none")] => Reading::converted(0),
        [Number(percent @ 0..=100)] | [Number(percent @ 0..=100), Sign('%'), ..] => {
            Reading::converted(percent)
        }
        // A spreadsheet keeps a percentage as a fraction.
        _ => match text.replace(',', ".").parse::<f64>() {
            Ok(share @ 0.0..1.0) => Reading::guessed((share * 100.0).round()),
            _ => Reading::guessed(0),
        },
    }
}

/// `30' (10') Fly 80'` becomes `30/F80`, in the source's own unit.
pub(super) fn movement(text: &str) -> Reading {
    if text.len() <= Field::Movement.width() {
        return Reading::converted(text);
    }
    let lower = text.to_ascii_lowercase();
    let tokens = outside_brackets(&tokenize(&lower));
    let (mut rates, mut gait) = (Vec::new(), None);
    for token in &tokens {
        match token {
            Word(word) if OTHER_GAITS.iter().any(|it| word.starts_with(it)) => gait = word.get(..1),
            Number(rate) if gait.is_some() || rates.is_empty() => {
                rates.push(format!("{}{rate}", gait.take().unwrap_or_default().to_uppercase()));
            }
            _ => {}
        }
    }
    while rates.len() > 1 && rates.join("/").len() > Field::Movement.width() {
        rates.pop();
    }
    let is_whole = rates.len() == numbers(&tokens).count();
    Reading::converted(if rates.is_empty() { text.into() } else { rates.join("/") })
        .marked_if(!is_whole, Change::Shortened)
}

/// Alignment and intelligence share a field, so a long alignment is cut to its initials.
pub(super) fn mind(alignment: &str, intelligence: &str) -> Reading {
    let joined = |alignment: &str| match intelligence {
        "" => alignment.to_owned(),
        _ => format!("{alignment}/{intelligence}"),
    };
    let parts: Vec<_> = alignment.split(' ').collect();
    if joined(alignment).len() <= Field::Alignment.width() || parts.len() > 2 {
        return Reading::converted(joined(alignment));
    }
    let initials: String = parts.iter().filter_map(|part| part.get(..1)).collect();
    Reading::converted(joined(&initials.to_ascii_uppercase()))
}

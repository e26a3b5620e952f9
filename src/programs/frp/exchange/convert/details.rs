//! Size, lair, movement and alignment.

use super::super::report::Change::{Guessed, Shortened};
use super::reading::Reading;
use super::tokens::Token::{Number, Sign, Word};
use super::tokens::{bracketed, is_among, says_only, tokenize, words};
use crate::programs::frp::rules::monster::Field;
use crate::storage::parse_number;

const SIZES: [(&str, &str); 4] = [
    ("S", "s t fine diminutive tiny small sm"),
    ("M", "m medium med man"),
    ("L", "l h g large lg huge gargantuan gigantic colossal"),
    ("V", "v varies variable"),
];
/// The letter of each gait, and how its words start.
const GAITS: [(&str, &str); 9] = [
    ("", "walk"),
    ("", "land"),
    ("", "base"),
    ("", "ground"),
    ("F", "fly"),
    ("F", "fl"),
    ("S", "swim"),
    ("C", "climb"),
    ("B", "burrow"),
];
const DISTANCES: &str = "ft feet when speed";
const ALIGNMENTS: &str =
    "lawful law neutral neutrality chaotic chaos good evil true unaligned l n c g e";

pub fn size(text: &str) -> Reading {
    let tokens = tokenize(text);
    let code = |word| SIZES.iter().find(|(_, names)| is_among(word, names));
    match (words(&tokens).find_map(code), &tokens[..]) {
        (_, []) => Reading::converted(""),
        (Some((code, _)), [_, rest @ ..]) => {
            Reading::converted(code).marked_if(!says_only(rest, "size sized"), Shortened)
        }
        (None, _) => Reading::guessed('M'),
    }
}

pub fn lair_chance(text: &str) -> Reading {
    match tokenize(&text.to_ascii_lowercase())[..] {
        [] | [Word("nil" | "none")] => Reading::converted(0),
        [Number(percent @ 0..=100)] => Reading::converted(percent),
        [Number(percent @ 0..=100), Sign('%'), ref rest @ ..] => {
            Reading::converted(percent).marked_if(!rest.is_empty(), Shortened)
        }
        // A spreadsheet keeps a percentage as a fraction.
        _ => match parse_number::<f64>(&text.replace(',', ".")) {
            Some(share @ 0.0..1.0) => Reading::guessed((share * 100.0).round()),
            _ => Reading::guessed(0),
        },
    }
}

/// `Fly 80', 30' (10')` becomes `30/F80`, in the source's own unit.
pub fn movement(text: &str) -> Reading {
    let lower = text.to_ascii_lowercase();
    let tokens = tokenize(&lower);
    let gait = |word: &str| {
        let stem = word.trim_end_matches("ming").trim_end_matches("ing");
        GAITS.iter().find(|gait| gait.1 == stem).map(|gait| gait.0)
    };
    let has_gait = words(&tokens).any(|word| gait(word).is_some());
    if text.len() <= Field::Movement.width() && !has_gait {
        return Reading::converted(text);
    }
    let (mut rates, mut is_whole, mut rest) = (Vec::<(&str, i64)>::new(), true, &tokens[..]);
    while let [token, after @ ..] = rest {
        rest = match (*token, after) {
            (Word(word), [Number(rate), after @ ..] | [Sign(':'), Number(rate), after @ ..])
                if let Some(gait) = gait(word) =>
            {
                rates.push((gait, *rate));
                after
            }
            (Word(word), _)
                if let (Some(gait), Some(last @ ("", _))) = (gait(word), rates.last_mut()) =>
            {
                last.0 = gait;
                after
            }
            (Number(rate), _) => {
                rates.push(("", rate));
                after
            }
            (Sign('('), _) if !words(bracketed(after).0).any(|word| gait(word).is_some()) => {
                let (aside, after) = bracketed(after);
                // A rate for each round, or a turning distance.
                is_whole &= matches!(aside, [Number(_), unit @ ..] if says_only(unit, DISTANCES));
                after
            }
            _ => {
                is_whole &= says_only(&[*token], DISTANCES) && *token != Sign('-');
                after
            }
        };
    }
    let is_split = |three: &[u8]| matches!(three, [b'0'..=b'9', b'.' | b',', b'0'..=b'9']);
    rates.retain(|&(gait, rate)| gait.is_empty() || rate > 0);
    rates.sort_by_key(|(gait, _)| !gait.is_empty());
    let mut codes = Vec::from_iter(rates.iter().map(|(gait, rate)| format!("{gait}{rate}")));
    while codes.len() > 1 && codes.join("/").len() > Field::Movement.width() {
        // Flight matters most in a fight.
        let least = (1..codes.len()).rfind(|&place| !codes[place].starts_with('F'));
        codes.remove(least.unwrap_or(codes.len() - 1));
    }
    Reading::converted(if codes.is_empty() { text.into() } else { codes.join("/") })
        .marked_if(!is_whole || codes.len() < rates.len(), Shortened)
        .marked_if(lower.contains("//") || lower.as_bytes().windows(3).any(is_split), Guessed)
}

/// Alignment and intelligence share a field, so a long alignment is cut to its initials.
pub fn mind(alignment: &str, intelligence: &str) -> Reading {
    let joined = |alignment: &str| match intelligence {
        "" => alignment.to_owned(),
        _ => format!("{alignment}/{intelligence}"),
    };
    let tokens = tokenize(alignment);
    if joined(alignment).len() <= Field::Alignment.width() {
        return Reading::converted(joined(alignment));
    }
    if alignment.eq_ignore_ascii_case("any alignment") {
        return Reading::converted(joined("Any"));
    }
    let known = tokens.iter().take_while(|it| says_only(&[**it], ALIGNMENTS)).count();
    let initials = String::from_iter(words(&tokens[..known]).map(|word| &word[..1]));
    match initials.len() {
        1 | 2 => Reading::converted(joined(&initials.to_ascii_uppercase()))
            .marked_if(known < tokens.len(), Shortened),
        _ => Reading::converted(joined(alignment)),
    }
}

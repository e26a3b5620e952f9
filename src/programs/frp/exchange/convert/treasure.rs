//! Treasure types. Only their letters are kept, since FRP would roll each letter of a word.

use super::super::report::Change::{Guessed, Shortened};
use super::reading::Reading;
use super::tokens::Token::{Number, Sign, Word};
use super::tokens::{is_among, tokenize, words};
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::rules::treasure::parse_types;

/// FRP's own types say which are carried and which lie in a lair.
const FILLERS: &str =
    "none nil no each in lair and plus only type types individual individuals individually";
/// Words that are not a run of types, even in capitals.
const SHORT_WORDS: &str = "see gp sp cp pp ep npc of or per any gem";
/// A longer run of capitals is a word, unless it is in the order of the alphabet.
const LONGEST_RUN: usize = 3;

pub fn read(text: &str) -> Reading {
    let text = if text.eq_ignore_ascii_case("n/a") || text == "0" { "" } else { text };
    let tokens = tokenize(text);
    let is_prose = |word: &str| word.len() > 1 && !is_among(word, FILLERS) && !is_run(word);
    let has_prose = words(&tokens).any(is_prose);
    let (mut types, mut is_whole, mut rest) = (Vec::<String>::new(), true, &tokens[..]);
    loop {
        rest = match *rest {
            [] => break,
            [Word("or" | "OR"), ..] => {
                is_whole = false;
                break;
            }
            [Word("x" | "X") | Sign('*'), Number(times), ref after @ ..]
                if is_whole && let Some(last) = types.last_mut().filter(|it| !it.contains('*')) =>
            {
                *last += &format!("*{times}");
                after
            }
            [Number(times), Word("x") | Sign('*'), Word(word), ref after @ ..] if is_run(word) => {
                types.push(format!("{word}*{times}"));
                after
            }
            [Word(word), Number(times), ref after @ ..]
                if let Some(run) = word.strip_suffix('x').filter(|run| is_run(run)) =>
            {
                types.push(format!("{run}*{times}"));
                after
            }
            [Word(word), ref after @ ..] if is_among(word, FILLERS) => after,
            [Word("A"), Word(next), ref after @ ..]
                if is_prose(next) && next != "or" && !next.starts_with('x') =>
            {
                is_whole = false;
                after
            }
            [Word(word), ref after @ ..]
                if is_run(word) || word.len() == 1 && word != "x" && !has_prose =>
            {
                types.push(word.to_ascii_uppercase());
                after
            }
            [
                Sign(',' | ';' | ':' | '.' | '(' | ')' | '[' | ']' | '+' | '&' | '/'),
                ref after @ ..,
            ] => after,
            [_, ref after @ ..] => {
                is_whole = false;
                after
            }
        };
    }
    while types.concat().len() > Field::Treasure.width() {
        is_whole = false;
        types.pop();
    }
    let listed = parse_types(&types.concat());
    let has_types = listed.as_ref().is_ok_and(|listed| !listed.is_empty());
    Reading::converted(if has_types { types.concat() } else { "None".into() })
        .marked_if(!is_whole, Shortened)
        .marked_if(!has_types && !types.is_empty(), Guessed)
}

fn is_run(word: &str) -> bool {
    let is_capitals = !word.is_empty() && word.bytes().all(|it| it.is_ascii_uppercase());
    is_capitals
        && !is_among(word, SHORT_WORDS)
        && (word.len() <= LONGEST_RUN || word.bytes().is_sorted())
}

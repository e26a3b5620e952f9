//! Names that fit in 20 letters, can be typed, and differ.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::markup::tidy;
use crate::programs::frp::rules::monster::Field;

/// The letters that an abbreviation keeps, at the first try and at the second.
const STEMS: [usize; 2] = [4, 3];
/// A shorter word is abbreviated only as a last resort.
const LONG_WORD: usize = 7;

/// In capitals, and without accents or the stars of bold type or a footnote.
pub fn plain(name: &str) -> String {
    tidy(name).trim_matches(['*', ' ']).to_ascii_uppercase()
}

/// A different name for each of `names`. Those that fit as they are have the first claim.
pub fn distinct(names: Vec<String>) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let is_kept: Vec<_> =
        names.iter().map(|name| fits(name) && taken.insert(name.clone())).collect();
    let mut wanted = FxHashMap::<_, usize>::default();
    names.iter().for_each(|name| *wanted.entry(shortened(&without_aside(name))).or_default() += 1);
    let mut last_numbers = FxHashMap::default();
    let mut find_name = |name: &str| {
        let brief = shortened(&without_aside(name));
        // If only its brackets tell it from another, what they hold must stay.
        let is_clear = !brief.is_empty() && wanted.get(&brief) == Some(&1);
        let short = if is_clear { brief } else { shortened(name) };
        let number = last_numbers.entry(short.clone()).or_insert(1);
        let mut candidate = short.clone();
        while !taken.insert(candidate.clone()) {
            *number += 1;
            candidate = numbered(&short, *number);
        }
        candidate
    };
    names
        .into_iter()
        .zip(is_kept)
        .map(|(it, kept)| if kept { it } else { find_name(&it) })
        .collect()
}

/// `name` with `#number` after it, cut to make room.
pub fn numbered(name: &str, number: usize) -> String {
    let suffix = format!(" #{number}");
    cut(name, Field::Name.width() - suffix.len()) + &suffix
}

fn fits(name: &str) -> bool {
    name.chars().count() <= Field::Name.width()
}

fn cut(name: &str, length: usize) -> String {
    format!("{name:.length$}").trim_end().into()
}

/// A name that is too long, less its other name in brackets.
fn without_aside(name: &str) -> String {
    let parts =
        name.split_once('(').and_then(|(start, rest)| Some((start, rest.split_once(')')?.1)));
    parts.filter(|_| !fits(name)).map_or(name.into(), |(start, end)| {
        format!("{}{end}", start.trim_end()).trim_start().into()
    })
}

/// Abbreviates as little as will fit, and the last word, which tells most, last.
fn shortened(name: &str) -> String {
    let mut words: Vec<_> = name.split(' ').map(String::from).collect();
    let last = words.len() - 1;
    let mut order: Vec<_> = (0..last).collect();
    order.sort_by_key(|&index| Reverse(letters(&words[index])));
    let long = order.partition_point(|&index| letters(&words[index]) >= LONG_WORD);
    order.insert(long, last);
    let mut steps = STEMS.iter().flat_map(|&stem| order.iter().map(move |&index| (index, stem)));
    loop {
        let spaced = words.join(" ");
        let brief = format!("{spaced} ").replace(" GIANT ", " GT ").trim_end().to_owned();
        let tight = brief.replace(", ", ",").replace(". ", ".");
        let forms = [spaced.clone(), spaced.replace(", ", ","), brief, tight.clone()];
        if let Some(form) = forms.into_iter().find(|form| fits(form)) {
            return form;
        }
        let Some((index, stem)) = steps.next() else { return cut(&tight, Field::Name.width()) };
        let excess = tight.chars().count() - Field::Name.width();
        let length = letters(&words[index]);
        let kept = if index == last { length.saturating_sub(excess + 1).max(stem) } else { stem };
        if kept + 1 < length {
            words[index] = format!("{:.kept$}.", words[index]);
        }
    }
}

fn letters(word: &str) -> usize {
    word.trim_end_matches(',').chars().count()
}

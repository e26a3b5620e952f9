//! A list of attacks, such as `2 claws, 1 bite or breath`.

use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{Token, words};
use crate::programs::frp::rules::statistics::MAX_ATTACKS;

pub const NUMBER_WORDS: [&str; MAX_ATTACKS] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// Such as `2 claws`.
#[derive(Debug)]
pub struct Attack<'a> {
    pub count: Option<usize>,
    /// The count is the least of a range, or is not per round.
    pub count_varies: bool,
    pub words: Vec<&'a str>,
}

/// Attacks that are made together.
pub type Routine<'a> = Vec<Attack<'a>>;
/// Routines of which one is made.
pub type Choice<'a> = Vec<Routine<'a>>;

/// Commas part the choices, but after `, or` everything is an alternative to all before it.
pub fn choices<'a>(tokens: &[Token<'a>]) -> Vec<Choice<'a>> {
    let is_comma = |token: &Token<'_>| matches!(token, Sign(',' | ';'));
    let mut choices: Vec<Choice<'_>> = Vec::new();
    for part in tokens.split(is_comma).filter(|part| !part.is_empty()) {
        let routines = part.split(|&it| it == Word("or")).filter(|it| !it.is_empty()).map(routine);
        match choices.last_mut() {
            Some(last) if part[0] == Word("or") => last.extend(routines),
            _ => choices.push(routines.collect()),
        }
    }
    choices
}

/// An attack after a plus sign is part of the round only if it is counted.
fn routine<'a>(tokens: &[Token<'a>]) -> Routine<'a> {
    if let [Number(attacks), Sign('/'), Number(rounds @ 1..), rest @ ..] = tokens {
        let count = Some((attacks / rounds).clamp(1, MAX_ATTACKS as i64) as usize);
        return vec![Attack { count, count_varies: true, words: words(rest).collect() }];
    }
    let joins = tokens.iter().copied().filter(is_join);
    let mut attacks = tokens.split(is_join).map(attack);
    let mut routine = Vec::from_iter(attacks.next());
    let is_counted = routine.iter().any(|first| first.count.is_some());
    routine.extend(joins.zip(attacks).filter_map(|(join, attack)| {
        let is_listed = !is_counted && matches!(join, Sign('/') | Word("and"));
        (!attack.words.is_empty() && (is_listed || attack.count.is_some())).then_some(attack)
    }));
    routine
}

fn is_join(token: &Token<'_>) -> bool {
    matches!(token, Sign('+' | '/') | Word("plus" | "and"))
}

fn attack<'a>(tokens: &[Token<'a>]) -> Attack<'a> {
    let tokens = tokens.strip_prefix(&[Word("up"), Word("to")]).unwrap_or(tokens);
    let counted = match *tokens {
        [Number(count), ..] => Some((count, tokens.get(1))),
        [Roll(count, _), ..] => Some((count, tokens.first())),
        [.., Word("x") | Sign('*'), Number(count)] => Some((count, None)),
        [Word(word), ..] => (1..).zip(NUMBER_WORDS).find(|it| it.1 == word).map(|it| (it.0, None)),
        _ => None,
    };
    Attack {
        // One too many, so that the loss is seen and reported.
        count: counted.map(|(count, _)| (count as usize).min(MAX_ATTACKS + 1)),
        count_varies: matches!(counted, Some((_, Some(Word("to") | Sign('-') | Roll(..))))),
        words: words(tokens).filter(|&word| word != "by" && word != "x").collect(),
    }
}

//! A round of attacks, from actions told in sentences as the fifth edition has them.

use super::super::report::Change::{Converted, Guessed, Shortened};
use super::action::Action;
use super::multiattack::multiattack;
use super::round::{Blow, Round};
use super::tokens::Token::{Sign, Word};
use super::tokens::{Tokens, is_among, spelled, tokenize};

/// Whether `text` tells of attacks in sentences. `to hit` shows that only if `are_actions`, with no
/// list of attacks beside them.
pub fn is_prose(text: &str, are_actions: bool) -> bool {
    let text = text.replace(['*', '_'], "").to_ascii_lowercase();
    ["attack:", "attack roll:", "hit:"].iter().any(|mark| text.contains(mark))
        || are_actions && text.contains("to hit")
}

pub fn read(text: &str) -> Round {
    let text = deunicode::deunicode(&text.replace('\n', "|"));
    let text = text.replace(['*', '_'], "").to_ascii_lowercase();
    let tokens = tokenize(&text);
    let (multiattacks, actions): (Vec<_>, Vec<_>) =
        split(&tokens).into_iter().map(Action::new).partition(|action| {
            action.name.concat().starts_with("multiattack")
                || action.hit.is_none()
                    && action.text.windows(2).any(
                        |pair| matches!(pair, [Word("makes"), Word(it)] if spelled(it) > Some(1)),
                    )
        });
    let Some(first) = actions.iter().position(|action| action.hit.is_some()) else {
        return match actions.first() {
            Some(_) if !is_among(&text, "none nil null") => Round::special("Special"),
            _ => Round::none(),
        };
    };
    let mut change = if multiattacks.len() > 1 { Guessed } else { Converted };
    let made = multiattacks.first().map(|it| multiattack(it.text, &actions, &mut change));
    let mut made = made.unwrap_or(vec![(first, 1)]);
    made.retain(|&(place, count)| count > 0 && actions[place].hit.is_some());
    if made.is_empty() {
        (made, change) = (vec![(first, 1)], Guessed);
    }
    change.raise_if((0..actions.len()).any(|it| made.iter().all(|made| made.0 != it)), Shortened);
    let hits =
        made.into_iter().filter_map(|(place, count)| Some((actions[place].hit.clone()?, count)));
    let blows = hits.flat_map(|((amount, doubt), count)| {
        change = change.max(doubt);
        Blow { amount, effect: String::new() }.times(count)
    });
    Round::of(blows.collect(), change)
}

/// An action starts on a new line, or with the sentence before `Melee Weapon Attack:`.
fn split<'t, 'a>(tokens: Tokens<'t, 'a>) -> Vec<Tokens<'t, 'a>> {
    let (mut starts, mut sentence) = (vec![0], 0);
    for place in 0..tokens.len() {
        match tokens[place..] {
            [Sign('.' | '|'), Word("melee" | "ranged"), ref rest @ ..]
                if rest.iter().take(5).any(|it| *it == Sign(':')) =>
            {
                starts.push(sentence);
            }
            [Sign('|'), Word("hit"), Sign(':'), ..] => {}
            [Sign('|'), ..] => starts.push(place + 1),
            _ => {}
        }
        if matches!(tokens[place..], [Sign('.' | '|'), Word(_), ..]) {
            sentence = place + 1;
        }
    }
    starts.push(tokens.len());
    starts.sort_unstable();
    starts.dedup();
    starts.windows(2).map(|ends| &tokens[ends[0]..ends[1]]).collect()
}

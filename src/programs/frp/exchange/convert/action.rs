//! One action, such as `Bite. Melee Weapon Attack: +4 to hit. Hit: 7 (1d8 + 3) damage.`

use super::super::report::Change::{self, Converted, Guessed, Shortened};
use super::amount::Amount;
use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{Token, Tokens, is_among, says_only, words};

pub struct Action<'t, 'a> {
    pub name: Vec<&'a str>,
    pub text: Tokens<'t, 'a>,
    /// The damage of a hit, and how well that stands for the action.
    pub hit: Option<(Amount, Change)>,
}

impl<'t, 'a> Action<'t, 'a> {
    pub fn new(text: Tokens<'t, 'a>) -> Self {
        let is_name = |it: &&Token<'_>| !matches!(it, Sign('.' | ':' | '(' | '|'));
        let name = words(&text[..text.iter().take_while(is_name).count()]);
        let name = name.filter(|word| !is_among(word, "attack with of the and s")).collect();
        Self { name, text, hit: hit(text) }
    }

    pub fn is_melee(&self) -> bool {
        self.text.contains(&Word("melee")) || !self.text.contains(&Word("ranged"))
    }
}

/// The sum in `Hit: 7 (1d8 + 3) piercing damage plus 3 (1d6) fire damage`.
fn hit(text: Tokens<'_, '_>) -> Option<(Amount, Change)> {
    let after = |mark: Tokens<'_, '_>| text.windows(2).position(|it| it == mark).map(|it| it + 2);
    let start = after(&[Word("hit"), Sign(':')]).or_else(|| {
        let start = after(&[Word("to"), Word("hit")])?;
        let is_figure = |it: &usize| {
            matches!(text[*it..], [Number(_), Sign('('), Roll(..), ..] | [Roll(..), ..])
        };
        (start..text.len()).find(is_figure)
    });
    let mut rest = &text[start?..];
    rest = rest.strip_prefix(&[Word("the"), Word("target"), Word("takes")]).unwrap_or(rest);
    let (mut sum, mut change) = (None::<Amount>, Converted);
    while let Some((stated, mut after)) = Amount::read(rest) {
        let mut amount = stated.clone();
        if let [Sign('('), inside @ ..] = after
            && let Some((dice, [Sign(')'), outside @ ..])) = Amount::read(inside)
        {
            change.raise_if(dice.average().max(1) != stated.average(), Guessed);
            (amount, after) = (dice, outside);
        }
        sum = sum.map_or(Some(amount.clone()), |sum| sum.plus(&amount));
        let kind = after.iter().take(6).position(|it| *it == Word("damage"));
        change.raise_if(kind.is_none_or(|it| words(&after[..it]).count() < it), Guessed);
        rest = &after[kind.map_or(0, |it| it + 1)..];
        match rest.strip_prefix(&[Sign(',')]).unwrap_or(rest) {
            [Word("plus" | "and") | Sign('+'), more @ ..] if Amount::read(more).is_some() => {
                rest = more
            }
            // As in `or 8 (1d10 + 3) damage if used with two hands, plus 3 (1d6) fire damage`.
            [Word("or"), other @ ..] if let Some(more) = after_alternative(other) => {
                (rest, change) = (more, change.max(Shortened));
            }
            _ => break,
        }
    }
    let rest = rest.strip_suffix(&[Sign('|')]).unwrap_or(rest);
    change.raise_if(!says_only(rest, ""), Shortened);
    sum.filter(|sum| sum.most() > 0).map(|sum| (sum, change))
}

fn after_alternative<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<Tokens<'t, 'a>> {
    let sentence = tokens.split(|it| *it == Sign('.')).next()?;
    let plus = (2..sentence.len())
        .find(|&it| sentence[it] == Word("plus") && sentence[it - 1] != Word("damage"))?;
    Some(&tokens[plus + 1..])
}

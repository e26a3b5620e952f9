//! The one grammar of attacks and of damage, whether they share a cell or have one each.
//!
//! ```text
//! list  = entry {join entry}                         2 claws (1d4), 1 bite +5 (2d6 + poison)
//! join  = "," | "/" | "and" | "or" | ", or"          1d4/1d4/2d6 or by weapon
//! entry = {count | word | to-hit | amount | "+" effect | "(" list ")"}
//! ```
//!
//! A token that has no place in it marks its entry, so nothing is passed over in silence.

use super::super::report::Change::{Converted, Guessed, Shortened};
use super::amount::{Amount, after_points, counts_something_else};
use super::entry::{DAMAGE_TYPES, Entry, Join, Kind};
use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{Tokens, bracketed, is_among, numbers, words};

/// Words that make no difference to what FRP rolls.
const FILLERS: &str =
    "a by as of each att attack attacks damage dmg deals type melee ranged close near far";
/// Words that make an attack depend on something.
const CONDITIONS: &str = "per every if when while on only vs against see special varies \
    variable plus round rounds turn day hd double half up no not then";

pub fn entries<'a>(mut tokens: Tokens<'_, 'a>, kind: Kind) -> Vec<Entry<'a>> {
    let (mut entries, mut entry) = (Vec::new(), Entry::default());
    while !tokens.is_empty() {
        tokens = match entry.ending(tokens, kind) {
            Some((join, rest)) => {
                let next = Entry { join, ..Entry::default() };
                std::mem::replace(&mut entry, next).add_to(&mut entries);
                rest
            }
            None => entry.read(tokens, kind),
        };
    }
    entry.add_to(&mut entries);
    entries
}

impl<'a> Entry<'a> {
    fn add_to(self, entries: &mut Vec<Self>) {
        // In `1d6 or by weapon`, the dice are those of the usual weapon.
        if let (Join::Or, Some(bonus), Some(last)) = (self.join, self.by_weapon, entries.last_mut())
            && last.join != Join::Slash
            && last.words.is_empty()
            && let [usual] = &last.amounts[..]
        {
            let is_same = bonus == 0 || matches!(usual, Amount::Dice(_, it) if *it == bonus);
            last.change = last.change.max(self.change);
            last.change.raise_if(!is_same || !self.effect.is_empty(), Shortened);
            last.words = self.words;
        } else if !self.is_fresh()
            || self.join == Join::Or
            || !self.effect.is_empty()
            || self.change != Converted
        {
            entries.push(self);
        }
    }

    /// If this entry ends here, how the next is joined and where that starts.
    fn ending<'t>(&mut self, tokens: Tokens<'t, 'a>, kind: Kind) -> Option<(Join, Tokens<'t, 'a>)> {
        let is_counted = |tokens: Tokens<'_, '_>| match tokens {
            [Number(_), rest @ ..] if let [Word(word), ..] = rest => {
                let is_figure = counts_something_else(rest) || after_points(rest).is_some();
                kind == Kind::Attacks
                    && !is_figure
                    && !is_among(word, FILLERS)
                    && !is_among(word, "touch or and")
            }
            _ => false,
        };
        let is_named = !self.words.is_empty();
        let (join, rest, change) = match tokens {
            [Sign(',' | ';' | ']'), Word("or"), rest @ ..] | [Word("or"), Sign('['), rest @ ..] => {
                (Join::Otherwise, rest, Converted)
            }
            [Sign(',' | ';'), Word("and"), rest @ ..] | [Sign(',' | ';'), rest @ ..] => {
                (Join::Comma, rest, Converted)
            }
            [Word("or"), rest @ ..] => (Join::Or, rest, Converted),
            [Word("and"), Sign('/'), Word("or"), rest @ ..] => (Join::And, rest, Guessed),
            [Word("and") | Sign('&'), rest @ ..]
                if kind == Kind::Attacks
                    || kind == Kind::Damage && Amount::read(rest).is_some() =>
            {
                (Join::And, rest, Converted)
            }
            [Sign('/'), Sign('+' | '-') | Word("x"), Number(_), ..] => return None,
            [Sign('/'), Number(15..), Sign('-'), Number(20), ..] => return None,
            [Sign('/'), rest @ ..] if !counts_something_else(tokens) => {
                (Join::Slash, rest, Converted)
            }
            [Sign('+') | Word("plus"), rest @ ..] if is_named && is_counted(rest) => {
                (Join::And, rest, Converted)
            }
            // A missing comma, as in `2 claws (1d3) 1 bite` or `2d8 breath 1d4 claw`.
            _ if is_counted(tokens) && is_named && (self.count.is_some() || self.does_damage()) => {
                (Join::Comma, tokens, if self.does_damage() { Converted } else { Guessed })
            }
            [Roll(..), ..] if kind == Kind::Damage && is_named && !self.amounts.is_empty() => {
                (Join::Comma, tokens, Guessed)
            }
            _ => return None,
        };
        self.change = self.change.max(change);
        Some((join, rest))
    }

    /// Takes in at least one token, and returns the rest.
    fn read<'t>(&mut self, tokens: Tokens<'t, 'a>, kind: Kind) -> Tokens<'t, 'a> {
        if let Some(rest) = self.read_count(tokens, kind).or_else(|| self.read_damage(tokens, kind))
        {
            return rest;
        }
        match tokens {
            [Sign('('), rest @ ..] => {
                let (inside, rest) = bracketed(rest);
                self.read_aside(inside, kind);
                rest
            }
            [Sign('+' | '&') | Word("plus" | "and"), rest @ ..] => {
                let is_effect = |it: &_| matches!(it, &Word(word) if !is_among(word, "or and plus see each on if when per"));
                let length = rest.iter().take_while(|it| is_effect(it)).count();
                self.effect.extend(words(&rest[..length]));
                self.change.raise_if(length == 0, Shortened);
                &rest[length..]
            }
            [Word(word), rest @ ..] => {
                let is_condition = is_among(word, CONDITIONS);
                self.change.raise_if(is_condition, Shortened);
                self.words.extend((!is_condition && !is_among(word, FILLERS)).then_some(word));
                if is_among(word, "weapon weapons") && kind != Kind::Attacks && !self.does_damage()
                {
                    self.by_weapon = (self.words.len() == 1).then_some(0);
                }
                rest
            }
            // A label, as in `goat: 1 gore`.
            [Sign(':'), rest @ ..]
                if kind == Kind::Attacks
                    && self.count.is_none()
                    && matches!(rest, [Number(_), Word(_), ..]) =>
            {
                self.words.clear();
                rest
            }
            [Sign('[' | ']' | ':' | '.' | '"' | '\''), rest @ ..] => rest,
            [Sign('-'), rest @ ..] if matches!(rest, [Word(_), ..]) => rest,
            // A weapon's critical hits.
            [Sign('/'), Number(_), Sign('-'), Number(20), rest @ ..]
            | [Sign('/'), Word("x"), Number(_), rest @ ..] => rest,
            _ => {
                self.change.raise_if(true, if self.does_damage() { Shortened } else { Guessed });
                Amount::read(tokens).map_or(&tokens[1..], |(_, rest)| rest)
            }
        }
    }

    fn read_aside(&mut self, inside: Tokens<'_, 'a>, kind: Kind) {
        if let [Word("x"), Number(times)] | [Number(times), Word("x")] = *inside {
            self.change.raise_if(self.count.replace(times).is_some(), Guessed);
            return;
        }
        let (inner, had_damage) = (entries(inside, Kind::Aside), self.does_damage());
        let is_damage = !had_damage
            && inner.first().is_some_and(|first| first.does_damage() && first.count.is_none());
        self.has_aside = true;
        if !is_damage {
            let has_figures = kind != Kind::Attacks && numbers(inside).next().is_some();
            let is_name = |it: &Self| {
                it.change == Converted
                    && it.effect.is_empty()
                    && !it.does_damage()
                    && (kind == Kind::Damage || !it.has_strange_words(&[]))
            };
            self.change.raise_if(has_figures || !inner.iter().all(is_name), Shortened);
            self.words
                .extend(inner.iter().filter(|_| kind == Kind::Damage).flat_map(|it| &it.words));
            return;
        }
        let taken = 1 + inner[1..]
            .iter()
            .take_while(|it| it.join == Join::Slash && it.does_damage())
            .count();
        self.change.raise_if(taken < inner.len(), Shortened);
        for damage in inner.into_iter().take(taken) {
            self.change = self.change.max(damage.change);
            self.change.raise_if(damage.count.is_some(), Guessed);
            self.amounts.extend(damage.amounts);
            self.by_weapon = damage.by_weapon;
            let is_effect =
                |word: &&str| !is_among(word, DAMAGE_TYPES) && !is_among(word, "weapon weapons");
            self.effect.extend(damage.words.into_iter().filter(is_effect).chain(damage.effect));
        }
    }
}

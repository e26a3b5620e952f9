//! What a number in an entry is: a count of attacks, a bonus to hit, or damage.

use super::super::report::Change::{Converted, Guessed};
use super::amount::{Amount, after_points, counts_something_else};
use super::entry::{DAMAGE_TYPES, Entry, Kind};
use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{Tokens, is_among, signed, spelled};

impl<'a> Entry<'a> {
    /// Takes in the count that `tokens` start with, if they do, and returns the rest.
    pub fn read_count<'t>(&mut self, tokens: Tokens<'t, 'a>, kind: Kind) -> Option<Tokens<'t, 'a>> {
        let leads = kind == Kind::Attacks && self.is_fresh();
        let (count, rest, change) = match *tokens {
            // One more attack for each bonus of `+9/+4`.
            [Sign('/'), Sign('+' | '-'), Number(_), ref rest @ ..] => {
                let change =
                    if self.count > Some(1) && self.words.iter().any(|it| it.ends_with('s')) {
                        Guessed
                    } else {
                        Converted
                    };
                (self.count.unwrap_or(1) + 1, rest, change)
            }
            [Word("x") | Sign('*'), Number(times @ (2..=9)), ref rest @ ..]
                if self.count.is_none() && !self.is_fresh() && kind != Kind::Aside =>
            {
                (times, rest, Converted)
            }
            [Word("x"), ref rest @ ..] if self.words.is_empty() && !self.does_damage() => {
                (self.count?, rest, Converted)
            }
            _ if self.count.is_some() || self.does_damage() => return None,
            [Number(count), Word("x") | Sign('*'), ref rest @ ..]
                if leads || !matches!(rest, [Number(_)]) =>
            {
                (count, rest, Converted)
            }
            [Number(count), Word(_), Roll(..) | Sign('(' | ':'), ..]
                if self.is_fresh()
                    && !counts_something_else(&tokens[1..])
                    && after_points(&tokens[1..]).is_none() =>
            {
                (count, &tokens[1..], Converted)
            }
            _ if !leads => return None,
            [Number(count), Sign('/'), Number(rounds @ 1..), ref rest @ ..] => {
                ((count / rounds).max(1), rest, Guessed)
            }
            [Number(count), Sign('-') | Word("to"), Number(_), ref rest @ ..]
            | [Word("up"), Word("to"), Number(count), ref rest @ ..]
            | [Roll(count, _), ref rest @ ..] => (count, rest, Guessed),
            [Number(count), ref rest @ ..] => (count, rest, Converted),
            [Word(word), ref rest @ ..] => (spelled(word)?, rest, Converted),
            _ => return None,
        };
        (self.count, self.change) = (Some(count), self.change.max(change));
        Some(rest)
    }

    /// The same for damage, or a bonus.
    pub fn read_damage<'t>(
        &mut self,
        tokens: Tokens<'t, 'a>,
        kind: Kind,
    ) -> Option<Tokens<'t, 'a>> {
        let one_hit = |tokens| Amount::read(tokens).filter(|it| !counts_something_else(it.1));
        match (tokens, &mut self.amounts[..]) {
            ([Sign('+' | '-'), Number(_), ..], []) => {
                let (bonus, rest) = signed(tokens)?;
                // With no weapon before it, it is a bonus to hit, which FRP has from the hit dice.
                self.by_weapon = self.by_weapon.map(|_| bonus);
                let is_damage = kind == Kind::Damage
                    || matches!(rest, [Word("damage" | "dmg") | Sign('-'), ..]);
                self.change.raise_if(is_damage && self.by_weapon.is_none(), Guessed);
                Some(rest.strip_prefix(&[Word("to"), Word("hit")]).unwrap_or(rest))
            }
            ([Sign('+' | '&') | Word("plus" | "and"), rest @ ..], [amount]) => {
                let (more, rest) = one_hit(rest)?;
                // Dice for something else, such as a hug, do not come with every hit.
                let is_same_hit = match rest {
                    [Word(word), ..] => {
                        is_among(word, DAMAGE_TYPES) || is_among(word, "poison damage or plus")
                    }
                    _ => true,
                };
                *amount = amount.plus(&more).filter(|_| is_same_hit)?;
                Some(rest)
            }
            // FRP would take a product for so many attacks.
            (&[Word("x") | Sign('*'), Number(times @ ..=100), ref rest @ ..], [amount]) => {
                *amount =
                    Amount::Range(amount.least().max(1) * times, amount.most().min(99) * times);
                self.change = Guessed;
                Some(rest)
            }
            (_, []) if self.effect.is_empty() => {
                let is_figure = kind != Kind::Attacks
                    || matches!(tokens, [Roll(..), ..] | [_, Sign('-'), ..])
                    || after_points(&tokens[1..]).is_some();
                let (amount, rest) = Amount::read(tokens).filter(|_| is_figure)?;
                if counts_something_else(rest) {
                    let is_rate = matches!(rest, [Word("per") | Sign('/'), ..]);
                    self.change = Guessed;
                    self.amounts.extend((is_rate && amount.is_rolled()).then_some(amount));
                } else {
                    let runs_on = !amount.is_rolled() && matches!(rest, [Roll(..), ..]);
                    self.change.raise_if(amount.most() <= 0 || runs_on, Guessed);
                    self.amounts.extend((amount.most() > 0).then_some(amount));
                    self.by_weapon = None;
                }
                Some(rest)
            }
            _ => None,
        }
    }
}

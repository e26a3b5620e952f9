//! A round of attacks, from `2 claws, 1 bite or breath` and the damage of each.
//!
//! FRP rolls the same attacks every round, so of alternatives it gets the first that does damage,
//! and it gets none that follow only from a hit, such as the hug of `2 claws + hug`.

use super::super::report::Change::{self, Guessed, Shortened};
use super::amount::Amount;
use super::entry::{Entry, Join, Kind};
use super::grammar::entries;
use super::pairing::{pair, share};
use super::reading::Reading;
use super::round::{Blow, Round};
use super::tokens::Token::{Roll, Sign};
use super::tokens::{are_alike, is_among, tokenize};
use crate::programs::frp::rules::dice::DEFAULT_SIDES;
use crate::programs::frp::rules::statistics::MAX_ATTACKS;
use crate::storage::parse_number;

pub fn read(attacks: &str, damage: &str) -> Round {
    let is_told = |text: &&str| !text.is_empty() && !is_among(text, "0 none nil n/a");
    let told = Vec::from_iter([damage, attacks].into_iter().filter(is_told));
    let [attack_text, damage_text] = [attacks, damage].map(str::to_ascii_lowercase);
    let (attack_tokens, damage_tokens) = (tokenize(&attack_text), tokenize(&damage_text));
    // With no other column, the dice of `1d6 bite` are not a number of bites.
    let is_damage = damage.is_empty()
        && matches!(attack_tokens[..], [Roll(..), ..])
        && !attack_tokens.contains(&Sign('('));
    let mut listed = entries(&attack_tokens, if is_damage { Kind::Damage } else { Kind::Attacks });
    let mut damages = entries(&damage_tokens, Kind::Damage);
    let mut change = listed.iter().chain(&damages).map(|it| it.change).max().unwrap_or_default();
    let is_named = listed.iter().any(|entry| !entry.words.is_empty() || entry.does_damage());
    let blows = if is_named {
        share(&mut listed, &mut change);
        pair(&mut listed, &damages, &mut change);
        first_round(&listed, &mut change)
    } else {
        change
            .raise_if(listed.len() > 1 || listed.iter().any(|it| !it.effect.is_empty()), Shortened);
        change.raise_if(damages.iter().any(|entry| entry.has_strange_words(&[])), Shortened);
        // As in `1d8, by weapon`.
        if let [_, Entry { join: join @ Join::Comma, by_weapon: Some(_), .. }] = &mut damages[..] {
            *join = Join::Or;
        }
        let blows = first_round(&damages, &mut change);
        // Such as `1/6/24` may as well be a date.
        let are_numbers =
            blows.len() > 1 && blows.iter().all(|it| it.amount.least() == it.amount.most());
        change.raise_if(listed.is_empty() && are_numbers, Guessed);
        counted(blows, listed.first().and_then(|entry| entry.count), &mut change)
    };
    let is_vague = |text: &str| {
        parse_number::<i64>(text).is_some()
            || ["special", "see "].iter().any(|it| text.to_ascii_lowercase().starts_with(it))
    };
    match (&told[..], listed.first().and_then(|entry| entry.count)) {
        _ if !blows.is_empty() => Round::of(blows, change),
        ([], _) => Round::none(),
        // FRP rolls one die for a word.
        (_, Some(count @ 1..)) if !is_named && damage.is_empty() && !listed[0].has_aside => Round {
            count: count.min(MAX_ATTACKS as i64).to_string(),
            damage: Reading::guessed("Unknown"),
        },
        _ => Round::special(told.iter().find(|text| !is_vague(text)).unwrap_or(&told[0])),
    }
}

/// The attacks that are made when, at each choice, the first that does damage is taken.
fn first_round(entries: &[Entry<'_>], change: &mut Change) -> Vec<Blow> {
    let is_armed = |entries: &&[Entry<'_>]| entries.iter().any(Entry::does_damage);
    let mut made = Vec::<&Entry<'_>>::new();
    let section = entries.chunk_by(|_, next| next.join > Join::Otherwise).find(is_armed);
    let section = section.unwrap_or_default();
    let (is_one_of_several, mut has_chosen) = (section.len() < entries.len(), false);
    for choice in section.chunk_by(|_, next| next.join > Join::Comma) {
        // As in `1 touch, weapon, or spell`.
        if is_one_of_several
            && choice[0].count.is_none()
            && made.iter().any(|it| it.count.is_some())
        {
            continue;
        }
        let routine = choice.chunk_by(|_, next| next.join > Join::Or).find(is_armed);
        for entry in routine.unwrap_or_default().iter().filter(|entry| entry.does_damage()) {
            // As the second sting of `1 bite, 1 sting or 2 talons, 1 sting`.
            let is_repeat =
                |other: &&Entry<'_>| !entry.words.is_empty() && other.words == entry.words;
            if !(has_chosen && made.iter().any(is_repeat)) {
                made.push(entry);
            }
        }
        has_chosen |= choice.iter().any(|entry| entry.join == Join::Or);
    }
    change.raise_if(made.len() < entries.len(), Shortened);
    made.into_iter().flat_map(|entry| blows_of(entry, change)).collect()
}

fn blows_of(entry: &Entry<'_>, change: &mut Change) -> Vec<Blow> {
    let mut effect = entry.effect.clone();
    effect.retain(|word| !entry.words.iter().any(|name| are_alike(word, name)));
    change.raise_if(effect.iter().any(|word| is_among(word, "d special")), Shortened);
    // FRP would read dice into a lone `d`.
    effect.retain(|word| *word != "d");
    let blow = |amount: &Amount| Blow { amount: amount.clone(), effect: effect.join(" ") };
    let count = entry.count.unwrap_or(1);
    match &entry.amounts[..] {
        [] => {
            change.raise_if(true, Guessed);
            let amount = Amount::Dice(vec![(1, DEFAULT_SIDES)], entry.by_weapon.unwrap_or(0));
            Blow { amount, effect: "weapon".into() }.times(count).collect()
        }
        amounts if amounts.len() as i64 == count => amounts.iter().map(blow).collect(),
        [first, others @ ..] => {
            change.raise_if(!others.is_empty(), Guessed);
            blow(first).times(count).collect()
        }
    }
}

/// `blows` made to agree with a bare number of attacks.
fn counted(mut blows: Vec<Blow>, count: Option<i64>, change: &mut Change) -> Vec<Blow> {
    if let (Some(count), Some(first)) = (count, blows.first().cloned()) {
        let listed = blows.len() as i64;
        change.raise_if(count == 0 || listed != 1 && listed != count, Guessed);
        blows.truncate(count.max(1) as usize);
        blows.splice(..0, first.times(count - listed));
    }
    blows
}

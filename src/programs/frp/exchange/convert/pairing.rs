//! Which damage belongs to which attack.

use super::super::report::Change::{self, Guessed, Shortened};
use super::entry::{Entry, Join};
use super::tokens::{are_alike, is_among};

/// Gives the brackets at the end of `claw/claw/bite (1d4/1d4/1d6)` or `fist or sword (2d8)` to
/// the attacks before them.
pub fn share(attacks: &mut Vec<Entry<'_>>, change: &mut Change) {
    let is_bare =
        |entry: &Entry<'_>| !entry.does_damage() && !entry.has_aside && entry.effect.is_empty();
    for routine in attacks.chunk_by_mut(|bare, next| is_bare(bare) && next.join == Join::Slash) {
        let amounts = routine.last().map(|last| last.amounts.clone()).unwrap_or_default();
        if routine.len() > 1 {
            deal(
                routine,
                amounts.into_iter().map(|it| Entry { amounts: vec![it], ..Entry::default() }),
            );
        }
    }
    attacks.dedup_by(|next, bare| {
        let is_other_name = matches!(next.join, Join::Or | Join::Slash)
            && is_bare(bare)
            && next.does_damage()
            && (next.count.is_none() || bare.words.is_empty());
        if is_other_name {
            change.raise_if(next.count.is_some(), Guessed);
            change.raise_if(true, Shortened);
            *bare = Entry { join: bare.join, count: bare.count, ..next.clone() };
        }
        is_other_name
    });
}

/// Gives each attack its entry from a column of damage: one each if the numbers agree, or else by
/// their words and then in order.
pub fn pair<'a>(attacks: &mut [Entry<'a>], damages: &[Entry<'a>], change: &mut Change) {
    let named = Vec::from_iter(attacks.iter().map(|attack| best_match(attack, damages)));
    let is_alternative = |entry: &Entry<'_>| matches!(entry.join, Join::Or | Join::Otherwise);
    let first = |entries: &[Entry<'_>]| entries.iter().take_while(|it| !is_alternative(it)).count();
    let (made, listed) = (first(attacks), first(damages));
    let is_in_order = attacks.len() == 1 || named[..made].iter().all(Option::is_none);
    let each = damages[..listed]
        .iter()
        .flat_map(|it| std::iter::repeat_n(it, it.count.unwrap_or(1).min(99) as usize));
    let is_plain = damages[..listed].iter().all(|it| !it.amounts.is_empty())
        && attacks[..made].iter().all(|it| it.effect.is_empty() && !it.does_damage());
    if is_in_order && is_plain && deal(&mut attacks[..made], each.cloned()) {
        let names = Vec::from_iter(attacks.iter().flat_map(|it| it.words.clone()));
        let is_strange = damages.iter().any(|entry| entry.has_strange_words(&names));
        let is_shown = |entry: &Entry<'_>| {
            entry.effect.is_empty() || attacks.iter().any(|it| it.effect == entry.effect)
        };
        change.raise_if(
            listed < damages.len() || is_strange || !damages.iter().all(is_shown),
            Shortened,
        );
        return;
    }
    let mut spare = Vec::from_iter((0..damages.len()).filter(|&it| !named.contains(&Some(it))));
    let is_alone = attacks.len() == 1;
    let numbers_differ = attacks.len() != damages.len();
    for (order, (attack, place)) in attacks.iter_mut().zip(named).enumerate() {
        // In `1d6, by weapon`, the dice are those of the usual weapon.
        let weapon = place.filter(|&it| damages[it].by_weapon.is_some());
        let is_usual = |it: usize| weapon.is_some_and(|weapon| it + 1 == weapon || is_alone);
        let usual = spare.iter().position(|&it| is_usual(it) && !damages[it].amounts.is_empty());
        let taken = usual.or((place.is_none() && !spare.is_empty()).then_some(0));
        change.raise_if(taken.is_some() && usual.is_none() && numbers_differ, Guessed);
        let place = taken.map(|it| spare.remove(it)).or(place);
        match place.or((order == 0).then_some(0)).and_then(|place| damages.get(place)) {
            Some(damage) if attack.does_damage() => {
                change.raise_if(damage.amounts != attack.amounts, Guessed);
            }
            Some(damage) => {
                let has_other_effect = attack.effect.iter().any(|it| !damage.effect.contains(it));
                let is_lost = has_other_effect && !damage.effect.is_empty();
                change.raise_if(is_lost || damage.has_strange_words(&attack.words), Shortened);
                let counts_differ = attack.count.zip(damage.count).is_some_and(|it| it.0 != it.1);
                change.raise_if(place.is_none() || counts_differ, Guessed);
                attack.count = attack.count.or(damage.count);
                (attack.amounts, attack.by_weapon) = (damage.amounts.clone(), damage.by_weapon);
                if !damage.effect.is_empty() {
                    attack.effect.clone_from(&damage.effect);
                }
            }
            None if attack.does_damage() => {}
            None => {
                let is_weapon = matches!(attack.words[..], [it] if is_among(it, "weapon weapons"));
                attack.by_weapon = is_weapon.then_some(0);
            }
        }
    }
    change.raise_if(!spare.is_empty(), Shortened);
}

/// Deals out damage in order, if there is exactly one for each attack that is made.
fn deal<'a>(attacks: &mut [Entry<'a>], damages: impl Iterator<Item = Entry<'a>>) -> bool {
    let damages = Vec::from_iter(damages);
    let counts = attacks.iter().map(|attack| attack.count.unwrap_or(1));
    let agree = !damages.is_empty() && counts.sum::<i64>() == damages.len() as i64;
    let mut left = &damages[..];
    for attack in attacks.iter_mut().filter(|_| agree) {
        let own = left.split_off(..attack.count.unwrap_or(1) as usize).unwrap_or_default();
        attack.amounts = own.iter().flat_map(|damage| damage.amounts.clone()).collect();
        attack.effect.extend(own.last().into_iter().flat_map(|damage| &damage.effect));
    }
    agree
}

fn best_match(attack: &Entry<'_>, damages: &[Entry<'_>]) -> Option<usize> {
    let score = |entry: &Entry<'_>| {
        let said = || entry.words.iter().chain(&entry.effect);
        let shared = attack.words.iter().filter(|word| said().any(|it| are_alike(word, it)));
        (shared.count(), !entry.amounts.is_empty())
    };
    let scores = damages.iter().map(score).enumerate().rev();
    scores.filter(|(_, score)| score.0 > 0).max_by_key(|&(_, score)| score).map(|it| it.0)
}

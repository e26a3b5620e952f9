//! A round of attacks, from `2 claws, 1 bite or breath` and the damage of each.
//!
//! FRP rolls the same attacks every round, so of alternatives it gets the first that does damage,
//! and it gets none that follow only from a hit, such as the hug of `2 claws + hug`.

use super::super::report::Change;
use super::Reading;
use super::damage::{Damage, entries};
use super::routines::{Attack, Choice, NUMBER_WORDS, choices};
use super::tokens::Token::{Number, Sign};
use super::tokens::{outside_brackets, tidy, tokenize};
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::rules::statistics::MAX_ATTACKS;

/// The attack count for which FRP rolls nothing, and shows the words in place of damage.
const SPECIAL: &str = "S";
const NOTHING: [&str; 3] = ["0", "none", "nil"];
const VAGUE: [&str; 2] = ["special", "see "];
/// Shorter words must match exactly.
const LEAST_SHARED_LETTERS: usize = 4;

/// The count and the damage. `actions` is prose, for lists that have neither column.
pub(super) fn read(attacks: &str, damage: &str, actions: &str) -> (Reading, Reading) {
    if attacks.is_empty()
        && damage.is_empty()
        && let Some((count, damage)) = from_prose(actions)
    {
        let (count, damage) = read(&count.to_string(), &damage, "");
        return (count, damage.marked_if(true, Change::Guessed));
    }
    let [attack_text, damage_text] = [attacks, damage].map(str::to_ascii_lowercase);
    let (attack_tokens, damage_tokens) = (tokenize(&attack_text), tokenize(&damage_text));
    let holds_damage = damage.is_empty() && !matches!(attack_tokens[..], [Number(_)]);
    let listed = entries(if holds_damage { &attack_tokens } else { &damage_tokens });
    let choices =
        if holds_damage { Vec::new() } else { choices(&outside_brackets(&attack_tokens)) };
    let has_rider = attack_tokens.contains(&Sign('+'));
    let (round, is_sure) = round(&choices, &listed, has_rider);
    if round.is_empty() {
        return harmless(attacks, damage);
    }
    let mut made = round.len().min(MAX_ATTACKS);
    while made > 1 && code(&round[..made]).len() > Field::Damage.width() {
        made -= 1;
    }
    let is_made = |entry: &Damage<'_>| round.iter().any(|it| std::ptr::eq(*it, entry));
    let is_partial = |entry: &Damage<'_>| entry.is_partial || entry.is_stated() && !is_made(entry);
    let damage = Reading::converted(with_effect(code(&round[..made]), &round[..made]))
        .marked_if(made < round.len() || listed.iter().any(is_partial), Change::Shortened)
        .marked_if(!is_sure || round.iter().any(|entry| entry.is_by_weapon), Change::Guessed);
    (Reading::converted(made), damage)
}

/// The damage of each attack in a round, and whether that is beyond doubt.
fn round<'a, 'b>(
    choices: &[Choice<'_>],
    listed: &'a [Damage<'b>],
    has_rider: bool,
) -> (Vec<&'a Damage<'b>>, bool) {
    let first: Vec<_> =
        listed.iter().filter(|it| it.code.is_some() && !it.is_alternative).collect();
    let all: Vec<_> = choices.iter().flatten().flatten().collect();
    let is_sure = all.iter().all(|attack| !attack.count_varies);
    let total: usize = all.iter().map(|attack| attack.count.unwrap_or(1)).sum();
    let is_plain = !has_rider && choices.iter().all(|choice| choice.len() == 1);
    let stated = first.iter().filter(|entry| entry.is_stated()).count();
    let is_named = all.iter().any(|attack| best_match(attack, listed).is_some());
    let suits = |attack: &Attack<'_>| {
        attack.words.is_empty() || first.iter().all(|entry| shared_words(attack, entry) > 0)
    };
    match all[..] {
        [] => (first, true),
        // One entry for each attack, as in `1d4/1d4/1d8`.
        _ if is_plain && stated == total && total > all.len() && (all.len() == 1 || !is_named) => {
            (first.into_iter().filter(|entry| entry.is_stated()).collect(), is_sure)
        }
        // Too few entries, as in `3 bites` and `1d6 snake bite, 1d8 panther bite`.
        [attack] if suits(attack) && stated > 1 && total > 1 => {
            let again = std::iter::repeat_n(first[0], total.saturating_sub(first.len()));
            (again.chain(first).take(total).collect(), false)
        }
        _ => {
            let (round, is_first) = paired(choices, &all, listed);
            (round, is_sure && is_first)
        }
    }
}

/// Pairs attacks with damage by their words, or else in order. Also tells whether the first of
/// each choice would do.
fn paired<'a, 'b>(
    choices: &[Choice<'_>],
    all: &[&Attack<'_>],
    listed: &'a [Damage<'b>],
) -> (Vec<&'a Damage<'b>>, bool) {
    let named: Vec<_> = all.iter().map(|attack| best_match(attack, listed)).collect();
    let mut spare: Vec<_> = (0..listed.len()).filter(|&it| !named.contains(&Some(it))).collect();
    spare.retain(|&it| !listed[it].is_ongoing);
    let mut places = named.iter().enumerate().map(|(order, &place)| {
        // In `1d6 or by weapon`, the dice are those of the usual weapon.
        let weapon = place.filter(|&it| listed[it].is_by_weapon);
        let is_usual = |it: usize| weapon.is_some_and(|weapon| it + 1 == weapon || all.len() == 1);
        let usual = spare.iter().position(|&it| is_usual(it) && listed[it].is_stated());
        let taken = usual.or((place.is_none() && !spare.is_empty()).then_some(0));
        taken.map(|it| spare.remove(it)).or(place).or((order == 0).then_some(0))
    });
    let (mut round, mut is_first) = (Vec::<&Damage<'_>>::new(), true);
    for choice in choices {
        let mut chosen = Vec::new();
        for (order, routine) in choice.iter().enumerate() {
            let is_open = chosen.is_empty();
            for (attack, place) in routine.iter().zip(&mut places) {
                let Some(entry) = place.and_then(|place| listed.get(place)) else { continue };
                let is_repeat = round.iter().any(|&made| std::ptr::eq(made, entry));
                let is_aside = attack.count.is_none() && !round.is_empty() && !entry.is_stated();
                if is_open && entry.code.is_some() && !is_repeat && !is_aside {
                    chosen.extend(std::iter::repeat_n(entry, attack.count.unwrap_or(1)));
                    is_first &= order == 0;
                }
            }
        }
        round.extend(chosen);
    }
    (round, is_first)
}

fn best_match(attack: &Attack<'_>, listed: &[Damage<'_>]) -> Option<usize> {
    let scores =
        listed.iter().map(|entry| (shared_words(attack, entry), entry.is_stated())).enumerate();
    scores.rev().filter(|(_, score)| score.0 > 0).max_by_key(|&(_, score)| score).map(|it| it.0)
}

fn shared_words(attack: &Attack<'_>, entry: &Damage<'_>) -> usize {
    attack.words.iter().filter(|word| entry.words.iter().any(|it| are_alike(word, it))).count()
}

/// As `hooves` and `hoof` are, or `stinger` and `sting`.
fn are_alike(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|word| word.replace("hooves", "hoof"));
    let [first, second] = [&first, &second].map(|word| word.trim_end_matches('s'));
    let holds =
        |long: &str, short: &str| short.len() >= LEAST_SHARED_LETTERS && long.contains(short);
    first != "special" && (first == second || holds(first, second) || holds(second, first))
}

/// Such as `(D4+1)*2/2D6`.
fn code(round: &[&Damage<'_>]) -> String {
    let runs = round.chunk_by(|first, second| first.code == second.code).map(|run| {
        let code = run[0].code.as_deref().unwrap_or_default();
        match run.len() {
            1 => code.into(),
            times if code.contains(['+', '-']) && code.contains('D') => format!("({code})*{times}"),
            times => format!("{code}*{times}"),
        }
    });
    Vec::from_iter(runs).join("/")
}

/// Adds a word such as `Poison` for the game master to see, if there is room.
fn with_effect(code: String, round: &[&Damage<'_>]) -> String {
    let effect = |entry: &&Damage<'_>| {
        entry.effect.or(entry.is_by_weapon.then_some("weapon")).map(String::from)
    };
    let told = round.iter().find_map(effect).map(|effect| {
        let (first, rest) = effect.split_at(1);
        format!("{code} {}{rest}", first.to_ascii_uppercase())
    });
    told.filter(|told| told.len() <= Field::Damage.width()).unwrap_or(code)
}

/// A monster that does no damage by dice. FRP would roll one die for any attack that it counted.
fn harmless(attacks: &str, damage: &str) -> (Reading, Reading) {
    let starts = |text: &str, words: &[&str]| {
        let lower = text.to_ascii_lowercase();
        lower.is_empty() || words.iter().any(|word| lower.starts_with(word))
    };
    let told: Vec<_> = [damage, attacks].into_iter().filter(|it| !starts(it, &NOTHING)).collect();
    match told.iter().find(|it| !starts(it, &VAGUE)).or(told.first()) {
        None => (Reading::converted(0), Reading::converted("None")),
        Some(words) => (Reading::converted(SPECIAL), Reading::guessed(words)),
    }
}

/// The first `Hit: 7 (1d8 + 3)`, as many times as in `makes two attacks`.
fn from_prose(actions: &str) -> Option<(usize, String)> {
    let hit = tidy(actions.split_once("Hit:")?.1);
    let count = actions.split_once(" makes ").and_then(|(_, rest)| {
        NUMBER_WORDS.iter().position(|word| rest.starts_with(word)).map(|index| index + 1)
    });
    let (average, rest) = hit.split_once(' ')?;
    let dice = rest.strip_prefix('(').and_then(|rest| rest.split(')').next());
    Some((count.unwrap_or(1), dice.unwrap_or(average).into()))
}

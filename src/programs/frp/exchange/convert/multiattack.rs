//! Which actions a Multiattack makes, and how often.

use super::super::report::Change::{self, Converted, Guessed, Shortened};
use super::action::Action;
use super::entry::DAMAGE_TYPES;
use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{Token, Tokens, are_alike, is_among, spelled, words};

const VERBS: &str = "makes make attacks uses use";
/// The words of a Multiattack that neither count nor name an attack.
const FILLERS: &str = "makes make attack attacks melee weapon with its his her their to times the a an either or using can";

/// The actions that are made, each with its count, by the first sentence that counts any.
pub fn multiattack(
    text: Tokens<'_, '_>,
    actions: &[Action<'_, '_>],
    change: &mut Change,
) -> Vec<(usize, i64)> {
    let sentences = text.split(|it| matches!(it, Sign('.' | '|')));
    let sentences = Vec::from_iter(sentences.filter(|it| words(it).count() > 1));
    change.raise_if(sentences.len() > 1, Shortened);
    let rounds = sentences.into_iter().filter_map(|sentence| {
        let find = |verbs| {
            sentence.iter().position(|it| matches!(it, Word(word) if is_among(word, verbs)))
        };
        // As in `bites once`.
        let verb = find(VERBS).or_else(|| find("once twice")?.checked_sub(1))?;
        let mut doubt = if sentence[..verb].contains(&Sign(',')) { Shortened } else { Converted };
        let made = clauses(&sentence[verb..], actions, &mut doubt);
        made.iter().any(|it| actions[it.0].hit.is_some()).then_some((made, doubt))
    });
    let (made, doubt) = { rounds }.next().unwrap_or((Vec::new(), Guessed));
    *change = doubt.max(*change);
    made
}

/// Reads `makes three attacks: one with its bite and two with its claws`, up to any alternative.
fn clauses(
    sentence: Tokens<'_, '_>,
    actions: &[Action<'_, '_>],
    change: &mut Change,
) -> Vec<(usize, i64)> {
    let is_alternative = |place: &usize| match sentence[*place..] {
        [Word("or"), ref rest @ ..] => {
            let start = &rest[..rest.len().min(2)];
            count_in(start).is_some() || words(start).any(|word| is_among(word, "makes uses can"))
        }
        [Sign(';'), ..] | [Word("alternatively" | "instead"), ..] => true,
        _ => false,
    };
    let end = (0..sentence.len()).find(is_alternative).unwrap_or(sentence.len());
    change.raise_if(end < sentence.len(), Shortened);
    let (mut total, mut made) = (None, Vec::<(usize, i64)>::new());
    let is_break = |it: &Token<'_>| matches!(it, Sign(',' | ':') | Word("and" | "then"));
    for clause in sentence[..end].split(is_break).flat_map(split_at_dash) {
        let first_choice =
            clause.split(|it| matches!(it, Word("or" | "against"))).next().unwrap_or_default();
        let action = best_match(first_choice, actions);
        let name = action.map_or(&[][..], |place| &actions[place].name);
        let is_known = |word: &str| {
            is_among(word, FILLERS)
                || count_in(&[Word(word)]).is_some()
                || name.iter().any(|it| are_alike(it, word))
        };
        let is_armed = action.is_some_and(|it| actions[it].hit.is_some());
        change.raise_if(!words(clause).all(is_known), if is_armed { Guessed } else { Shortened });
        change.raise_if(clause.iter().any(|it| matches!(it, Roll(..))), Guessed);
        let is_limit = clause.contains(&Word("only")) && !is_armed;
        match (count_in(first_choice), action) {
            _ if is_limit && total.is_some() => *change = Guessed,
            (Some(count), None) if total.is_none() && made.is_empty() => total = Some(count),
            (Some(_), None) => *change = Guessed,
            (Some(count), Some(place)) => made.push((place, count)),
            (None, Some(place)) => {
                made.push((place, total.filter(|_| made.is_empty() && is_armed).unwrap_or(1)));
            }
            (None, None) => {}
        }
    }
    // Attacks that are counted and not named are the first in melee that is left.
    let unnamed = total.map_or(0, |total| total - made.iter().map(|it| it.1).sum::<i64>());
    let mut armed = Vec::from_iter((0..actions.len()).filter(|&it| actions[it].hit.is_some()));
    change.raise_if(unnamed > 0 && (armed.len() > 1 || !made.is_empty()), Guessed);
    change.raise_if(unnamed < 0, Shortened);
    armed.sort_by_key(|&it| (!actions[it].is_melee(), made.iter().any(|made| made.0 == it)));
    made.extend(armed.first().filter(|_| unnamed > 0).map(|&place| (place, unnamed)));
    made
}

/// A dash parts clauses as a colon does.
fn split_at_dash<'t, 'a>(clause: Tokens<'t, 'a>) -> impl Iterator<Item = Tokens<'t, 'a>> {
    clause.chunk_by(|first, second| [*first, *second] != [Word("attacks"), Sign('-')])
}

fn count_in(clause: Tokens<'_, '_>) -> Option<i64> {
    clause.iter().find_map(|token| match *token {
        Number(count) | Roll(count, _) => Some(count),
        Word("once") => Some(1),
        Word("twice") => Some(2),
        Word("thrice") => Some(3),
        Word(word) => spelled(word),
        Sign(_) => None,
    })
}

/// The action whose name is most nearly in `clause`.
fn best_match(clause: Tokens<'_, '_>, actions: &[Action<'_, '_>]) -> Option<usize> {
    let said = Vec::from_iter(
        words(clause).filter(|it| !is_among(it, "attack attacks with its melee ranged a")),
    );
    let score = |action: &Action<'_, '_>| {
        let is_said = |word: &&&str| said.iter().any(|it| are_alike(word, it));
        let shared = Vec::from_iter(action.name.iter().filter(is_said));
        let is_whole = shared.len() == action.name.len();
        let is_telling =
            shared.iter().any(|word| !is_among(word, DAMAGE_TYPES) && **word != "weapon");
        let counts = is_whole && !shared.is_empty() || is_telling && action.hit.is_some();
        counts.then_some((shared.len(), is_whole, action.hit.is_some()))
    };
    let scores =
        actions.iter().enumerate().rev().filter_map(|(place, it)| Some((score(it)?, place)));
    scores.max_by_key(|&(score, _)| score).map(|it| it.1)
}

//! A round of attacks, from actions told in sentences as the fifth edition has them.

use super::super::report::Change::{self, Converted, Guessed, Shortened};
use super::amount::Amount;
use super::entries::DAMAGE_TYPES;
use super::round::{Blow, Round};
use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{Token, Tokens, are_alike, is_among, says_only, spelled, tokenize, words};

const VERBS: &str = "makes make attacks uses use";
/// The words of a Multiattack that neither count nor name an attack.
const FILLERS: &str = "makes make attack attacks melee weapon with its his her their to times the a an either or using can";

struct Action<'t, 'a> {
    name: Vec<&'a str>,
    text: Tokens<'t, 'a>,
    /// The damage of a hit, and how well that stands for the action.
    hit: Option<(Amount, Change)>,
}

/// Whether `text` tells of attacks in sentences. Only among actions is `to hit` enough to show it.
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

impl<'t, 'a> Action<'t, 'a> {
    fn new(text: Tokens<'t, 'a>) -> Self {
        let is_name = |it: &&Token<'_>| !matches!(it, Sign('.' | ':' | '(' | '|'));
        let name = words(&text[..text.iter().take_while(is_name).count()]);
        let name = name.filter(|word| !is_among(word, "attack with of the and s")).collect();
        Self { name, text, hit: hit(text) }
    }

    fn is_melee(&self) -> bool {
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

/// The actions that are made, each with its count, by the first sentence that counts any.
fn multiattack(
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

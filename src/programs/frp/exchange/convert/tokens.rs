//! Free text as dice, numbers, words and signs.

use crate::storage::parse_number;

/// No real statistic is larger, and none this large can overflow a sum or a product.
const LARGEST_NUMBER: i64 = 99_999_999;
/// Shorter words must match exactly.
const LEAST_SHARED_LETTERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// The number of dice, and their sides.
    Roll(i64, i64),
    Number(i64),
    Word(&'a str),
    Sign(char),
}

/// The tokens that are still to be read.
pub type Tokens<'t, 'a> = &'t [Token<'a>];

/// Splits ASCII text. Only a small `d` makes dice.
pub fn tokenize(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let count = number(rest);
        let after_count = count.map_or(rest, |(_, after)| after);
        let (token, after) = match (count, after_count.strip_prefix('d').and_then(number)) {
            (count, Some((sides, after))) => {
                (Token::Roll(count.map_or(1, |it| it.0), sides), after)
            }
            (Some((count, after)), None) => (Token::Number(count), after),
            (None, None) if first.is_alphabetic() => {
                let (word, after) = split_while(rest, char::is_alphabetic);
                (Token::Word(word), after)
            }
            (None, None) => (Token::Sign(first), &rest[first.len_utf8()..]),
        };
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// What lies inside a round bracket that has just opened, and what follows it.
pub fn bracketed<'t, 'a>(tokens: Tokens<'t, 'a>) -> (Tokens<'t, 'a>, Tokens<'t, 'a>) {
    let mut depth = 1;
    let end = tokens.iter().position(|&token| {
        depth += i32::from(token == Token::Sign('(')) - i32::from(token == Token::Sign(')'));
        depth == 0
    });
    end.map_or((tokens, &[]), |end| (&tokens[..end], &tokens[end + 1..]))
}

/// A number with any sign before it, and what follows.
pub fn signed<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<(i64, Tokens<'t, 'a>)> {
    match tokens {
        [Token::Sign('-'), Token::Number(number), rest @ ..] => Some((-number, rest)),
        [Token::Sign('+'), Token::Number(number), rest @ ..]
        | [Token::Number(number), rest @ ..] => Some((*number, rest)),
        _ => None,
    }
}

pub fn numbers(tokens: Tokens<'_, '_>) -> impl Iterator<Item = i64> {
    tokens.iter().filter_map(|token| if let Token::Number(it) = token { Some(*it) } else { None })
}

pub fn words<'a>(tokens: Tokens<'_, 'a>) -> impl Iterator<Item = &'a str> {
    tokens.iter().filter_map(|token| if let Token::Word(it) = token { Some(*it) } else { None })
}

/// Whether `word` is one of the words of `list`.
pub fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether `tokens` are only punctuation and words of `list`.
pub fn says_only(tokens: Tokens<'_, '_>, list: &str) -> bool {
    tokens.iter().all(|token| match token {
        Token::Word(word) => is_among(word, list),
        Token::Sign(sign) => ".,:;()-/'\"".contains(*sign),
        _ => false,
    })
}

/// The number that a word spells.
pub fn spelled(word: &str) -> Option<i64> {
    let numbers = "one two three four five six seven eight nine ten eleven twelve".split(' ');
    (1..).zip(numbers).find_map(|(number, it)| (it == word).then_some(number))
}

/// As `hooves` and `hoof` are, or `stinger` and `sting`.
pub fn are_alike(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|word| match word {
        "hooves" => "hoof",
        "knives" => "knife",
        "teeth" => "tooth",
        _ => word.trim_end_matches('s'),
    });
    let holds =
        |long: &str, short: &str| short.len() >= LEAST_SHARED_LETTERS && long.contains(short);
    first == second || holds(first, second) || holds(second, first)
}

fn number(text: &str) -> Option<(i64, &str)> {
    let (digits, rest) = split_while(text, |letter| letter.is_ascii_digit());
    let value = || parse_number(digits).unwrap_or(LARGEST_NUMBER).min(LARGEST_NUMBER);
    (!digits.is_empty()).then(|| (value(), rest))
}

fn split_while(text: &str, keep: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !keep(letter)).unwrap_or(text.len()))
}

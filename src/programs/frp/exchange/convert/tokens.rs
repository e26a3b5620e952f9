//! Free text as dice, numbers, words and signs.

use crate::programs::frp::rules::dice::Dice;

/// No more of a cell than this is read, which is several times the longest in published lists.
const LONGEST_CELL: usize = 500;
/// No real statistic is larger, and none this large can overflow a sum.
const LARGEST_NUMBER: i64 = 99_999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// The number of dice, and their sides.
    Roll(i64, i64),
    Number(i64),
    Word(&'a str),
    Sign(char),
}

/// A cell in ASCII, with single spaces, and without HTML tags, the dashes that stand for a merged
/// cell, or the `.0` that a spreadsheet adds to a whole number.
pub fn tidy(cell: &str) -> String {
    let start = cell.char_indices().nth(LONGEST_CELL).map_or(cell, |(end, _)| &cell[..end]);
    let mut parts = start.split('<');
    let before_tags = parts.next().unwrap_or_default();
    let after_tags = parts.map(|part| part.split_once('>').map_or(part, |(_, after)| after));
    let ascii = deunicode::deunicode(&after_tags.fold(before_tags.to_owned(), |all, it| all + it));
    let words: Vec<_> = ascii.split(|it: char| it == ' ' || it.is_ascii_control()).collect();
    let mut words = Vec::from_iter(words.into_iter().filter(|word| !word.is_empty()));
    let is_dash = |word: &&str| word.bytes().all(|byte| byte == b'-');
    if words.last().is_some_and(is_dash) {
        words.pop();
        if words.first().is_some_and(is_dash) {
            words.remove(0);
        }
    }
    let text = words.join(" ");
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
    whole.filter(|whole| whole.parse::<i64>().is_ok()).unwrap_or(&text).to_owned()
}

/// Splits tidy text, which should be in lower case.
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

/// `tokens` less everything in round brackets.
pub fn outside_brackets<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut depth = 0_usize;
    let is_outside = |token: &Token<'_>| {
        let was_outside = depth == 0;
        match token {
            Token::Sign('(') => depth += 1,
            Token::Sign(')') => depth = depth.saturating_sub(1),
            _ => {}
        }
        was_outside && depth == 0
    };
    tokens.iter().copied().filter(is_outside).collect()
}

pub fn numbers(tokens: &[Token<'_>]) -> impl Iterator<Item = i64> {
    tokens.iter().filter_map(|token| if let Token::Number(it) = token { Some(*it) } else { None })
}

pub fn words<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    tokens.iter().filter_map(|token| if let Token::Word(it) = token { Some(*it) } else { None })
}

/// Whether `tokens` start with a word for hit points.
pub fn starts_with_points(tokens: &[Token<'_>]) -> bool {
    use Token::Word;
    matches!(
        tokens,
        [Word("hp" | "pt" | "pts" | "point" | "points"), ..]
            | [Word("hit"), Word("point" | "points"), ..]
    )
}

/// A `+2` or `-1` at the start of `tokens`, and what follows it.
pub fn modifier<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<(i64, &'a [Token<'b>])> {
    match tokens {
        [Token::Sign('+'), Token::Number(amount), rest @ ..] => Some((*amount, rest)),
        [Token::Sign('-'), Token::Number(amount), rest @ ..] => Some((-amount, rest)),
        _ => None,
    }
}

/// Dice as FRP's files write them, with no count before a single die; if FRP can roll them.
pub fn dice_code(count: i64, sides: i64, modifier: i64) -> Option<String> {
    let count = if count == 1 { String::new() } else { count.to_string() };
    Some(format!("{count}D{sides}{}", signed(modifier))).filter(|code| Dice::parse(code).is_ok())
}

/// `+2`, `-1` or nothing.
pub fn signed(modifier: i64) -> String {
    if modifier == 0 { String::new() } else { format!("{modifier:+}") }
}

fn number(text: &str) -> Option<(i64, &str)> {
    let (digits, rest) = split_while(text, |letter| letter.is_ascii_digit());
    let value = digits.parse().unwrap_or(LARGEST_NUMBER).min(LARGEST_NUMBER);
    (!digits.is_empty()).then_some((value, rest))
}

fn split_while(text: &str, keep: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !keep(letter)).unwrap_or(text.len()))
}

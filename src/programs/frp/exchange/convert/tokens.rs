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

/// A cell in ASCII, with single spaces, and without HTML or the dashes that mark a merged cell.
pub fn tidy(cell: &str) -> String {
    let start = cell.char_indices().nth(LONGEST_CELL).map_or(cell, |(end, _)| &cell[..end]);
    let ascii = deunicode::deunicode(&without_html(start));
    let words = ascii.split(|letter: char| letter == ' ' || letter.is_ascii_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let is_dash = |word: &str| word.bytes().all(|byte| byte == b'-');
    let text = match words[..] {
        [first, ref inner @ .., last] if is_dash(first) && is_dash(last) => inner.join(" "),
        [ref start @ .., last] if is_dash(last) => start.join(" "),
        _ => words.join(" "),
    };
    before_spreadsheet(&text).unwrap_or(text)
}

fn without_html(text: &str) -> String {
    let mut parts = text.split('<');
    let before_tags = parts.next().unwrap_or_default().to_owned();
    let after_tags = parts.map(|part| part.split_once('>').map_or(part, |(_, after)| after));
    after_tags.fold(before_tags, |all, it| all + it).replace("&nbsp;", " ").replace("&amp;", "&")
}

/// The whole number that a spreadsheet wrote as `12.0` or `1.2E+01`; nothing for its `#DIV/0!`.
fn before_spreadsheet(text: &str) -> Option<String> {
    if text == "#N/A" || text.starts_with('#') && text.ends_with(['!', '?']) {
        return Some(String::new());
    }
    let has_exponent = text.contains(['e', 'E']);
    let has_zeros = [".0", ".00", ",0", ",00"].iter().any(|zeros| text.ends_with(zeros));
    let number: f64 =
        (has_exponent || has_zeros).then(|| text.replace(',', ".").parse().ok())??;
    (number.fract() == 0.0).then(|| (number as i64).to_string())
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

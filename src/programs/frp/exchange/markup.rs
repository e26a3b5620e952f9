//! A cell's text without what web pages and spreadsheets do to it.

use crate::storage::parse_number;

/// The HTML tags that end a line.
const BLOCKS: [&str; 7] = ["p", "br", "div", "li", "tr", "dt", "h"];
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// The lines of `cell` that are not blank, with single spaces and no markup.
pub fn plain(cell: &str) -> String {
    let text = without_tags(cell);
    let text = without_references(&html_escape::decode_html_entities(&text));
    let spaced = |line: &str| {
        let words = line.split(|it: char| it.is_whitespace() || it.is_control());
        Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
    };
    Vec::from_iter(text.lines().map(spaced).filter(|line| !line.is_empty())).join("\n")
}

/// A statistic on one line of ASCII, without the dashes that mark a merged or empty cell.
pub fn tidy(cell: &str) -> String {
    let ascii = deunicode::deunicode(&plain(cell).replace('×', " x "));
    let words = Vec::from_iter(ascii.split_whitespace());
    let is_dash = |word: &str| word.bytes().all(|byte| byte == b'-');
    let text = match words[..] {
        [first, ref inner @ .., last] if is_dash(first) && is_dash(last) => inner.join(" "),
        [ref start @ .., last] if is_dash(last) => start.join(" "),
        _ => words.join(" "),
    };
    whole_number(&text).map_or(text, |number| number.to_string())
}

/// What may have been typed, if a spreadsheet has made it a date: `2-8` for `2-Aug` or `8/2/2026`.
pub fn before_date(text: &str) -> Option<String> {
    let text = text.trim_end_matches(" 00:00:00").to_ascii_lowercase();
    let month = |part: &str| MONTHS.iter().position(|&it| part.get(..3) == Some(it));
    let parts = Vec::from_iter(text.split(['-', '/', '.', ' ']).filter(|it| !it.is_empty()));
    let numbers = parts.iter().map(|part| month(part).map(|it| it + 1).or(parse_number(part)));
    let names_month = parts.iter().any(|part| month(part).is_some());
    let (one, other) = match numbers.collect::<Option<Vec<usize>>>()?[..] {
        [one, other] | [one, other, ..100] if names_month => (one, other),
        [1900..2100, one, other] | [one, other, 1900..2100] => (one, other),
        _ => return None,
    };
    Some(format!("{}-{}", one.min(other), one.max(other)))
}

/// What to read in place of a date, or of an error such as `#DIV/0!`, that a spreadsheet made.
pub fn mended(text: &str) -> Option<String> {
    let is_error = text == "#N/A" || text.starts_with('#') && text.ends_with(['!', '?']);
    before_date(text).or(is_error.then(String::new))
}

/// The number that a spreadsheet wrote as `12.0`, `12,00` or `1.2E+01`.
fn whole_number(text: &str) -> Option<i64> {
    let has_zeros = [".0", ".00", ",0", ",00"].iter().any(|zeros| text.ends_with(zeros));
    let is_respelled = has_zeros || text.contains(['e', 'E']);
    let number: f64 =
        is_respelled.then(|| parse_number(text).or(parse_number(&text.replace(',', "."))))??;
    (number.fract() == 0.0).then_some(number as i64)
}

fn without_tags(text: &str) -> String {
    let mut parts = text.split('<');
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name = part.trim_start_matches('/').split(|it: char| !it.is_ascii_alphabetic()).next();
        match (name.unwrap_or_default(), part.split_once('>')) {
            ("", _) | (_, None) => kept.extend(["<", part]),
            (name, Some((_, after))) => {
                let is_block = BLOCKS.iter().any(|block| name.eq_ignore_ascii_case(block));
                kept.extend([if is_block { "\n" } else { "" }, after]);
            }
        }
    }
    kept
}

/// Spells out 5etools' `{@damage 2d6}`, `{@hit 5}` and `{@h}`.
fn without_references(text: &str) -> String {
    let mut parts = text.split("{@");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (reference, after) = part.split_once('}').unwrap_or((part, ""));
        let shown = reference.split('|').next().unwrap_or_default();
        kept.extend(match shown.split_once(' ').unwrap_or((shown, "")) {
            ("h", _) => ["Hit: ", "", after],
            ("atk" | "atkr", kind) if kind.starts_with('m') => ["Melee ", "Attack:", after],
            ("atk" | "atkr", _) => ["Ranged ", "Attack:", after],
            ("hit", bonus) if !bonus.starts_with(['+', '-']) => ["+", bonus, after],
            ("dc", class) => ["DC ", class, after],
            (_, shown) => ["", shown, after],
        });
    }
    kept
}

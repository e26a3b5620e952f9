//! Numbers as people and spreadsheets write them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A primitive type of number.
pub trait Number: FromStr + PartialOrd + Display + Copy {
    /// What a message calls one.
    const NAME: &str;
}

macro_rules! numbers {
    ($name:literal: $($type:ty),*) => { $(impl Number for $type { const NAME: &str = $name; })* };
}
numbers!("a whole number": u8, u16, u32, u64, usize, i8, i16, i32, i64);
numbers!("a number": f32, f64);

/// The number that is the whole of `field`, if there is one and the type can hold it.
///
/// It may have blanks around it, a sign, commas between thousands, and zeros after a point.
///
/// ```
/// use retropc::storage::parse_number;
///
/// assert_eq!(parse_number(" +1,000.0"), Some(1000));
/// assert_eq!(["12 gold", "1,5", "2.5", "300"].map(parse_number::<u8>), [None; 4]);
/// ```
pub fn parse_number<T: Number>(field: &str) -> Option<T> {
    let field = field.trim();
    // Rust would also take `inf` and `NaN`.
    let is_finite = || field.parse::<f64>().is_ok_and(f64::is_finite);
    if let Ok(number) = field.parse() {
        return is_finite().then_some(number);
    }
    let field = field.replace('−', "-");
    let (whole, fraction) = field.split_once('.').unwrap_or((&field, ""));
    let mut groups = whole.strip_prefix(['+', '-']).unwrap_or(whole).split(',');
    let first = groups.next()?;
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = !whole.contains(',')
        || (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && groups.all(|it| it.len() == 3 && is_digits(it));
    if !is_grouped || !is_digits(first) || !is_digits(fraction) {
        return None;
    }
    let plain = format!("{}.{}", whole.replace(',', ""), fraction.trim_end_matches('0'));
    plain.trim_end_matches('.').parse().ok()
}

/// As [`parse_number`], within `range`. The error is a cause for a [`Diagnostic`](super::Diagnostic).
pub fn number_in<T: Number>(field: &str, range: RangeInclusive<T>) -> Result<T, String> {
    parse_number(field).filter(|number| range.contains(number)).ok_or_else(|| {
        format!(
            "\"{:.20}\" is not {} from {} to {}",
            field.trim(),
            T::NAME,
            range.start(),
            range.end()
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_is_understood_whole_or_not_at_all() {
        for (field, number) in
            [("−2", -2.0), ("1,234,567.50", 1_234_567.5), (".5", 0.5), ("1e-2", 0.01)]
        {
            assert_eq!(parse_number(field), Some(number), "{field}");
        }
        for field in
            ["", ".", "-", "NaN", "inf", "1e999", "0,500", "1,00", "1,000,", "1 2", "4D10", "1.2.3"]
        {
            assert_eq!(parse_number::<f64>(field), None, "{field}");
        }
    }

    #[test]
    fn a_refusal_gives_the_field_and_the_range() {
        assert_eq!(
            number_in("7x ", 1..=9).unwrap_err(),
            "\"7x\" is not a whole number from 1 to 9"
        );
    }
}

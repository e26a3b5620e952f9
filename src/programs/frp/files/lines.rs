//! Lines of items, as BASIC's `WRITE #` makes them and its `INPUT #` reads them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::storage::{Blanks, Diagnostic, Encoding, decode_text, number_in, parse_number};

/// What a BASIC integer can hold.
pub const INTEGERS: RangeInclusive<i32> = i16::MIN as i32..=i16::MAX as i32;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The text of a file whose items may have tabs between them, and whose comments are kept.
pub fn decode(bytes: &[u8]) -> String {
    decode_text(bytes, Encoding::Dos, Blanks::Kept).unwrap_or_default()
}

/// The lines of a file that are not blank.
#[derive(Clone)]
pub struct Lines<'a> {
    file: &'a str,
    unread: std::str::Lines<'a>,
    number: usize,
}

/// A line, and where it is.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    file: &'a str,
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Self {
        Self { file, unread: text.lines(), number: 0 }
    }

    /// The next line, which should hold `what`.
    pub fn expect(&mut self, what: impl Display) -> Result<Line<'a>, Diagnostic> {
        let after_last = self.number + 1;
        for text in self.unread.by_ref() {
            self.number += 1;
            // Spreadsheets pad short rows with separators.
            let text = text.trim_end().trim_end_matches(SEPARATORS);
            if !text.is_empty() {
                return Ok(Line { file: self.file, number: self.number, text });
            }
        }
        Err(Diagnostic::new(self.file, format!("the file ends before {what}")).at_line(after_last))
    }

    /// Reads one of `what` from each of the next `N` lines.
    pub fn each<T, const N: usize>(
        &mut self,
        what: &str,
        read: impl Fn(Line<'a>) -> Result<T, Diagnostic>,
    ) -> Result<[T; N], Diagnostic> {
        try_array(|index| match N {
            1 => read(self.expect(what)?),
            _ => read(self.expect(format_args!("{what} {} of {N}", index + 1))?),
        })
    }
}

impl<'a> Line<'a> {
    /// A fault on this line.
    pub fn fault(&self, cause: impl Display) -> Diagnostic {
        Diagnostic::new(self.file, cause).at_line(self.number)
    }

    /// The line's `N` items. Quotes are optional, and keep spaces and commas.
    pub fn items<const N: usize>(&self) -> Result<[&'a str; N], Diagnostic> {
        let mut quoted = false;
        let is_separator = |letter| {
            quoted ^= letter == '"';
            !quoted && SEPARATORS.contains(&letter)
        };
        let items: Vec<_> = self.text.split(is_separator).map(unquoted).collect();
        let found = items.len();
        items.try_into().map_err(|_| self.fault(format!("expected {N} values, but found {found}")))
    }

    /// Reads an item as a whole number in `range`.
    pub fn integer(&self, item: &str, range: RangeInclusive<i32>) -> Result<i32, Diagnostic> {
        number_in(item, range).map_err(|cause| self.fault(cause))
    }

    /// Reads an item as a number that may have a fraction.
    pub fn real(&self, item: &str) -> Result<f64, Diagnostic> {
        let number = parse_number(item).filter(|number| (0.0..=f32::MAX.into()).contains(number));
        number.ok_or_else(|| self.fault(format!("\"{item:.20}\" is not a number from 0 up")))
    }

    /// Reads the line as `N` whole numbers in `range`.
    pub fn integers<const N: usize>(
        &self,
        range: RangeInclusive<i32>,
    ) -> Result<[i32; N], Diagnostic> {
        let items = self.items::<N>()?;
        try_array(|index| self.integer(items[index], range.clone()))
    }

    /// Reads the line as `N` numbers that may have fractions.
    pub fn reals<const N: usize>(&self) -> Result<[f64; N], Diagnostic> {
        let items = self.items::<N>()?;
        try_array(|index| self.real(items[index]))
    }
}

/// An item without the spaces and the quotes around it.
pub fn unquoted(item: &str) -> &str {
    let item = item.trim();
    item.strip_prefix('"').and_then(|item| item.strip_suffix('"')).unwrap_or(item)
}

/// An array of what `make` gives for each index, or its first fault.
pub fn try_array<T, const N: usize>(
    make: impl FnMut(usize) -> Result<T, Diagnostic>,
) -> Result<[T; N], Diagnostic> {
    let made: Vec<T> = (0..N).map(make).collect::<Result<_, _>>()?;
    Ok(made.try_into().unwrap_or_else(|_| unreachable!("one was made for each index")))
}

//! A line of a level file: `kind Name: field value, field value, flag`.

use std::ops::RangeInclusive;

use crate::storage::{Number, number_in};

const LONGEST_NAME: usize = 26;

/// An error is the cause for a diagnostic on that line.
pub type Reading<T> = Result<T, String>;

pub struct Entry<'a> {
    /// In lower case.
    pub kind: String,
    pub name: &'a str,
    /// Those that have not been asked for.
    fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Entry<'a> {
    pub fn new(line: &'a str) -> Self {
        let (head, mut rest) = line.rsplit_once(':').unwrap_or((line, ""));
        let (kind, name) = first_word(head);
        let mut fields = Vec::new();
        while !rest.trim().is_empty() {
            // A comma before a digit is inside a number.
            let is_break = |&(at, _): &(usize, _)| !rest[at + 1..].starts_with(char::is_numeric);
            let end = rest.match_indices(',').find(is_break).map_or(rest.len(), |(at, _)| at);
            fields.extend(Some(first_word(&rest[..end])).filter(|(field, _)| !field.is_empty()));
            rest = rest.get(end + 1..).unwrap_or_default();
        }
        Self { kind: kind.to_lowercase(), name, fields }
    }

    /// The name, as something to show.
    pub fn title(&self) -> Reading<String> {
        match self.name.chars().count() {
            1..=LONGEST_NAME => Ok(self.name.replace('`', "'")),
            _ => {
                Err(format!("it needs a name of 1 to {LONGEST_NAME} characters, and then a colon"))
            }
        }
    }

    pub fn text(&mut self, field: &str) -> Option<&'a str> {
        let index = self.fields.iter().position(|(name, _)| name.eq_ignore_ascii_case(field))?;
        Some(self.fields.remove(index).1)
    }

    pub fn flag(&mut self, field: &str) -> Reading<bool> {
        match self.text(field) {
            Some(value) if !value.is_empty() => Err(format!("\"{field}\" takes no value")),
            value => Ok(value.is_some()),
        }
    }

    pub fn optional<T: Number>(
        &mut self,
        field: &str,
        range: RangeInclusive<T>,
    ) -> Reading<Option<T>> {
        let number = |text| number_in(text, range).map_err(|cause| format!("{field}: {cause}"));
        self.text(field).map(number).transpose()
    }

    pub fn number<T: Number>(&mut self, field: &str, range: RangeInclusive<T>) -> Reading<T> {
        self.optional(field, range)?.ok_or_else(|| format!("\"{field}\" is missing"))
    }

    /// Refuses a field that nothing has asked for.
    pub fn finish(self) -> Reading<()> {
        self.fields.first().map_or(Ok(()), |(field, _)| {
            Err(format!("\"{field:.20}\" is given twice, or is not a field of a {}", self.kind))
        })
    }
}

/// The one of `choices` that `word` names, in any letter case.
pub fn one_of<T: Copy>(word: &str, choices: &[(&str, T)]) -> Reading<T> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names = Vec::from_iter(choices.iter().map(|&(name, _)| name));
        format!("\"{word:.20}\" is not one of: {}", names.join(", "))
    })
}

pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim_start())
}

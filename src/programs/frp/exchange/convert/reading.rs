//! What a cell comes to.

use super::super::report::Change;

/// A field's text, and how it came from its source.
#[derive(Debug, PartialEq, Eq)]
pub struct Reading(pub String, pub Change);

impl Reading {
    pub fn converted(text: impl ToString) -> Self {
        Self(text.to_string(), Change::Converted)
    }

    pub fn guessed(text: impl ToString) -> Self {
        Self(text.to_string(), Change::Guessed)
    }

    /// This reading, marked at least as `change` if `condition` holds.
    pub fn marked_if(mut self, condition: bool, change: Change) -> Self {
        self.1.raise_if(condition, change);
        self
    }
}

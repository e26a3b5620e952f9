//! Editing many lines of text.

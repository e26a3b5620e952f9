//! Notepad files.

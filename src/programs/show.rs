//! The show program.

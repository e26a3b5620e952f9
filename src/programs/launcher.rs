//! The launcher program.

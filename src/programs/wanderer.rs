//! The wanderer program.

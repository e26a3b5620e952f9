//! The player's progress.

//! The Temple of Apshai (Automated Simulations, 1979), as `docs/innkeeper.md` and `docs/dungeon.md`
//! describe. What the innkeeper says, and the dungeon's words in capitals, are the original's.

pub mod files;
pub mod rules;
mod screens;

pub use screens::run;

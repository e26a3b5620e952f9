//! The Innkeeper of the Temple of Apshai (Automated Simulations, 1979), as `docs/innkeeper.md`
//! describes. What he says is the original's wording.

pub mod files;
pub mod rules;
mod screens;

pub use screens::run;

//! A viewer and editor for the force pools of Third Reich PC, as `docs/forcepool.md` describes.

pub mod files;
pub mod rules;
mod screens;

pub use screens::run;

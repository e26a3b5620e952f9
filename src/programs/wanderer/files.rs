//! Screen files, folders of them, and the player's progress.

pub mod collection;
pub mod progress;
mod screen;

pub use screen::Screen;

//! Running a program with no window: key scripts, the virtual clock, and files of the result.

mod animation;
mod film;
mod golden;
mod output;
mod picture;
pub(crate) mod playback;
mod runner;
mod script;
mod suite;

pub use golden::{Golden, assert_screen};
pub use output::{Format, PictureOptions};
pub use picture::Picture;
pub use runner::{Capture, Runner};
pub use script::{DisplayChange, Script, ScriptError, Step};
pub use suite::assert_screens;

//! Running a program with no window: key scripts, the virtual clock, and files of the result.

mod animation;
mod comparison;
mod display_change;
mod film;
mod golden;
mod output;
mod palette;
mod picture;
pub(crate) mod playback;
mod png_lines;
mod runner;
mod script;
mod sheet;
mod suite;

pub(crate) use comparison::{Difference, Screenshot, difference_path};
pub use display_change::DisplayChange;
#[cfg(feature = "programs")]
pub(crate) use display_change::named;
pub use golden::{Golden, assert_screen};
pub use output::{Format, PictureOptions};
pub use picture::Picture;
pub use runner::{Capture, Runner};
pub use script::{Script, ScriptError, Step};
pub(crate) use sheet::Sheet;
pub use suite::{assert_no_unused_goldens, assert_screens};

/// The Rust in these guides is compiled, and run where it needs no files.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/testing.md")]
struct Guides;

//! Running a program with no window: key scripts, the virtual clock, and files of the result.

mod animation;
mod comparison;
mod display_change;
mod failure;
mod film;
mod golden;
mod output;
mod palette;
mod picture;
pub(crate) mod playback;
mod png_lines;
mod remark;
mod runner;
mod script;
#[cfg(feature = "programs")]
mod sheet;
mod still;
mod suite;

pub use display_change::DisplayChange;
pub use golden::{Golden, assert_screen};
pub use output::{Format, PictureOptions};
pub use picture::Picture;
pub use remark::Remark;
pub use runner::{Capture, Runner};
pub use script::{Script, ScriptError, Step};
pub use still::{Screen, Still};
pub use suite::{assert_no_unused_goldens, assert_screens};
#[cfg(feature = "programs")]
pub(crate) use {
    comparison::{Layout, MAX_FILE_BYTES, Phases, Screenshot, difference_path},
    display_change::named,
    failure::{Failure, PAGE, publish, reports},
    sheet::Sheet,
    suite::{files_below, is_golden},
};

/// The Rust in these guides is compiled, and run where it needs no files.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/testing.md")]
struct Guides;

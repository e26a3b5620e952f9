//! The force-pool format, its editor and its checker.

mod editor;
mod format;
mod properties;
#[path = "../support/mod.rs"]
pub mod support;

use retropc::programs::forcepool::files::parse;
use retropc::programs::forcepool::rules::Pool;

const SAMPLE: &str = include_str!("../../data/forcepool/SAMPLE.39");

#[track_caller]
fn pool(text: &str) -> Pool {
    parse(text.as_bytes()).unwrap().pool
}

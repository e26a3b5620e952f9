//! A viewer for screen dumps, ANSI art and DOS text; see `docs/show.md`.

mod artwork;
mod files;
mod viewer;

pub(crate) use artwork::{Artwork, MAX_COLUMNS};
pub use files::{Reading, parse};
pub(crate) use files::{is_named_like_art, read};
pub(crate) use viewer::{Exhibit, show_memory, view};

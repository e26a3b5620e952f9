//! Force-pool files, and the drafts that hold unsaved edits.

mod document;
mod parse;
mod store;
mod text;

use std::path::Path;

pub use document::Document;
pub use parse::parse;
pub use store::Store;

use super::rules::Finding;
use crate::storage::{FileError, read_file};

/// The largest file. A real one has a few hundred bytes.
const MAX_BYTES: usize = 1 << 20;

/// Everything that is wrong or odd in the file at `path`, in order of line.
pub fn check(path: &Path) -> Result<Vec<Finding>, FileError> {
    Ok(parse(&read_file(path, MAX_BYTES)?).map_or_else(|errors| errors, |read| read.review()))
}

/// The scenario that a file's extension and folder name.
pub fn scenario(path: &Path) -> Option<&'static str> {
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default();
    // The game's notes spell it both "Campaign" and "Campain".
    let in_campaign = folder.to_string_lossy().to_lowercase().starts_with("campai");
    match path.extension()?.to_str()? {
        "39" if in_campaign => Some("Campaign game"),
        "39" => Some("1939 scenario"),
        "42" => Some("1942 scenario"),
        "44" => Some("1944 scenario"),
        _ => None,
    }
}

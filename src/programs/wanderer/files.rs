//! Screen files, folders of them, and the player's progress.

pub mod collection;
pub mod progress;
mod screen;

use std::path::Path;

pub use screen::Screen;

use crate::pc::Pc;
use crate::storage::{DataHome, Diagnostic, Document, TrackedFile};

/// The name of the data folder.
pub const PROGRAM: &str = "wanderer";

/// Progress and drafts each have a folder, and so a lock, of their own, with this file in it. One
/// window can then edit a screen while another plays it.
const SAVED: &str = "saved.json";

/// Whether a file of this lower-case name is a screen, the credits or something saved.
pub fn is_data(name: &str) -> bool {
    name == SAVED || collection::is_member(name)
}

/// Opens a screen file, which need not exist yet, for editing.
pub fn open_document(pc: &Pc, path: &Path, home: &DataHome) -> Result<Document, Diagnostic> {
    let (file, data) = (TrackedFile::new(path, Screen::MAX_FILE_SIZE), home.folder(PROGRAM)?);
    Screen::to_edit(path, file.clone().read()?.as_deref())?;
    let place = |key: &str| Ok((data.subfolder("drafts").subfolder(key).locked()?, SAVED.into()));
    Document::open(pc, file, &data, place, |draft| Screen::parse(path, draft).map(drop))
}

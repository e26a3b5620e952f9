//! A screen file that is open in the editor, and its draft in the data folder.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Screen;
use crate::programs::wanderer::files::progress::Slot;
use crate::programs::wanderer::rules::{Board, Tile};
use crate::storage::{DataHome, FileError, checksum, key_of_path, read_file, write_file};

/// Edits that have not been saved to their file.
#[derive(Serialize, Deserialize)]
struct Draft {
    /// The checksum of the file that was edited, if there was one.
    edited: Option<u32>,
    #[serde(with = "screen_text")]
    screen: Screen,
}

/// A screen file, which need not exist yet.
pub struct Document {
    path: PathBuf,
    saved: Screen,
    edited: Option<u32>,
    slot: Slot,
    /// The edits that an earlier run left unsaved.
    pub recovered: Option<Screen>,
    /// What became of a draft that could not be read.
    pub warning: Option<String>,
}

impl Document {
    /// Reads the file and its draft. A new or empty file starts as an empty room.
    pub fn open(path: &Path, home: &DataHome) -> Result<Self, FileError> {
        let bytes = read_if_present(path)?;
        let text = bytes.as_ref().filter(|bytes| !bytes.is_empty());
        let saved = text.map_or(Ok(empty_room()), |bytes| Screen::parse(path, bytes))?;
        let slot = Slot::open(home, "drafts", &key_of_path(path))?;
        let (draft, warning) = slot.load::<Draft>()?;
        let draft = draft.filter(|draft| draft.screen != saved);
        let edited = draft.as_ref().map_or(bytes.as_deref().map(checksum), |draft| draft.edited);
        let recovered = draft.map(|draft| draft.screen);
        Ok(Self { path: path.into(), saved, edited, slot, recovered, warning })
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file's path, for showing.
    pub fn describe(&self) -> String {
        self.slot.describe(&self.path)
    }

    /// The screen as it was last read or saved.
    pub fn saved(&self) -> &Screen {
        &self.saved
    }

    /// Whether something else has written the file since the edits began.
    pub fn was_changed_outside(&self) -> bool {
        read_if_present(&self.path)
            .map_or(true, |bytes| bytes.is_some_and(|bytes| Some(checksum(&bytes)) != self.edited))
    }

    /// Replaces the file.
    pub fn save(&mut self, screen: &Screen) -> Result<(), FileError> {
        let written = Self::write(&self.path, screen)?;
        (self.saved, self.edited) = (screen.clone(), Some(written));
        Ok(())
    }

    /// Writes `screen` to any file, and returns the file's checksum.
    pub fn write(path: &Path, screen: &Screen) -> Result<u32, FileError> {
        let (text, limit) = (screen.to_text(), Screen::MAX_FILE_SIZE);
        if text.len() > limit {
            return Err(FileError::new(path, format!("it would be larger than {limit} bytes")));
        }
        write_file(path, text.as_bytes()).map(|()| checksum(text.as_bytes()))
    }

    /// Keeps `screen` for the next run, unless the file has it already.
    pub fn keep_draft(&self, screen: &Screen) -> Result<(), FileError> {
        if *screen == self.saved {
            return self.slot.clear();
        }
        self.slot.save(&Draft { edited: self.edited, screen: screen.clone() })
    }
}

fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    let absent = path.try_exists().is_ok_and(|exists| !exists);
    (!absent).then(|| read_file(path, Screen::MAX_FILE_SIZE)).transpose()
}

fn empty_room() -> Screen {
    let mut screen = Screen::default();
    let walls = Board::AREA.positions().filter(|&cell| !Board::AREA.inset(1, 1).contains(cell));
    walls.for_each(|cell| screen.board.set(cell, Tile::HARD_ROCK));
    screen
}

/// A screen as the text of its file.
mod screen_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Screen;

    pub fn serialize<S: Serializer>(screen: &Screen, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&screen.to_text())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Screen, D::Error> {
        let text = String::deserialize(deserializer)?;
        Screen::parse("screen".as_ref(), text.as_bytes()).map_err(Error::custom)
    }
}

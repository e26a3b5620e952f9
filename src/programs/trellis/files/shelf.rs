//! Finding games on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Game, Sources, load};
use crate::storage::{FileError, Folder, read_text};

const FILES: [&str; 5] = ["Title", "Rooms", "Objects", "Words", "Script"];
const MAX_FILE_BYTES: usize = 8 << 20;

impl Sources {
    /// Reads the game in `folder`, or names each file that cannot be read.
    pub fn read(folder: &Path) -> Result<Self, Vec<FileError>> {
        let mut faults = Vec::new();
        let [title, rooms, objects, words, script] = FILES.map(|name| {
            let text = file_in(folder, name).and_then(|path| read_text(&path, MAX_FILE_BYTES));
            text.map_err(|fault| faults.push(fault)).unwrap_or_default()
        });
        if faults.is_empty() {
            Ok(Self { title, rooms, objects, words, script })
        } else {
            Err(faults)
        }
    }
}

/// The games in the data folder, which may itself be one.
pub fn list_games(data: &Folder) -> Result<Vec<PathBuf>, FileError> {
    let inside = data.names()?.into_iter().map(|name| data.path().join(name));
    let is_game = |folder: &PathBuf| FILES.iter().any(|name| file_in(folder, name).is_ok());
    Ok([data.path().to_owned()].into_iter().chain(inside).filter(is_game).collect())
}

/// The game meant by a path to its folder or to one of its files.
pub fn game_at(path: &Path) -> Option<PathBuf> {
    if path.is_file() {
        return Some(Path::new(".").join(path).with_file_name(""));
    }
    path.is_dir().then(|| path.into())
}

/// The game called `name` in the data folder.
pub fn game_in(data: &Folder, name: &Path) -> Result<PathBuf, FileError> {
    let folder = data.path_of(&name.to_string_lossy());
    if !folder.is_dir() {
        let cause = format!("there is no such folder, here or in {}", data.describe(data.path()));
        return Err(FileError::new(name, cause));
    }
    Ok(folder)
}

/// The game in `folder`, ready to play, or the first fault that prevents that.
pub fn read_game(folder: &Path) -> Result<Game, FileError> {
    load(&Sources::read(folder).map_err(|mut faults| faults.swap_remove(0))?)
}

/// The file called `name` in any letter case, with or without the `.txt` that editors add.
fn file_in(folder: &Path, name: &str) -> Result<PathBuf, FileError> {
    let spellings = [name.to_owned(), format!("{name}.txt")];
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries
        .filter(|entry| spellings.iter().any(|each| entry.file_name().eq_ignore_ascii_case(each)));
    let mut paths = named.map(|entry| entry.path()).filter(|path| path.is_file());
    match (paths.next(), paths.next()) {
        (Some(path), None) => Ok(path),
        (None, _) => Err(FileError::new(folder.join(name), "this file is missing")),
        _ => Err(FileError::new(folder.join(name), "two files have this name; remove one")),
    }
}

//! Finding games on the disk.

use std::path::{Path, PathBuf};

use super::Sources;
use crate::storage::{Blanks, Diagnostic, Encoding, Folder, Kind, kind_of, read_text};

const FILES: [&str; 5] = ["Title", "Rooms", "Objects", "Words", "Script"];
const MAX_FILE_BYTES: usize = 8 << 20;

impl Sources {
    /// Reads the game in `folder`, or names each file that cannot be read.
    pub fn read(folder: &Path) -> Result<Self, Vec<Diagnostic>> {
        let mut faults = Vec::new();
        let [title, rooms, objects, words, script] = FILES.map(|name| {
            let text = file_in(folder, name).and_then(|path| {
                read_text(&path, MAX_FILE_BYTES, Encoding::Utf8, Blanks::Separators)
            });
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
pub fn list_games(data: &Folder) -> Result<Vec<PathBuf>, Diagnostic> {
    let inside = data.names()?.into_iter().map(|name| data.path().join(name));
    let is_game = |folder: &PathBuf| FILES.iter().any(|name| file_in(folder, name).is_ok());
    Ok([data.path().to_owned()].into_iter().chain(inside).filter(is_game).collect())
}

/// The game meant by a path to its folder or to one of its files.
pub fn game_at(path: &Path) -> Option<PathBuf> {
    kind_of(path).map(|kind| match kind {
        Kind::File => Path::new(".").join(path).with_file_name(""),
        Kind::Folder => path.into(),
    })
}

/// The game called `name` in the data folder.
pub fn game_in(data: &Folder, name: &Path) -> Result<PathBuf, Diagnostic> {
    let folder = data.path_of(&name.to_string_lossy());
    if kind_of(&folder) != Some(Kind::Folder) {
        let cause = format!("there is no such folder, here or in {}", data.describe(data.path()));
        return Err(Diagnostic::new(name, cause));
    }
    Ok(folder)
}

/// Whether a file of this name is part of a game.
pub fn is_data(name: &str) -> bool {
    FILES.iter().any(|file| is_spelling_of(file, name))
}

/// In any letter case, with or without the `.txt` that editors add.
fn is_spelling_of(file: &str, name: &str) -> bool {
    [file.to_owned(), format!("{file}.txt")].iter().any(|each| name.eq_ignore_ascii_case(each))
}

fn file_in(folder: &Path, name: &str) -> Result<PathBuf, Diagnostic> {
    let listed = Folder::at(folder).names().unwrap_or_default().into_iter();
    let named =
        listed.filter(|listed| is_spelling_of(name, listed)).map(|listed| folder.join(listed));
    let mut paths = named.filter(|path| kind_of(path) == Some(Kind::File));
    match (paths.next(), paths.next()) {
        (Some(path), None) => Ok(path),
        (None, _) => Err(Diagnostic::new(folder.join(name), "this file is missing")),
        _ => Err(Diagnostic::new(folder.join(name), "two files have this name; remove one")),
    }
}

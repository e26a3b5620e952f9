//! Knowing a user's file or folder again, so that what was saved for it follows a move.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::json::JsonFormat;
use super::paths::{name_of, real_path, safe_file_name};
use super::tracked::TrackedFile;

const FILE: &str = ".retropc-places.json";
const FORMAT: JsonFormat = JsonFormat { version: 1, limit: 16 << 20 };

/// As much of a file's name as goes into its key.
const KEY_CHARACTERS: usize = 16;

/// A file or folder for which something is saved elsewhere: progress, a draft, a game's saves.
#[derive(Clone, Debug)]
pub struct Subject<'a> {
    /// Where it is now. It need not exist.
    pub path: &'a Path,
    /// Another title at the same path is another subject. It may be empty.
    pub title: &'a str,
    /// A [`checksum`] of each of its parts. After a move, half of them are enough to know it by.
    pub marks: Vec<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Place {
    key: String,
    /// Relative if it is in the data folder, which may be moved or copied as a whole.
    path: String,
    title: String,
    marks: Vec<u32>,
}

/// A number that changes when `bytes` do: their CRC-32.
pub fn checksum(bytes: &[u8]) -> u32 {
    crc32fast::hash(bytes)
}

impl Folder {
    /// The name under which to save things for `subject`. It stays the same if the subject is
    /// edited or moved, and no other has it. A new subject gets `wanted`, if that is free.
    pub fn key_for(&self, subject: &Subject<'_>, wanted: Option<&str>) -> String {
        let (real, home) = (real_path(subject.path), real_path(self.path()));
        let path = real.strip_prefix(&home).unwrap_or(&real).to_string_lossy().into();
        let (title, marks) = (subject.title.into(), subject.marks.clone());
        let mut place = Place { key: String::new(), path, title, marks };

        // Read afresh each time, since other windows add to it.
        let mut file = TrackedFile::new(self.path().join(FILE), FORMAT.limit);
        file.flush = self.flush();
        let loaded = file.load(|bytes| FORMAT.decode::<Vec<Place>>(bytes)).ok();
        let is_writable = loaded.is_some();
        let mut places = loaded.and_then(|saved| saved.into_parts().0).unwrap_or_default();

        let known = place.find_in(&places, &home).map(|index| places.remove(index));
        let is_free = |key: &String| places.iter().all(|other| other.key != *key);
        place.key = known.as_ref().map(|known| known.key.clone()).unwrap_or_else(|| {
            let plain = key_of_path(&real);
            let numbered = (2..).map(|number| format!("{plain}-{number}"));
            let mut keys =
                wanted.map(String::from).into_iter().chain([plain.clone()]).chain(numbered);
            keys.find(is_free).unwrap_or_default()
        });
        let key = place.key.clone();
        if is_writable && known.as_ref() != Some(&place) {
            places.push(place);
            // Unrecorded, the subject still gets the same key for as long as it stays put.
            _ = std::fs::create_dir_all(self.path()).map(|()| file.write(&FORMAT.encode(&places)));
        }
        key
    }
}

impl Place {
    /// The record of this path, or else of the likest subject that is no longer where it was.
    fn find_in(&self, places: &[Self], home: &Path) -> Option<usize> {
        let titled = || places.iter().enumerate().filter(|(_, old)| old.title == self.title);
        let likeness = |(index, old): (usize, &Self)| {
            Some((self.likeness_to(old, home.join(&old.path))?, index))
        };
        let moved = || titled().filter_map(likeness).max().map(|(_, index)| index);
        titled().find(|(_, old)| old.path == self.path).map(|(index, _)| index).or_else(moved)
    }

    fn likeness_to(&self, old: &Self, was_at: PathBuf) -> Option<(usize, bool)> {
        let shared = old.marks.iter().filter(|mark| self.marks.contains(mark)).count();
        let has_same_name = was_at.file_name() == Path::new(&self.path).file_name();
        let has_moved = match old.marks.len() {
            // A file that was never written goes with its folder.
            0 => self.marks.is_empty() && has_same_name && !was_at.parent()?.exists(),
            parts => 2 * shared >= parts && !was_at.exists(),
        };
        has_moved.then_some((shared, has_same_name))
    }
}

fn key_of_path(real: &Path) -> String {
    let name = safe_file_name(&format!("{:.KEY_CHARACTERS$}", name_of(real).replace('.', "-")));
    format!("{name}-{:08x}", checksum(real.as_os_str().as_encoded_bytes()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_key_follows_edits_and_moves_but_not_copies() {
        let place = tempfile::tempdir().unwrap();
        let key = |name: &str, marks: &[u32]| {
            let path = &place.path().join(name);
            fs::create_dir_all(path).unwrap();
            let subject = Subject { path, title: "", marks: marks.into() };
            Folder::at(place.path().join("data")).key_for(&subject, Some("first"))
        };
        assert_eq!([key("a", &[1, 2]), key("a", &[3, 4])], ["first", "first"]);
        assert!(key("copy", &[3, 4]).starts_with("copy-"));
        fs::remove_dir(place.path().join("a")).unwrap();
        assert!(key("other", &[5]).starts_with("other-"));
        assert_eq!(key("moved", &[3, 6]), "first");
    }
}

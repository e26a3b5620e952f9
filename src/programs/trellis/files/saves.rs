//! One game's saves in the data folder.

use std::cmp::Reverse;
use std::path::Path;

use super::Sources;
use super::save::{FORMAT, OTHER_GAME, read_save, write_save};
use crate::pc::Pc;
use crate::programs::trellis::rules::Game;
use crate::programs::trellis::rules::world::World;
use crate::storage::{Autosave, Diagnostic, Folder, Saved, Subject, Unusable, checksum, read_file};

const MAX_SLUG: usize = 80;
const EXTENSION: &str = ".sav";
const PLACE: &str = "place.auto";

pub struct Saves<'a> {
    data: &'a Folder,
    game: &'a Game,
    /// What the names of the files begin with.
    prefix: String,
}

/// `text` as lower-case ASCII words with hyphens between them.
pub fn slug(text: &str) -> String {
    let text = deunicode::deunicode(text).to_ascii_lowercase();
    let words = text.split(|character: char| !character.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    format!("{:.MAX_SLUG$}", words.join("-"))
}

impl<'a> Saves<'a> {
    /// The saves of `game`, which was read from `sources` in the folder at `path`.
    pub fn new(data: &'a Folder, game: &'a Game, path: &Path, sources: &Sources) -> Self {
        let Sources { title, rooms, objects, words, script } = sources;
        let marks = [title, rooms, objects, words, script].map(|text| checksum(text.as_bytes()));
        // Saves are named after the title, unless a place under that name is another game's.
        let name = slug(title.trim_start().lines().next().unwrap_or_default());
        let place = read_file(&data.path_of(&format!("{name}_{PLACE}")), FORMAT.limit);
        let is_anothers = place.is_ok_and(|bytes| matches!(read_save(game, &bytes), Err(Unusable::Damaged(cause)) if cause == OTHER_GAME));
        let subject = Subject { path, title: &game.title, marks: marks.into() };
        // The underscore is in no slug, and keeps a game called CON from naming a device.
        Self {
            data,
            game,
            prefix: data.key_for(&subject, Some(&*name).filter(|_| !is_anothers)) + "_",
        }
    }

    /// Where the player left off, and what keeps their place from now on.
    pub fn resume(&self, pc: &Pc) -> (Result<Option<World>, Diagnostic>, Autosave<Vec<u8>>) {
        let file = format!("{}{PLACE}", self.prefix);
        let loaded = self.load(&file);
        let obstacle = loaded.as_ref().err().filter(|error| error.is_error()).cloned();
        let write = move |data: &Folder, _: &_, place: &Vec<u8>| {
            obstacle.clone().map_or_else(|| data.write(&file, place), Err)
        };
        (loaded, Autosave::new(pc, self.data, Vec::new(), write))
    }

    /// The names of the player's saves: numbers from the latest down, and then words.
    pub fn names(&self) -> Vec<String> {
        let files = self.data.names().unwrap_or_default();
        let name_in = |file: &String| {
            Some(file.strip_prefix(&self.prefix)?.strip_suffix(EXTENSION)?.to_owned())
        };
        let mut names: Vec<_> = files.iter().filter_map(name_in).collect();
        names.sort_by_key(|name| Reverse(name.parse::<u32>().ok()));
        names
    }

    /// The name that was typed, or else the next number.
    pub fn name_for(&self, typed: &str) -> String {
        Some(slug(typed)).filter(|name| !name.is_empty()).unwrap_or_else(|| {
            let highest = self.names().iter().filter_map(|name| name.parse::<u32>().ok()).max();
            (u64::from(highest.unwrap_or(0)) + 1).to_string()
        })
    }

    pub fn read(&self, name: &str) -> Result<World, Diagnostic> {
        let file = self.file_for(name);
        self.load(&file)?.ok_or_else(|| Diagnostic::new(file, "the file is missing"))
    }

    pub fn write(&self, name: &str, world: &World) -> Result<(), Diagnostic> {
        let file = self.file_for(name);
        self.load(&file).and_then(|_| self.data.write(&file, &write_save(self.game, world)))
    }

    fn file_for(&self, name: &str) -> String {
        format!("{}{name}{EXTENSION}", self.prefix)
    }

    fn load(&self, file: &str) -> Result<Option<World>, Diagnostic> {
        match self.data.load(file, FORMAT.limit, |bytes| read_save(self.game, bytes))? {
            Saved::Absent => Ok(None),
            Saved::Found(world) => Ok(Some(world)),
            Saved::SetAside(news) => Err(news),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{MAX_SLUG, slug};

    #[test]
    fn a_slug_is_safe_in_a_file_name() {
        assert_eq!(slug("../Café_2: The End!"), "cafe-2-the-end");
        assert_eq!(slug(&"æ".repeat(200)).len(), MAX_SLUG);
    }
}

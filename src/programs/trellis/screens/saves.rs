//! One game's saves in the data folder. Each failure is a sentence for the player.

use std::cmp::Reverse;

use crate::programs::trellis::files::{MAX_SAVE_BYTES, read_save, write_save};
use crate::programs::trellis::rules::Game;
use crate::programs::trellis::rules::world::World;
use crate::storage::{Folder, Saved};

const MAX_SLUG: usize = 80;
const EXTENSION: &str = ".sav";

pub struct Saves<'a> {
    data: &'a Folder,
    game: &'a Game,
    /// The file that keeps the player's place.
    place: String,
    /// What the names of the other saves begin with.
    prefix: String,
    /// False while the place file is one that could not be read, and so must be left alone.
    owns_place: bool,
    last_trouble: String,
}

/// `text` as lower-case ASCII words with hyphens between them.
pub fn slug(text: &str) -> String {
    let text = deunicode::deunicode(text).to_ascii_lowercase();
    let words = text.split(|character: char| !character.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    format!("{:.MAX_SLUG$}", words.join("-"))
}

impl<'a> Saves<'a> {
    pub fn new(data: &'a Folder, game: &'a Game) -> Self {
        // The underscore is in no slug, and keeps a game called CON from naming a device.
        let prefix = format!("{}_", slug(&game.title));
        let place = format!("{prefix}place.auto");
        Self { data, game, place, prefix, owns_place: true, last_trouble: String::new() }
    }

    /// Where the player left off, if anywhere.
    pub fn resume(&mut self) -> Result<Option<World>, String> {
        let resumed = self.data.contains(&self.place).then(|| self.read_file(&self.place));
        self.owns_place = matches!(resumed, Some(Ok(_))) || !self.data.contains(&self.place);
        resumed.transpose()
    }

    pub fn keep_place(&self, world: &World) -> Result<(), String> {
        if !self.owns_place {
            return Err(format!("Your place is not being kept: {} is in the way.", self.place));
        }
        self.write_file(&self.place, world)
    }

    /// Whether `trouble` differs from the last, so that a full disk is not told at every turn.
    pub fn is_news(&mut self, trouble: &str) -> bool {
        std::mem::replace(&mut self.last_trouble, trouble.into()) != trouble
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

    pub fn read(&self, name: &str) -> Result<World, String> {
        self.read_file(&self.file_for(name))
    }

    pub fn write(&self, name: &str, world: &World) -> Result<(), String> {
        let file = self.file_for(name);
        if self.data.contains(&file) {
            self.read_file(&file).map_err(|trouble| format!("Not saved. {trouble}"))?;
        }
        self.write_file(&file, world)
    }

    fn file_for(&self, name: &str) -> String {
        format!("{}{name}{EXTENSION}", self.prefix)
    }

    fn read_file(&self, file: &str) -> Result<World, String> {
        match self.data.load_saved(file, MAX_SAVE_BYTES, |bytes| read_save(self.game, bytes)) {
            Ok(Saved::Found(world)) => Ok(world),
            Ok(Saved::SetAside(news)) => Err(news),
            Ok(Saved::Absent) => Err(format!("There is no {}.", self.describe(file))),
            Err(fault) => Err(format!("Cannot use {}: {}.", self.describe(file), fault.cause)),
        }
    }

    fn write_file(&self, file: &str, world: &World) -> Result<(), String> {
        let unsaved = |cause: &str| format!("Not saved in {}: {cause}.", self.describe(file));
        let bytes = write_save(self.game, world);
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(unsaved("the script has made too much text"));
        }
        self.data.write(file, &bytes).map_err(|fault| unsaved(&fault.cause))
    }

    fn describe(&self, file: &str) -> String {
        self.data.describe(&self.data.path_of(file))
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

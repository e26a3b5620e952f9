//! A saved game: the original's `NAME.CHR`, and beside it our `NAME.SAV` with all the rest.

use serde::{Deserialize, Serialize};

use super::super::rules::dungeon::Ledger;
use super::super::rules::{Character, MOST_SILVER};
use super::record::format_character;
use crate::storage::{Diagnostic, Folder, JsonFormat, Unusable};

pub const EXTENSION: &str = ".CHR";
pub const SIDE_FORMAT: JsonFormat = JsonFormat { version: 1, limit: 16 << 20 };

/// A character, and the file that it is kept in.
#[derive(Clone, PartialEq)]
pub struct Lodger {
    pub file: String,
    pub character: Character,
    pub ledger: Ledger,
}

/// What `NAME.SAV` holds.
#[derive(Serialize, Deserialize)]
pub struct SideFile {
    pub purse: u32,
    pub ledger: Ledger,
}

impl SideFile {
    /// Its name, from that of the character's file.
    pub fn beside(file: &str) -> String {
        let has_extension = file.to_ascii_uppercase().ends_with(EXTENSION);
        format!("{}.SAV", if has_extension { &file[..file.len() - EXTENSION.len()] } else { file })
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Unusable> {
        let Self { purse, ledger } = SIDE_FORMAT.decode(bytes)?;
        Ok(Self { purse: purse.min(MOST_SILVER), ledger })
    }
}

impl Lodger {
    /// Writes what differs from `saved`, all at once, so that the two files always agree.
    pub fn write(&self, folder: &Folder, saved: Option<&Self>) -> Result<(), Diagnostic> {
        let (old, new) = (saved.map(Self::files), self.files());
        let changed = new.into_iter().filter(|file| !old.iter().flatten().any(|it| it == file));
        match &Vec::from_iter(changed)[..] {
            [(name, bytes)] => folder.write(name, bytes),
            files => folder.write_all(files),
        }
    }

    /// Renames the files of one who has been eaten, and returns the new name of the record.
    pub fn bury(mut self, folder: &Folder) -> Result<String, Diagnostic> {
        self.ledger.trip = None;
        let mut endings = [".eaten".into()].into_iter().chain((2..).map(|n| format!(".eaten-{n}")));
        let is_free = |ending: &String| !folder.contains(&format!("{}{ending}", self.file));
        let (ending, files) = (endings.find(is_free).unwrap_or_default(), self.files());
        folder.write_all(&files.clone().map(|(name, bytes)| (name + &ending, bytes)))?;
        files.iter().try_for_each(|(name, _)| folder.remove(name))?;
        Ok(self.file + &ending)
    }

    fn files(&self) -> [(String, Vec<u8>); 2] {
        let side = SideFile { purse: self.character.silver, ledger: self.ledger.clone() };
        [
            (self.file.clone(), format_character(&self.character).into()),
            (SideFile::beside(&self.file), SIDE_FORMAT.encode(&side)),
        ]
    }
}

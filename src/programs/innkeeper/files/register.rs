//! The folder of saved characters.

use super::super::rules::{Character, Name};
use super::record::{Record, format_character, parse_character};
use crate::pc::Pc;
use crate::storage::{Autosave, Diagnostic, Folder, Saved, Unusable, safe_file_name};

const EXTENSION: &str = ".CHR";
const LIMIT_BYTES: usize = 64 << 10;

/// The inn's register of guests, with a file for each.
pub struct Register(pub Folder);

/// A character, and the file that it is kept in.
#[derive(Clone, PartialEq)]
pub struct Lodger {
    pub file: String,
    pub character: Character,
}

/// A line of the register.
pub struct Guest {
    /// What to type to fetch the character.
    pub name: String,
    /// `None` if the file is damaged.
    pub level: Option<u8>,
}

impl Register {
    /// The file that a character of this name gets.
    pub fn file_for(name: &Name) -> String {
        safe_file_name(&name.to_string()) + EXTENSION
    }

    /// The file that the player means by a character's name, or by the file's.
    pub fn find(&self, typed: &str) -> Result<Option<String>, Diagnostic> {
        let files = self.0.names()?;
        let by_name = Name::new(typed).map(|name| Self::file_for(&name));
        // The whole of a long file name comes before the eleven letters kept of a character's.
        let meant = [Some(format!("{typed}{EXTENSION}")), by_name, Some(typed.into())];
        Ok(meant
            .iter()
            .flatten()
            .find_map(|meant| files.iter().find(|file| file.eq_ignore_ascii_case(meant)).cloned()))
    }

    pub fn read(&self, file: &str) -> Result<Record, Diagnostic> {
        let record = self.0.read(file, LIMIT_BYTES).and_then(|bytes| parse_character(&bytes));
        record.map_err(|fault| fault.in_file(file))
    }

    /// Who has the file that a new character wants. A damaged one is set aside.
    pub fn claim(&self, file: &str) -> Result<Saved<Record>, Diagnostic> {
        let damaged = |fault: Diagnostic| Unusable::Damaged(fault.to_string());
        self.0.load(file, LIMIT_BYTES, |bytes| parse_character(bytes).map_err(damaged))
    }

    /// Keeps the lodger saved, once there is one.
    pub fn autosave(&self, pc: &Pc) -> Autosave<Option<Lodger>> {
        Autosave::new(pc, &self.0, None, |folder, _, lodger: &Option<Lodger>| {
            let Some(Lodger { file, character }) = lodger else { return Ok(()) };
            folder.write(file, format_character(character).as_bytes())
        })
    }

    /// Where `file` is, for showing to the player.
    pub fn place_of(&self, file: &str) -> String {
        self.0.describe(&self.0.path_of(file))
    }

    /// Everyone saved, in alphabetical order.
    pub fn guests(&self) -> Result<Vec<Guest>, Diagnostic> {
        let mut guests: Vec<_> = self.0.names()?.iter().filter_map(|it| self.guest(it)).collect();
        guests.sort_by(|first, second| first.name.cmp(&second.name));
        Ok(guests)
    }

    fn guest(&self, file: &str) -> Option<Guest> {
        let capitals = file.to_ascii_uppercase();
        let stem = capitals.strip_suffix(EXTENSION)?;
        let character = self.read(file).ok().map(|record| record.character);
        let level = character.as_ref().map(|character| character.level.max(1));
        // A file that has been renamed answers to its new name.
        let name = character.and_then(|it| it.name).filter(|it| Self::file_for(it) == capitals);
        Some(Guest { name: name.map_or(stem.into(), |name| name.to_string()), level })
    }
}

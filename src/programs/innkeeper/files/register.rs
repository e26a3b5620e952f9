//! The folder of saved characters.

use super::super::rules::Name;
use super::lodger::{EXTENSION, Lodger, SIDE_FORMAT, SideFile};
use super::record::{Record, parse_character};
use crate::pc::Pc;
use crate::storage::{Autosave, Diagnostic, Folder, Saved, Unusable, safe_file_name};

const LIMIT_BYTES: usize = 64 << 10;

/// The inn's register of guests, with a file for each.
pub struct Register(pub Folder);

/// A line of the register.
pub struct Guest {
    /// What to type to fetch the character.
    pub name: String,
    /// `None` if the file is damaged.
    pub level: Option<u8>,
    pub is_in_dungeon: bool,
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
        Autosave::new(pc, &self.0, None, |folder, saved, lodger: &Option<Lodger>| {
            lodger.as_ref().map_or(Ok(()), |lodger| lodger.write(folder, saved.as_ref()))
        })
    }

    /// What is kept beside a character's `file`. If that is damaged, it is set aside.
    pub fn side_file(&self, file: &str) -> Result<Saved<SideFile>, Diagnostic> {
        self.0.load(&SideFile::beside(file), SIDE_FORMAT.limit, SideFile::parse)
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
        let side = self.0.read(&SideFile::beside(file), SIDE_FORMAT.limit).ok();
        let trip = side.and_then(|bytes| SideFile::parse(&bytes).ok()?.ledger.trip);
        let name = name.map_or(stem.into(), |name| name.to_string());
        Some(Guest { name, level, is_in_dungeon: level.is_some() && trip.is_some() })
    }
}

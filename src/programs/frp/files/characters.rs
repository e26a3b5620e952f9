//! CHRCTRS.CGU, with the notes and the names that belong to it.

pub mod names;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::notes::{MAX_NOTES_BYTES, Owner};
use super::read;
use crate::programs::frp::rules::character::{Character, Number, RECORD_BYTES};
use crate::storage::{Diagnostic, Folder};
use names::Names;

pub const FILE: &str = "CHRCTRS.CGU";
pub const MAX_CHARACTERS: usize = 9999;
/// The most characters that can be loaded.
pub const MAX_PARTY: usize = 25;

/// The characters and their notes. Clones share them, so a snapshot is cheap.
#[derive(Clone, PartialEq, Eq)]
pub struct Roster {
    pub names: Rc<Names>,
    characters: Rc<Vec<Character>>,
    /// The places of the loaded characters, the last loaded first.
    party: Vec<usize>,
    /// The notes that have been changed in this run. `None` stands for no file.
    notes: BTreeMap<Owner, Option<Rc<[u8]>>>,
}

/// Reads the records of CHRCTRS.CGU, whatever they hold.
pub fn parse(bytes: &[u8]) -> Result<Vec<Character>, Diagnostic> {
    let (records, rest) = bytes.as_chunks::<RECORD_BYTES>();
    // DOS's COPY leaves an end mark.
    let cause = if !matches!(rest, [] | b"\x1A") {
        format!("record {} has only {} of its {RECORD_BYTES} bytes", records.len() + 1, rest.len())
    } else if records.len() > MAX_CHARACTERS {
        format!("it holds {} characters, and the limit is {MAX_CHARACTERS}", records.len())
    } else {
        return Ok(records.iter().copied().map(Character).collect());
    };
    Err(Diagnostic::new(FILE, cause))
}

impl Roster {
    /// Reads and checks the characters and the names.
    pub fn load(folder: &Folder) -> Result<Self, Diagnostic> {
        let characters = parse(&read(folder, FILE)?)?;
        let loaded = (0..characters.len()).filter(|&index| characters[index].is_loaded());
        let mut party = Vec::from_iter(loaded.take(MAX_PARTY));
        party.reverse();
        let names = Names::parse(&read(folder, names::FILE)?)?;
        Ok(Self {
            names: names.into(),
            characters: characters.into(),
            party,
            notes: BTreeMap::new(),
        })
    }

    /// Every character, in the order of the file.
    pub fn characters(&self) -> &[Character] {
        &self.characters
    }

    pub fn characters_mut(&mut self) -> &mut [Character] {
        Rc::<Vec<_>>::make_mut(&mut self.characters)
    }

    /// The places of the loaded characters, the last loaded first.
    pub fn party(&self) -> &[usize] {
        &self.party
    }

    /// The name and armour class of each loaded character, in the same order.
    pub fn armor_classes(&self) -> Vec<(String, i32)> {
        let party = self.party.iter().map(|&index| &self.characters[index]);
        party.map(|member| (member.name(), member.get(Number::ARMOR_CLASS) as i32)).collect()
    }

    /// Puts a character in the party, or takes it out.
    pub fn set_loaded(&mut self, index: usize, loaded: bool) {
        self.characters_mut()[index].set_loaded(loaded);
        self.party.retain(|&member| member != index);
        if loaded {
            self.party.insert(0, index);
        }
    }

    /// Adds a character at the end, and returns its place.
    pub fn add(&mut self, character: Character) -> usize {
        Rc::make_mut(&mut self.characters).push(character);
        self.characters.len() - 1
    }

    /// Deletes a character and its notes. Later characters move up, and their notes with them.
    /// If any of those notes cannot be read, nothing changes.
    pub fn remove(&mut self, folder: &Folder, index: usize) -> Result<(), Diagnostic> {
        let mut owners = Vec::from_iter(self.notes.keys().copied());
        owners.extend(Owner::all_in(folder, str::to_owned)?);
        let affected = Owner::Character(index)..Owner::Character(self.characters.len());
        owners.retain(|owner| affected.contains(owner));
        let mut changes = BTreeMap::from_iter(owners.iter().map(|&owner| (owner, None)));
        for owner in owners {
            let notes = self.notes(folder, owner)?;
            if let Owner::Character(later) = owner
                && later > index
            {
                changes.insert(Owner::Character(later - 1), notes);
            }
        }
        self.notes.extend(changes);
        self.set_loaded(index, false);
        Rc::make_mut(&mut self.characters).remove(index);
        self.party.iter_mut().filter(|member| **member > index).for_each(|member| *member -= 1);
        Ok(())
    }

    /// The bytes of `owner`'s notes, if there are any.
    pub fn notes(&self, folder: &Folder, owner: Owner) -> Result<Option<Rc<[u8]>>, Diagnostic> {
        let file = owner.file();
        match self.notes.get(&owner) {
            Some(notes) => Ok(notes.clone()),
            None => folder
                .contains(&file)
                .then(|| folder.read(&file, MAX_NOTES_BYTES).map(Rc::from))
                .transpose(),
        }
    }

    pub fn set_notes(&mut self, owner: Owner, notes: Option<Rc<[u8]>>) {
        self.notes.insert(owner, notes);
    }

    /// Writes all that differs from the roster as `saved`, or none of it.
    pub fn save(&self, folder: &Folder, saved: &Self) -> Result<(), Diagnostic> {
        let changed =
            self.notes.iter().filter(|&(owner, notes)| saved.notes.get(owner) != Some(notes));
        // A file to remove is first emptied with the rest, which comes to the same.
        let mut files = Vec::from_iter(
            changed.clone().map(|(owner, notes)| (owner.file(), notes.clone().unwrap_or_default())),
        );
        if self.characters != saved.characters {
            files.push((FILE.into(), self.characters.iter().flat_map(|record| record.0).collect()));
        }
        folder.write_all(&files)?;
        let mut emptied = changed.filter(|(_, notes)| notes.is_none());
        emptied.try_for_each(|(owner, _)| folder.remove(&owner.file()))
    }
}

//! PARTY.NTS, and a character's `<record number>.NTS`.

use crate::storage::{Diagnostic, Folder, parse_number};

/// The 1989 notepad wrote at most 9,600 bytes.
pub const MAX_NOTES_BYTES: usize = 256 << 10;
const EXTENSION: &str = ".NTS";

/// Whose notes they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Party,
    /// By its place in the file, from 0.
    Character(usize),
}

impl Owner {
    /// Those who have notes in `folder`, in files that `renamed` gives the names of.
    pub fn all_in(
        folder: &Folder,
        renamed: impl Fn(&str) -> String,
    ) -> Result<Vec<Self>, Diagnostic> {
        let owner = |name: &String| {
            let record = parse_number::<usize>(name.split('.').next()?);
            let owner = record.and_then(|record| record.checked_sub(1));
            Some(owner.map_or(Self::Party, Self::Character))
                .filter(|owner| renamed(&owner.file()).eq_ignore_ascii_case(name))
        };
        Ok(folder.names()?.iter().filter_map(owner).collect())
    }

    /// The name of the file.
    pub fn file(self) -> String {
        match self {
            Self::Party => format!("PARTY{EXTENSION}"),
            Self::Character(index) => format!("{}{EXTENSION}", index + 1),
        }
    }
}

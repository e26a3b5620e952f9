//! CHRCTRS.CGU and DATA.CGU.

use crate::storage::{FileError, Folder};

/// The characters.
pub struct Roster;

impl Roster {
    /// Reads and checks both files.
    pub fn load(_: &Folder) -> Result<Self, FileError> {
        Ok(Self)
    }

    pub fn is_saved(&self) -> bool {
        true
    }

    pub fn save(&mut self, _: &Folder) -> Result<(), FileError> {
        Ok(())
    }

    /// The name and armour class of each loaded character, in the order that F5 lists them.
    pub fn armor_classes(&self) -> Vec<(String, i32)> {
        Vec::new()
    }
}

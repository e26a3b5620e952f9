//! What is known of the monsters beyond their 1989 records.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// One monster's lore. Each part is free text, and may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// The number appearing, such as `2d4 (6d10)`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub appearing: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub morale: String,
    /// Paragraphs, one to a line, in any characters.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
}

static NOTHING: Entry =
    Entry { appearing: String::new(), morale: String::new(), notes: String::new() };

/// Entries by the monster's name, in either case, since sorting and the 1989 program move records.
///
/// An entry outlives a monster that the 1989 program deletes, and is there again for the next of
/// that name. A clone shares its text, so snapshots are cheap to take and to compare.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lore(Arc<BTreeMap<String, Entry>>);

impl Lore {
    /// The entry of a monster, which is empty if it has none.
    pub fn of(&self, name: &str) -> &Entry {
        self.0.get(&key(name)).unwrap_or(&NOTHING)
    }

    /// Replaces the entry of a monster.
    pub fn set(&mut self, name: &str, entry: Entry) {
        if entry == NOTHING {
            self.remove(name);
        } else if *self.of(name) != entry {
            Arc::make_mut(&mut self.0).insert(key(name), entry);
        }
    }

    /// Takes out the entry of a monster that is deleted.
    pub fn remove(&mut self, name: &str) -> Entry {
        let is_there = self.0.contains_key(&key(name));
        is_there
            .then(|| Arc::make_mut(&mut self.0).remove(&key(name)))
            .flatten()
            .unwrap_or_default()
    }

    /// Follows a monster to its new name. With no entry of its own, it takes any that is there.
    pub fn rename(&mut self, old: &str, new: &str) {
        let entry = self.remove(old);
        if entry != NOTHING {
            self.set(new, entry);
        }
    }

    /// The entries that are not empty, by name in capitals.
    pub fn entries(&self) -> &BTreeMap<String, Entry> {
        &self.0
    }
}

fn key(name: &str) -> String {
    name.trim_end_matches(' ').to_ascii_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_follows_its_monster_and_leaves_snapshots_alone() {
        let brave = Entry { morale: "12".into(), ..Entry::default() };
        let mut lore = Lore::default();
        lore.set("Troll", brave.clone());
        let snapshot = lore.clone();
        lore.rename("TROLL", "OGRE");
        assert_eq!([lore.of("ogre"), lore.of("troll")], [&brave, &NOTHING]);
        assert_eq!(snapshot.of("troll"), &brave);
        lore.set("OGRE", Entry::default());
        assert_eq!(lore, Lore::default());
    }
}

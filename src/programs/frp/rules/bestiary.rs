//! All the monsters, and the ten encounter indexes that point at them.

use std::sync::Arc;

use super::dice::one_of;
use super::monster::Monster;
use crate::pc::Random;

/// The most monsters that the 1989 program can address.
pub const MAX_MONSTERS: usize = 2978;
/// The number of encounter areas.
pub const AREAS: usize = 10;
/// An index has an entry for each face of a percentile die.
pub const INDEX_LENGTH: usize = 100;
const MAX_NEAR_MATCHES: usize = 24;

/// The monsters of one area, as positions in the bestiary, from 0.
pub type Index = [usize; INDEX_LENGTH];

/// Why the bestiary cannot be changed so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the monster file is full: it holds {MAX_MONSTERS}")]
    Full,
    #[error("the last monster cannot be deleted")]
    LastMonster,
}

/// At least one monster, and indexes whose every entry points at one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bestiary {
    /// Shared with clones, so that a snapshot is cheap to take and to compare.
    monsters: Arc<Vec<Monster>>,
    /// By the digit in the file's name.
    indexes: [Index; AREAS],
}

impl Bestiary {
    /// The caller has checked that each entry points at a monster.
    pub(in crate::programs::frp) fn new(monsters: Vec<Monster>, indexes: [Index; AREAS]) -> Self {
        Self { monsters: monsters.into(), indexes }
    }

    /// The monsters, in the order of the file.
    pub fn monsters(&self) -> &[Monster] {
        &self.monsters
    }

    /// The indexes, by the digit in their file's name.
    pub fn indexes(&self) -> &[Index; AREAS] {
        &self.indexes
    }

    /// An index, whose entries must stay positions in this bestiary.
    pub fn entries_mut(&mut self, digit: usize) -> &mut Index {
        &mut self.indexes[digit]
    }

    /// Rolls a monster on an index.
    pub fn encounter(&self, digit: usize, random: &mut Random) -> Monster {
        self.monsters[*one_of(&self.indexes[digit], random)]
    }

    /// The position of the monster with this name, in either case.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.name().eq_ignore_ascii_case(name))
    }

    /// The positions of the monsters whose names sound like `entry`, or like its start. If no
    /// name starts as `entry` does, those with a later word that does come first.
    pub fn near_matches(&self, entry: &str) -> Vec<usize> {
        let entry = entry.to_ascii_uppercase();
        let wanted = sound_code(&entry);
        let is_near = |name: String| {
            let code = sound_code(&name);
            code == wanted
                || code.starts_with(&wanted) && name.chars().next() == entry.chars().next()
        };
        let positions = 0..self.monsters.len();
        let name = |position: usize| self.monsters[position].name();
        let mut near =
            Vec::from_iter(positions.clone().filter(|&it| has_later_word(&name(it), &entry)));
        if positions.clone().any(|position| name(position).starts_with(&entry)) {
            near.clear();
        }
        let alike = Vec::from_iter(positions.filter(|it| is_near(name(*it)) && !near.contains(it)));
        near.into_iter().chain(alike).take(MAX_NEAR_MATCHES).collect()
    }

    /// Puts a monster at the end. The caller sees to it that its name is new.
    pub fn push(&mut self, monster: Monster) -> Result<(), Refusal> {
        if self.monsters.len() >= MAX_MONSTERS {
            return Err(Refusal::Full);
        }
        Arc::make_mut(&mut self.monsters).push(monster);
        Ok(())
    }

    /// Replaces the monster at `position`. Indexes go on pointing at it.
    pub fn replace(&mut self, position: usize, monster: Monster) {
        Arc::make_mut(&mut self.monsters)[position] = monster;
    }

    /// Deletes a monster. Entries that pointed at it point at the first record.
    pub fn remove(&mut self, position: usize) -> Result<(), Refusal> {
        if self.monsters.len() == 1 {
            return Err(Refusal::LastMonster);
        }
        Arc::make_mut(&mut self.monsters).remove(position);
        self.renumber(|old| if old == position { 0 } else { old - usize::from(old > position) });
        Ok(())
    }

    /// The positions of the monsters in the order of their names.
    pub fn alphabetical(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.monsters.len()).collect();
        order.sort_by_key(|&position| self.monsters[position].sort_key());
        order
    }

    /// Sorts the monsters by name. Each index entry follows its monster.
    pub fn sort(&mut self) {
        let order = self.alphabetical();
        let mut moved_to = vec![0; order.len()];
        order.iter().enumerate().for_each(|(new, &old)| moved_to[old] = new);
        self.monsters = Arc::new(order.iter().map(|&old| self.monsters[old]).collect());
        self.renumber(|old| moved_to[old]);
    }

    fn renumber(&mut self, new_position: impl Fn(usize) -> usize) {
        self.indexes.as_flattened_mut().iter_mut().for_each(|entry| *entry = new_position(*entry));
    }
}

/// Whether a word of `name` after its first starts with `start`.
pub fn has_later_word(name: &str, start: &str) -> bool {
    name.match_indices([' ', '-', ',', '(', '/']).any(|(gap, _)| name[gap + 1..].starts_with(start))
}

/// Soundex with the first letter coded like the rest, no padding and no limit on length.
fn sound_code(name: &str) -> Vec<u8> {
    const DIGITS: &[u8; 26] = b"01230120022455012623010202";
    let digit = |letter: u8| match letter.to_ascii_uppercase() {
        letter @ b'A'..=b'Z' => DIGITS[usize::from(letter - b'A')],
        _ => b'0',
    };
    let mut code: Vec<u8> = name.bytes().map(digit).collect();
    code.dedup();
    code.retain(|&digit| digit != b'0');
    code
}

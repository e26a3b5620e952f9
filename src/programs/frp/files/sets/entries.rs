//! Keeping the areas' entries on their monsters, when only some of the eleven files are copied.

use std::collections::HashMap;

use super::{Bundle, Set};
use crate::programs::frp::files::monsters::{self, index_file, parse_index};
use crate::programs::frp::rules::bestiary::AREAS;
use crate::programs::frp::rules::monster::Monster;
use crate::storage::Folder;

impl Bundle {
    /// Renumbers each index that this copy would part from its monster file, so that its entries
    /// name the same monsters. Returns how many name one that is not there, and so the first.
    pub fn keep_entries(&mut self, from: (&Folder, Set), to: (&Folder, Set)) -> usize {
        let read = |(folder, set): (&Folder, Set), file: &str| set.read(folder, file).ok();
        let monsters_of = |side| monsters::parse(&read(side, monsters::FILE)?).ok();
        let has_monsters = self.has(monsters::FILE);
        let (parted, joined) = if has_monsters { (to, from) } else { (from, to) };
        let (Some(old), Some(new)) = (monsters_of(parted), monsters_of(joined)) else { return 0 };
        let records: HashMap<_, _> = new
            .iter()
            .map(Monster::sort_key)
            .enumerate()
            .rev()
            .map(|(at, name)| (name, at))
            .collect();
        let mut lost = 0;
        for (digit, file) in (0..AREAS).map(|digit| (digit, index_file(digit))) {
            let index = read(parted, &file).and_then(|it| parse_index(digit, &it, old.len()).ok());
            if let Some(index) = index.filter(|_| self.has(&file) != has_monsters && old != new) {
                let index = index.map(|entry| records.get(old[entry].sort_key()).copied());
                lost += index.iter().filter(|entry| entry.is_none()).count();
                let lines = index.map(|entry| format!(" {} \r\n", entry.unwrap_or(0) + 1));
                self.0.retain(|(name, _)| *name != file);
                self.0.push((file, lines.concat().into()));
            }
        }
        lost
    }
}

//! The positions that are worth going back to.
//!
//! Positions are sorted into levels by the goals achieved. Within a level, a position is kept for
//! as long as it is the best one with some feature, such as a boulder in a certain cell or a
//! diamond still in place. That keeps a poor position alive when it alone has avoided some trap.

use std::collections::BinaryHeap;

use super::trails::Trail;
use crate::programs::wanderer::rules::Game;

/// A kept position.
pub struct Entry {
    pub game: Game,
    pub trail: Trail,
    score: i64,
    /// The features for which this is the best position.
    records: usize,
}

struct Level {
    /// For each feature, the best score and the entry that has it.
    records: Vec<(i64, Option<u32>)>,
    /// The entries by score, less a charge for each time that they have been picked.
    queue: BinaryHeap<(i64, u32)>,
}

/// The best position for each feature, on each level.
pub struct Archive {
    features: usize,
    levels: Vec<Level>,
    entries: Vec<Option<Box<Entry>>>,
}

impl Archive {
    /// An archive for features that are numbered below `features`.
    pub fn new(features: usize) -> Self {
        Self { features, levels: Vec::new(), entries: Vec::new() }
    }

    pub fn levels(&self) -> usize {
        self.levels.len()
    }

    /// How many positions have ever been kept.
    pub fn admitted(&self) -> usize {
        self.entries.len()
    }

    /// Keeps `game` if it sets a record for any of its `features`, and only then asks for its trail.
    pub fn offer(
        &mut self,
        game: &Game,
        (level, score): (usize, i64),
        features: &[usize],
        trail: impl FnOnce() -> Trail,
    ) -> Option<Trail> {
        while self.levels.len() <= level {
            let records = vec![(i64::MIN, None); self.features];
            self.levels.push(Level { records, queue: BinaryHeap::new() });
        }
        let (level, index) = (&mut self.levels[level], self.entries.len() as u32);
        let mut records = 0;
        for &feature in features {
            let record = &mut level.records[feature];
            if score > record.0 {
                records += 1;
                if let (_, Some(holder)) = std::mem::replace(record, (score, Some(index))) {
                    self.entries[holder as usize].take_if(|entry| {
                        entry.records -= 1;
                        entry.records == 0
                    });
                }
            }
        }
        let trail = (records > 0).then(trail)?;
        self.entries.push(Some(Box::new(Entry { game: game.clone(), trail, score, records })));
        level.queue.push((score, index));
        Some(trail)
    }

    /// The most promising position on `level`, which `charge` makes less so for next time.
    pub fn pick(&mut self, level: usize, charge: i64) -> Option<&Entry> {
        let queue = &mut self.levels[level].queue;
        loop {
            let (priority, index) = queue.pop()?;
            if let Some(entry) = &self.entries[index as usize] {
                queue.push((priority - charge, index));
                return Some(entry);
            }
        }
    }

    /// The best position on the highest level.
    pub fn champion(&self) -> Option<&Entry> {
        let queue = self.levels.last()?.queue.iter();
        let entries = queue.filter_map(|&(_, index)| self.entries[index as usize].as_deref());
        entries.max_by_key(|entry| (entry.game.diamonds_found(), entry.score))
    }
}

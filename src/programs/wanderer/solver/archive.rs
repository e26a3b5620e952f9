//! The positions that are worth going back to.
//!
//! Positions are sorted into levels by the goals achieved. Within a level, a position is kept for
//! as long as it is the best one with some feature, such as a boulder in a certain cell or a
//! diamond still in place. That keeps a poor position alive when it alone has avoided some trap.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

struct Entry<Item> {
    item: Item,
    /// The features for which this is the best.
    records: usize,
}

struct Level {
    /// For each feature, the best score and the entry that has it.
    records: Vec<(i32, u32)>,
    /// The entries by score, less a charge for each time that they have been picked.
    queue: BinaryHeap<(i32, u32)>,
}

/// An item that is new only as a whole pattern waits for those that are new in some one feature.
const PATTERN_HANDICAP: i32 = 1500;
const NO_RECORD: (i32, u32) = (i32::MIN, u32::MAX);

/// The best item for each feature, on each level.
pub struct Archive<Item> {
    features: usize,
    levels: Vec<Level>,
    /// The records for whole patterns, of which there are too many for a table.
    patterns: FxHashMap<(usize, u32), (i32, u32)>,
    entries: Vec<Option<Box<Entry<Item>>>>,
}

impl<Item> Archive<Item> {
    /// An archive for features that are numbered below `features`.
    pub fn new(features: usize) -> Self {
        Self { features, levels: Vec::new(), patterns: FxHashMap::default(), entries: Vec::new() }
    }

    pub fn levels(&self) -> usize {
        self.levels.len()
    }

    /// How many items have ever been kept.
    pub fn admitted(&self) -> usize {
        self.entries.len()
    }

    /// Makes and keeps an item if `score` is a record for any of `features`, or for `pattern`.
    pub fn offer(
        &mut self,
        (level, score): (usize, i32),
        features: &[u16],
        pattern: Option<u32>,
        item: impl FnOnce() -> Item,
    ) {
        while self.levels.len() <= level {
            self.levels.push(Level { records: Vec::new(), queue: BinaryHeap::new() });
        }
        let Self { levels, patterns, entries, .. } = self;
        let (Level { records: table, queue }, index) = (&mut levels[level], entries.len() as u32);
        table.resize(self.features, NO_RECORD);
        let mut contest = |record: &mut (i32, u32)| {
            let is_record = score > record.0;
            if is_record {
                let (_, holder) = std::mem::replace(record, (score, index));
                if let Some(holder) = entries.get_mut(holder as usize) {
                    holder.take_if(|entry| {
                        entry.records -= 1;
                        entry.records == 0
                    });
                }
            }
            usize::from(is_record)
        };
        let (mut records, mut priority) = (0, score);
        features.iter().for_each(|&feature| records += contest(&mut table[usize::from(feature)]));
        if let Some(pattern) = pattern {
            priority -= if records == 0 { PATTERN_HANDICAP } else { 0 };
            records += contest(patterns.entry((level, pattern)).or_insert(NO_RECORD));
        }
        if records > 0 {
            entries.push(Some(Box::new(Entry { item: item(), records })));
            queue.push((priority, index));
        }
    }

    /// The most promising item on `level`, which `charge` makes less so for next time.
    pub fn pick(&mut self, level: usize, charge: i32) -> Option<&Item> {
        let queue = &mut self.levels[level].queue;
        loop {
            let (priority, index) = queue.pop()?;
            if let Some(entry) = &self.entries[index as usize] {
                queue.push((priority.saturating_sub(charge), index));
                return Some(&entry.item);
            }
        }
    }
}

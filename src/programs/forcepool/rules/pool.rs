//! A force pool, and the edits that keep it consistent.

use std::fmt;

use super::{CounterSet, Nation, Unit};

/// The most counters on one line.
pub const MAX_COUNT: u32 = 999;
/// The highest declared total.
pub const MAX_FACTORS: u32 = 99_999;
/// The most unit lines in one stage.
pub const MAX_LINES: u32 = 99;
/// The most later sets.
pub const MAX_SETS: u32 = 99;

const FIRST_YEAR: u32 = 1939;
const SEASONS: [&str; 4] = ["Spring", "Summer", "Fall", "Winter"];

/// Seasons since spring 1939. It prints as `Fall 1939`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn(pub u32);

impl Turn {
    /// Winter 1963, long after any game has ended.
    pub const LAST: Self = Self(99);
}

impl fmt::Display for Turn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seasons = SEASONS.len() as u32;
        let season = SEASONS[(self.0 % seasons) as usize];
        write!(formatter, "{season} {}", FIRST_YEAR + self.0 / seasons)
    }
}

/// When a stage's units join the pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    /// They are set up at the start.
    Initial,
    /// They may be built from the start.
    Allowable,
    /// They may be built from this turn.
    Later(Turn),
}

/// Totals of strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Factors {
    /// In air counters.
    pub air: u32,
    /// In naval counters.
    pub naval: u32,
}

/// Some counters of one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    /// The type.
    pub unit: Unit,
    /// How many.
    pub count: u32,
    /// The line that it was read from.
    pub line: Option<usize>,
}

/// The initial builds, the allowable builds, or one later set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Which of those it is.
    pub entry: Entry,
    /// The totals that the file gives for this stage and all before it.
    pub declared: Factors,
    /// Its units.
    pub builds: Vec<Build>,
    /// The line that its header was read from.
    pub line: Option<usize>,
}

/// One nation's forces in one scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    /// Whose they are.
    pub nation: Nation,
    /// The counters that they use. Every unit in the pool is one of these.
    pub counters: CounterSet,
    /// The initial builds, the allowable builds, and then the later sets.
    pub stages: Vec<Stage>,
    /// The line that the nation was read from.
    pub line: usize,
}

impl Pool {
    /// The later sets.
    pub fn later_sets(&self) -> impl Iterator<Item = (Turn, &Stage)> {
        self.stages.iter().filter_map(|stage| match stage.entry {
            Entry::Later(turn) => Some((turn, stage)),
            _ => None,
        })
    }

    /// For each stage, the factors on its counters and on those of all before it.
    pub fn counted(&self) -> Vec<Factors> {
        let add = |total: &mut Factors, stage: &Stage| {
            for added in stage.builds.iter().map(|build| build.unit.factors(build.count)) {
                total.air += added.air;
                total.naval += added.naval;
            }
            Some(*total)
        };
        self.stages.iter().scan(Factors::default(), add).collect()
    }

    /// Makes `change`, which may add and remove stages. A declared total that matched the
    /// counters still does; one that differed was its author's choice, and stays.
    pub fn edit(&mut self, change: impl FnOnce(&mut Vec<Stage>)) {
        const FOLLOWS_THE_COUNTERS: u32 = u32::MAX;
        self.each_total(|declared, counted| {
            if *declared == counted.min(MAX_FACTORS) {
                *declared = FOLLOWS_THE_COUNTERS;
            }
        });
        change(&mut self.stages);
        self.each_total(|declared, counted| {
            if *declared == FOLLOWS_THE_COUNTERS {
                *declared = counted.min(MAX_FACTORS);
            }
        });
    }

    /// Adds an empty set in order of turn, with the totals of the stage before. Returns its place.
    pub fn add_set(&mut self, turn: Turn) -> usize {
        let entry = Entry::Later(turn);
        let before = self.stages.iter().rposition(|stage| stage.entry <= entry).unwrap_or_default();
        let declared = self.stages[before].declared;
        self.stages.insert(before + 1, Stage { entry, declared, builds: Vec::new(), line: None });
        before + 1
    }

    /// Gives the set at `index` another turn, and puts the sets in order. Returns its new place.
    pub fn move_set(&mut self, index: usize, turn: Turn) -> usize {
        let (entry, mut place) = (Entry::Later(turn), index);
        self.edit(|stages| {
            let stage = Stage { entry, ..stages.remove(index) };
            stages.sort_by_key(|stage| stage.entry);
            place = stages.partition_point(|stage| stage.entry <= entry);
            stages.insert(place, stage);
        });
        place
    }

    /// Moves the same units to other counters, or names a unit that those lack.
    pub fn change_counters(&mut self, counters: CounterSet) -> Result<(), Unit> {
        let mut units = self.stages.iter().flat_map(|stage| &stage.builds).map(|build| build.unit);
        if let Some(lacking) = units.find(|&unit| counters.number_of(unit).is_none()) {
            return Err(lacking);
        }
        self.counters = counters;
        Ok(())
    }

    fn each_total(&mut self, change: impl Fn(&mut u32, u32)) {
        for (counted, stage) in self.counted().into_iter().zip(&mut self.stages) {
            change(&mut stage.declared.air, counted.air);
            change(&mut stage.declared.naval, counted.naval);
        }
    }
}

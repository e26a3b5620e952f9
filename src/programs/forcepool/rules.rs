//! Nations, counters, and what a force pool holds.

mod counters;
mod nation;
mod pool;
mod review;

pub use counters::{CounterSet, Unit};
pub use nation::Nation;
pub use pool::{
    Build, Entry, Factors, MAX_COUNT, MAX_FACTORS, MAX_LINES, MAX_SETS, Pool, Stage, Turn,
};

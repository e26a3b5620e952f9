//! The dungeon, by the rules of the 1980 TRS-80 program with its faults mended.

mod command;
mod delve;
mod event;
mod exploring;
mod fighting;
mod finding;
mod guide;
mod ledger;
mod level;
mod monsters;
mod place;
mod stock;
mod trip;
mod turn;

pub use command::{Command, Stroke};
pub use delve::Delve;
pub use event::Event;
pub use finding::GRASP;
pub use guide::Goal;
pub use ledger::Ledger;
pub use level::{
    Charm, Effect, Hue, Level, Monster, Peril, Room, Side, SideKind, Trap, Treasure, WALL,
};
pub use monsters::REACH;
pub use place::{Facing, Place, Region};
pub use stock::{Contents, Placed, Stock};
pub use trip::{Fate, Foe, Outcome, Trip};
pub use turn::TRAP_RANGE;

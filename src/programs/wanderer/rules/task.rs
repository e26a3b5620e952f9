//! What is left to do of a chain reaction.

use super::{Move, Place};

/// A disturbance whose movers are taking their turns.
#[derive(Clone, Copy)]
pub(super) struct Disturbance {
    pub centre: Place,
    /// The side of the centre on which each mover would land, `Wait` being the centre itself.
    /// These plans are not revised when an earlier mover changes the board.
    pub sides: [Option<Move>; 4],
    /// The mover whose turn it is.
    pub mover: u8,
    pub hit_before: bool,
}

/// The rest of a step of a chain reaction, put off until the steps that it caused are done.
#[derive(Clone, Copy)]
pub(super) enum Task {
    Disturb(Place),
    /// Disturb a thingy's neighbour if it is empty.
    Relay(Place),
    /// Forget the hits of a thingy's relays, and go on to disturb its own cell.
    EndRelays {
        centre: Place,
        hit_before: bool,
    },
    /// Disturb the cells of a wake, less the first `done`.
    Wake {
        vacated: Place,
        direction: Move,
        done: u8,
    },
    /// A mover has stopped: run the wake of the cell that it started from.
    Settle(Disturbance),
    /// See whether the mover struck the player, and if not go on to the next.
    Strike(Disturbance),
    /// Clear the block around a bomb, less the first `done` cells.
    Blast {
        bomb: Place,
        done: u8,
        hit_before: bool,
    },
    /// Empty the cell of a bomb that another set off, whatever its aftershocks have left there.
    Clear(Place),
    /// Add the hits from before a blast to those of its aftershocks.
    EndBlast {
        hit_before: bool,
    },
}

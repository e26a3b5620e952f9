//! What a turn reports as it goes, for a front end to animate.

use super::Tile;
use crate::video::Position;

/// One thing that happens in a turn. Applying every `Changed` in order gives the new board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A cell of the board now holds this tile.
    Changed(Position, Tile),
    /// The player has stepped here, and has yet to disturb anything.
    Walked(Position),
    /// The player has arrived here by teleport, and has yet to disturb anything.
    Teleported(Position),
    /// The player is about to step onto this dirt, diamond or capsule.
    Took(Tile),
    /// The player is about to push this.
    Pushed(Tile),
    /// The player's step came to nothing.
    Blocked,
    /// The player has died by stepping towards this cell. The board does not change.
    FatalStep(Position),
    /// This boulder, arrow or balloon has moved one cell: a frame of the animation.
    Advanced(Tile),
    /// A bomb here is exploding. The changes to the cells around it follow.
    Blast(Position),
    /// A big monster has been destroyed.
    MonsterKilled,
    /// The player's action and the clock are done, and the monsters move next.
    MonstersTurn {
        /// Whether the player has survived so far.
        alive: bool,
    },
    /// A baby has been caught in the cage here.
    Caged(Position),
}

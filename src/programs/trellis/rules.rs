//! A game, and what typed commands do to it.

mod actions;
pub(super) mod code;
mod interpreter;
mod play;
mod story;
mod understanding;
pub(super) mod vocabulary;
pub(super) mod world;

use rustc_hash::FxHashSet;

pub use play::{Ending, Play, Request};
pub use story::{Passage, Voice};

/// An adventure as its author wrote it. Playing does not change it.
#[derive(Debug, Default)]
pub struct Game {
    pub(super) title: String,
    pub(super) introduction: Vec<String>,
    pub(super) world: world::World,
    pub(super) vocabulary: vocabulary::Vocabulary,
    pub(super) script: code::Script,
    pub(super) object_names: FxHashSet<String>,
    /// The line of the Rooms file that holds each room's exits.
    pub(super) exit_lines: Vec<usize>,
}

impl Game {
    pub(super) fn exit_line(&self, room: i32) -> usize {
        self.exit_lines[room as usize - 1]
    }
}

//! Every screen of a run, kept as the changes from one to the next.

use std::time::Duration;

use crate::Error;
use crate::pc::Display;
use crate::video::{Card, Monitor, Position, Tube};

const MAX_BYTES: usize = 256 << 20;

/// Video memory is compared and kept in blocks of this size.
const BLOCK_BYTES: usize = 32;

type Block = [u8; BLOCK_BYTES];

/// The screens of a run that stayed while time passed, and its last.
#[derive(Clone, Debug, Default)]
pub(super) struct Film {
    shots: Vec<Shot>,
    latest: Option<(Card, (Monitor, Tube))>,
    bytes: usize,
}

/// One new screen.
#[derive(Clone, Debug)]
pub(super) struct Shot {
    pub time: Duration,
    pub screen: (Monitor, Tube),
    change: Change,
}

#[derive(Clone, Debug)]
enum Change {
    /// The usual change: to memory and to the cursor's place alone.
    Text {
        blocks: Box<[(u16, Block)]>,
        cursor: Option<Position>,
    },
    Card(Box<Card>),
}

impl Film {
    /// Notes what is on the screen from `time` on.
    pub fn shoot(&mut self, time: Duration, card: &Card, display: Display) -> Result<(), Error> {
        let screen = (display.monitor, display.tube);
        let text_change = match &mut self.latest {
            Some((old, old_screen)) if old == card && *old_screen == screen => return Ok(()),
            Some((old, _)) => {
                let change = Change::of_text(old, card);
                change.apply(old);
                (old == card).then_some(change)
            }
            None => None,
        };
        let change = text_change.unwrap_or_else(|| Change::Card(Box::new(card.clone())));
        self.bytes += size_of::<Shot>() + change.bytes();
        if self.bytes > MAX_BYTES {
            let limit = MAX_BYTES >> 20;
            return Err(
                format!("the screen changes by more than a GIF's limit of {limit} MiB").into()
            );
        }
        self.shots.push(Shot { time, screen, change });
        self.latest = Some((card.clone(), screen));
        Ok(())
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }
}

impl Shot {
    /// Turns the screen before this one into this one.
    pub fn apply(&self, card: &mut Card) {
        self.change.apply(card);
    }
}

impl Change {
    fn of_text(old: &Card, new: &Card) -> Self {
        let pairs = old.memory().as_chunks().0.iter().zip(new.memory().as_chunks().0);
        let changed = (0..).zip(pairs).filter(|(_, (old, new))| old != new);
        let blocks = changed.map(|(index, (_, &new))| (index, new)).collect();
        Self::Text { blocks, cursor: new.cursor() }
    }

    fn apply(&self, card: &mut Card) {
        match self {
            Self::Card(new) => card.clone_from(new),
            Self::Text { blocks, cursor } => {
                let memory = card.memory_mut().as_chunks_mut().0;
                blocks.iter().for_each(|&(index, block)| memory[usize::from(index)] = block);
                if let Some(cursor) = *cursor {
                    card.move_cursor(cursor);
                }
            }
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Text { blocks, .. } => size_of_val(&**blocks),
            Self::Card(card) => card.bytes(),
        }
    }
}

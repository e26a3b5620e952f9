//! How the player likes to play.

use serde::{Deserialize, Serialize};

/// A way to show the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// The whole board, two columns to a cell.
    #[default]
    Wide,
    /// The original's large tiles around the player.
    Zoomed,
    /// The original's full map, a character to a cell.
    Map,
}

impl View {
    /// The next of the three, in turn.
    pub fn next(self) -> Self {
        match self {
            Self::Wide => Self::Zoomed,
            Self::Zoomed => Self::Map,
            Self::Map => Self::Wide,
        }
    }

    /// Where the original's key for the map leads.
    pub fn map_switched(self) -> Self {
        if self == Self::Map { Self::Zoomed } else { Self::Map }
    }
}

/// The view and the sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "AnyVersion")]
pub struct Preferences {
    /// How the board is shown in play.
    pub view: View,
    /// Whether the tones are off.
    pub silent: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum AnyVersion {
    Two { view: View, silent: bool },
    One { full_map: bool, silent: bool },
}

impl From<AnyVersion> for Preferences {
    fn from(saved: AnyVersion) -> Self {
        match saved {
            AnyVersion::Two { view, silent } => Self { view, silent },
            // The map was a choice, and the zoomed view only the default.
            AnyVersion::One { full_map, silent } => {
                Self { view: if full_map { View::Map } else { View::default() }, silent }
            }
        }
    }
}

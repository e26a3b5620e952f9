//! The hardware that the user chooses.

use serde::{Deserialize, Serialize};

use crate::video::{Adapter, Monitor};

/// A card, its font jumper and the monitor on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Display {
    /// The card.
    pub adapter: Adapter,
    /// The monitor.
    pub monitor: Monitor,
    /// Whether a CGA uses its thin font.
    pub thin_font: bool,
}

//! The hardware that the user chooses.

use serde::{Deserialize, Serialize};

use crate::video::{Adapter, Monitor, Tube};

/// A card, its font jumper, the monitor on it, and the effects that are asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Display {
    /// The card.
    pub adapter: Adapter,
    /// The monitor.
    pub monitor: Monitor,
    /// Whether a CGA uses its thin font.
    pub thin_font: bool,
    /// Whether drawing makes snow on a CGA.
    #[serde(skip_serializing_if = "is_default")]
    pub snow: bool,
    /// Whether pictures have the look of the monitor's tube.
    #[serde(skip_serializing_if = "is_default")]
    pub tube: Tube,
}

/// An effect that is off is left out, so that a file without effects is still of version 1.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

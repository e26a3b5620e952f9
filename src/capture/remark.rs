//! Things that a run did differently from what its script or program said.

use std::fmt;

use crate::pc::Key;
use crate::video::{char_of_glyph, nearest_glyph};

/// Something that a screenshot cannot show, and that makes a [`Golden`](super::Golden) fail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// These keys and clicks, as a script writes them, were never read.
    UnreadKeys(String),
    /// The PC has no such key as the script names, so it was given this one.
    ChangedKey(String, Key),
    /// The font lacks this character, so another was drawn in its place.
    StandIn(char),
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnreadKeys(keys) => write!(
                formatter,
                "the program never read {keys:.60}; if that is meant, add <Allow unread-keys> to the script"
            ),
            Self::ChangedKey(written, typed) => {
                write!(formatter, "the PC has no key {written}, so it got {typed}; write that")
            }
            Self::StandIn(wanted) => write!(
                formatter,
                "the font has no {wanted} (U+{:04X}), so {} was drawn; if that is meant, add <Allow stand-ins> to the script, or with no script use Golden::ignoring_remarks",
                u32::from(*wanted),
                char_of_glyph(nearest_glyph(*wanted))
            ),
        }
    }
}

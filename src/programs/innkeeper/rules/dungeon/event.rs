//! What a turn has to tell.

use super::level::Effect;
use super::trip::Fate;

/// Monsters, traps and treasures are given by their types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    TooTired,
    TooFar,
    Swish,
    Crunch {
        harm: i32,
    },
    ArrowMissed,
    ArrowHit {
        harm: i32,
    },
    NoBow,
    NoneLeft,
    Missed,
    ShieldHit {
        harm: i32,
    },
    Struck {
        harm: i32,
    },
    Chill,
    Slain {
        monster: usize,
        experience: u32,
    },
    /// It was in the room when she came.
    Met(usize),
    Appears(usize),
    AnotherAppears,
    PassBy,
    Unheeded,
    Entered,
    Opened,
    NoDoor,
    Nothing,
    SecretDoor,
    TrapFound(usize),
    Heard(usize),
    Sprung(usize),
    Healed(i32),
    CannotGrab,
    Grabbed(usize),
    /// What a treasure did, with how many elixirs or arrows it gave.
    Gained(Effect, i32),
    SwordGlows,
    Dropped {
        treasure: usize,
        is_gone: bool,
    },
    Died(Fate),
}

impl Event {
    /// What the original printed, less names and numbers.
    pub fn words(self) -> Option<&'static str> {
        Some(match self {
            Self::TooTired => "TOO TIRED",
            Self::TooFar => "TOO FAR TO HIT",
            Self::Swish => "SWISH!",
            Self::Crunch { .. } => "CRUNCH!",
            Self::ArrowMissed => "SSWHT!",
            Self::ArrowHit { .. } => "THWUNK!",
            Self::NoBow => "NO BOW",
            Self::NoneLeft => "NONE LEFT",
            Self::Missed => "IT MISSED!",
            Self::ShieldHit { .. } => "SHIELD HIT!",
            Self::Struck { .. } => "STRUCK THEE!",
            Self::Chill => "A CHILL",
            Self::Slain { .. } => "MONSTER SLAIN!",
            Self::Appears(_) => "APPEARS",
            Self::AnotherAppears => "ANOTHER APPEARS",
            Self::PassBy => "PASS BY",
            Self::Nothing => "NOTHING",
            Self::SecretDoor => "A SECRET DOOR!",
            Self::Sprung(_) => "TRAP",
            Self::CannotGrab => "YOU CAN'T",
            Self::Grabbed(_) => "TREASURE #",
            Self::SwordGlows => "THE SWORD GLOWS",
            Self::Died(_) => "THOU ART SLAIN!",
            _ => return None,
        })
    }

    /// Whether it should stop a character who is walking or resting.
    pub fn is_alarming(self) -> bool {
        use Event::{AnotherAppears, Appears, Met, Missed, ShieldHit, Sprung, Struck};
        let is_blow = matches!(self, Missed | ShieldHit { .. } | Struck { .. });
        is_blow || matches!(self, Met(_) | Appears(_) | AnotherAppears | Sprung(_))
    }
}

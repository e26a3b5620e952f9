//! What a player can do in a turn.

/// The opening of every command that is not a stroke or a shot.
pub const OFF_GUARD: i32 = 3;
pub const SHOOTING: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Up to [`Command::LONGEST_MOVE`] feet straight ahead.
    Move(i32),
    /// Quarter turns to the right.
    Turn(usize),
    Strike(Stroke),
    Fire {
        is_magic: bool,
    },
    Open,
    Examine,
    Search,
    Listen,
    Parley,
    Salve,
    Elixir,
    /// A sword is left lying unless it is wanted.
    Grab {
        wants_sword: bool,
    },
    /// One treasure of this type.
    Drop(usize),
    Wait,
}

impl Command {
    pub const LONGEST_MOVE: i32 = 9;

    /// The command on a key of 1979, in capitals. D, which takes a number, is not among them.
    pub fn on_key(key: char) -> Option<Self> {
        Some(match key {
            '0'..='9' => Self::Move(key as i32 - '0' as i32),
            'R' => Self::Turn(1),
            'V' => Self::Turn(2),
            'L' => Self::Turn(3),
            'A' => Self::Strike(Stroke::Attack),
            'T' => Self::Strike(Stroke::Thrust),
            'P' => Self::Strike(Stroke::Parry),
            'F' | 'M' => Self::Fire { is_magic: key == 'M' },
            'O' => Self::Open,
            'E' => Self::Examine,
            'S' => Self::Search,
            'Q' => Self::Listen,
            '!' => Self::Parley,
            'H' => Self::Salve,
            'Y' => Self::Elixir,
            'G' => Self::Grab { wants_sword: true },
            ' ' => Self::Wait,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Attack,
    Thrust,
    Parry,
}

impl Stroke {
    pub fn effort(self) -> i32 {
        [10, 13, 2][self as usize]
    }

    /// What it adds to the roll to hit.
    pub fn aim(self) -> i32 {
        [0, 3, -6][self as usize]
    }

    /// What it adds to the monster's.
    pub fn opening(self) -> i32 {
        [0, 3, -2][self as usize]
    }
}

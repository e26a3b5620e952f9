//! The player's five inputs, and strings of them.

use super::Place;
use crate::video::Position;

/// One turn's input. The four steps also serve as directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `U`.
    Up,
    /// `R`.
    Right,
    /// `D`.
    Down,
    /// `L`.
    Left,
    /// `.`.
    Wait,
}

impl Move {
    /// Every move.
    pub const ALL: [Self; 5] = [Self::Up, Self::Right, Self::Down, Self::Left, Self::Wait];
    /// The four steps, clockwise.
    pub const STEPS: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The move's letter in a move string.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L', '.'][self as usize]
    }

    /// The step after `quarters` clockwise quarter turns.
    #[inline]
    pub(in crate::programs::wanderer) const fn turned(self, quarters: usize) -> Self {
        match (self as usize + quarters) % Self::STEPS.len() {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    /// The opposite step.
    #[inline]
    pub(in crate::programs::wanderer) const fn reversed(self) -> Self {
        self.turned(2)
    }

    /// The step's reflection in the slope `/`.
    #[inline]
    pub(in crate::programs::wanderer) const fn mirrored(self) -> Self {
        const MIRRORED: &[Move; 5] = &[Move::Right, Move::Up, Move::Left, Move::Down, Move::Wait];
        MIRRORED[self as usize]
    }

    /// Where the move leads from `position`, if that is on the board.
    pub fn leads_from(self, position: Position) -> Option<Position> {
        let place = Place::of(position) + self;
        place.is_on_board().then(|| place.position())
    }

    #[inline]
    pub(in crate::programs::wanderer) const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

/// A character in a move string that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} is {letter:?}; the moves are U, D, L, R and . (wait)")]
pub struct BadMove {
    /// Which move, from 1.
    pub number: usize,
    /// What stands there.
    pub letter: char,
}

/// Reads a string of `U`, `D`, `L`, `R` and `.`, in either case. White space is skipped.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, BadMove> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    let parse = |(letter, number): (char, usize)| {
        let found = Move::ALL.into_iter().find(|step| step.letter().eq_ignore_ascii_case(&letter));
        found.ok_or(BadMove { number, letter })
    };
    letters.zip(1..).map(parse).collect()
}

/// Writes a move string.
pub fn format_moves(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_white_space_do_not_matter() {
        assert_eq!(format_moves(&parse_moves("Ur d\r\nL.\n").unwrap()), "URDL.");
    }

    #[test]
    fn a_stray_letter_is_named_with_its_place() {
        assert_eq!(parse_moves("U Uk"), Err(BadMove { number: 3, letter: 'k' }));
    }
}

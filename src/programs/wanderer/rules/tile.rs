//! What a cell holds.

use std::fmt;

use yore::code_pages::CP437;

use super::Move;

/// A character on the board, in code page 437. Any that has no name here acts as soft rock.
#[derive(Clone, Copy, PartialEq, Eq, Hash, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct Tile(u8);

impl Tile {
    /// Nothing.
    pub const EMPTY: Self = Self(b' ');
    /// An empty cell that a text editor will not trim from the end of a row.
    pub const PADDING: Self = Self(b'-');
    /// The only thing that survives a blast.
    pub const HARD_ROCK: Self = Self(b'#');
    /// Rock that a blast removes.
    pub const SOFT_ROCK: Self = Self(b'=');
    /// Soft rock in another pattern.
    pub const BRICK: Self = Self(b'_');
    /// Dug by the player and crossed by babies.
    pub const DIRT: Self = Self(b':');
    /// Every one must be collected.
    pub const DIAMOND: Self = Self(b'*');
    /// Adds 250 moves.
    pub const CAPSULE: Self = Self(b'C');
    /// Travels down.
    pub const BOULDER: Self = Self(b'O');
    /// Travels left.
    pub const LEFT_ARROW: Self = Self(b'<');
    /// Travels right.
    pub const RIGHT_ARROW: Self = Self(b'>');
    /// Travels up, and hurts nobody.
    pub const BALLOON: Self = Self(b'^');
    /// The slope `/`.
    pub const RISING_SLOPE: Self = Self(b'/');
    /// The slope `\`.
    pub const FALLING_SLOPE: Self = Self(b'\\');
    /// A crate that can be pushed in any direction.
    pub const THINGY: Self = Self(b'~');
    /// Explodes when a moving boulder or arrow strikes it.
    pub const BOMB: Self = Self(b'B');
    /// Kills the player who steps on it.
    pub const LANDMINE: Self = Self(b'!');
    /// Leads to the arrival point, once.
    pub const TELEPORT: Self = Self(b'T');
    /// Where teleports lead; an empty cell in play.
    pub const ARRIVAL: Self = Self(b'A');
    /// Solid until every diamond is collected.
    pub const EXIT: Self = Self(b'X');
    /// The player.
    pub const PLAYER: Self = Self(b'@');
    /// The big monster, which chases the player.
    pub const MONSTER: Self = Self(b'M');
    /// A baby monster, which follows walls.
    pub const BABY: Self = Self(b'S');
    /// Catches one baby and becomes a diamond.
    pub const CAGE: Self = Self(b'+');

    /// The tile for `character`, unless that is invisible or not in code page 437.
    pub fn new(character: char) -> Option<Self> {
        if character.is_control() || character.is_whitespace() && character != ' ' {
            return None;
        }
        CP437.encode(character.encode_utf8(&mut [0; 4])).ok().map(|bytes| Self(bytes[0]))
    }

    /// The tile's code in code page 437.
    pub const fn byte(self) -> u8 {
        self.0
    }

    /// The character that stands for the tile in a screen file.
    pub fn character(self) -> char {
        CP437.decode(&[self.0]).chars().next().unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// The way that a boulder, arrow or balloon travels.
    pub const fn travel(self) -> Option<Move> {
        match self {
            Self::BOULDER => Some(Move::Down),
            Self::LEFT_ARROW => Some(Move::Left),
            Self::RIGHT_ARROW => Some(Move::Right),
            Self::BALLOON => Some(Move::Up),
            _ => None,
        }
    }

    /// A table that gives each group of tiles its value, and the rest 0, to be read with no branch.
    pub(super) const fn table(mut groups: &[(&[Self], u8)]) -> [u8; 256] {
        let mut table = [0; 256];
        while let &[(mut tiles, value), ref later_groups @ ..] = groups {
            while let [tile, later_tiles @ ..] = tiles {
                table[tile.0 as usize] = value;
                tiles = later_tiles;
            }
            groups = later_groups;
        }
        table
    }

    #[inline(always)]
    pub(super) fn look_up(self, table: &[u8; 256]) -> u8 {
        table[usize::from(self.0)]
    }

    /// Whether the tile is an empty cell once play begins.
    pub const fn starts_empty(self) -> bool {
        matches!(self, Self::EMPTY | Self::PADDING | Self::ARRIVAL)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.character().fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_keeps_its_character() {
        for character in [' ', 'O', 'q', '█', 'é'] {
            assert_eq!(Tile::new(character).map(Tile::character), Some(character));
        }
    }

    #[test]
    fn invisible_and_foreign_characters_are_not_tiles() {
        assert_eq!(['\t', '\0', '\u{A0}', '€'].map(Tile::new), [None; 4]);
    }
}

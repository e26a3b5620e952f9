//! The 40 by 16 cells.

use std::fmt::{self, Write};
use std::ops::{Add, Index, Sub};

use super::{Move, Tile};
use crate::video::{Area, Position, at};

/// The board's columns.
pub const WIDTH: usize = 40;
/// The board's rows.
pub const HEIGHT: usize = 16;

/// The rules look at most this far outside, so a margin of hard rock replaces every edge test.
const MARGIN: usize = 2;
/// The margin after one row is also the margin before the next.
const STRIDE: usize = WIDTH + MARGIN;
const ORIGIN: usize = MARGIN * STRIDE + MARGIN;

/// A cell of the board or of its margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in crate::programs::wanderer) struct Place(u16);

impl Place {
    /// One more than the highest index.
    pub const COUNT: usize = ORIGIN + (HEIGHT + MARGIN) * STRIDE;

    /// Every cell of the board, column by column, which is the order of set-up.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..WIDTH).flat_map(|column| (0..HEIGHT).map(move |row| Self::of(at(row, column))))
    }

    pub const fn of(position: Position) -> Self {
        Self((ORIGIN + position.row * STRIDE + position.column) as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row and column, which for a cell of the margin are off the board.
    #[inline]
    pub const fn position(self) -> Position {
        let offset = self.index().wrapping_sub(ORIGIN);
        at(offset / STRIDE, offset % STRIDE)
    }

    #[inline]
    pub fn is_on_board(self) -> bool {
        Board::AREA.contains(self.position())
    }

    #[inline]
    const fn offset(step: Move) -> i16 {
        const OFFSETS: &[i16; 5] = &[-(STRIDE as i16), 1, STRIDE as i16, -1, 0];
        OFFSETS[step as usize]
    }
}

impl Add<Move> for Place {
    type Output = Self;

    #[inline]
    fn add(self, step: Move) -> Self {
        Self(self.0.wrapping_add_signed(Self::offset(step)))
    }
}

impl Sub<Move> for Place {
    type Output = Self;

    #[inline]
    fn sub(self, step: Move) -> Self {
        Self(self.0.wrapping_sub_signed(Self::offset(step)))
    }
}

/// A grid of tiles. Everything outside it reads as hard rock, and cannot be changed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board([Tile; Place::COUNT]);

impl Board {
    /// The board's rows and columns.
    pub const AREA: Area = Area::new(0..HEIGHT, 0..WIDTH);

    /// The tile at `position`.
    pub fn get(&self, position: Position) -> Tile {
        if Self::AREA.contains(position) { self[Place::of(position)] } else { Tile::HARD_ROCK }
    }

    /// Puts `tile` at `position`.
    pub fn set(&mut self, position: Position, tile: Tile) {
        if Self::AREA.contains(position) {
            self.put(Place::of(position), tile);
        }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.0[ORIGIN..].chunks(STRIDE).take(HEIGHT).map(|row| &row[..WIDTH])
    }

    /// How many cells hold `tile`.
    pub fn count(&self, tile: Tile) -> usize {
        self.rows().flatten().filter(|&&held| held == tile).count()
    }

    /// The cells in which `other` differs.
    pub(in crate::programs::wanderer) fn differences<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = Place> {
        // Most words are equal, so tiles are compared a word at a time. The odd bytes are margin.
        const WORD: usize = size_of::<u64>();
        let words = |board: &'a Self| bytemuck::cast_slice::<_, u8>(&board.0).as_chunks::<WORD>().0;
        let pairs = words(self).iter().zip(words(other)).enumerate();
        let unequal = pairs.filter(|(_, (ours, theirs))| ours != theirs);
        let indices = unequal.flat_map(|(word, _)| word * WORD..(word + 1) * WORD);
        indices.map(|index| Place(index as u16)).filter(|&place| self[place] != other[place])
    }

    /// As `set`, for a place that is known to be on the board.
    #[inline]
    pub(super) fn put(&mut self, place: Place, tile: Tile) {
        debug_assert!(place.is_on_board());
        self.0[place.index()] = tile;
    }
}

impl Default for Board {
    /// An empty board.
    fn default() -> Self {
        let mut board = Self([Tile::HARD_ROCK; Place::COUNT]);
        Place::all().for_each(|place| board.put(place, Tile::EMPTY));
        board
    }
}

impl Index<Place> for Board {
    type Output = Tile;

    #[inline]
    fn index(&self, place: Place) -> &Tile {
        &self.0[place.index()]
    }
}

impl fmt::Display for Board {
    /// Sixteen lines of forty characters.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            row.iter().try_for_each(|tile| formatter.write_char(tile.character()))?;
            writeln!(formatter)
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n{self}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outside_is_hard_rock_and_stays_so() {
        let mut board = Board::default();
        for position in [at(0, WIDTH), at(HEIGHT, 0), at(usize::MAX, usize::MAX)] {
            board.set(position, Tile::DIRT);
            assert_eq!(board.get(position), Tile::HARD_ROCK);
        }
        assert_eq!(board, Board::default());
    }

    #[test]
    fn the_margin_is_two_cells_wide_even_at_the_corners() {
        let board = Board::default();
        for (corner, across, along) in
            [(at(0, 0), Move::Left, Move::Up), (at(HEIGHT - 1, WIDTH - 1), Move::Right, Move::Down)]
        {
            let beside = Place::of(corner) + across + across;
            for place in [beside, beside + along + along] {
                assert_eq!((place.is_on_board(), board[place]), (false, Tile::HARD_ROCK));
            }
        }
    }
}

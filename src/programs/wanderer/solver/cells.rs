//! Sets of cells, a bit to each, so that a whole row is handled at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

use crate::programs::wanderer::rules::{HEIGHT, Move, WIDTH};
use crate::video::{Position, at};

const WHOLE_ROW: u64 = (1 << WIDTH) - 1;
/// How many cells the board has.
pub const CELLS: usize = WIDTH * HEIGHT;

/// The cell's place in reading order.
#[inline(always)]
pub fn cell_number(position: Position) -> usize {
    position.row * WIDTH + position.column
}

/// A set of the board's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; HEIGHT]);

impl Cells {
    pub const NONE: Self = Self([0; HEIGHT]);
    pub const ALL: Self = Self([WHOLE_ROW; HEIGHT]);

    pub fn only(position: Position) -> Self {
        let mut cells = Self::NONE;
        cells.toggle(position);
        cells
    }

    pub fn toggle(&mut self, position: Position) {
        self.0[position.row] ^= 1 << position.column;
    }

    pub fn insert(&mut self, position: Position) {
        self.0[position.row] |= 1 << position.column;
    }

    pub fn contains(&self, position: Position) -> bool {
        self.0.get(position.row).is_some_and(|row| row >> position.column & 1 != 0)
    }

    #[inline(always)]
    pub fn any(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) != 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Visits the cells in reading order.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Position)) {
        for (row, &bits) in self.0.iter().enumerate() {
            let mut rest = bits;
            while rest != 0 {
                visit(at(row, rest.trailing_zeros() as usize));
                rest &= rest - 1;
            }
        }
    }

    /// The cells in reading order.
    pub fn list(&self) -> Vec<Position> {
        let mut list = Vec::new();
        self.for_each(|position| list.push(position));
        list
    }

    /// A hash that is the same on every machine.
    #[inline(always)]
    pub fn digest(&self) -> u32 {
        // 2^64 over the golden ratio, as in Knuth's multiplicative hashing.
        const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |hash: u64, row: &u64| (hash.rotate_left(26) ^ row).wrapping_mul(MULTIPLIER);
        (self.0.iter().fold(0, mix) >> u32::BITS) as u32
    }

    /// Each cell moved by `step`.
    #[inline(always)]
    pub fn moved(self, step: Move) -> Self {
        let mut moved = Self::NONE;
        for index in 0..HEIGHT {
            moved.0[index] = match step {
                Move::Up => self.row(index + 1),
                Move::Down => self.row(index.wrapping_sub(1)),
                Move::Left => self.row(index) >> 1,
                Move::Right => self.row(index) << 1 & WHOLE_ROW,
                Move::Wait => self.row(index),
            };
        }
        moved
    }

    #[inline(always)]
    fn row(&self, index: usize) -> u64 {
        if index < HEIGHT { self.0[index] } else { 0 }
    }

    /// The cells of `open` that are passed in going straight on from the set.
    #[inline(always)]
    pub fn slid(self, step: Move, open: Self) -> Self {
        let (mut front, mut passed) = (self, Self::NONE);
        while front.any() {
            front = front.moved(step) & open;
            passed |= front;
        }
        passed
    }

    /// The cells from which `step` leads into the set.
    #[inline(always)]
    pub fn before(self, step: Move) -> Self {
        self.moved(step.reversed())
    }

    /// The cells on either side of the set, for someone facing `direction`.
    #[inline(always)]
    pub fn flanks(self, direction: Move) -> Self {
        self.moved(direction.turned(1)) | self.before(direction.turned(1))
    }

    /// The cells one step from the set.
    #[inline(always)]
    pub fn neighbours(self) -> Self {
        self.flanks(Move::Up) | self.flanks(Move::Left)
    }

    /// The set and all that touches it, even at a corner.
    pub fn blocks(self) -> Self {
        let wide = self | self.flanks(Move::Up);
        wide | wide.flanks(Move::Left)
    }

    /// Adds every cell that can be reached from the set through `open`.
    pub fn flood(&mut self, open: &Self) {
        let mut unsettled: u32 = (1 << HEIGHT) - 1;
        while unsettled != 0 {
            let index = unsettled.trailing_zeros() as usize;
            unsettled &= unsettled - 1;
            let (old, open) = (self.row(index), open.0[index]);
            let seeds =
                (self.row(index.wrapping_sub(1)) | self.row(index + 1) | old << 1 | old >> 1)
                    & open;
            if seeds & !old != 0 {
                self.0[index] |= flood_row(seeds, open);
                unsettled |= (0b101 << index >> 1) & ((1 << HEIGHT) - 1);
            }
        }
    }
}

/// The runs of `open` that hold a seed: one way by a carry, the other by doubling strides.
fn flood_row(seeds: u64, open: u64) -> u64 {
    let mut filled = ((open + seeds) ^ open) & open | seeds;
    let mut runs = open;
    for stride in [1, 2, 4, 8, 16, 32] {
        filled |= filled >> stride & runs;
        runs &= runs >> stride;
    }
    filled
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, $combine:expr) => {
        impl $operator for Cells {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..HEIGHT {
                    self.0[index] = $combine(self.0[index], other.0[index]);
                }
                self
            }
        }
    };
}

set_operator!(BitOr, bitor, u64::bitor);
set_operator!(BitAnd, bitand, u64::bitand);
set_operator!(BitXor, bitxor, u64::bitxor);
set_operator!(Sub, sub, |kept: u64, removed: u64| kept & !removed);

impl BitOrAssign for Cells {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

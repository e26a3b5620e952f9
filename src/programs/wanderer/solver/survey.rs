//! Where each kind of piece is.

use super::cells::Cells;
use crate::programs::wanderer::rules::{Board, Move, Tile};

/// A board as one set of cells for each kind of piece.
#[derive(Clone)]
pub struct Survey {
    board: Board,
    /// The player's cell counts as empty.
    pub empty: Cells,
    pub dirt: Cells,
    pub diamonds: Cells,
    pub capsules: Cells,
    pub cages: Cells,
    pub teleports: Cells,
    pub exits: Cells,
    /// The balloons, right arrows, boulders and left arrows, by the way that they travel.
    movers: [Cells; 4],
    pub thingies: Cells,
    pub rising_slopes: Cells,
    pub falling_slopes: Cells,
    pub bombs: Cells,
    pub monsters: Cells,
    pub babies: Cells,
    pub hard_rock: Cells,
}

impl Survey {
    pub fn new(board: &Board) -> Self {
        let mut survey = Self {
            board: Board::default(),
            empty: Cells::ALL,
            dirt: Cells::NONE,
            diamonds: Cells::NONE,
            capsules: Cells::NONE,
            cages: Cells::NONE,
            teleports: Cells::NONE,
            exits: Cells::NONE,
            movers: [Cells::NONE; 4],
            thingies: Cells::NONE,
            rising_slopes: Cells::NONE,
            falling_slopes: Cells::NONE,
            bombs: Cells::NONE,
            monsters: Cells::NONE,
            babies: Cells::NONE,
            hard_rock: Cells::NONE,
        };
        survey.update(board);
        survey
    }

    /// Changes to a survey of `board`, which is quick when that is much like the last.
    pub fn update(&mut self, board: &Board) {
        if self.board == *board {
            return;
        }
        let old = std::mem::replace(&mut self.board, board.clone());
        old.differences(board).for_each(|place| {
            for tile in [old[place], board[place]] {
                if let Some(cells) = self.cells_for(tile) {
                    cells.toggle(place.position());
                }
            }
        });
    }

    fn cells_for(&mut self, tile: Tile) -> Option<&mut Cells> {
        Some(match tile {
            Tile::EMPTY | Tile::PLAYER => &mut self.empty,
            Tile::DIRT => &mut self.dirt,
            Tile::DIAMOND => &mut self.diamonds,
            Tile::CAPSULE => &mut self.capsules,
            Tile::CAGE => &mut self.cages,
            Tile::TELEPORT => &mut self.teleports,
            Tile::EXIT => &mut self.exits,
            Tile::THINGY => &mut self.thingies,
            Tile::RISING_SLOPE => &mut self.rising_slopes,
            Tile::FALLING_SLOPE => &mut self.falling_slopes,
            Tile::BOMB => &mut self.bombs,
            Tile::MONSTER => &mut self.monsters,
            Tile::BABY => &mut self.babies,
            Tile::HARD_ROCK => &mut self.hard_rock,
            _ => &mut self.movers[tile.travel()? as usize],
        })
    }

    /// The diamonds, and the cages that must become diamonds.
    #[inline(always)]
    pub fn goals(&self) -> Cells {
        self.diamonds | self.cages
    }

    /// The cells that the player may come to stand in, short of a blast.
    #[inline(always)]
    pub fn floor(&self) -> Cells {
        let goods = self.goals() | self.capsules | self.teleports | self.dirt;
        self.empty | self.monsters | self.babies | goods | self.pieces()
    }

    /// The movers and the thingies.
    #[inline(always)]
    pub fn pieces(&self) -> Cells {
        self.pushable(Move::Up) | self.pushable(Move::Left)
    }

    /// The movers that travel in `direction`.
    #[inline(always)]
    pub fn movers(&self, direction: Move) -> Cells {
        self.movers[direction as usize]
    }

    /// The movers travelling in `direction` that face something which would turn them to `side`.
    #[inline(always)]
    pub fn slipping(&self, direction: Move, side: Move) -> Cells {
        let deflectors = self.slopes(direction, side) | self.movers(Move::Down);
        self.movers(direction) & deflectors.before(direction)
    }

    /// The slopes that turn what travels in `direction` to `side`.
    #[inline(always)]
    pub fn slopes(&self, direction: Move, side: Move) -> Cells {
        if side == direction.mirrored() { self.rising_slopes } else { self.falling_slopes }
    }

    /// What the player can push in `direction`.
    #[inline(always)]
    pub fn pushable(&self, direction: Move) -> Cells {
        self.movers(direction.turned(1)) | self.movers(direction.turned(3)) | self.thingies
    }
}

/// Applies `job` to each direction. Unlike a loop this is always unrolled, so that each shift of a
/// set of cells is compiled for its own direction.
macro_rules! each_direction {
    (|$direction:ident| $job:expr) => {
        each_direction!($direction, $job, Up, Right, Down, Left)
    };
    ($direction:ident, $job:expr, $($step:ident),*) => {
        [$({
            let $direction = Move::$step;
            $job
        }),*]
    };
}
pub(super) use each_direction;

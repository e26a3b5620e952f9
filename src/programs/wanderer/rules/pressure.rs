//! Which cells have something pointing at them, kept up to date so that most wakes cost a glance.

use super::{Board, Move, Place, Tile};

const FROM_ANY_SIDE: u8 = 0b0_1111;
const FROM_WITHIN: u8 = 0b1_0000;
/// Set beside the pressures on a cell when its tile feels any of them.
const STIRS: u8 = 0b10_0000;

/// For each tile, a bit for each move that leads from it to a cell that it presses on.
static EXERTED: [u8; 256] = Tile::table(&[
    (&[Tile::BALLOON], 1 << Move::Up as u8),
    (&[Tile::RIGHT_ARROW], 1 << Move::Right as u8),
    (&[Tile::BOULDER], 1 << Move::Down as u8),
    (&[Tile::LEFT_ARROW], 1 << Move::Left as u8),
    (&[Tile::THINGY], FROM_ANY_SIDE | FROM_WITHIN),
]);

/// For each tile, the pressures that a disturbance of its cell might release.
static FELT: [u8; 256] = Tile::table(&[
    (&[Tile::EMPTY, Tile::BOULDER, Tile::RISING_SLOPE, Tile::FALLING_SLOPE], FROM_ANY_SIDE),
    (&[Tile::BALLOON, Tile::MONSTER, Tile::PLAYER, Tile::BOMB], FROM_ANY_SIDE),
    (&[Tile::THINGY], FROM_WITHIN),
]);

/// The pressures on each cell.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Pressure([u8; Place::COUNT]);

impl Pressure {
    pub fn new(board: &Board) -> Self {
        let mut pressure = Self([0; Place::COUNT]);
        Place::all().for_each(|place| pressure.update(board, place, Tile::EMPTY));
        pressure
    }

    /// Allows for `old` having given way to what `board` now holds at `place`.
    #[inline(always)]
    pub fn update(&mut self, board: &Board, place: Place, old: Tile) {
        let new = board[place];
        if self.0[place.index()] != 0 {
            self.toggle(place, new, 0);
        }
        let mut changed = old.look_up(&EXERTED) ^ new.look_up(&EXERTED);
        while changed != 0 {
            let bit = changed.trailing_zeros();
            let pressed = place + Move::ALL[bit as usize];
            self.toggle(pressed, board[pressed], 1 << bit);
            changed ^= 1 << bit;
        }
    }

    /// Toggles `pressures` on `place`, and notes whether `tile` feels those that remain.
    #[inline(always)]
    fn toggle(&mut self, place: Place, tile: Tile, pressures: u8) {
        let cell = &mut self.0[place.index()];
        let remaining = (*cell ^ pressures) & !STIRS;
        *cell = remaining | if remaining & tile.look_up(&FELT) == 0 { 0 } else { STIRS };
    }

    /// Whether any cell of the three by three block around `place` may stir.
    #[inline(always)]
    pub fn is_near(&self, place: Place) -> bool {
        let row = |step: Move| {
            let first = (place + step + Move::Left).index();
            u32::from_le_bytes(bytemuck::pod_read_unaligned(
                &self.0[first..first + size_of::<u32>()],
            ))
        };
        let three_cells = u32::from_le_bytes([STIRS, STIRS, STIRS, 0]);
        (row(Move::Up) | row(Move::Wait) | row(Move::Down)) & three_cells != 0
    }

    /// False for nearly every cell where a disturbance would do nothing, and for no other.
    #[inline(always)]
    pub fn may_stir(&self, place: Place) -> bool {
        self.0[place.index()] & STIRS != 0
    }
}

impl std::fmt::Debug for Pressure {
    /// It only repeats what the board shows.
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Pressure").finish_non_exhaustive()
    }
}

//! How far apart cells are when only the walls are in the way.

use super::cells::{CELLS, Cells, cell_number};
use super::survey::Survey;
use crate::video::Position;

/// The distances from each cell that has been asked about.
pub struct Distances {
    /// The cells that are not wall, or need not stay so.
    pub floor: Cells,
    tables: Vec<Option<Box<[u8; CELLS]>>>,
}

impl Distances {
    pub fn new(survey: &Survey) -> Self {
        Self { floor: survey.floor() | survey.bombs.blocks(), tables: vec![None; CELLS] }
    }

    /// The steps from `start` to each cell by number, or 255 if there is no shorter way.
    pub fn from(&mut self, start: Position) -> &[u8; CELLS] {
        self.tables[cell_number(start)].get_or_insert_with(|| {
            let mut table = Box::new([u8::MAX; CELLS]);
            let (mut ring, mut unseen, mut distance) = (Cells::only(start), self.floor, 0);
            while ring.any() && distance < u8::MAX {
                ring.for_each(|cell| table[cell_number(cell)] = distance);
                unseen = unseen - ring;
                (ring, distance) = (ring.neighbours() & unseen, distance + 1);
            }
            table
        })
    }

    pub fn between(&mut self, start: Position, end: Position) -> usize {
        self.from(start)[cell_number(end)].into()
    }
}

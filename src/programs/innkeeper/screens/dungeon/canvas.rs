//! A plan of the ground with two squares to a cell, one above the other.

use super::super::super::rules::dungeon::{Place, Region};
use crate::video::{Area, Position, at};

pub struct Canvas<T> {
    area: Area,
    /// The square at the top left. Further rows are further south.
    origin: Place,
    squares: Vec<T>,
}

impl<T: Copy + Default> Canvas<T> {
    /// With `middle` in the middle. Every cell has an odd y above an even one.
    pub fn new(area: Area, middle: Place) -> Self {
        let (width, height) = (area.width(), area.height());
        let origin = Place::new(middle.x - width as i32 / 2, (middle.y + height as i32 - 1) | 1);
        Self { area, origin, squares: vec![T::default(); 2 * width * height] }
    }

    pub fn fill(&mut self, region: Region, value: T) {
        let (width, height) = (self.area.width() as i32, 2 * self.area.height() as i32);
        let (least, most) = (region.least - self.origin, region.most - self.origin);
        for down in (-most.y).max(0)..(1 - least.y).min(height) {
            for across in least.x.max(0)..(most.x + 1).min(width) {
                self.squares[(down * width + across) as usize] = value;
            }
        }
    }

    /// The cell that shows `square`, if one does.
    pub fn cell_of(&self, square: Place) -> Option<Position> {
        let [down, across] =
            [self.origin.y - square.y, square.x - self.origin.x].map(usize::try_from);
        let cell = at(self.area.top + down.ok()? / 2, self.area.left + across.ok()?);
        self.area.contains(cell).then_some(cell)
    }

    /// Each cell, where its upper square is, and what is in the upper and the lower.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Place, [T; 2])> {
        self.area.positions().map(|cell| {
            let (down, across) = (2 * (cell.row - self.area.top), cell.column - self.area.left);
            let square = |down: usize| self.squares[down * self.area.width() + across];
            let place = self.origin + Place::new(across as i32, -(down as i32));
            (cell, place, [square(down), square(down + 1)])
        })
    }
}

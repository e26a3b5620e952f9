//! The page being shown, as rows and columns of cells.

use std::borrow::Cow;
use std::ops::Range;

use super::{Card, Unlocked};
use crate::video::crtc::ADDRESS_MASK;
use crate::video::tweak::TWO_PIXELS;
use crate::video::{Area, Attribute, Cell, Color, CursorShape, Position, at};

impl Card {
    /// The cells in a row: 80 or 40, unless the 6845 has been reprogrammed.
    pub fn columns(&self) -> usize {
        self.timing.cells().width
    }

    /// The whole page.
    pub fn area(&self) -> Area {
        Area::sized(at(0, 0), self.timing.cells())
    }

    /// Shows a BIOS page. CGA has 4, or 8 at 40 columns. A monochrome card has 1, but Hercules
    /// has 4 once bit 0 of port 3BFh is set.
    pub fn show_page(&mut self, page: usize) {
        let cursor = self.cursor();
        let cells_per_page = self.timing.cells().area().next_power_of_two();
        let pages = self.text_memory().len().div_ceil(cells_per_page);
        self.crtc.set_start_address(page % pages * cells_per_page);
        self.move_cursor(cursor.unwrap_or_default());
    }

    /// The cells being shown, in reading order.
    pub fn page(&self) -> Cow<'_, [Cell]> {
        let (start, count) = (self.wrap(self.crtc.start_address()), self.timing.cells().area());
        let memory = self.text_memory();
        if let Some(cells) = memory.get(start..start + count) {
            return cells.into();
        }
        let mut cells = memory[start..].to_vec();
        while cells.len() < count {
            cells.extend_from_slice(&memory[..memory.len().min(count - cells.len())]);
        }
        cells.into()
    }

    /// The page as text, one string a row.
    pub fn rows(&self) -> Vec<String> {
        let text = |row: &[Cell]| row.iter().map(|cell| cell.character()).collect();
        self.page().chunks(self.columns().max(1)).map(text).collect()
    }

    /// The page as text, with a line feed after each row and no trailing spaces.
    pub fn text(&self) -> String {
        self.rows().iter().flat_map(|row| [row.trim_end(), "\n"]).collect()
    }

    /// The cell at `position`, if that is on the page.
    pub fn cell(&self, position: Position) -> Option<Cell> {
        Some(self.memory[self.wrap(self.address_of(position)?)])
    }

    /// Changes one cell.
    pub fn set_cell(&mut self, position: Position, cell: Cell) {
        if let Some(address) = self.address_of(position).map(|address| self.wrap(address)) {
            self.memory[address] = cell;
            if self.is_snowing() {
                self.snow.fall([cell.glyph, cell.attribute.bits()], &self.beam, &self.timing);
            }
        }
    }

    /// Colours half a cell, as in [`Tweak::Pixels160x100`](crate::video::Tweak::Pixels160x100).
    /// `pixel` counts two columns to a cell.
    pub fn set_pixel(&mut self, pixel: Position, color: Color) {
        let position = at(pixel.row, pixel.column / 2);
        let old = self.cell(position).unwrap_or_default().attribute;
        let attribute = match pixel.column % 2 {
            0 => Attribute::new(old.foreground(), color),
            _ => Attribute::new(color, Color::from_number(old.bits() >> 4)),
        };
        self.set_cell(position, Cell { attribute, ..TWO_PIXELS });
    }

    /// Changes every cell of `area`.
    pub fn fill(&mut self, area: Area, cell: Cell) {
        for row in self.rows_of(area) {
            if row.end <= self.text_memory().len() {
                self.memory[row].fill(cell);
            } else {
                for address in row {
                    let address = self.wrap(address);
                    self.memory[address] = cell;
                }
            }
        }
        self.snow_on(area);
    }

    /// Moves the cells of `area` up one row, and fills the last row with spaces.
    pub fn scroll_up(&mut self, area: Area, fill: Attribute) {
        let (last, down) = (area.bottom.min(self.area().bottom).saturating_sub(1), self.columns());
        for row in self.rows_of(Area { bottom: last, ..area }) {
            if row.end + down <= self.text_memory().len() {
                self.memory.copy_within(row.start + down..row.end + down, row.start);
            } else {
                for address in row {
                    let [to, from] = [address, address + down].map(|address| self.wrap(address));
                    self.memory[to] = self.memory[from];
                }
            }
        }
        self.snow_on(Area { bottom: last, ..area });
        self.fill(Area { top: last.max(area.top), ..area }, Cell::new(' ', fill));
    }

    /// Where the cursor is, shown or not, if that is on the page.
    pub fn cursor(&self) -> Option<Position> {
        let index = self.cursor_index()?;
        Some(at(index / self.columns(), index % self.columns()))
    }

    /// Where the cursor is, if it ever shows.
    pub fn visible_cursor(&self) -> Option<Position> {
        self.cursor().filter(|_| self.frame(0).cursor.is_some())
    }

    /// Moves the cursor.
    pub fn move_cursor(&mut self, position: Position) {
        if let Some(address) = self.address_of(position) {
            self.crtc.set_cursor_address(address);
        }
    }

    /// Shapes or hides the cursor.
    pub fn set_cursor_shape(&mut self, shape: CursorShape) {
        self.crtc.set_cursor_shape(shape, self.adapter);
    }

    /// The cursor is matched on all 14 address bits, although memory repeats sooner.
    pub(super) fn cursor_index(&self) -> Option<usize> {
        let index =
            self.crtc.cursor_address().wrapping_sub(self.crtc.start_address()) & ADDRESS_MASK;
        (index < self.timing.cells().area()).then_some(index)
    }

    /// The part of memory that text can come from (86Box).
    pub(super) fn text_memory(&self) -> &[Cell] {
        let is_large = self.adapter.is_color() || self.unlocked.contains(Unlocked::FIRST_PAGE);
        &self.memory[..(if is_large { 16 << 10 } else { 4 << 10 }) / size_of::<Cell>()]
    }

    /// Makes the snow of having written the cells of `area`.
    pub(super) fn snow_on(&mut self, area: Area) {
        if self.is_snowing() {
            let cells = self.rows_of(area).flatten().map(|at| self.memory[at % self.memory.len()]);
            let bytes = cells.flat_map(|cell| [cell.glyph, cell.attribute.bits()]);
            self.snow.fall(bytes, &self.beam, &self.timing);
        }
    }

    fn address_of(&self, position: Position) -> Option<usize> {
        let address =
            || self.crtc.start_address() + position.row * self.columns() + position.column;
        self.area().contains(position).then(address)
    }

    /// The addresses of each row of `area` that is on the page. They may run off the end of memory.
    fn rows_of(&self, area: Area) -> impl Iterator<Item = Range<usize>> + use<> {
        let (start, columns) = (self.wrap(self.crtc.start_address()), self.columns());
        let Area { top, left, bottom, right } = area.intersection(self.area());
        (top..bottom).map(move |row| start + row * columns).map(move |row| row + left..row + right)
    }

    fn wrap(&self, address: usize) -> usize {
        address & (self.text_memory().len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::{Adapter, Columns};

    #[test]
    fn pages_are_4096_bytes_apart_at_80_columns_and_2048_at_40() {
        for (columns, offset) in [(Columns::Eighty, 3 * 4096), (Columns::Forty, 3 * 2048)] {
            let mut card = Card::new(Adapter::Cga);
            card.reset(columns);
            card.show_page(3);
            card.set_cell(at(0, 0), Cell::new('P', Attribute::NORMAL));
            assert_eq!(card.memory()[offset], b'P');
        }
    }

    #[test]
    fn filling_and_scrolling_go_on_past_the_end_of_memory() {
        let mut card = Card::new(Adapter::Mda);
        card.crtc.set_start_address(2048 - 81);
        card.fill(Area::new(1..3, 0..3), Cell::new('x', Attribute::NORMAL));
        card.scroll_up(Area::new(0..99, 1..99), Attribute::NORMAL);
        assert!(card.text().starts_with(" xx\nxxx\nx\n\n"), "{card:?}");
    }
}

//! The card's state: memory, mode and colour registers, and the 6845.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::time::Duration;

use bitflags::bitflags;

use super::crtc::{ADDRESS_MASK, Crtc};
use super::font::Font;
use super::frame::{Blink, Cursor, Look};
use super::{Adapter, Area, Attribute, Cell, Color, CursorShape, Frame, Position, ROWS, at};

bitflags! {
    /// The mode register, port 3D8h or 3B8h. Its graphics bits are kept but have no effect.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Mode: u8 {
        /// 80 columns rather than 40, on CGA.
        const HIGH_RESOLUTION = 0b0000_0001;
        /// Without this the active area is black.
        const VIDEO_ENABLE    = 0b0000_1000;
        /// Attribute bit 7 blinks the glyph, rather than brightening the background.
        const BLINK           = 0b0010_0000;
    }
}

/// The width of the screen. Monochrome cards have only 80 columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Columns {
    /// BIOS mode 1, with every dot twice as wide.
    Forty,
    /// BIOS mode 3 or 7.
    #[default]
    Eighty,
}

/// A CGA, MDA or Hercules card in text mode.
///
/// The typed calls work on the page being shown, and ignore positions off it.
#[derive(Clone, PartialEq, Eq)]
pub struct Card {
    adapter: Adapter,
    memory: Box<[Cell]>,
    crtc: Crtc,
    mode: Mode,
    border: Color,
    thin_font: bool,
}

impl Card {
    /// A card as the BIOS leaves it: 80 columns, blank, with the cursor at the top left.
    pub fn new(adapter: Adapter) -> Self {
        // A Hercules card hides all but 4 KiB until a graphics program asks for more (86Box).
        let kibibytes = if adapter.is_color() { 16 } else { 4 };
        Self {
            adapter,
            memory: vec![Cell::BLANK; kibibytes * 1024 / size_of::<Cell>()].into(),
            crtc: Crtc::new(adapter),
            mode: Mode::all(),
            border: Color::Black,
            thin_font: false,
        }
    }

    /// Sets the mode as the BIOS does: clears memory and border, and turns blinking on.
    pub fn reset(&mut self, columns: Columns) {
        *self = Self { thin_font: self.thin_font, ..Self::new(self.adapter) };
        self.mode.set(Mode::HIGH_RESOLUTION, columns == Columns::Eighty);
    }

    /// Which card this is.
    pub fn adapter(&self) -> Adapter {
        self.adapter
    }

    /// Exchanges an MDA for a Hercules card or the reverse, which differ only in timing.
    pub(crate) fn set_monochrome_adapter(&mut self, adapter: Adapter) {
        debug_assert!(!adapter.is_color() && !self.adapter.is_color());
        self.adapter = adapter;
    }

    /// Closes or opens the CGA's jumper for the thin font. No port can do this.
    pub fn set_thin_font(&mut self, thin: bool) {
        self.thin_font = thin;
    }

    /// All of video memory: 16 KiB on CGA, otherwise 4 KiB.
    pub fn memory(&self) -> &[u8] {
        bytemuck::cast_slice(&self.memory)
    }

    /// All of video memory, for writing.
    pub fn memory_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.memory)
    }

    /// Reads a byte. Memory repeats, so `address` may be an offset or a whole one such as B8000h.
    pub fn read_memory(&self, address: usize) -> u8 {
        self.memory()[address % self.memory().len()]
    }

    /// Writes a byte, addressed as for [`Card::read_memory`].
    pub fn write_memory(&mut self, address: usize, value: u8) {
        let memory = self.memory_mut();
        memory[address % memory.len()] = value;
    }

    /// The first of the card's 16 ports: 3D0h on CGA, otherwise 3B0h.
    pub fn base_port(&self) -> u16 {
        if self.adapter.is_color() { 0x3D0 } else { 0x3B0 }
    }

    /// Writes to a port. Ports that are not this card's are ignored.
    pub fn write_port(&mut self, port: u16, value: u8) {
        // The 6845 sees only address bit 0, so its two ports repeat four times.
        match port.wrapping_sub(self.base_port()) {
            0 | 2 | 4 | 6 => self.crtc.select(value),
            1 | 3 | 5 | 7 => self.crtc.write(value),
            8 => self.mode = Mode::from_bits_retain(value),
            9 => self.set_border(Color::from_number(value)),
            _ => {}
        }
    }

    /// Reads a port, `elapsed` after power-on: the cursor address, or the status register's
    /// retrace bits. Anything else reads FFh, as an idle bus does.
    pub fn read_port(&self, port: u16, elapsed: Duration) -> u8 {
        match port.wrapping_sub(self.base_port()) {
            1 | 3 | 5 | 7 => self.crtc.read(),
            0xA => self.status(elapsed),
            _ => 0xFF,
        }
    }

    /// The mode register.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Chooses between blinking glyphs and bright backgrounds for attribute bit 7.
    pub fn set_blinking(&mut self, blinking: bool) {
        self.mode.set(Mode::BLINK, blinking);
    }

    /// The colour around the active area.
    pub fn border(&self) -> Color {
        self.border
    }

    /// Sets the border colour. Monochrome cards have none.
    pub fn set_border(&mut self, color: Color) {
        if self.adapter.is_color() {
            self.border = color;
        }
    }

    /// The cells in a row: 80 or 40.
    pub fn columns(&self) -> usize {
        if self.adapter.is_color() && !self.mode.contains(Mode::HIGH_RESOLUTION) { 40 } else { 80 }
    }

    /// The whole page.
    pub fn area(&self) -> Area {
        Area::new(0..ROWS, 0..self.columns())
    }

    /// Shows a BIOS page: one of 4 at 80 columns, 8 at 40, and 1 on a monochrome card.
    pub fn show_page(&mut self, page: usize) {
        let cursor = self.cursor();
        let cells_per_page = (ROWS * self.columns()).next_power_of_two();
        self.crtc.set_start_address(page % (self.memory.len() / cells_per_page) * cells_per_page);
        self.move_cursor(cursor.unwrap_or_default());
    }

    /// The cells being shown, in reading order.
    pub fn page(&self) -> Cow<'_, [Cell]> {
        let (start, count) = (self.wrap(self.crtc.start_address()), ROWS * self.columns());
        match self.memory.get(start..start + count) {
            Some(cells) => cells.into(),
            None => self.memory.iter().cycle().skip(start).take(count).copied().collect(),
        }
    }

    /// The page as text, one string a row.
    pub fn rows(&self) -> Vec<String> {
        let text = |row: &[Cell]| row.iter().map(|cell| cell.character()).collect();
        self.page().chunks(self.columns()).map(text).collect()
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
        if let Some(address) = self.address_of(position) {
            self.memory[self.wrap(address)] = cell;
        }
    }

    /// Changes every cell of `area`.
    pub fn fill(&mut self, area: Area, cell: Cell) {
        for row in self.rows_of(area) {
            match self.memory.get_mut(row.clone()) {
                Some(cells) => cells.fill(cell),
                None => row.for_each(|address| self.memory[self.wrap(address)] = cell),
            }
        }
    }

    /// Moves the cells of `area` up one row, and fills the last row with spaces.
    pub fn scroll_up(&mut self, area: Area, fill: Attribute) {
        let (last, down) = (area.bottom.min(ROWS).saturating_sub(1), self.columns());
        for row in self.rows_of(Area { bottom: last, ..area }) {
            if row.end + down <= self.memory.len() {
                self.memory.copy_within(row.start + down..row.end + down, row.start);
            } else {
                row.for_each(|address| {
                    self.memory[self.wrap(address)] = self.memory[self.wrap(address + down)]
                });
            }
        }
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

    /// What the card shows in frame `number`, which sets the blink phases.
    pub fn frame(&self, number: u64) -> Frame<'_> {
        let look = Look {
            adapter: self.adapter,
            font: match (self.adapter.is_color(), self.thin_font) {
                (true, false) => Font::Thick,
                (true, true) => Font::Thin,
                (false, _) => Font::Monochrome,
            },
            columns: self.columns(),
            double_width: self.columns() == 40,
            border: self.border,
        };
        let blink = Blink::new(self.mode.contains(Mode::BLINK), number);
        if !self.mode.contains(Mode::VIDEO_ENABLE) {
            let cells = vec![Cell::default(); ROWS * look.columns].into();
            return Frame { cells, look, blink, cursor: None };
        }
        let lines = self.crtc.cursor_lines(self.adapter.cell_size().height, number);
        let cursor = self.cursor_index().and_then(|index| Cursor::new(index, lines, number));
        Frame { cells: self.page(), look, blink, cursor }
    }

    /// The cursor is matched on all 14 address bits, although memory repeats sooner.
    fn cursor_index(&self) -> Option<usize> {
        let index =
            self.crtc.cursor_address().wrapping_sub(self.crtc.start_address()) & ADDRESS_MASK;
        (index < ROWS * self.columns()).then_some(index)
    }

    fn address_of(&self, position: Position) -> Option<usize> {
        let address =
            || self.crtc.start_address() + position.row * self.columns() + position.column;
        self.area().contains(position).then(address)
    }

    /// The addresses of each row of `area` that is on the page. They may run off the end of memory.
    fn rows_of(&self, area: Area) -> impl Iterator<Item = Range<usize>> + use<> {
        let (start, columns) = (self.wrap(self.crtc.start_address()), self.columns());
        let (right, rows) = (area.right.min(columns), area.top..area.bottom.min(ROWS));
        rows.map(move |row| start + row * columns)
            .map(move |row| row + area.left.min(right)..row + right)
    }

    fn wrap(&self, address: usize) -> usize {
        address & (self.memory.len() - 1)
    }

    /// Bit 0 is "outside the active area" on CGA and horizontal sync otherwise. Vertical sync
    /// sets bit 3 on CGA and clears bit 7 on Hercules (Balsom, 86Box).
    fn status(&self, elapsed: Duration) -> u8 {
        const VERTICAL_SYNC_LINES: usize = 16;
        let [_, columns, sync_column, sync_width, _, _, rows, sync_row, ..] =
            self.adapter.bios_registers().map(usize::from);
        let (cell, (line, dot)) = (self.adapter.cell_size(), self.adapter.beam_at(elapsed));
        let (row, column) = (line / cell.height, dot / cell.width);
        let horizontal_sync = u8::from(column.wrapping_sub(sync_column) < sync_width);
        let vertical_sync =
            u8::from(line.wrapping_sub(sync_row * cell.height) < VERTICAL_SYNC_LINES);
        match self.adapter {
            Adapter::Cga => 0xF4 | vertical_sync << 3 | u8::from(row >= rows || column >= columns),
            Adapter::Mda => 0xF0 | horizontal_sync,
            Adapter::Hercules => (1 - vertical_sync) << 7 | horizontal_sync,
        }
    }
}

/// Shows the page as text.
impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?} card:\n{}", self.adapter, self.text())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_repeats_through_the_address_range() {
        for (adapter, address, mirror) in
            [(Adapter::Cga, 0xB8002, 0xBC002), (Adapter::Mda, 0xB0002, 0xB7002)]
        {
            let mut card = Card::new(adapter);
            card.write_memory(address, b'A');
            assert_eq!(card.read_memory(mirror), b'A');
            assert_eq!(card.cell(at(0, 1)).map(Cell::character), Some('A'));
        }
    }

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

    #[test]
    fn a_card_ignores_the_other_cards_ports() {
        let mut card = Card::new(Adapter::Mda);
        card.write_port(0x3D8, 0);
        assert_eq!(card, Card::new(Adapter::Mda));
    }

    #[test]
    fn the_cursor_address_reads_back() {
        let mut card = Card::new(Adapter::Cga);
        card.move_cursor(at(24, 79));
        let bytes = [14, 15].map(|register| {
            card.write_port(0x3D4, register);
            card.read_port(0x3D5, Duration::ZERO)
        });
        assert_eq!(u16::from_be_bytes(bytes), 1999);
    }

    #[test]
    fn cga_status_shows_16_lines_of_vertical_sync_from_line_224() {
        let (card, line) = (Card::new(Adapter::Cga), Adapter::Cga.start_of_frame(1) / 262);
        let in_sync = |&number: &u32| card.read_port(0x3DA, line * number + line / 2) & 8 != 0;
        assert!((0..262).filter(in_sync).eq(224..240));
    }
}

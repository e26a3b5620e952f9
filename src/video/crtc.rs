//! The Motorola 6845: its registers, start address and cursor.

use super::Adapter;

const LAST_LINE: usize = 9;
const CURSOR_START: usize = 10;
const CURSOR_END: usize = 11;
const START_ADDRESS: usize = 12;
const CURSOR_ADDRESS: usize = 14;

/// R0 to R3 as the BIOS sets them for 40 columns.
const WIDE_LINE: [u8; 4] = [56, 40, 45, 10];

/// Addresses count cells, in 14 bits.
pub(super) const ADDRESS_MASK: usize = 0x3FFF;

/// Bits 6-5 of R10 when they turn the cursor off.
const CURSOR_OFF: u8 = 0b01 << 5;

/// What the cursor looks like, in terms that suit every card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CursorShape {
    /// No cursor.
    Hidden,
    /// The BIOS's two lines near the bottom, or the last two of a shorter row.
    #[default]
    Underline,
    /// The whole cell.
    Block,
    /// These scan lines, first and last, as BASIC's `LOCATE` takes them.
    Lines {
        /// On CGA, 0 to 7.
        color: (u8, u8),
        /// On MDA and Hercules, 0 to 13.
        monochrome: (u8, u8),
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Crtc {
    selected: usize,
    registers: [u8; 16],
    /// Until one of R0 to R3 is written they follow mode bit 0, so that bit alone gives 40 columns.
    line_is_set: bool,
}

impl Crtc {
    pub fn new(adapter: Adapter) -> Self {
        let mut crtc = Self { selected: 0, registers: [0; 16], line_is_set: false };
        crtc.registers[..START_ADDRESS].copy_from_slice(&adapter.bios_registers());
        crtc
    }

    pub fn select(&mut self, register: u8) {
        self.selected = usize::from(register & 0x1F);
    }

    pub fn write(&mut self, value: u8, wide: bool) {
        if self.selected < WIDE_LINE.len() {
            self.set_timing_registers(self.timing_registers(wide));
        }
        if let Some(register) = self.registers.get_mut(self.selected) {
            *register = value;
        }
    }

    /// R0 to R9. `wide` is whether the card is making cells of 16 dots.
    pub fn timing_registers(&self, wide: bool) -> [u8; 10] {
        let usual = if wide && !self.line_is_set { &WIDE_LINE[..] } else { &[] };
        std::array::from_fn(|register| *usual.get(register).unwrap_or(&self.registers[register]))
    }

    pub fn set_timing_registers(&mut self, values: [u8; 10]) {
        self.registers[..values.len()].copy_from_slice(&values);
        self.line_is_set = true;
    }

    /// Only the cursor address can be read back; other registers read 0 (Balsom).
    pub fn read(&self) -> u8 {
        let [high, low] = (self.cursor_address() as u16).to_be_bytes();
        match self.selected.checked_sub(CURSOR_ADDRESS) {
            Some(0) => high,
            Some(1) => low,
            _ => 0,
        }
    }

    pub fn start_address(&self) -> usize {
        self.address(START_ADDRESS)
    }

    pub fn set_start_address(&mut self, address: usize) {
        self.set_address(START_ADDRESS, address);
    }

    pub fn cursor_address(&self) -> usize {
        self.address(CURSOR_ADDRESS)
    }

    pub fn set_cursor_address(&mut self, address: usize) {
        self.set_address(CURSOR_ADDRESS, address);
    }

    pub fn set_cursor_shape(&mut self, shape: CursorShape, adapter: Adapter) {
        let ([.., usual_end], last_line) =
            (adapter.bios_registers(), self.registers[LAST_LINE] & 0x1F);
        let end = usual_end.min(last_line);
        (self.registers[CURSOR_START], self.registers[CURSOR_END]) = match shape {
            CursorShape::Hidden => (CURSOR_OFF, 0),
            CursorShape::Underline => (end.saturating_sub(1), end),
            CursorShape::Block => (0, last_line),
            CursorShape::Lines { color, .. } if adapter.is_color() => color,
            CursorShape::Lines { monochrome, .. } => monochrome,
        };
    }

    /// The lines, one bit each, on which the 6845 raises its cursor pin during `frame`.
    ///
    /// The start line sets a flag and the end line clears it, so an end that comes first splits
    /// the cursor, and an end that never comes fills the cell (Balsom; PCjs).
    pub fn cursor_lines(&self, cell_height: usize, frame: u64) -> u32 {
        let allowed = match self.registers[CURSOR_START] >> 5 & 0b11 {
            0b00 => true,
            0b01 => false,
            0b10 => frame & 8 == 0,
            _ => frame & 16 == 0,
        };
        let [start, end] =
            [CURSOR_START, CURSOR_END].map(|r| usize::from(self.registers[r] & 0x1F));
        let lit = |&line: &usize| match () {
            () if end >= cell_height => true,
            () if start <= end => (start..=end).contains(&line),
            () => line <= end || line >= start,
        };
        if !allowed || start >= cell_height {
            return 0;
        }
        (0..cell_height).filter(lit).map(|line| 1 << line).sum()
    }

    fn address(&self, high: usize) -> usize {
        usize::from(u16::from_be_bytes([self.registers[high], self.registers[high + 1]]))
            & ADDRESS_MASK
    }

    fn set_address(&mut self, high: usize, address: usize) {
        self.registers[high..high + 2].copy_from_slice(&(address as u16).to_be_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(start: u8, end: u8, frame: u64) -> u32 {
        let mut crtc = Crtc::new(Adapter::Cga);
        crtc.set_cursor_shape(
            CursorShape::Lines { color: (start, end), monochrome: (0, 0) },
            Adapter::Cga,
        );
        crtc.cursor_lines(8, frame)
    }

    #[test]
    fn start_and_end_lines_give_every_cursor_shape() {
        for (shape, start, end, expected) in [
            ("underline", 6, 7, 0b1100_0000),
            ("one line", 3, 3, 0b0000_1000),
            ("split", 6, 1, 0b1100_0011),
            ("end beyond the cell", 4, 8, 0b1111_1111),
            ("start beyond the cell", 8, 0, 0),
            ("turned off", 0x26, 7, 0),
        ] {
            assert_eq!(lines(start, end, 0), expected, "{shape}");
        }
    }

    #[test]
    fn the_6845_can_gate_the_cursor_at_two_rates() {
        let open = |start| [0, 8, 16, 24].map(|frame| lines(start, 7, frame) != 0);
        assert_eq!(open(0x46), [true, false, true, false]);
        assert_eq!(open(0x66), [true, true, false, false]);
    }

    #[test]
    fn the_monochrome_cursor_starts_on_lines_11_and_12() {
        assert_eq!(Crtc::new(Adapter::Mda).cursor_lines(14, 0), 1 << 11 | 1 << 12);
    }
}

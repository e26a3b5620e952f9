//! The card as a processor sees it: memory and ports.

use std::ops::Range;
use std::time::Duration;

use super::{Card, Mode, Unlocked};
use crate::video::{Adapter, Color};

const PAGE_BYTES: usize = 32 << 10;

/// The Hercules card's mode bits for graphics and for showing the second page.
const GRAPHICS: u8 = 0b0000_0010;
const SHOW_SECOND_PAGE: u8 = 0b1000_0000;

impl Card {
    /// All of video memory: 16 KiB on CGA, 4 on MDA and 64 on Hercules.
    pub fn memory(&self) -> &[u8] {
        bytemuck::cast_slice(&self.memory)
    }

    /// All of video memory, for writing.
    pub fn memory_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.memory)
    }

    /// The addresses at which the card answers just now, for an emulator's memory map.
    pub fn addresses(&self) -> Range<usize> {
        let start = if self.adapter.is_color() { 0xB8000 } else { 0xB0000 };
        start..start + (PAGE_BYTES << u8::from(self.unlocked.contains(Unlocked::SECOND_PAGE)))
    }

    /// Reads a byte. Memory repeats, so `address` may be an offset or a whole one such as B8000h.
    pub fn read_memory(&self, address: usize) -> u8 {
        self.memory()[self.offset_of(address)]
    }

    /// Writes a byte, addressed as for [`Card::read_memory`].
    pub fn write_memory(&mut self, address: usize, value: u8) {
        let offset = self.offset_of(address);
        self.memory_mut()[offset] = value;
        if self.is_snowing() {
            self.snow.fall([value], &self.beam, &self.timing);
        }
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
            1 | 3 | 5 | 7 => self.crtc.write(value, self.is_wide()),
            8 => self.mode = Mode::from_bits_retain(value & (self.mode.bits() | !self.forbidden())),
            9 => self.set_border(Color::from_number(value)),
            0xF if self.adapter == Adapter::Hercules => {
                self.unlocked = Unlocked::from_bits_truncate(value)
            }
            _ => {}
        }
        self.retime();
    }

    /// Reads a port, `elapsed` after power-on: the cursor address, or the status register.
    /// Anything else reads FFh, as an idle bus does.
    pub fn read_port(&self, port: u16, elapsed: Duration) -> u8 {
        match port.wrapping_sub(self.base_port()) {
            1 | 3 | 5 | 7 => self.crtc.read(),
            0xA => self.status(elapsed),
            _ => 0xFF,
        }
    }

    fn offset_of(&self, address: usize) -> usize {
        if self.unlocked.contains(Unlocked::SECOND_PAGE) && address & PAGE_BYTES != 0 {
            address % (2 * PAGE_BYTES)
        } else if self.unlocked.contains(Unlocked::FIRST_PAGE) {
            address % PAGE_BYTES
        } else {
            address % size_of_val(self.text_memory())
        }
    }

    /// The mode bits that can be kept or cleared, but not set (86Box, DOSBox Staging).
    fn forbidden(&self) -> u8 {
        let is_locked = |page| self.adapter == Adapter::Hercules && !self.unlocked.contains(page);
        let bit = |page, bit| if is_locked(page) { bit } else { 0 };
        bit(Unlocked::FIRST_PAGE, GRAPHICS) | bit(Unlocked::SECOND_PAGE, SHOW_SECOND_PAGE)
    }

    /// The bits are as Balsom, DOSBox Staging and MartyPC have them.
    fn status(&self, elapsed: Duration) -> u8 {
        let timing = &self.timing;
        let dot = self.beam.place_at(timing, self.adapter.dots_sent(elapsed));
        let vertical_sync = u8::from(timing.is_vertical_sync(dot));
        let monochrome = || {
            let video = timing.is_active(dot) && self.frame(self.frame_at(elapsed)).has_video(dot);
            u8::from(video) << 3 | u8::from(timing.is_horizontal_sync(dot))
        };
        match self.adapter {
            Adapter::Cga => 0xF4 | vertical_sync << 3 | u8::from(!timing.is_active(dot)),
            Adapter::Mda => 0xF0 | monochrome(),
            Adapter::Hercules => (1 - vertical_sync) << 7 | monochrome(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::{Cell, at};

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

//! The three cards and their timing.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Area, Size};

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// A kind of display card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Adapter {
    /// IBM Color/Graphics Adapter: 16 colours, 8x8 cells.
    #[default]
    Cga,
    /// IBM Monochrome Display Adapter: 9x14 cells, with underline.
    Mda,
    /// Hercules Graphics Card in text mode: the MDA's picture from a slower crystal, and 64 KiB.
    Hercules,
}

impl Adapter {
    /// Every adapter.
    pub const ALL: [Self; 3] = [Self::Cga, Self::Mda, Self::Hercules];

    /// The name used on the command line and in key scripts.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cga => "cga",
            Self::Mda => "mda",
            Self::Hercules => "hercules",
        }
    }

    /// Whether the card shows colours, rather than four levels of one phosphor.
    pub const fn is_color(self) -> bool {
        matches!(self, Self::Cga)
    }

    /// The dots in one cell, at 80x25.
    pub const fn cell_size(self) -> Size {
        if self.is_color() { Size::new(8, 8) } else { Size::new(9, 14) }
    }

    /// The size of video memory.
    pub const fn memory_bytes(self) -> usize {
        match self {
            Self::Cga => 16 << 10,
            Self::Mda => 4 << 10,
            Self::Hercules => 64 << 10,
        }
    }

    /// Frames a second, with the BIOS's timing. A card's [`Timing`](super::Timing) has its own.
    pub fn refresh_rate(self) -> f64 {
        self.dots_per_second() / self.dots_per_frame() as f64
    }

    /// The number of the frame being drawn, `elapsed` after power-on, with the BIOS's timing.
    pub fn frame_at(self, elapsed: Duration) -> u64 {
        self.dots_sent(elapsed) / self.dots_per_frame()
    }

    /// The time after power-on at which `frame` begins, with the BIOS's timing.
    pub fn start_of_frame(self, frame: u64) -> Duration {
        self.time_of_dot(frame.saturating_mul(self.dots_per_frame()))
    }

    /// The active area of every BIOS mode: 640x200 on CGA, otherwise 720x350.
    pub(super) const fn usual_size(self) -> Size {
        Area::SCREEN.size().times(self.cell_size())
    }

    /// The 6845's registers R0 to R11, as the IBM PC BIOS sets them for mode 3 or 7.
    pub(super) const fn bios_registers(self) -> [u8; 12] {
        if self.is_color() {
            [113, 80, 90, 10, 31, 6, 25, 28, 2, 7, 6, 7]
        } else {
            [97, 80, 82, 15, 25, 6, 25, 25, 2, 13, 11, 12]
        }
    }

    /// Picture, border and retrace together: 912x262 on CGA, otherwise 882x370.
    pub(super) const fn whole_raster(self) -> Size {
        let [last_column, _, _, _, last_row, extra_lines, ..] = self.bios_registers();
        let cell = self.cell_size();
        Size::new(
            (last_column as usize + 1) * cell.width,
            (last_row as usize + 1) * cell.height + extra_lines as usize,
        )
    }

    /// The crystal, as so many dots in so many seconds.
    const fn dot_clock(self) -> (u128, u128) {
        match self {
            // Four times the NTSC colour carrier, which is 315/88 MHz (Balsom).
            Self::Cga => (315_000_000, 22),
            Self::Mda => (16_257_000, 1),
            // 86Box and RGBtoHDMI; MAME and MartyPC reuse the MDA's crystal.
            Self::Hercules => (16_000_000, 1),
        }
    }

    fn dots_per_frame(self) -> u64 {
        self.whole_raster().area() as u64
    }

    pub(super) fn dots_per_second(self) -> f64 {
        let (dots, seconds) = self.dot_clock();
        dots as f64 / seconds as f64
    }

    pub(super) fn dots_sent(self, elapsed: Duration) -> u64 {
        let (dots, seconds) = self.dot_clock();
        (elapsed.as_nanos() * dots / (seconds * NANOS_PER_SECOND)) as u64
    }

    pub(super) fn time_of_dot(self, dot: u64) -> Duration {
        let (dots, seconds) = self.dot_clock();
        Duration::from_nanos_u128((u128::from(dot) * seconds * NANOS_PER_SECOND).div_ceil(dots))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refresh_rates_follow_from_the_crystals() {
        let rates = Adapter::ALL.map(|adapter| format!("{:.4}", adapter.refresh_rate()));
        assert_eq!(rates, ["59.9228", "49.8161", "49.0286"]);
    }

    #[test]
    fn a_frame_starts_at_its_first_nanosecond() {
        for adapter in Adapter::ALL {
            for frame in [1, 8, 5_000_000] {
                let start = adapter.start_of_frame(frame);
                assert_eq!(adapter.frame_at(start), frame);
                assert_eq!(adapter.frame_at(start - Duration::from_nanos(1)), frame - 1);
            }
        }
    }
}

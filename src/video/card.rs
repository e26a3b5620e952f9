//! The card's state: memory, mode and colour registers, and the 6845.

mod bus;
mod frames;
mod page;
mod teletype;

use std::fmt;

use bitflags::bitflags;

use super::beam::Beam;
use super::crtc::Crtc;
use super::snow::Snow;
use super::tweak::TWO_PIXELS;
use super::{Adapter, Cell, Color, Columns, CursorShape, Timing, Tweak};

bitflags! {
    /// The mode register, port 3D8h or 3B8h. Its graphics bits are kept but have no effect.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Mode: u8 {
        /// Cells 8 dots wide rather than 16, on CGA.
        const HIGH_RESOLUTION = 0b0000_0001;
        /// No colour in the CGA's composite signal.
        const BLACK_AND_WHITE = 0b0000_0100;
        /// Without this the active area is black.
        const VIDEO_ENABLE    = 0b0000_1000;
        /// Attribute bit 7 blinks the glyph, rather than brightening the background.
        const BLINK           = 0b0010_0000;
    }
}

bitflags! {
    /// The Hercules card's port 3BFh. While it is 0 the card passes for an MDA (86Box).
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Unlocked: u8 {
        /// All 32 KiB at B0000h, rather than 4.
        const FIRST_PAGE  = 0b01;
        /// The 32 KiB at B8000h.
        const SECOND_PAGE = 0b10;
    }
}

/// A CGA, MDA or Hercules card in text mode.
///
/// The typed calls work on the page being shown, and ignore positions off it.
#[derive(Clone, PartialEq, Eq)]
pub struct Card {
    adapter: Adapter,
    memory: Vec<Cell>,
    crtc: Crtc,
    mode: Mode,
    unlocked: Unlocked,
    border: Color,
    thin_font: bool,
    /// What `crtc` and `mode` come to.
    timing: Timing,
    beam: Beam,
    snows: bool,
    snow: Snow,
}

impl Card {
    /// A card as the BIOS leaves it: 80 columns, blank, with the cursor at the top left.
    pub fn new(adapter: Adapter) -> Self {
        let (crtc, mode) = (Crtc::new(adapter), Mode::all() - Mode::BLACK_AND_WHITE);
        Self {
            adapter,
            memory: vec![Cell::BLANK; cells_in(adapter)],
            timing: Timing::new(adapter, crtc.timing_registers(false), false),
            crtc,
            mode,
            unlocked: Unlocked::empty(),
            border: Color::Black,
            thin_font: false,
            beam: Beam::default(),
            snows: false,
            snow: Snow::default(),
        }
    }

    /// Sets the mode as the BIOS does: clears memory and border, and turns blinking on.
    pub fn reset(&mut self, columns: Columns) {
        let mut fresh = Self { unlocked: self.unlocked, ..Self::new(self.adapter) };
        fresh.mode.set(Mode::HIGH_RESOLUTION, columns == Columns::Eighty);
        self.take_registers_and_memory(fresh);
    }

    /// Sets a mode that the BIOS lacks, with a blank screen. A card that the tweak does not
    /// [suit](Tweak::suits) gets 80x25.
    pub fn set_tweak(&mut self, tweak: Tweak) {
        if !tweak.suits(self.adapter) {
            return self.reset(Columns::Eighty);
        }
        let (columns, registers) = tweak.registers();
        self.reset(columns);
        self.crtc.set_timing_registers(registers);
        self.retime();
        self.set_blinking(!self.adapter.is_color());
        self.set_cursor_shape(CursorShape::Underline);
        self.unlocked.set(Unlocked::FIRST_PAGE, self.adapter == Adapter::Hercules);
        if tweak.has_pixels() {
            self.memory.fill(TWO_PIXELS);
            self.set_cursor_shape(CursorShape::Hidden);
        }
    }

    /// Which card this is.
    pub fn adapter(&self) -> Adapter {
        self.adapter
    }

    /// Exchanges an MDA for a Hercules card or the reverse. The first 4 KiB carry over.
    pub(crate) fn set_monochrome_adapter(&mut self, adapter: Adapter) {
        debug_assert!(!adapter.is_color() && !self.adapter.is_color());
        if adapter != self.adapter {
            (self.adapter, self.unlocked) = (adapter, Unlocked::empty());
            self.memory.resize(cells_in(adapter), Cell::BLANK);
            self.retime();
        }
    }

    /// Writes back what a copy of this card held. Time goes on.
    pub(crate) fn restore(&mut self, saved: &Self) {
        let mut saved = saved.clone();
        if !self.adapter.is_color() {
            saved.set_monochrome_adapter(self.adapter);
        }
        self.take_registers_and_memory(saved);
        self.snow_on(self.area());
    }

    /// Closes or opens the CGA's jumper for the thin font. No port can do this.
    pub fn set_thin_font(&mut self, thin: bool) {
        self.thin_font = thin;
    }

    /// Chooses whether writes make snow on a CGA at 80 columns. It falls from the time that
    /// [`Card::advance_to`] last gave. The teletype and [`Card::memory_mut`] make none.
    pub fn set_snow(&mut self, snows: bool) {
        self.snows = snows;
    }

    /// The mode register.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// What the 6845's registers come to.
    pub fn timing(&self) -> Timing {
        self.timing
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

    /// The memory that a copy of this card takes.
    pub(crate) fn bytes(&self) -> usize {
        self.memory().len() + self.snow.bytes()
    }

    fn take_registers_and_memory(&mut self, other: Self) {
        let Self { memory, crtc, mode, unlocked, border, .. } = other;
        (self.memory, self.crtc, self.mode) = (memory, crtc, mode);
        (self.unlocked, self.border) = (unlocked, border);
        self.retime();
    }

    fn is_wide(&self) -> bool {
        self.adapter.is_color() && !self.mode.contains(Mode::HIGH_RESOLUTION)
    }

    fn retime(&mut self) {
        let wide = self.is_wide();
        let timing = Timing::new(self.adapter, self.crtc.timing_registers(wide), wide);
        if timing != self.timing {
            self.beam.retime(&self.timing, &timing);
            self.snow.melt();
            self.timing = timing;
        }
    }

    fn is_snowing(&self) -> bool {
        let mode = Mode::HIGH_RESOLUTION | Mode::VIDEO_ENABLE;
        self.snows && self.adapter.is_color() && self.mode.contains(mode)
    }
}

fn cells_in(adapter: Adapter) -> usize {
    adapter.memory_bytes() / size_of::<Cell>()
}

/// Shows the page as text.
impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?} card:\n{}", self.adapter, self.text())
    }
}

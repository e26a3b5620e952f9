//! What the card shows, and when.

use std::time::Duration;

use super::{Card, Mode};
use crate::video::font::Font;
use crate::video::frame::{Blink, Cursor, Look};
use crate::video::placement::Placement;
use crate::video::{Attribute, BLINK_STEP_FRAMES, Burst, Cell, Color, Frame, ROWS};

/// The burst ends this many narrow characters into the sync pulse, give or take one (86Box).
const BURST_CHARACTERS: usize = 15;

impl Card {
    /// Tells the card the time since power-on. Writes then make their snow from this moment, and
    /// a new refresh rate starts with the next frame.
    pub fn advance_to(&mut self, elapsed: Duration) {
        self.beam.now = elapsed;
    }

    /// The number of the frame being drawn, `elapsed` after power-on.
    pub fn frame_at(&self, elapsed: Duration) -> u64 {
        self.beam.frame_at(&self.timing, self.adapter.dots_sent(elapsed))
    }

    /// When the picture may next change by itself, as text blinks or snow melts.
    pub fn next_change(&self, elapsed: Duration) -> Duration {
        let number = self.frame_at(elapsed);
        let step = if self.snow.next_frame(number).is_some() { 1 } else { BLINK_STEP_FRAMES };
        self.beam.start_of_frame(&self.timing, (number + 1).next_multiple_of(step))
    }

    /// Whether a composite monitor would find the colour burst, by 86Box's rule.
    pub fn burst(&self) -> Burst {
        let is_sent = self.is_wide() || self.timing.sync_characters() >= BURST_CHARACTERS;
        if self.mode.contains(Mode::BLACK_AND_WHITE) {
            Burst::SwitchedOff
        } else if is_sent || self.border != Color::Black {
            Burst::Present
        } else {
            Burst::CutOff
        }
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
            cell: self.timing.cell_size(),
            placement: self.timing.placement(),
            border: self.border,
            burst: self.burst(),
        };
        if look.columns == 0 {
            return self.only_border(look);
        }
        let blink = Blink::new(self.mode.contains(Mode::BLINK), number);
        if !self.mode.contains(Mode::VIDEO_ENABLE) {
            let cells = vec![Cell::default(); self.timing.cells().area()].into();
            return Frame { cells, look, blink, cursor: None, specks: &[] };
        }
        let lines = self.crtc.cursor_lines(look.cell.height, number);
        let cursor = self.cursor_index().and_then(|index| Cursor::new(index, lines, number));
        Frame { cells: self.page(), look, blink, cursor, specks: self.snow.in_frame(number) }
    }

    /// A screenshot: the blink phases of frame `number`, and any snow that is yet to melt. That is
    /// counted `number` frames on from the next frame that has some.
    pub fn still(&self, number: u64) -> Frame<'_> {
        let snowy = self.snow.next_frame(self.frame_at(self.beam.now));
        let specks = snowy.map(|first| self.frame(first.saturating_add(number)).specks);
        Frame { specks: specks.unwrap_or_default(), ..self.frame(number) }
    }

    /// With no cells, the BIOS's area is filled with the border's colour.
    fn only_border(&self, look: Look) -> Frame<'_> {
        let (cell, size) = (self.adapter.cell_size(), self.adapter.usual_size());
        let (columns, placement) = (size.width / cell.width, Placement::framed(self.adapter, size));
        let blank = Cell { glyph: 0, attribute: Attribute::new(self.border, self.border) };
        let (cells, look) =
            (vec![blank; ROWS * columns], Look { columns, cell, placement, ..look });
        Frame { cells: cells.into(), look, blink: Blink::Off, cursor: None, specks: &[] }
    }
}

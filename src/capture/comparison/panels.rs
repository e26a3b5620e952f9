//! A difference as one picture: expected, actual and highlighted, one above another.

use std::ops::Range;

use super::{Difference, Screenshot};
use crate::capture::{Picture, PictureOptions};
use crate::video::{Adapter, Attribute, Card, Cell, Monitor, Position, Rgb, Size, at};

/// Of a long picture, only this many lines around the first difference are shown.
const MAX_LINES: usize = 2000;

const CAPTION_COLUMNS: usize = 12;
const BEHIND: Rgb = [0x30, 0x30, 0x30];
const CHANGED_PIXEL: Rgb = [0xFF, 0xFF, 0x55];
const CHANGED_CELL: Rgb = [0xC0, 0x00, 0x40];
const MASKED_CELL: Rgb = [0x20, 0x40, 0x60];
const DIMMING: u8 = 3;

impl Difference<'_> {
    pub(super) fn panels(&self) -> Screenshot {
        let width = self.expected.size.width.max(self.actual.size.width);
        let mut sheet = Screenshot { size: Size::new(width, 0), bytes: Vec::new() };
        for (caption, picture) in [("Expected", self.expected), ("Actual", self.actual)] {
            sheet.add_caption(caption);
            self.shown_lines(picture).for_each(|row| sheet.add_line(picture.line(row)));
        }
        if self.first.is_some() {
            sheet.add_caption("Difference");
            for row in self.shown_lines(self.actual) {
                let line: Vec<_> =
                    (0..width).map(|column| self.highlight(at(row, column))).collect();
                sheet.add_line(&line);
            }
        }
        sheet
    }

    fn shown_lines(&self, picture: &Screenshot) -> Range<usize> {
        let middle = self.first.unwrap_or_default().row.max(MAX_LINES / 2);
        let end = picture.size.height.min(middle + MAX_LINES / 2);
        end.saturating_sub(MAX_LINES)..end
    }

    fn highlight(&self, pixel: Position) -> Rgb {
        let color = self.actual.pixel(pixel);
        match self.cell_at(pixel) {
            Some(cell) if self.is_masked(cell) => MASKED_CELL,
            _ if color != self.expected.pixel(pixel) => CHANGED_PIXEL,
            Some(cell) if self.cells.contains(&cell) => CHANGED_CELL,
            _ => color.map(|channel| channel / DIMMING),
        }
    }
}

impl Screenshot {
    fn add_caption(&mut self, text: &str) {
        let text = format!("{text:^CAPTION_COLUMNS$}");
        let cells: Vec<_> =
            text.chars().map(|letter| Cell::new(letter, Attribute::REVERSE)).collect();
        let frame = Card::new(Adapter::Mda).frame(0).with_cells(&cells, cells.len());
        let caption = Picture::of(&frame, Monitor::White, PictureOptions::NATIVE).to_screenshot();
        (0..caption.size.height).for_each(|row| self.add_line(caption.line(row)));
    }

    /// Adds a line at the bottom, cut or filled out to the picture's width.
    fn add_line(&mut self, line: &[Rgb]) {
        let line = &line[..line.len().min(self.size.width)];
        self.bytes.extend_from_slice(line.as_flattened());
        self.bytes.extend_from_slice(&BEHIND.repeat(self.size.width - line.len()));
        self.size.height += 1;
    }
}

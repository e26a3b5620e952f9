//! The back end through which a ratatui terminal draws.

use std::convert::Infallible;

use ratatui_core::backend::{Backend, ClearType, WindowSize};
use ratatui_core::{buffer, layout};

use super::look::{glyph_of, style_of};
use crate::pc::{Pc, Style};
use crate::video::{Area, Card, Cell, CursorShape, Size, at};

/// A ratatui back end on a [`Pc`]. It draws on both cards, so the user can switch between them.
pub struct PcBackend(Pc);

impl PcBackend {
    /// Clears the screen, and turns blinking into bright backgrounds.
    pub fn new(pc: &Pc) -> Self {
        pc.clear(pc.with_card(Card::area), Style::NORMAL);
        pc.set_blinking(false);
        Self(pc.clone())
    }
}

impl Backend for PcBackend {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, content: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a buffer::Cell)>,
    {
        let mut lacks = |character| self.0.note_stand_in(character);
        let cells = content.map(|(column, row, cell)| {
            (
                at(row.into(), column.into()),
                glyph_of(cell, &mut lacks),
                style_of(cell),
                cell.symbol(),
            )
        });
        let cells = Vec::from_iter(cells);
        self.0.each_card(|card| {
            for &(place, glyph, style, symbol) in &cells {
                let attribute = style.on(card.adapter());
                card.set_cell(place, Cell { glyph, attribute });
                // ratatui does not send the cell that a wide character covers.
                if symbol.len() > 2 && buffer::CellWidth::cell_width(symbol) > 1 {
                    card.set_cell(place.right(1), Cell { glyph: b' ', attribute });
                }
            }
        });
        Ok(())
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        self.0.set_cursor_shape(CursorShape::Hidden);
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        self.0.set_cursor_shape(CursorShape::Underline);
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<layout::Position, Infallible> {
        let cursor = self.0.cursor();
        Ok(layout::Position::new(cursor.column as u16, cursor.row as u16))
    }

    fn set_cursor_position<P: Into<layout::Position>>(
        &mut self,
        position: P,
    ) -> Result<(), Infallible> {
        let layout::Position { x, y } = position.into();
        self.0.move_cursor(at(y.into(), x.into()));
        Ok(())
    }

    fn append_lines(&mut self, count: u16) -> Result<(), Infallible> {
        self.0.print(&"\n".repeat(count.into()));
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> Result<(), Infallible> {
        let (screen, cursor) = (self.0.with_card(Card::area), self.0.cursor());
        let (row, column) = (cursor.row, cursor.column);
        let (whole_rows, columns) = match region {
            ClearType::All => (0..screen.bottom, 0..0),
            ClearType::AfterCursor => (row + 1..screen.bottom, column..screen.right),
            ClearType::BeforeCursor => (0..row, 0..column + 1),
            ClearType::CurrentLine => (row..row + 1, 0..0),
            ClearType::UntilNewLine => (0..0, column..screen.right),
        };
        self.0.clear(Area::new(whole_rows, 0..screen.right), Style::NORMAL);
        self.0.clear(Area::new(row..row + 1, columns), Style::NORMAL);
        Ok(())
    }

    fn size(&self) -> Result<layout::Size, Infallible> {
        Ok(theirs(self.0.with_card(Card::area).size()))
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        let pixels = theirs(self.0.with_card(|card| card.frame(0).size()));
        self.size().map(|columns_rows| WindowSize { columns_rows, pixels })
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

fn theirs(size: Size) -> layout::Size {
    layout::Size::new(size.width as u16, size.height as u16)
}

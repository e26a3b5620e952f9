//! What a screen file holds.

use crate::pc::Display;
use crate::video::{Area, Card, Cell, Columns, CursorShape, Position, ROWS, Size};

pub const MAX_COLUMNS: usize = 1000;

/// 50,000 rows of 80 columns.
const MAX_CELLS: usize = 4_000_000;

/// A picture made of cells, of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Artwork {
    /// Whole rows, at least one.
    pub(crate) cells: Vec<Cell>,
    pub(crate) columns: usize,
    /// The screen that it was drawn for.
    pub(super) mode: Columns,
    /// Whether attribute bit 7 is a bright background (iCE colours) rather than blinking.
    pub(super) bright_backgrounds: bool,
    /// The title and artist, or nothing.
    pub(super) credit: String,
}

impl Artwork {
    /// `cells` in rows of `columns`, with the last row filled out.
    pub(super) fn new(mut cells: Vec<Cell>, columns: usize, mode: Columns) -> Result<Self, String> {
        let rows = cells.len().div_ceil(columns).max(1);
        cells.resize(cell_count(Size::new(columns, rows))?, Cell::BLANK);
        Ok(Self { cells, columns, mode, bright_backgrounds: false, credit: String::new() })
    }

    /// The size in cells.
    pub(crate) fn size(&self) -> Size {
        Size::new(self.columns, self.cells.len() / self.columns)
    }

    /// A card of `display`'s kind, in the mode that this picture needs.
    pub(crate) fn card_for(&self, display: Display) -> Card {
        let mut card = Card::new(display.adapter);
        card.set_thin_font(display.thin_font);
        self.set_mode(&mut card);
        card
    }

    /// Clears `card`, and sets the mode that this picture needs.
    pub(super) fn set_mode(&self, card: &mut Card) {
        card.reset(self.mode);
        card.set_blinking(!self.bright_backgrounds);
        card.set_cursor_shape(CursorShape::Hidden);
    }

    /// Whether all of it can be seen at once on any card.
    pub(crate) fn fits_screen(&self) -> bool {
        self.columns <= screen_columns(self.mode) && self.size().height <= ROWS
    }

    /// The cells of the picture and of blanks around it, enough to cover `card`'s screen.
    pub(crate) fn covering(&self, card: &Card) -> (Vec<Cell>, usize) {
        let size = self.size();
        let area = card.area().union(Area::new(0..size.height, 0..size.width));
        (area.positions().map(|position| self.cell(position)).collect(), area.width())
    }

    /// The cell at `position`, which is blank outside the picture.
    pub(super) fn cell(&self, position: Position) -> Cell {
        let index = position.row * self.columns + position.column;
        *self.cells.get(index).filter(|_| position.column < self.columns).unwrap_or(&Cell::BLANK)
    }
}

pub(super) fn screen_columns(mode: Columns) -> usize {
    match mode {
        Columns::Forty => 40,
        Columns::Eighty => 80,
    }
}

/// The cells in a picture of this size, if that is within the limit.
pub(super) fn cell_count(size: Size) -> Result<usize, String> {
    // A narrow picture is filled out to the screen's width when it is shown.
    let most_rows = MAX_CELLS / size.width.max(Area::SCREEN.width());
    if size.height > most_rows {
        return Err(format!("it is taller than the limit of {most_rows} rows"));
    }
    Ok(size.area())
}

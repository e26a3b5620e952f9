//! Text drawn as ANSI.SYS drew it, on a screen that grows downwards instead of scrolling.

use super::escapes::{BELL, Parameters, Stream, Token};
use super::pen::Pen;
use crate::programs::show::artwork::{Artwork, cell_count, screen_columns};
use crate::video::{Attribute, Cell, Color, Columns, Position, ROWS, Size, at};

const BACKSPACE: u8 = 0x08;
const TAB_STOP: usize = 8;

/// The number in `ESC[=7h` and `ESC[=7l`, which is not a screen mode.
const LINE_WRAP: usize = 7;

/// How text is to be read.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub columns: Option<usize>,
    /// Art editors save the pictures for bell and backspace as those codes, and no CR by itself.
    pub is_from_editor: bool,
    pub obeys_blink: bool,
}

/// The picture, and whether it uses blinking.
pub(super) fn draw(stream: &Stream, dialect: Dialect) -> Result<(Artwork, bool), String> {
    let mut console = Console {
        cells: Vec::new(),
        dialect,
        mode: Columns::Eighty,
        cursor: at(0, 0),
        saved_cursor: at(0, 0),
        pen: Pen::NORMAL,
        attribute: Attribute::NORMAL,
        blinks: false,
        bright_backgrounds: false,
        wraps: true,
        has_just_wrapped: false,
        clears_ahead: stream.tokens().filter(|&token| Clear::of(token).is_some()).count(),
    };
    stream.tokens().try_for_each(|token| console.obey(token))?;
    let (columns, bright_backgrounds) = (console.columns(), console.bright_backgrounds);
    let artwork = Artwork::new(console.cells, columns, console.mode)?;
    Ok((Artwork { bright_backgrounds, ..artwork }, console.blinks))
}

/// The commands that wipe the screen.
enum Clear {
    Erase,
    SetMode(Columns),
}

impl Clear {
    fn of(token: Token<'_>) -> Option<Self> {
        match token {
            Token::Command(b'J', _) => Some(Self::Erase),
            Token::Command(b'h' | b'l', parameters) => match parameters.numbers().next()? {
                _ if parameters.is_private() => None,
                0 | 1 => Some(Self::SetMode(Columns::Forty)),
                2 | 3 => Some(Self::SetMode(Columns::Eighty)),
                _ => None,
            },
            _ => None,
        }
    }
}

struct Console {
    cells: Vec<Cell>,
    dialect: Dialect,
    mode: Columns,
    cursor: Position,
    saved_cursor: Position,
    pen: Pen,
    attribute: Attribute,
    /// Whether anything drawn so far does so.
    blinks: bool,
    bright_backgrounds: bool,
    wraps: bool,
    has_just_wrapped: bool,
    /// Nothing is drawn that will be wiped, so time grows with the file and not with its pictures.
    clears_ahead: usize,
}

impl Console {
    fn columns(&self) -> usize {
        self.dialect.columns.unwrap_or(screen_columns(self.mode))
    }

    fn obey(&mut self, token: Token<'_>) -> Result<(), String> {
        if let Some(clear) = Clear::of(token) {
            return self.clear(clear);
        }
        let Position { row, column } = self.cursor;
        match token {
            Token::Byte(glyph @ (BELL | BACKSPACE)) if self.dialect.is_from_editor => {
                self.print(glyph)?
            }
            Token::Byte(b'\r') if self.dialect.is_from_editor => {}
            // DOS ends a line with CR LF. LF alone is from a terminal, which would not have wrapped yet.
            Token::Byte(b'\n') if self.has_just_wrapped && !self.dialect.is_from_editor => {
                self.move_to(row, 0);
            }
            Token::Byte(BELL) => {}
            Token::Byte(BACKSPACE) => self.move_to(row, column.saturating_sub(1)),
            Token::Byte(b'\r') => self.move_to(row, 0),
            Token::Byte(b'\n') => self.move_to(row + 1, 0),
            Token::Byte(b'\t') => {
                let spaces = (TAB_STOP - column % TAB_STOP).min(self.columns() - column);
                (0..spaces).try_for_each(|_| self.print(b' '))?;
            }
            Token::Byte(glyph) | Token::Picture(glyph) => self.print(glyph)?,
            Token::Command(letter, parameters) => self.command(letter, parameters)?,
        }
        Ok(())
    }

    fn command(&mut self, letter: u8, parameters: Parameters<'_>) -> Result<(), String> {
        let (Position { row, column }, count) = (self.cursor, parameters.count(0));
        match letter {
            b'A' => self.move_to(row.saturating_sub(count), column),
            b'B' => self.move_to(row.saturating_add(count), column),
            b'C' => self.move_to(row, column + count),
            b'D' => self.move_to(row, column.saturating_sub(count)),
            b'H' | b'f' => self.move_to(count - 1, parameters.count(1) - 1),
            b's' => self.saved_cursor = self.cursor,
            b'u' => self.move_to(self.saved_cursor.row, self.saved_cursor.column),
            b'K' => self.fill(self.cursor, self.columns() - column, b' ')?,
            b'm' if !parameters.is_private() => self.pen.select(parameters),
            b't' => self.pen.select_rgb(parameters),
            b'h' | b'l' if count == LINE_WRAP => self.wraps = letter == b'h',
            _ => {}
        }
        self.pen.blinks &= self.dialect.obeys_blink;
        self.attribute = self.pen.attribute();
        Ok(())
    }

    fn clear(&mut self, clear: Clear) -> Result<(), String> {
        self.clears_ahead -= 1;
        self.move_to(0, 0);
        match clear {
            Clear::SetMode(mode) => self.mode = mode,
            Clear::Erase if self.attribute.background() != Color::Black => {
                self.fill(self.cursor, ROWS * self.columns(), b' ')?;
            }
            Clear::Erase => {}
        }
        Ok(())
    }

    /// The cursor goes to the next row as soon as the last column is filled.
    fn print(&mut self, glyph: u8) -> Result<(), String> {
        self.fill(self.cursor, 1, glyph)?;
        let Position { row, column } = self.cursor;
        let wraps = self.wraps && column + 1 == self.columns();
        self.move_to(row + usize::from(wraps), if wraps { 0 } else { column + 1 });
        self.has_just_wrapped = wraps;
        Ok(())
    }

    fn move_to(&mut self, row: usize, column: usize) {
        self.cursor = at(row, column.min(self.columns() - 1));
        self.has_just_wrapped = false;
    }

    fn fill(&mut self, start: Position, count: usize, glyph: u8) -> Result<(), String> {
        if self.clears_ahead > 0 {
            return Ok(());
        }
        self.blinks |= self.pen.blinks;
        self.bright_backgrounds |= self.pen.has_bright_background();
        let columns = self.columns();
        let first = start.row * columns + start.column;
        if first + count > self.cells.len() {
            let rows = (first + count).div_ceil(columns);
            self.cells.resize(cell_count(Size::new(columns, rows))?, Cell::BLANK);
        }
        self.cells[first..first + count].fill(Cell { glyph, attribute: self.attribute });
        Ok(())
    }
}

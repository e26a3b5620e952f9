//! Text drawn as ANSI.SYS drew it, on a screen that grows downwards instead of scrolling.

use super::escapes::{Parameters, Token, tokens};
use crate::programs::show::artwork::{Artwork, cell_count, screen_columns};
use crate::video::{Attribute, Cell, Color, Columns, Position, ROWS, Size, at};

const BELL: u8 = 0x07;
const BACKSPACE: u8 = 0x08;
const TAB_STOP: usize = 8;

/// The number in `ESC[=7h` and `ESC[=7l`, which is not a screen mode.
const LINE_WRAP: usize = 7;

/// The colours in the order of codes 30 to 37 and 40 to 47.
const COLORS: [Color; 8] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Brown,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::LightGray,
];

pub(super) fn draw(glyphs: &[u8], columns: Option<usize>) -> Result<Artwork, String> {
    let mut console = Console {
        cells: Vec::new(),
        given_columns: columns,
        mode: Columns::Eighty,
        cursor: at(0, 0),
        saved_cursor: at(0, 0),
        attribute: Attribute::NORMAL,
        wraps: true,
        clears_ahead: tokens(glyphs).filter(|&token| Clear::of(token).is_some()).count(),
    };
    tokens(glyphs).try_for_each(|token| console.obey(token))?;
    let columns = console.columns();
    Artwork::new(console.cells, columns, console.mode)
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
    given_columns: Option<usize>,
    mode: Columns,
    cursor: Position,
    saved_cursor: Position,
    attribute: Attribute,
    wraps: bool,
    /// Nothing is drawn that will be wiped, so time grows with the file and not with its pictures.
    clears_ahead: usize,
}

impl Console {
    fn columns(&self) -> usize {
        self.given_columns.unwrap_or(screen_columns(self.mode))
    }

    fn obey(&mut self, token: Token<'_>) -> Result<(), String> {
        if let Some(clear) = Clear::of(token) {
            return self.clear(clear);
        }
        let Position { row, column } = self.cursor;
        match token {
            Token::Byte(BELL) => {}
            Token::Byte(BACKSPACE) => self.move_to(row, column.saturating_sub(1)),
            Token::Byte(b'\r') => self.move_to(row, 0),
            Token::Byte(b'\n') => self.move_to(row + 1, 0),
            Token::Byte(b'\t') => {
                let spaces = (TAB_STOP - column % TAB_STOP).min(self.columns() - column);
                (0..spaces).try_for_each(|_| self.print(b' '))?;
            }
            Token::Byte(glyph) => self.print(glyph)?,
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
            b'm' => self.attribute = parameters.numbers().fold(self.attribute, with_rendition),
            b'h' | b'l' if count == LINE_WRAP => self.wraps = letter == b'h',
            _ => {}
        }
        Ok(())
    }

    fn clear(&mut self, clear: Clear) -> Result<(), String> {
        self.clears_ahead -= 1;
        self.cursor = at(0, 0);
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
        match self.wraps && column + 1 == self.columns() {
            true => self.move_to(row + 1, 0),
            false => self.move_to(row, column + 1),
        }
        Ok(())
    }

    fn move_to(&mut self, row: usize, column: usize) {
        self.cursor = at(row, column.min(self.columns() - 1));
    }

    fn fill(&mut self, start: Position, count: usize, glyph: u8) -> Result<(), String> {
        if self.clears_ahead > 0 {
            return Ok(());
        }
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

/// Each code of `ESC[m` changes some bits of the one attribute byte. So reverse is always black on
/// grey, and underline is blue on a colour card.
fn with_rendition(attribute: Attribute, code: usize) -> Attribute {
    let effects = attribute & (Attribute::BRIGHT | Attribute::BLINK);
    let (foreground, background) = ((attribute - effects).foreground(), attribute.background());
    effects
        | match code {
            0 => return Attribute::NORMAL,
            1 => attribute | Attribute::BRIGHT,
            4 => Attribute::UNDERLINE | Attribute::new(Color::Black, background),
            5 => attribute | Attribute::BLINK,
            7 => Attribute::REVERSE,
            8 => Attribute::empty(),
            30..=37 => Attribute::new(COLORS[code - 30], background),
            40..=47 => Attribute::new(foreground, COLORS[code - 40]),
            _ => attribute,
        }
}

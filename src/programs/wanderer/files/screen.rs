//! Screen files: sixteen rows, a title and a move limit.

use std::path::Path;

use crate::programs::wanderer::rules::{Board, Game, HEIGHT, Tile, WIDTH};
use crate::storage::{FileError, decode_text, read_file};
use crate::video::at;

const TITLE_LINE: usize = HEIGHT + 1;

/// A screen as its file has it, with any `A` and `-` still on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// The rows.
    pub board: Board,
    /// Line 17, whole. See [`name`](Self::name).
    pub title: String,
    /// The moves allowed, or 0 for no limit.
    pub limit: u64,
    /// Whatever follows the limit. The game ignores it, and saving keeps it.
    pub notes: String,
}

impl Screen {
    /// The size of the largest file that is read, in bytes.
    pub const MAX_FILE_SIZE: usize = 64 * 1024;

    /// Reads the screen file at `path`, as [`parse`](Self::parse) does.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(path, &read_file(path, Self::MAX_FILE_SIZE)?)
    }

    /// Parses a screen file; `path` is for naming it. An unfinished screen with no `@` is accepted
    /// here, for editing and checking, and is refused by [`start`](Self::start).
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let text = decode_text(path, bytes)?;
        let lines: Vec<&str> = text.lines().collect();
        let board = parse_rows(path, &lines)?;
        let title = lines.get(HEIGHT).copied().unwrap_or_default();
        let rest = lines.get(TITLE_LINE..).unwrap_or_default();

        // The Amiga port has no title: its last line is the limit.
        let is_amiga_form = lines[..HEIGHT].iter().all(|row| row.chars().count() == WIDTH)
            && split_digits(title.trim()).1.is_empty()
            && rest.iter().all(|line| line.trim().is_empty());
        let (title, start) = if is_amiga_form { ("", HEIGHT) } else { (title, TITLE_LINE) };
        let (limit, notes) = parse_limit(path, &lines, start)?;
        Ok(Self { board, title: title.trim_end().into(), limit, notes })
    }

    /// The text of the screen's file. It always has a limit line, so a title is never taken for one.
    pub fn to_text(&self) -> String {
        let Self { board, title, limit, notes } = self;
        let note_end = if notes.is_empty() { "" } else { "\n" };
        format!("{board}{title}\n{limit}\n{notes}{note_end}")
    }

    /// The title, unless it is empty or begins with `#`, which mean that the screen is unnamed.
    pub fn name(&self) -> Option<&str> {
        Some(self.title.as_str()).filter(|title| !title.is_empty() && !title.starts_with('#'))
    }

    /// A new game of this screen; `path` is for naming a file that has no `@`.
    pub fn start(&self, path: &Path) -> Result<Game, FileError> {
        Game::new(&self.board, self.limit).ok_or_else(|| {
            let cause = "the board ends here with no @ to mark where the player starts";
            FileError::new(path, cause).at_line(HEIGHT).at_column(WIDTH)
        })
    }
}

fn parse_rows(path: &Path, lines: &[&str]) -> Result<Board, FileError> {
    let mut board = Board::default();
    for (row, line) in lines.iter().take(HEIGHT).enumerate() {
        for (column, character) in line.chars().enumerate() {
            let tile = parse_cell(column, character).map_err(|cause| {
                FileError::new(path, cause).at_line(row + 1).at_column(column + 1)
            })?;
            board.set(at(row, column), tile);
        }
    }
    if lines.len() < HEIGHT {
        let cause = format!("the file ends here, but a screen has {HEIGHT} rows");
        return Err(FileError::new(path, cause).at_line(lines.len() + 1));
    }
    Ok(board)
}

fn parse_cell(column: usize, character: char) -> Result<Tile, String> {
    match character {
        '\t' => Err("a tab has no fixed width; use spaces".into()),
        '\r' => Err("this line ends in CR alone; save the file with LF or CR LF".into()),
        _ if column >= WIDTH => Err(format!("this row is longer than {WIDTH} characters")),
        _ => Tile::new(character).ok_or_else(|| {
            format!("the character U+{:04X} cannot be shown on the board", u32::from(character))
        }),
    }
}

/// The limit that may begin the text from `lines[start]` on, and the notes that follow it.
fn parse_limit(path: &Path, lines: &[&str], start: usize) -> Result<(u64, String), FileError> {
    let lines = lines.get(start..).unwrap_or_default();
    let joined = lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n");
    let text = joined.trim();
    let (digits, notes) = split_digits(text.strip_prefix(['+', '-']).unwrap_or(text));
    if digits.is_empty() {
        return Ok((0, text.into()));
    }
    let limit = if text.starts_with('-') { Ok(0) } else { digits.parse() };
    let limit = limit.map_err(|_| {
        let blank_lines = lines.iter().take_while(|line| line.trim().is_empty()).count();
        FileError::new(path, format!("the move limit is more than {}", u64::MAX))
            .at_line(start + blank_lines + 1)
    })?;
    Ok((limit, notes.trim_start().into()))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

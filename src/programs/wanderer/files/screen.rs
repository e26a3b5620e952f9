//! Screen files: sixteen rows, a title and a move limit.

use std::path::Path;

use crate::programs::wanderer::rules::{
    self, Board, Game, HEIGHT, Move, Status, Tile, WIDTH, parse_moves,
};
use crate::storage::{
    Blanks, Diagnostic, Encoding, Severity, decode_text, number_in, parse_number, read_file,
};
use crate::video::at;

const TITLE_LINE: usize = HEIGHT + 1;
/// Begins the note that holds a win.
const WIN_LABEL: &str = "win:";

/// A screen as its file has it, with any `A` and `-` still on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// The rows.
    pub board: Board,
    /// Line 17, whole. See [`name`](Self::name).
    pub title: String,
    /// The moves allowed, or 0 for no limit.
    pub limit: u64,
    /// Whatever follows the limit. Saving keeps it, and it may hold a [win](Self::stored_win).
    pub notes: String,
}

impl Screen {
    /// The size of the largest file that is read, in bytes.
    pub const MAX_FILE_SIZE: usize = 64 * 1024;

    /// Reads the screen file at `path`, as [`parse`](Self::parse) does.
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::parse(path, &read_file(path, Self::MAX_FILE_SIZE)?)
    }

    /// Parses a screen file; `path` is for naming it. An unfinished screen with no `@` is accepted
    /// here, for editing and checking, and is refused by [`start`](Self::start).
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let decode =
            |blanks| decode_text(bytes, Encoding::Utf8, blanks).map_err(|it| it.in_file(path));
        let text = decode(Blanks::Layout)?;
        let lines: Vec<&str> = text.lines().collect();
        refuse_size_line(path, &lines)?;
        let board = parse_rows(path, &lines)?;
        let title = lines.get(HEIGHT).copied().unwrap_or_default();
        let rest = lines.get(TITLE_LINE..).unwrap_or_default();

        // The Amiga port fills out its rows and has no title: its last line is the limit.
        let is_amiga_form = parse_number::<u64>(title).is_some()
            && rest.iter().all(|line| line.is_empty())
            && decode(Blanks::Kept)?.lines().take(HEIGHT).all(|row| row.chars().count() >= WIDTH);
        let (title, start) = if is_amiga_form { ("", HEIGHT) } else { (title, TITLE_LINE) };
        let (limit, notes) = parse_limit(path, &lines, start)?;
        Ok(Self { board, title: title.trim_end().into(), limit, notes })
    }

    /// The screen to edit for a file that holds `bytes`. A new or empty one is an empty room.
    pub fn to_edit(path: &Path, bytes: Option<&[u8]>) -> Result<Self, Diagnostic> {
        if let Some(bytes @ [_, ..]) = bytes {
            return Self::parse(path, bytes);
        }
        let mut room = Self::default();
        let walls = Board::AREA.positions().filter(|&cell| !Board::AREA.inset(1, 1).contains(cell));
        walls.for_each(|cell| room.board.set(cell, Tile::HARD_ROCK));
        Ok(room)
    }

    /// Everything that is wrong or odd in the screen file at `path`.
    pub fn check(path: &Path) -> Vec<Diagnostic> {
        let findings = Self::read(path).map_or_else(|error| vec![error], |it| it.findings());
        findings.into_iter().map(|finding| finding.in_file(path)).collect()
    }

    /// Everything that is wrong or odd in the screen.
    pub fn findings(&self) -> Vec<Diagnostic> {
        let unusable = self.stored_win().and_then(Result::err);
        let unusable = unusable
            .map(|cause| Severity::Warning.of(format!("the stored win is not used: {cause}")));
        rules::check(&self.board).into_iter().chain(unusable).collect()
    }

    /// The moves of the note that begins `Win:` and ends at a blank line, or why they do not win.
    pub fn stored_win(&self) -> Option<Result<Vec<Move>, String>> {
        let notes = self.notes.to_ascii_lowercase();
        let mut lines = notes.lines().map(str::trim);
        let first = lines.find_map(|line| line.strip_prefix(WIN_LABEL))?;
        let text = first.to_owned() + &String::from_iter(lines.take_while(|line| !line.is_empty()));
        let mut game = Game::new(&self.board, self.limit)?;
        Some(parse_moves(&text).map_err(|error| error.to_string()).and_then(|moves| {
            match game.replay(&moves) {
                Status::Won => Ok(moves[..game.played()].into()),
                Status::Playing => Err("it stops short of the way out".into()),
                Status::Dead(cause) => {
                    Err(format!("at move {} the player is killed by {cause}", game.played()))
                }
            }
        }))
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
    pub fn start(&self, path: &Path) -> Result<Game, Diagnostic> {
        Game::new(&self.board, self.limit).ok_or_else(|| {
            let cause = "the board ends here with no @ to mark where the player starts";
            Diagnostic::new(path, cause).at_line(HEIGHT).at_column(WIDTH)
        })
    }
}

/// Another port starts with a line such as `40x17`. In a file of ours, the limit would follow.
fn refuse_size_line(path: &Path, lines: &[&str]) -> Result<(), Diagnostic> {
    let sides = Vec::from_iter(
        lines.first().unwrap_or(&"").split(['x', 'X', ',', ' ']).filter(|it| !it.is_empty()),
    );
    let is_size = matches!(sides[..], [width, height] if [width, height].map(parse_number::<u8>).iter().all(Option::is_some));
    if is_size && lines.get(TITLE_LINE).is_none_or(|line| parse_number::<u64>(line).is_none()) {
        let cause = format!(
            "this is a size, as another port writes; a screen starts with its {HEIGHT} rows"
        );
        return Err(Diagnostic::new(path, cause).at_line(1));
    }
    Ok(())
}

fn parse_rows(path: &Path, lines: &[&str]) -> Result<Board, Diagnostic> {
    let mut board = Board::default();
    for (row, line) in lines.iter().take(HEIGHT).enumerate() {
        for (column, character) in line.chars().enumerate() {
            let tile = parse_cell(column, character).map_err(|cause| {
                Diagnostic::new(path, cause).at_line(row + 1).at_column(column + 1)
            })?;
            board.set(at(row, column), tile);
        }
    }
    if lines.len() < HEIGHT {
        let cause = format!("the file ends here, but a screen has {HEIGHT} rows");
        return Err(Diagnostic::new(path, cause).at_line(lines.len() + 1));
    }
    Ok(board)
}

fn parse_cell(column: usize, character: char) -> Result<Tile, String> {
    if column >= WIDTH {
        return Err(format!("this row is longer than {WIDTH} characters"));
    }
    Tile::new(character).ok_or_else(|| {
        format!("the character U+{:04X} cannot be shown on the board", u32::from(character))
    })
}

/// The limit that may begin the text from `lines[start]` on, and the notes that follow it.
fn parse_limit(path: &Path, lines: &[&str], start: usize) -> Result<(u64, String), Diagnostic> {
    let lines = lines.get(start..).unwrap_or_default();
    let joined = lines.join("\n");
    let text = joined.trim();
    let is_number = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    if !is_number(text.strip_prefix(['+', '-']).unwrap_or(text)) {
        return Ok((0, text.into()));
    }
    // Words may follow on the limit's line, but `1 000` is one field.
    let line = text.lines().next().unwrap_or_default();
    let end = line.match_indices(' ').find(|&(at, _)| !is_number(line[at..].trim_start()));
    let (field, notes) = text.split_at(end.map_or(line.len(), |(at, _)| at));
    let limit = number_in(field.trim_start_matches('-'), 0..=u64::MAX).map_err(|cause| {
        let blank_lines = lines.iter().take_while(|line| line.is_empty()).count();
        Diagnostic::new(path, format!("the move limit {cause}")).at_line(start + blank_lines + 1)
    })?;
    Ok((if field.starts_with('-') { 0 } else { limit }, notes.trim_start().into()))
}

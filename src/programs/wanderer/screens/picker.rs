//! Choosing a screen from a list, beside its map.

use super::canvas::Canvas;
use super::chrome::{
    ACCENT, BAD, GOOD, LABEL, LAST_ROW, Message, SELECTED, TEXT, clear_page, counted, draw_bar,
    draw_heading, draw_status, shortened,
};
use super::figure::Figure;
use super::{scores, stage, watch};
use crate::pc::{Input, Key, Pc, Result};
use crate::programs::wanderer::files::collection::{Level, Puzzle};
use crate::programs::wanderer::files::progress::{Journal, Progress};
use crate::programs::wanderer::rules::Tile;
use crate::ui::{Selection, fit};
use crate::video::{Area, Position, at};

const LIST: Area = Area::new(3..20, 0..37);
const MAP: Position = at(2, 38);

/// What the list is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Playing,
    Editing,
    /// Editing, while a new screen that was never saved waits as a draft.
    Resuming,
}

impl Purpose {
    fn keys(self) -> &'static str {
        match self {
            Self::Playing => "`↑↓` `0`-`9` choose   `Enter` play   `W` watch a win   `Esc` back",
            Self::Editing => {
                "`↑↓` choose   `Enter` play   `E` edit   `N` new screen   `W` watch a win   `Esc` back"
            }
            Self::Resuming => {
                "`↑↓` choose   `Enter` play   `E` edit   `N` unsaved screen   `W` watch a win   `Esc` back"
            }
        }
    }
}

/// What to do, and with which screen of the collection.
pub enum Choice {
    Play(usize),
    Edit(usize),
    New,
}

/// Offers the screens of `journal` from the one at `first`.
pub async fn run(
    pc: &Pc,
    journal: &Journal,
    first: usize,
    purpose: Purpose,
) -> Result<Option<Choice>> {
    let Journal { collection, progress, .. } = journal;
    let (levels, editable) = (&collection.levels, purpose != Purpose::Playing);
    clear_page(pc);
    draw_heading(pc, &collection.name, &scores::summary(journal));
    pc.write(at(LIST.top - 1, LIST.left), &columns("", "Screen", "Score", "Moves"), LABEL);
    draw_bar(pc, LAST_ROW, purpose.keys());
    let mut canvas = Canvas::new(pc, MAP, false);
    let mut selection = Selection::list(levels.len(), LIST.height());
    selection.select(first);
    let mut typed = 0_u32;
    loop {
        let (index, level) = (selection.index(), levels.get(selection.index()));
        let puzzle = level.and_then(|level| level.puzzle.as_ref().ok());
        draw_list(pc, journal, &selection);
        draw_details(pc, progress, level, purpose);
        canvas.paint(pc, |cell| {
            Figure::peeked(puzzle.map_or(Tile::EMPTY, |puzzle| puzzle.start.board().get(cell)))
        });
        let key = match pc.input().await? {
            Input::Key(key) => key.upper(),
            Input::Click(_, cell) if LIST.contains(cell) => {
                let clicked = selection.visible().start + cell.row - LIST.top;
                selection.select(clicked);
                if clicked == index { Key::Enter } else { continue }
            }
            _ => continue,
        };
        let earlier = std::mem::take(&mut typed);
        match (key, puzzle) {
            (Key::Esc | Key::Char('Q'), _) => return Ok(None),
            (Key::Enter, Some(_)) => return Ok(Some(Choice::Play(index))),
            (Key::Char('W'), Some(puzzle)) => watch::choose_win(pc, progress, puzzle).await?,
            (Key::Char('N'), _) if editable => return Ok(Some(Choice::New)),
            (Key::Char('E') | Key::Enter, _) if editable => {
                return Ok(Some(level.map_or(Choice::New, |_| Choice::Edit(index))));
            }
            (Key::Char(digit @ '0'..='9'), _) => {
                typed = select_number(&mut selection, levels, earlier, digit);
            }
            _ => _ = selection.handle(key),
        }
    }
}

/// Selects the screen whose number is being typed, and returns the number so far.
fn select_number(selection: &mut Selection, levels: &[Level], earlier: u32, digit: char) -> u32 {
    let digit = digit.to_digit(10).unwrap_or_default();
    let longer = earlier.saturating_mul(10).saturating_add(digit);
    let exists = levels.last().is_some_and(|last| longer <= last.number);
    let number = if exists { longer } else { digit };
    selection.select(levels.partition_point(|level| level.number < number));
    number
}

fn columns(number: &str, title: &str, score: &str, moves: &str) -> String {
    let figures = if score.is_empty() { " ".into() } else { format!("{score:>6}{moves:>6} ") };
    let number = format!("{number:>3} ");
    let room = LIST.width().saturating_sub(number.len() + figures.len());
    number + &fit(&shortened(title, room), room) + &figures
}

fn draw_list(pc: &Pc, journal: &Journal, selection: &Selection) {
    for (row, index) in selection.visible().enumerate() {
        let level = &journal.collection.levels[index];
        let number = level.number.to_string();
        let best = |puzzle| journal.progress.best(puzzle);
        let (line, style) = match level.puzzle.as_ref().map(|puzzle| (puzzle, best(puzzle))) {
            Err(_) => (columns(&number, "(cannot be played)", "", ""), BAD),
            Ok((puzzle, None)) => (columns(&number, stage::title(puzzle), "", ""), TEXT),
            Ok((puzzle, Some((score, moves)))) => {
                let (score, moves) = (score.to_string(), moves.to_string());
                (columns(&number, stage::title(puzzle), &score, &moves), GOOD)
            }
        };
        let style = if index == selection.index() { SELECTED } else { style };
        pc.write(LIST.corner().down(row), &line, style);
    }
    let (visible, count) = (selection.visible(), journal.collection.levels.len());
    let ends = [(LIST.top, visible.start > 0, '▲'), (LIST.bottom - 1, visible.end < count, '▼')];
    for (row, more, arrow) in ends {
        pc.put(at(row, LIST.right), if more { arrow } else { ' ' }, ACCENT);
    }
}

fn draw_details(pc: &Pc, progress: &Progress, level: Option<&Level>, purpose: Purpose) {
    let (status, message) = match level.map(|level| &level.puzzle) {
        None if purpose == Purpose::Resuming => {
            ("No saved screens", Message::new(GOOD, "`N` goes on with your unsaved screen."))
        }
        None => ("No screens yet", Message::new(TEXT, "`N` starts your first.")),
        Some(Err(error)) => ("Cannot be played", Message::new(BAD, error.to_string())),
        Some(Ok(puzzle)) => (stage::title(puzzle), Message::new(TEXT, describe(progress, puzzle))),
    };
    draw_status(pc, status, true);
    message.draw(pc);
}

fn describe(progress: &Progress, puzzle: &Puzzle) -> String {
    let diamonds = counted(puzzle.start.diamonds_total(), "diamond");
    let limit = puzzle.start.moves_left();
    let limit = limit.map_or("no move limit".into(), |limit| format!("a move limit of {limit}"));
    let mut text = format!("{diamonds}, and {limit}.\n");
    let (wins, played) = progress
        .record(puzzle)
        .map_or((0, 0), |record| (record.wins.len(), record.attempt.played.0.len()));
    if wins > 0 {
        text += &format!("{} kept. ", counted(wins, "win"));
    }
    if played > 0 {
        text += &format!("You left off at move {played}.");
    }
    text
}

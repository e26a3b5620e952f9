//! Choosing a screen from a list, beside its map.

use super::canvas::Canvas;
use super::chrome::{
    BAD, BAR, GOOD, LABEL, LAST_ROW, Message, PAGE_THEME, TEXT, clear_page, counted, draw_heading,
    draw_status, shortened,
};
use super::figure::Figure;
use super::{scores, stage, watch};
use crate::pc::{Input, Key, Pc, Result, Style};
use crate::programs::wanderer::files::collection::{Level, Puzzle};
use crate::programs::wanderer::files::progress::{Journal, Progress, View};
use crate::programs::wanderer::rules::Tile;
use crate::ui::{List, Response, fit};
use crate::video::{Area, Position, at};

const LIST: Area = Area::new(3..20, 0..38);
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
    BAR.draw(pc, LAST_ROW, purpose.keys());
    let mut canvas = Canvas::new(pc, MAP, View::Map);
    let (lines, styles): (Vec<_>, Vec<_>) =
        levels.iter().map(|level| line(progress, level)).unzip();
    let mut list = List::new(LIST, PAGE_THEME, lines);
    list.select(first);
    loop {
        let (index, level) = (list.index(), list.index().map(|index| &levels[index]));
        let puzzle = level.and_then(|level| level.puzzle.as_ref().ok());
        list.draw_styled(pc, |index| styles[index]);
        draw_details(pc, progress, level, purpose);
        canvas.paint(pc, |cell| {
            Figure::peeked(puzzle.map_or(Tile::EMPTY, |puzzle| puzzle.start.board().get(cell)))
        });
        let input = pc.input().await?;
        let key = match (list.handle(input), input) {
            (Response::Chosen, _) => Key::Enter,
            (_, Input::Key(key)) => key.upper(),
            _ => continue,
        };
        match (key, puzzle) {
            (Key::Esc | Key::Char('Q'), _) => return Ok(None),
            (Key::Enter, Some(_)) => return Ok(index.map(Choice::Play)),
            (Key::Char('W'), Some(puzzle)) => watch::choose_win(pc, progress, puzzle).await?,
            (Key::Char('N'), _) if editable => return Ok(Some(Choice::New)),
            (Key::Char('E') | Key::Enter, _) if editable => {
                return Ok(Some(index.map_or(Choice::New, Choice::Edit)));
            }
            _ => {}
        }
    }
}

fn columns(number: &str, title: &str, score: &str, moves: &str) -> String {
    let figures = if score.is_empty() { " ".into() } else { format!("{score:>6}{moves:>6} ") };
    let number = format!("{number:>3} ");
    let room = LIST.width().saturating_sub(1 + number.len() + figures.len());
    number + &fit(&shortened(title, room), room) + &figures
}

fn line(progress: &Progress, level: &Level) -> (String, Style) {
    let number = level.number.to_string();
    match level.puzzle.as_ref().map(|puzzle| (stage::title(puzzle), progress.best(puzzle))) {
        Err(_) => (columns(&number, "(cannot be played)", "", ""), BAD),
        Ok((title, None)) => (columns(&number, title, "", ""), TEXT),
        Ok((title, Some((score, moves)))) => {
            (columns(&number, title, &score.to_string(), &moves.to_string()), GOOD)
        }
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
    let par = puzzle.par.as_ref().map(|moves| format!(" Par is {}.", counted(moves.len(), "move")));
    let mut text = format!("{diamonds}, and {limit}.{}\n", par.unwrap_or_default());
    let wins = progress.wins(puzzle).count();
    let played = progress.attempt(puzzle).map_or(0, |attempt| attempt.played.0.len());
    if wins > 0 {
        text += &format!("{} kept. ", counted(wins, "win"));
    }
    if played > 0 {
        text += &format!("You left off at move {played}.");
    }
    text
}

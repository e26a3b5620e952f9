//! The table of high scores, and the end of a collection.

use super::chrome::{GOOD, LABEL, TEXT, counted, dialogs, shortened};
use super::{pages, stage};
use crate::pc::{Pc, Result};
use crate::programs::wanderer::files::progress::Journal;

const TITLE_WIDTH: usize = 29;

/// The screens won and the sum of their high scores.
pub fn summary(journal: &Journal) -> String {
    let count = journal.collection.levels.len();
    let (won, score) =
        (journal.high_scores(count).count(), journal.high_scores(count).sum::<u64>());
    format!("{won} of {} won, {score} points", counted(count, "screen"))
}

pub async fn show(pc: &Pc, journal: &Journal) -> Result<()> {
    let row = |[number, title, score, moves, wins, date]: [&str; 6]| {
        let title = shortened(title, TITLE_WIDTH);
        format!("{number:>4} {title:TITLE_WIDTH$}{score:>11}{moves:>12}{wins:>6}  {date:.10}")
    };
    let lines = journal.collection.puzzles().map(|(_, puzzle)| {
        let (number, title) = (puzzle.number.to_string(), stage::title(puzzle));
        let wins = Vec::from_iter(journal.progress.wins(puzzle));
        match journal.progress.best(puzzle).zip(wins.last()) {
            None => (row([&number, title, "-", "-", "-", ""]), TEXT),
            Some(((score, moves), (_, first))) => {
                let [score, moves, count] =
                    [score as usize, moves, wins.len()].map(|n| n.to_string());
                (row([&number, title, &score, &moves, &count, &first.date]), GOOD)
            }
        }
    });
    let header = [(row(["", "Screen", "High score", "Best moves", "Wins", "First won"]), LABEL)];
    let title = format!("High scores: {}", summary(journal));
    pages::read(pc, &title, &header, &lines.collect::<Vec<_>>()).await
}

/// Follows a win on the last screen.
pub async fn show_ending(pc: &Pc, journal: &Journal) -> Result<()> {
    let mut puzzles = journal.collection.puzzles();
    let text = match puzzles.find(|(_, puzzle)| journal.progress.best(puzzle).is_none()) {
        Some((_, puzzle)) => {
            format!("That was the last screen, but screen {} is still to be won.", puzzle.number)
        }
        None => "You have found the way out of every screen. Congratulations!".into(),
    };
    dialogs(pc).notice(&journal.collection.name, &text).await?;
    show(pc, journal).await
}

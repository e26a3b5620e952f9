//! Hints from the solver.

use super::Session;
use crate::pc::Result;
use crate::programs::wanderer::rules::{Move, Status};
use crate::programs::wanderer::screens::chrome::{BAD, GOOD, Message, TEXT, counted};
use crate::programs::wanderer::screens::thinking::{Thought, think};
use crate::programs::wanderer::solver::Verdict;

/// A few seconds' search.
const POSITIONS: u64 = 15_000_000;

/// A hint gives away this many straight runs of moves.
const RUNS: usize = 3;

impl Session<'_> {
    /// Gives a hint, or if one `was_shown` takes its first step.
    pub(super) async fn hint(&mut self, was_shown: bool) -> Result<()> {
        if let (true, Some(&step)) = (was_shown, self.planned().first()) {
            self.step(step).await?;
        }
        if self.history.game().status() != Status::Playing {
            return Ok(());
        }
        if self.planned().is_empty() {
            self.message = Some(Message::new(TEXT, "Thinking... Any key stops the search."));
            self.draw();
            self.message = None;
            match think(self.stage.pc, self.history.game(), POSITIONS).await? {
                Thought::Interrupted(input) => self.unread = input,
                Thought::Finished(Verdict::Solved(moves)) => {
                    self.plan = [self.history.played(), &moves].concat();
                }
                Thought::Finished(Verdict::Impossible) => {
                    let text = "There is no way to win from here. `U` undoes a move.";
                    self.message = Some(Message::new(BAD, text));
                }
                Thought::Finished(Verdict::NotFound) => {
                    let text = "No win was found from here, though there may be one.";
                    self.message = Some(Message::new(TEXT, text));
                }
            }
        }
        self.shows_hint = !self.planned().is_empty();
        if self.shows_hint {
            self.message = Some(advice(self.planned()));
        }
        Ok(())
    }

    /// The rest of the last win that was found, if play has kept to it.
    fn planned(&self) -> &[Move] {
        self.plan.strip_prefix(self.history.played()).unwrap_or_default()
    }
}

fn advice(moves: &[Move]) -> Message {
    let runs = moves.chunk_by(Move::eq).take(RUNS).map(|run| {
        let name = match run[0] {
            Move::Up => "up",
            Move::Right => "right",
            Move::Down => "down",
            Move::Left => "left",
            Move::Wait => "wait",
        };
        format!("{name} {}", run.len())
    });
    let (runs, length) = (runs.collect::<Vec<_>>().join(", "), counted(moves.len(), "move"));
    let text = format!("Hint: {runs}. That way wins in {length}.\n`I` again takes the first step.");
    Message::new(GOOD, text)
}

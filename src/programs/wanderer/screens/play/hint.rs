//! Hints, and the way back from a position that is lost.

use super::Session;
use crate::pc::Result;
use crate::programs::wanderer::rules::{Move, Status};
use crate::programs::wanderer::screens::chrome::{GOOD, Message, counted};
use crate::programs::wanderer::screens::thinking::{GLANCE, Thought, think, with_solver};
use crate::programs::wanderer::solver::Verdict;

/// Five to fifteen seconds' search, by how much moves on the screen.
const POSITIONS: u64 = 15_000_000;

/// A hint gives away this many straight runs of moves.
const RUNS: usize = 3;

impl Session<'_> {
    /// Gives a hint, or if one `was_shown` takes its first step.
    pub(super) async fn hint(&mut self, was_shown: bool) -> Result<()> {
        if let (true, Some(&[step, ..])) = (was_shown, self.guide.known_win(self.history.game())) {
            self.step(step).await?;
        }
        if self.history.game().status() != Status::Playing {
            return Ok(());
        }
        if self.guide.known_win(self.history.game()).is_none() {
            self.show_thinking();
            match think(self.stage.pc, &self.guide, self.history.game(), POSITIONS).await? {
                Thought::Interrupted(input) => self.unread = input,
                Thought::Finished(Verdict::Solved(moves)) => {
                    self.guide.learn(&[self.history.played(), &moves].concat());
                }
                Thought::Finished(Verdict::Impossible) => {
                    self.message = Some(self.loss());
                }
                Thought::Finished(Verdict::NotFound) => self.say(
                    "No win was found from here, though there may be one.\n\
                     `B` goes back to where one is known.",
                ),
            }
        }
        if let Some(moves) = self.guide.known_win(self.history.game()) {
            (self.message, self.shows_hint) = (Some(advice(moves)), true);
        }
        Ok(())
    }

    /// Undoes moves until a win is known. They can be redone.
    pub(super) async fn go_back_to_winnable(&mut self) -> Result<()> {
        if self.has_won() {
            return Ok(());
        }
        self.show_thinking();
        let (guide, played) = (self.guide.clone(), self.history.played().to_vec());
        let now = played.len();
        let search = with_solver(self.stage.pc, GLANCE, move |it| guide.last_winnable(&played, it));
        match search.await? {
            None => {}
            Some(None) => {
                self.say("No win is known yet, even from the start. `I` searches longer.")
            }
            Some(Some((count, win))) => {
                self.guide.learn(&win);
                self.history.go_to(count);
                let text = match now - count {
                    0 => "You can still win from here. `I` gives a hint.".into(),
                    back => format!(
                        "Back {}, to where you can still win.\n`I` gives a hint. `R` redoes a move.",
                        counted(back, "move")
                    ),
                };
                self.message = Some(Message::new(GOOD, text));
            }
        }
        Ok(())
    }

    fn show_thinking(&mut self) {
        self.say("Thinking... Any key stops the search.");
        self.draw();
        self.message = None;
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

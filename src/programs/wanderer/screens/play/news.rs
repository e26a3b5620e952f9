//! What the player is told unasked.

use super::Session;
use crate::programs::wanderer::rules::Status;
use crate::programs::wanderer::screens::chrome::{BAD, GOOD, Message, TEXT, counted};

impl Session<'_> {
    pub(super) fn status(&self) -> String {
        let (name, played) = (&self.journal.collection.name, self.history.played().len());
        let mut status = format!("{name:.18} ∙ Move {played}");
        if let Some(par) = &self.puzzle.par {
            status += &format!(" ∙ Par {}", par.len());
        }
        if let Some((score, moves)) = self.journal.progress.best(&self.puzzle) {
            status += &format!(" ∙ High score {score} ∙ Best {}", counted(moves, "move"));
        }
        status
    }

    pub(super) fn state_of_play(&mut self) -> Message {
        let game = self.history.game();
        match game.status() {
            Status::Dead(cause) => Message::new(
                BAD,
                format!(
                    "You were killed by {cause}.\n`U` undoes the move. `B` goes back to winnable. `Home` starts again."
                ),
            ),
            Status::Won => Message::new(GOOD, self.congratulations()),
            Status::Playing if self.lookout.is_lost(game) => self.loss(),
            Status::Playing if game.diamonds_found() == game.diamonds_total() => {
                Message::new(GOOD, "The way out is open.")
            }
            Status::Playing if game.played() == 0 => {
                Message::new(TEXT, "Collect every diamond, then find the way out.")
            }
            Status::Playing => Message::new(TEXT, ""),
        }
    }

    pub(super) fn loss(&self) -> Message {
        let text = match self.history.played() {
            [] => "There is no way to win this screen.",
            _ => {
                "There is no way to win from here.\n`B` goes back to where there was. `U` undoes a move."
            }
        };
        Message::new(BAD, text)
    }

    fn congratulations(&self) -> String {
        let (score, moves) = (self.history.game().score(), self.history.played().len());
        let praise = match self.best.map(|(high, fewest)| (score > high, moves < fewest)) {
            Some((true, true)) => " Two new records!",
            Some((true, false)) => " A new high score!",
            Some((false, true)) => " Your fewest yet!",
            _ => "",
        };
        let par = match self.puzzle.par.as_ref().map(|par| (par.len(), moves.abs_diff(par.len()))) {
            None => String::new(),
            Some((_, 0)) => ": par".into(),
            Some((par, by)) => format!(": {by} {} par", if moves < par { "under" } else { "over" }),
        };
        let onwards = self.next.map_or("finishes".into(), |next| format!("goes to screen {next}"));
        format!(
            "You are out, with {score} points in {}{par}.{praise}\n\
             `Enter` {onwards}. `W` watches a win. `Home` plays again.",
            counted(moves, "move")
        )
    }
}

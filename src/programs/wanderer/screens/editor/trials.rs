//! Finding out whether a screen works: the checks, test play and the solver.

use super::Editor;
use crate::pc::Result;
use crate::programs::wanderer::files::collection::{Collection, Puzzle};
use crate::programs::wanderer::files::progress::Journal;
use crate::programs::wanderer::guide::Guide;
use crate::programs::wanderer::screens::chrome::{BAD, GOOD, TEXT, counted, dialogs};
use crate::programs::wanderer::screens::thinking::{Thought, think};
use crate::programs::wanderer::screens::{tour, watch};
use crate::programs::wanderer::solver::Verdict;

/// About half a minute's search.
const POSITIONS: u64 = 60_000_000;

const NO_PLAYER: &str = "Place the player first: type `@`.";

impl Editor<'_> {
    pub(super) async fn list_findings(&mut self) -> Result<()> {
        let findings = self.edits.screen().findings();
        let lines: Vec<_> = findings.iter().map(|finding| format!("{finding:#}")).collect();
        let text =
            if lines.is_empty() { "No errors or warnings.".into() } else { lines.join("\n") };
        dialogs(self.pc).notice("Check", &text).await
    }

    pub(super) async fn test_play(&mut self) -> Result<()> {
        let Ok(collection) = Collection::single(self.edits.screen(), self.document.path()) else {
            self.say(BAD, NO_PLAYER);
            return Ok(());
        };
        let mut journal = Journal::temporary(collection);
        journal.collection.name = "Test play".into();
        journal.progress.preferences = self.preferences;
        let beneath = self.pc.save_screen();
        tour::play_from(self.pc, &mut journal, 0).await?;
        self.pc.restore_screen(&beneath);
        self.preferences = journal.progress.preferences;
        Ok(())
    }

    pub(super) async fn solve(&mut self) -> Result<()> {
        let Ok(puzzle) = Puzzle::new(1, self.edits.screen(), self.document.path()) else {
            self.say(BAD, NO_PLAYER);
            return Ok(());
        };
        self.say(TEXT, "Looking for a win, for up to a minute or so... Any key stops the search.");
        self.draw();
        match think(self.pc, &Guide::new(&puzzle.start), &puzzle.start, POSITIONS).await? {
            // The key was meant to stop the search, not to be placed on the board.
            Thought::Interrupted(input) => {
                if input.is_none() {
                    self.pc.key().await?;
                }
                self.say(TEXT, "The search was stopped.");
            }
            Thought::Finished(Verdict::Impossible) => {
                self.say(BAD, "Proved impossible: no moves win this screen.");
            }
            Thought::Finished(Verdict::NotFound) => {
                self.say(TEXT, "No win was found in time, though there may be one.");
            }
            Thought::Finished(Verdict::Solved(moves)) => {
                let verdict = format!("It can be won in {}.", counted(moves.len(), "move"));
                self.say(GOOD, &verdict);
                self.draw();
                if dialogs(self.pc).confirm("Solvable", &format!("{verdict} Watch how?")).await? {
                    watch::show(self.pc, &puzzle, &moves, self.preferences).await?;
                }
            }
        }
        Ok(())
    }
}

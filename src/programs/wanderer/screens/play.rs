//! Playing one screen.

mod command;
mod hint;

use super::animation::play_turn;
use super::chrome::{BAD, GOOD, Message, TEXT, counted};
use super::history::History;
use super::scene::Scene;
use super::stage::Stage;
use super::{help, watch};
use crate::pc::{Input, Pc, Result};
use crate::programs::wanderer::files::collection::Puzzle;
use crate::programs::wanderer::files::progress::{Attempt, Journal, Moves, Win};
use crate::programs::wanderer::rules::{Move, Status};
use command::Command;

const MOVE_KEYS: &str =
    "`←↑↓→` move   `Space` wait   `U` undo   `R` redo   `Home` restart   `I` hint   `?` help";
const OTHER_KEYS: &str =
    "`#` map   `!` peek   `@` centre   `0` `1` sound   `W` watch   `S` screens   `Esc` leave";

/// Where the player goes from a screen.
pub enum Exit {
    Back,
    Picker,
    /// Onwards, having won.
    Next,
}

struct Session<'a> {
    journal: &'a mut Journal,
    puzzle: Puzzle,
    /// The number of the screen that follows.
    next: Option<u32>,
    stage: Stage<'a>,
    history: History,
    /// The highest score and fewest moves before the latest move.
    best: Option<(u32, usize)>,
    /// Shown until the next command, in place of the state of the game.
    message: Option<Message>,
    /// The solver's last win, from the first move.
    plan: Vec<Move>,
    shows_hint: bool,
    unread: Option<Input>,
}

/// Plays `puzzle`, which is at `index` in the collection, from where it was left. However play
/// ends, the journal has it.
pub async fn run(pc: &Pc, journal: &mut Journal, index: usize, puzzle: Puzzle) -> Result<Exit> {
    let progress = &journal.progress;
    let attempt = progress.record(&puzzle).map(|record| record.attempt.clone());
    let history = History::resume(&puzzle.start, &attempt.unwrap_or_default());
    let greeting = if progress.is_outdated(&puzzle) {
        Some("This screen has changed since you last played it, so it starts afresh.")
    } else {
        (!history.played().is_empty() && history.game().status() == Status::Playing)
            .then_some("This is where you left off. `Home` starts the screen again.")
    };
    let following = journal.collection.puzzles().find(|&(place, _)| place > index);
    let mut session = Session {
        next: following.map(|(_, next)| next.number),
        stage: Stage::new(pc, &puzzle, journal.high_scores(index).sum(), progress.preferences),
        best: progress.best(&puzzle),
        message: greeting.map(|text| Message::new(TEXT, text)),
        plan: Vec::new(),
        shows_hint: false,
        unread: None,
        journal,
        puzzle,
        history,
    };
    let exit = session.run().await;
    session.note_progress();
    exit
}

impl Session<'_> {
    async fn run(&mut self) -> Result<Exit> {
        let pc = self.stage.pc;
        loop {
            self.note_progress();
            self.draw();
            let Some(command) = self.next_command().await? else { continue };
            let showed_hint = std::mem::take(&mut self.shows_hint);
            self.message = None;
            match command {
                Command::Step(step) if self.history.is_futile(step) => {}
                Command::Step(step) => self.step(step).await?,
                Command::Undo => self.history.undo(),
                Command::Redo => match self.history.undone().first() {
                    Some(&step) => self.step(step).await?,
                    None => self.say("There is nothing to redo."),
                },
                Command::Restart => {
                    self.history.go_to(0);
                    self.say("Back at the start. `R` redoes a move, and `End` all of them.");
                }
                Command::RedoAll => {
                    self.history.go_to(usize::MAX);
                    self.note_win();
                }
                Command::SwitchView => {
                    self.stage.switch_view();
                    self.history.centre_on_player();
                }
                Command::Peek => self.stage.peek(&Scene::of(&self.history)).await?,
                Command::Centre => self.history.centre_on_player(),
                Command::Silent(silent) => self.stage.set_silent(silent),
                Command::Hint => self.hint(showed_hint).await?,
                Command::Help => help::show(pc).await?,
                Command::Watch => {
                    watch::choose_win(pc, &self.journal.progress, &self.puzzle).await?
                }
                Command::Pick => return Ok(Exit::Picker),
                Command::Next if self.has_won() => return Ok(Exit::Next),
                Command::Next => {}
                Command::Leave => return Ok(Exit::Back),
            }
        }
    }

    async fn next_command(&mut self) -> Result<Option<Command>> {
        let input = match self.unread.take() {
            Some(unread) => unread,
            None => self.stage.pc.input().await?,
        };
        Ok(if let Input::Key(key) = input { Command::of(key) } else { None })
    }

    async fn step(&mut self, step: Move) -> Result<()> {
        if self.history.game().status() != Status::Playing {
            return Ok(());
        }
        let shown = play_turn(&mut self.stage, &mut self.history, step).await;
        self.note_win();
        shown
    }

    fn has_won(&self) -> bool {
        self.history.game().status() == Status::Won
    }

    fn note_win(&mut self) {
        if !self.has_won() {
            return;
        }
        let moves = Moves(self.history.played().into());
        let record = self.journal.progress.record_mut(&self.puzzle);
        self.best = record.best();
        if record.wins.iter().all(|win| win.moves != moves) {
            let date = self.stage.pc.clock().format("%Y-%m-%d %H:%M").to_string();
            record.wins.push(Win { date, score: self.history.game().score(), moves });
        }
    }

    fn note_progress(&mut self) {
        let (attempt, current) = match self.has_won() {
            true => (Attempt::default(), self.next.unwrap_or(self.puzzle.number)),
            false => (self.history.attempt(), self.puzzle.number),
        };
        let progress = &mut self.journal.progress;
        (progress.current, progress.preferences) = (current, self.stage.preferences());
        if attempt != Attempt::default() || progress.record(&self.puzzle).is_some() {
            progress.record_mut(&self.puzzle).attempt = attempt;
        }
        self.journal.keep();
    }

    fn say(&mut self, text: &str) {
        self.message = Some(Message::new(TEXT, text));
    }

    fn draw(&mut self) {
        self.stage.draw_scene(&Scene::of(&self.history));
        self.stage.draw_panel(self.history.game());
        let (name, played) = (&self.journal.collection.name, self.history.played().len());
        let mut status = format!("{name:.24} ∙ Move {played}");
        if let Some((score, moves)) = self.journal.progress.best(&self.puzzle) {
            status += &format!(" ∙ High score {score} ∙ Best {}", counted(moves, "move"));
        }
        let message = self.message.clone().unwrap_or_else(|| self.state_of_play());
        self.stage.footer.draw(self.stage.pc, status, message, [MOVE_KEYS, OTHER_KEYS]);
    }

    fn state_of_play(&self) -> Message {
        let game = self.history.game();
        match game.status() {
            Status::Dead(cause) => Message::new(
                BAD,
                format!("You were killed by {cause}.\n`U` undoes the move. `Home` starts again."),
            ),
            Status::Won => Message::new(GOOD, self.congratulations()),
            Status::Playing if game.diamonds_found() == game.diamonds_total() => {
                Message::new(GOOD, "The way out is open.")
            }
            Status::Playing if game.played() == 0 => {
                Message::new(TEXT, "Collect every diamond, then find the way out.")
            }
            Status::Playing => Message::new(TEXT, ""),
        }
    }

    fn congratulations(&self) -> String {
        let (score, moves) = (self.history.game().score(), self.history.played().len());
        let praise = match self.best.map(|(high, fewest)| (score > high, moves < fewest)) {
            Some((true, true)) => " A new high score, in your fewest moves!",
            Some((true, false)) => " A new high score!",
            Some((false, true)) => " Your fewest moves yet!",
            _ => "",
        };
        let onwards = self.next.map_or("finishes".into(), |next| format!("goes to screen {next}"));
        format!(
            "You are out, with {score} points in {}.{praise}\n\
             `Enter` {onwards}. `W` watches a win. `Home` plays again.",
            counted(moves, "move")
        )
    }
}

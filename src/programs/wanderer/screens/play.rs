//! Playing one screen.

mod command;
mod hint;
mod news;

use super::animation::play_turn;
use super::chrome::{Message, TEXT};
use super::history::History;
use super::scene::Scene;
use super::stage::Stage;
use super::{help, watch};
use crate::pc::{Input, Pc, Result};
use crate::programs::wanderer::files::collection::Puzzle;
use crate::programs::wanderer::files::progress::{Attempt, Journal, Moves, View, Win};
use crate::programs::wanderer::guide::Guide;
use crate::programs::wanderer::rules::{Move, Status};
use crate::programs::wanderer::solver::Lookout;
use command::Command;

const MOVE_KEYS: &str =
    "`←↑↓→` move   `Space` wait   `U` undo   `R` redo   `Home` restart   `I` hint   `?` help";
const OTHER_KEYS: &str =
    "`B` back to winnable   `V` view   `0` `1` sound   `W` watch   `S` screens   `Esc` leave";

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
    guide: Guide,
    lookout: Lookout,
    shows_hint: bool,
    unread: Option<Input>,
}

/// Plays `puzzle`, which is at `index` in the collection, from where it was left. However play
/// ends, the journal has it.
pub async fn run(pc: &Pc, journal: &mut Journal, index: usize, puzzle: Puzzle) -> Result<Exit> {
    let progress = &journal.progress;
    let attempt = progress.attempt(&puzzle);
    let history = History::resume(&puzzle.start, attempt.unwrap_or(&Attempt::default()));
    let mut lookout = Lookout::new(&puzzle.start);
    let goes_on = !history.played().is_empty() && !lookout.is_lost(history.game());
    let greeting = match (progress.is_outdated(&puzzle), attempt) {
        (true, None) => {
            Some("This screen has changed since you last played it, so it starts afresh.")
        }
        (true, Some(_)) => Some("This screen has been revised. Your moves and wins are kept."),
        _ => goes_on.then_some("This is where you left off. `Home` starts the screen again."),
    };
    let mut guide = Guide::new(&puzzle.start);
    let own = progress.wins(&puzzle).map(|(_, win)| &win.moves.0).min_by_key(|moves| moves.len());
    puzzle.par.iter().chain(own).for_each(|moves| guide.learn(moves));
    let following = journal.collection.puzzles().find(|&(place, _)| place > index);
    let mut session = Session {
        next: following.map(|(_, next)| next.number),
        stage: Stage::new(pc, &puzzle, journal.high_scores(index).sum(), progress.preferences),
        best: progress.best(&puzzle),
        message: greeting.map(|text| Message::new(TEXT, text)),
        guide,
        lookout,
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
                Command::NextView => self.change_view(View::next),
                Command::SwitchMap => self.change_view(View::map_switched),
                Command::Peek => self.stage.peek(&Scene::of(&self.history)).await?,
                Command::Centre => self.history.centre_on_player(),
                Command::Silent(silent) => self.stage.set_silent(silent),
                Command::Hint => self.hint(showed_hint).await?,
                Command::BackToWinnable => self.go_back_to_winnable().await?,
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

    fn change_view(&mut self, change: fn(View) -> View) {
        self.stage.change_view(change);
        self.history.centre_on_player();
    }

    fn has_won(&self) -> bool {
        self.history.game().status() == Status::Won
    }

    fn note_win(&mut self) {
        if !self.has_won() {
            return;
        }
        let moves = Moves(self.history.played().into());
        self.best = self.journal.progress.best(&self.puzzle);
        let record = self.journal.progress.record_mut(&self.puzzle);
        if record.wins.iter().all(|win| win.moves != moves) {
            let date = self.stage.pc.clock().format("%Y-%m-%d %H:%M").to_string();
            self.guide.learn(&moves.0);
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
        if attempt != Attempt::default() || progress.attempt(&self.puzzle).is_some() {
            progress.record_mut(&self.puzzle).attempt = attempt;
        }
        self.journal.keep();
    }

    fn say(&mut self, text: &str) {
        self.message = Some(Message::new(TEXT, text));
    }

    fn draw(&mut self) {
        self.stage.draw_scene(&Scene::of(&self.history));
        self.stage.draw_readings(self.history.game());
        let message = self.message.clone().unwrap_or_else(|| self.state_of_play());
        let status = self.status();
        self.stage.footer.draw(self.stage.pc, status, message, [MOVE_KEYS, OTHER_KEYS]);
    }
}

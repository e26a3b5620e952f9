//! Choosing a game, and the loop that plays it.

mod console;
mod saves;

use std::time::Duration;

use super::files::{list_games, read_game};
use super::rules::{Ending, Game, Play, Request, Voice};
use crate::pc::{OrEscaped, Pc, Result, Stop};
use crate::storage::{FileError, Folder};
use crate::ui::{Theme, Ui};
use console::Console;
use saves::Saves;

/// The place is kept once the keys have been still for this long.
const IDLE: Duration = Duration::from_millis(500);

const PLAY_AGAIN: &str = "Would you like to play again? Type YES, NO, UNDO or RESTORE.";

/// Plays the game in the data folder, or asks which if there are more.
pub async fn choose_and_play(pc: &Pc, data: &Folder) -> Result<()> {
    let games = list_games(data)?;
    match games.as_slice() {
        [] => return Err(FileError::new(data.path(), "there is no game in this folder").into()),
        [only] => return play(pc, data, &read_game(only)?).await,
        _ => {}
    }
    let names = games.iter().map(|game| game.file_name().unwrap_or_default().to_string_lossy());
    let (ui, names) = (Ui::new(pc, Theme::BLUE), Vec::from_iter(names));
    let mut chosen = 0;
    while let Some(index) = ui.choose("Trellis adventures", &names, chosen).await.or_escaped()? {
        chosen = index;
        match read_game(&games[index]) {
            Ok(game) => return play(pc, data, &game).await,
            Err(fault) => ui.notice("This game cannot be played", &fault.to_string()).await?,
        }
    }
    Ok(())
}

/// Plays `game` from where it was left, with its saves in `data`.
pub async fn play(pc: &Pc, data: &Folder, game: &Game) -> Result<()> {
    let (mut console, mut saves) = (Console::new(pc), Saves::new(data, game));
    let resumed = saves.resume().map_err(|trouble| console.say(Voice::Fault, &trouble));
    let resumed = resumed.unwrap_or_default();
    if resumed.is_some() {
        console.say(Voice::Heading, &game.title);
        console.say(Voice::Aside, "You are back where you left off. RESTART begins again.");
    }
    let play = Play::new(game, pc.new_random(), resumed);
    let mut session =
        Session { ui: Ui::new(pc, Theme::BLUE), console, saves, play, is_unkept: false };
    let outcome = session.run().await;
    session.keep_place().map_err(Stop::failed)?;
    outcome
}

struct Session<'a> {
    ui: Ui<'a>,
    console: Console<'a>,
    saves: Saves<'a>,
    play: Play<'a>,
    /// Whether anything has been typed since the place was last kept.
    is_unkept: bool,
}

impl Session<'_> {
    async fn run(&mut self) -> Result<()> {
        loop {
            self.console.tell(self.play.take_story());
            if self.play.ending() == Some(Ending::End) {
                self.console.say(Voice::Story, "");
                self.console.say(Voice::Aside, PLAY_AGAIN);
            }
            let (place, progress) = self.play.status();
            self.console.show_status(place, &progress);
            self.console.flush().await?;
            if self.play.ending() == Some(Ending::Stop) {
                return self.console.wait_to_leave().await;
            }
            let request = match self.read_line().await.or_escaped()? {
                Some(None) => continue,
                Some(Some(line)) => {
                    self.is_unkept = true;
                    self.play.enter(&line)
                }
                None => Some(Request::Quit),
            };
            self.console.tell(self.play.take_story());
            match request {
                Some(Request::Quit) if self.may_leave().await? => return Ok(()),
                Some(Request::Save(name)) => self.save(&name).await?,
                Some(Request::Restore(name)) => self.restore(&name).await?,
                Some(Request::Restart) => self.restart().await?,
                Some(Request::Quit) | None => {}
            }
        }
    }

    /// The next line typed, or `None` if there is first a failure to show.
    async fn read_line(&mut self) -> Result<Option<String>> {
        let mut idle = self.is_unkept.then_some(IDLE);
        loop {
            if let Some(line) = self.console.read_line(idle.take()).await? {
                return Ok(Some(line));
            }
            if let Err(trouble) = self.keep_place()
                && self.saves.is_news(&trouble)
            {
                self.console.say(Voice::Fault, &trouble);
                return Ok(None);
            }
        }
    }

    fn keep_place(&mut self) -> std::result::Result<(), String> {
        if self.is_unkept {
            self.saves.keep_place(&self.play.position())?;
            self.is_unkept = false;
        }
        Ok(())
    }

    async fn may_leave(&mut self) -> Result<bool> {
        match self.keep_place() {
            Ok(()) => Ok(true),
            Err(trouble) => {
                let leaves =
                    self.ui.confirm("Quit", &format!("{trouble}\n\nLeave anyway?")).await?;
                self.is_unkept = !leaves;
                Ok(leaves)
            }
        }
    }

    async fn restart(&mut self) -> Result<()> {
        self.console.flush().await?;
        let question = "Give up this game and begin again?";
        if self.play.ending().is_some() || self.ui.confirm("Restart", question).await? {
            self.play.restart();
        }
        Ok(())
    }

    async fn save(&mut self, typed: &str) -> Result<()> {
        self.console.flush().await?;
        let name = self.saves.name_for(typed);
        let question = format!("Replace the saved game \"{name}\"?");
        if !self.saves.names().contains(&name) || self.ui.confirm("Save", &question).await? {
            match self.saves.write(&name, &self.play.position()) {
                Ok(()) => self.console.say(Voice::Aside, &format!("Saved as \"{name}\".")),
                Err(trouble) => self.console.say(Voice::Fault, &trouble),
            }
        }
        Ok(())
    }

    async fn restore(&mut self, typed: &str) -> Result<()> {
        self.console.flush().await?;
        let names = self.saves.names();
        let named = names.iter().position(|name| *name == saves::slug(typed));
        let index = match (named, names.len()) {
            (Some(index), _) => Some(index),
            (None, 0) => {
                self.console.say(Voice::Aside, "There is no saved game. SAVE makes one.");
                None
            }
            (None, 1) if typed.is_empty() => Some(0),
            _ => self.ui.choose("Restore which game?", &names, 0).await.or_escaped()?,
        };
        let Some(name) = index.map(|index| &names[index]) else { return Ok(()) };
        match self.saves.read(name) {
            Ok(world) => {
                self.console.say(Voice::Aside, &format!("Restored \"{name}\"."));
                self.play.restore(&world);
            }
            Err(trouble) => self.console.say(Voice::Fault, &trouble),
        }
        Ok(())
    }
}

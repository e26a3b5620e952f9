//! Choosing a game, and the loop that plays it.

mod console;

use std::path::Path;

use super::files::{Saves, Sources, game_at, game_in, list_games, load, slug, write_save};
use super::rules::{Ending, Game, Play, Request, Voice};
use crate::pc::{OrEscaped, Pc, Result, Stop};
use crate::storage::{Autosave, Diagnostic, Folder, name_of};
use crate::ui::{Theme, Ui};
use console::Console;

const PLAY_AGAIN: &str = "Would you like to play again? Type YES, NO, UNDO or RESTORE.";

/// Plays the `wanted` game, or the one in the data folder, or asks which if there are more.
pub async fn run(pc: &Pc, data: &Folder, wanted: Option<&Path>) -> Result<()> {
    let games = match wanted {
        Some(path) => vec![game_at(path).map_or_else(|| game_in(data, path), Ok)?],
        None => list_games(data)?,
    };
    let (ui, names) =
        (Ui::new(pc, Theme::BLUE), Vec::from_iter(games.iter().map(|it| name_of(it))));
    let mut chosen = 0;
    loop {
        match games.len() {
            0 => return Err(Diagnostic::new(data.path(), "there is no game in this folder").into()),
            1 => {}
            _ => chosen = ui.choose("Trellis adventures", &names, chosen).await?,
        }
        let sources = Sources::read(&games[chosen]).map_err(|mut faults| faults.swap_remove(0));
        match sources.and_then(|sources| Ok((load(&sources)?, sources))) {
            Ok((game, sources)) => {
                return play(pc, &game, Saves::new(data, &game, &games[chosen], &sources)).await;
            }
            Err(fault) if games.len() == 1 => {
                return Err(Stop::failed(format!(
                    "{fault} (`retropc trellis check` lists every fault)"
                )));
            }
            Err(fault) => ui.notice("This game cannot be played", &fault.to_string()).await?,
        }
    }
}

/// Plays `game` from where it was left.
async fn play(pc: &Pc, game: &Game, saves: Saves<'_>) -> Result<()> {
    let (mut console, (resumed, place)) = (Console::new(pc), saves.resume(pc));
    let resumed = resumed.map_err(|trouble| console.say(Voice::Fault, &trouble.to_string()));
    let resumed = resumed.unwrap_or_default();
    if resumed.is_some() {
        console.say(Voice::Heading, &game.title);
        console.say(Voice::Aside, "You are back where you left off. RESTART begins again.");
    }
    let play = Play::new(game, pc.new_random(), resumed);
    Session { ui: Ui::new(pc, Theme::BLUE), game, console, saves, play, place }.run().await
}

struct Session<'a> {
    ui: Ui<'a>,
    game: &'a Game,
    console: Console<'a>,
    saves: Saves<'a>,
    play: Play<'a>,
    place: Autosave<Vec<u8>>,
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
            let request = match self.console.read_line().await.or_escaped()? {
                Some(line) => {
                    let request = self.play.enter(&line);
                    self.keep_place();
                    request
                }
                None => Some(Request::Quit),
            };
            self.console.tell(self.play.take_story());
            match request {
                Some(Request::Quit) if self.ui.may_leave(&self.place).await? => return Ok(()),
                Some(Request::Save(name)) => self.save(&name).await?,
                Some(Request::Restore(name)) => self.restore(&name).await?,
                Some(Request::Restart) => self.restart().await?,
                Some(Request::Quit) | None => {}
            }
        }
    }

    fn keep_place(&self) {
        self.place.update(&write_save(self.game, &self.play.position()));
    }

    async fn restart(&mut self) -> Result<()> {
        self.console.flush().await?;
        let question = "Give up this game and begin again?";
        if self.play.ending().is_some() || self.ui.confirm("Restart", question).await? {
            self.play.restart();
            self.keep_place();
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
                Err(trouble) => self.console.say(Voice::Fault, &format!("Not saved. {trouble}")),
            }
        }
        Ok(())
    }

    async fn restore(&mut self, typed: &str) -> Result<()> {
        self.console.flush().await?;
        let names = self.saves.names();
        let named = names.iter().position(|name| *name == slug(typed));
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
                self.keep_place();
            }
            Err(trouble) => self.console.say(Voice::Fault, &trouble.to_string()),
        }
        Ok(())
    }
}

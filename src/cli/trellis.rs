//! `retropc trellis`.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{Job, Options, usage_error};
use crate::Error;
use crate::pc::Program;
use crate::programs::trellis::{self, Report, Sources};
use crate::storage::{FileError, Folder};

static DEFAULTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data/trellis");

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// A game's folder, or the name of one in the data folder [default: choose from those]
    game: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List every fault in a game, by file and line
    Check {
        /// A game's folder, or the name of one in the data folder
        game: PathBuf,
    },
}

impl Arguments {
    pub fn job(self, options: &Options) -> Result<Job, Error> {
        if let Some(Command::Check { game }) = self.command {
            if self.game.is_some() {
                return Err(usage_error("the GAME goes after `check`"));
            }
            return check(&game, options).map(|()| Job::Done);
        }
        let data = open_data(options)?;
        let Some(path) = self.game else {
            return Ok(Job::Run(Program::new(async move |pc| {
                trellis::choose_and_play(&pc, &data).await
            })));
        };
        let folder = trellis::game_at(&path).map_or_else(|| trellis::game_in(&data, &path), Ok)?;
        let game = trellis::read_game(&folder)
            .map_err(|fault| format!("{fault} (`retropc trellis check` lists every fault)"))?;
        Ok(Job::Run(Program::new(async move |pc| trellis::play(&pc, &data, &game).await)))
    }
}

fn open_data(options: &Options) -> Result<Folder, FileError> {
    options.data_home().open("trellis", Some(&DEFAULTS))
}

fn check(game: &Path, options: &Options) -> Result<(), Error> {
    // The data folder is locked while a game is played, so it is opened only if need be.
    let sources = match trellis::game_at(game) {
        Some(folder) => Sources::read(&folder),
        None => {
            let data = open_data(options)?;
            Sources::read(&trellis::game_in(&data, game)?)
        }
    };
    let Report { faults, warnings } = match sources {
        Ok(sources) => trellis::check(&sources),
        Err(faults) => Report { faults, warnings: Vec::new() },
    };
    let lines: String = faults.iter().chain(&warnings).map(|each| format!("{each}\n")).collect();
    super::print(&lines)?;
    match faults.as_slice() {
        [] => super::print(&format!("{}: no faults\n", game.display())),
        [_] => Err(format!("{} has 1 fault", game.display()).into()),
        _ => Err(format!("{} has {} faults", game.display(), faults.len()).into()),
    }
}

//! `retropc trellis`.

use std::path::PathBuf;

use super::{Footprint, Job, Options, report, usage_error};
use crate::Error;
use crate::pc::Program;
use crate::programs::trellis::{self, DEFAULTS, Sources};

#[derive(clap::Args)]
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
    pub fn footprint(&self) -> Option<Footprint> {
        let folder = self.game.as_deref().and_then(trellis::game_at);
        self.command.is_none().then(|| Footprint::of(folder).with_data(trellis::is_data))
    }

    pub fn job(self, options: &Options) -> Result<Job, Error> {
        let home = options.data_home();
        match (self.command, self.game) {
            (Some(_), Some(_)) => Err(usage_error("the GAME goes after `check`")),
            (Some(Command::Check { game }), None) => {
                let sources = match trellis::game_at(&game) {
                    Some(folder) => Sources::read(&folder),
                    None => Sources::read(&trellis::game_in(&DEFAULTS.preview(&home)?, &game)?),
                };
                report(&game, &sources.map_or_else(|errors| errors, |read| trellis::check(&read)))
            }
            (None, game) => Ok(Job::Run(Program::new(async move |pc| {
                trellis::run(&pc, &DEFAULTS.open(&home)?, game.as_deref()).await
            }))),
        }
    }
}

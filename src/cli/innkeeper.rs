//! `retropc innkeeper`.

use std::path::PathBuf;

use super::{Footprint, Job, Options, report};
use crate::Error;
use crate::pc::Program;
use crate::programs::innkeeper::rules::Dice;
use crate::programs::innkeeper::{self, files};
use crate::storage::kind_of;
use crate::video::Columns;

#[derive(clap::Args)]
pub struct Arguments {
    /// 40 is the CGA's wide-lettered mode, with no character sheet
    #[arg(long, default_value = "80")]
    columns: Columns,
    /// Take the inn's rolls from FILE, one number from 0 to below 1 on each line
    #[arg(long, value_name = "FILE")]
    rolls: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List every fault in a level, by line
    Check {
        /// A level file, or the name of one in the data folder
        level: PathBuf,
    },
}

impl Arguments {
    pub fn footprint(&self) -> Option<Footprint> {
        self.command.is_none().then(|| Footprint::of(self.rolls.clone()))
    }

    pub fn job(self, options: &Options) -> Result<Job, Error> {
        if let Some(Command::Check { level }) = self.command {
            let stored = || {
                let folder = options.data_home().folder("innkeeper").ok()?;
                level.to_str().filter(|name| folder.contains(name)).map(|name| folder.path_of(name))
            };
            let path = kind_of(&level).is_none().then(stored).flatten().unwrap_or(level);
            return report(&path, &files::check_level(&path));
        }
        let listed = self.rolls.as_deref().map(files::read_rolls).transpose()?;
        let folder = options.data_home().open("innkeeper")?;
        Ok(Job::Run(Program::new(async move |pc| {
            let dice = listed.map_or_else(|| Dice::Random(pc.new_random()), Dice::listed);
            innkeeper::run(pc, folder, dice, self.columns).await
        })))
    }
}

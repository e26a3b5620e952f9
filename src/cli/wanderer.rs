//! `retropc wanderer`.

mod solving;
mod table;
mod tools;

use std::path::PathBuf;

use super::{Footprint, Job, Options, usage_error};
use crate::Error;
use crate::pc::Program;
use crate::programs::wanderer::files::collection::Collection;
use crate::programs::wanderer::files::{self, Screen};
use crate::programs::wanderer::screens;

#[derive(clap::Args)]
pub struct Arguments {
    /// Play the screen.N files in DIR in place of the campaign, with their own progress
    #[arg(long, value_name = "DIR")]
    screens: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play one screen at once
    Play {
        /// A screen file
        file: PathBuf,
    },
    /// Change a screen, or make a new one
    Edit {
        /// A screen file, which need not exist yet
        file: PathBuf,
    },
    #[command(flatten)]
    Tool(tools::Tool),
}

impl Arguments {
    pub fn footprint(&self) -> Option<Footprint> {
        let input = match &self.command {
            Some(Command::Tool(_)) => return None,
            Some(Command::Play { file } | Command::Edit { file }) => Some(file),
            None => self.screens.as_ref(),
        };
        Some(Footprint::of(input.cloned()).with_data(files::is_data))
    }

    pub fn job(self, options: &Options) -> Result<Job, Error> {
        let home = options.data_home();
        let program = match (self.command, self.screens) {
            (Some(_), Some(_)) => return Err(usage_error("--screens goes with no other command")),
            (Some(Command::Tool(tool)), None) => return tool.run(),
            (Some(Command::Play { file }), None) => {
                let collection = Collection::single(&Screen::read(&file)?, &file)?;
                Program::new(async move |pc| screens::play_screen(&pc, collection, &home).await)
            }
            (Some(Command::Edit { file }), None) => {
                Program::new(async move |pc| screens::edit_screen(&pc, &file, &home).await)
            }
            (None, folder) => {
                let listed = folder.as_deref().map(Collection::read_folder).transpose()?;
                let collection = listed.unwrap_or_else(Collection::campaign);
                Program::new(async move |pc| screens::run(&pc, collection, &home).await)
            }
        };
        Ok(Job::Run(program))
    }
}

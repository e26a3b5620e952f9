//! `retropc wanderer`.

mod tools;

use std::path::PathBuf;

use super::{Job, Options, usage_error};
use crate::Error;
use crate::pc::Program;
use crate::programs::wanderer::files::Screen;
use crate::programs::wanderer::files::collection::{Collection, Document};
use crate::programs::wanderer::files::progress::Journal;
use crate::programs::wanderer::screens;

#[derive(clap::Args, Default)]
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
    pub fn job(self, options: &Options) -> Result<Job, Error> {
        let home = options.data_home();
        let program = match (self.command, self.screens) {
            (Some(_), Some(_)) => return Err(usage_error("--screens goes with no other command")),
            (Some(Command::Tool(tool)), None) => return tool.run().map(|()| Job::Done),
            (Some(Command::Play { file }), None) => {
                let collection = Collection::single(&Screen::read(&file)?, &file)?;
                let journal = Journal::open(collection, &home)?;
                Program::new(async move |pc| screens::play_screen(&pc, journal).await)
            }
            (Some(Command::Edit { file }), None) => {
                let document = Document::open(&file, &home)?;
                Program::new(async move |pc| screens::edit_screen(&pc, document, &home).await)
            }
            (None, folder) => {
                let listed = folder.as_deref().map(Collection::read_folder).transpose()?;
                let journal = Journal::open(listed.unwrap_or_else(Collection::campaign), &home)?;
                Program::new(async move |pc| screens::run(&pc, journal, &home).await)
            }
        };
        Ok(Job::Run(program))
    }
}

//! `retropc wanderer`.

mod tools;

use super::{Job, Options};
use crate::Error;

#[derive(clap::Args, Default)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Tool(tools::Tool),
}

impl Arguments {
    pub fn job(self, _: &Options) -> Result<Job, Error> {
        match self.command {
            Some(Command::Tool(tool)) => tool.run().map(|()| Job::Done),
            None => Err("name a command: replay, solve or check".into()),
        }
    }
}

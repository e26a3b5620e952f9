//! `retropc forcepool`.

use std::path::PathBuf;

use super::{Footprint, Job, Options, report, usage_error};
use crate::Error;
use crate::pc::Program;
use crate::programs::forcepool::{self, files};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .39, .42 or .44 file [default: a sample]
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Name each fault in a file, with its line
    Check {
        /// A .39, .42 or .44 file
        file: PathBuf,
    },
}

impl Arguments {
    pub fn footprint(&self) -> Option<Footprint> {
        self.command.is_none().then(|| Footprint::of(self.file.clone()))
    }

    pub fn job(self, options: &Options) -> Result<Job, Error> {
        let home = options.data_home();
        match (self.command, self.file) {
            (Some(_), Some(_)) => Err(usage_error("the FILE goes after `check`")),
            (Some(Command::Check { file }), None) => report(&file, &files::check(&file)),
            (None, file) => Ok(Job::Run(Program::new(async move |pc| {
                forcepool::run(&pc, files::open(&pc, file, &home)?).await
            }))),
        }
    }
}

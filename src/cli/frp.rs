//! `retropc frp`.

mod exchange;

use super::{Job, Options};
use crate::Error;
use crate::pc::Program;
use crate::programs::frp;

#[derive(clap::Args, Default)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<exchange::Command>,
}

impl Arguments {
    pub fn job(self, options: &Options) -> Result<Job, Error> {
        let open_folder = || options.data_home().open("frp", Some(&frp::DEFAULTS));
        match self.command {
            Some(command) => command.run(open_folder).map(|()| Job::Done),
            None => {
                let folder = open_folder()?;
                Ok(Job::Run(Program::new(async move |pc| frp::run(pc, folder).await)))
            }
        }
    }
}

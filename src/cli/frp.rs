//! `retropc frp`.

mod exchange;

use super::{Footprint, Job, Options};
use crate::Error;
use crate::pc::Program;
use crate::programs::frp;
pub use exchange::import;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<exchange::Command>,
}

impl Arguments {
    pub fn footprint(&self) -> Option<Footprint> {
        self.command.is_none().then(|| Footprint::of([]).with_data(frp::files::is_data))
    }

    pub fn job(self, options: &Options) -> Result<Job, Error> {
        match self.command {
            Some(command) => command.run(&options.data_home()).map(|()| Job::Done),
            None => {
                let folder = frp::DEFAULTS.open(&options.data_home())?;
                Ok(Job::Run(Program::new(async move |pc| frp::run(pc, folder).await)))
            }
        }
    }
}

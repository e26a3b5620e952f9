//! `retropc innkeeper`.

use std::path::PathBuf;

use super::{Footprint, Job, Options};
use crate::Error;
use crate::pc::Program;
use crate::programs::innkeeper::rules::Dice;
use crate::programs::innkeeper::{self, files};
use crate::video::Columns;

#[derive(clap::Args)]
pub struct Arguments {
    /// 40 is the CGA's wide-lettered mode, with no character sheet
    #[arg(long, default_value = "80")]
    columns: Columns,
    /// Take the rolls from FILE, one number from 0 to below 1 on each line
    #[arg(long, value_name = "FILE")]
    rolls: Option<PathBuf>,
}

impl Arguments {
    pub fn footprint(&self) -> Option<Footprint> {
        Some(Footprint::of(self.rolls.clone()))
    }

    pub fn job(self, options: &Options) -> Result<Job, Error> {
        let listed = self.rolls.as_deref().map(files::read_rolls).transpose()?;
        let folder = options.data_home().open("innkeeper")?;
        Ok(Job::Run(Program::new(async move |pc| {
            let dice = listed.map_or_else(|| Dice::Random(pc.new_random()), Dice::listed);
            innkeeper::run(pc, folder, dice, self.columns).await
        })))
    }
}

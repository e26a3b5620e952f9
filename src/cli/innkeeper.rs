//! `retropc innkeeper`.

use super::{Job, Options};
use crate::Error;

#[derive(clap::Args, Default)]
pub struct Arguments {}

impl Arguments {
    pub fn job(self, _: &Options) -> Result<Job, Error> {
        Err("innkeeper is not written yet".into())
    }
}

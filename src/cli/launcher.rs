//! `retropc` with no command.

use super::{Job, Options};

pub fn job(options: &Options) -> Job {
    let _ = options.data_home();
    Job::Run(crate::pc::Program::new(async |pc| pc.key().await.map(drop)))
}

//! `retropc forcepool`.

use std::path::{Path, PathBuf};

use super::{Job, Options, usage_error};
use crate::Error;
use crate::pc::Program;
use crate::programs::forcepool::rules::Severity;
use crate::programs::forcepool::{self, files};
use crate::storage::FileError;

#[derive(clap::Args, Default)]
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
    pub fn job(self, options: &Options) -> Result<Job, Error> {
        if let Some(Command::Check { file }) = self.command {
            if self.file.is_some() {
                return Err(usage_error("the FILE goes after `check`"));
            }
            return check(&file).map(|()| Job::Done);
        }
        let (store, document) = files::Store::open(self.file.as_deref(), options.data_home())?;
        Ok(Job::Run(Program::new(async move |pc| forcepool::run(pc, store, document).await)))
    }
}

fn check(path: &Path) -> Result<(), Error> {
    let findings = files::check(path)?;
    let located = |line, cause: String| FileError { line, ..FileError::new(path, cause) };
    let lines =
        findings.iter().map(|found| format!("{}\n", located(found.line, found.to_string())));
    super::print(&lines.collect::<String>())?;
    match findings.into_iter().find(|finding| finding.severity == Severity::Error) {
        Some(first) => Err(located(first.line, first.cause).into()),
        None => super::print(&format!("{}: no errors\n", path.display())),
    }
}

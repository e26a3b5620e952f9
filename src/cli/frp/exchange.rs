//! `retropc frp import` and `retropc frp export`.

use crate::Error;
use crate::storage::{FileError, Folder};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _: impl FnOnce() -> Result<Folder, FileError>) -> Result<(), Error> {
        match self {}
    }
}

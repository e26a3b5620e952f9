//! `retropc frp import` and `retropc frp export`.

use std::path::{Path, PathBuf};

use crate::Error;
use crate::cli::print;
use crate::programs::frp::DEFAULTS;
use crate::programs::frp::exchange::{self, ArmorScale, Choices, Format, Table};
use crate::programs::frp::files::monsters;
use crate::storage::{DataHome, Diagnostic, TrackedFile};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add monsters from a CSV or JSON file, and report what was changed to fit
    Import {
        /// A table with a header row, a JSON array of objects, or a JSON object keyed by name
        file: PathBuf,
        /// Replace monsters of the same name, rather than adding the new ones as NAME #2
        #[arg(long)]
        replace: bool,
        /// Which way the file's armor classes run [default: judged from its numbers]
        #[arg(long, ignore_case = true)]
        armor: Option<ArmorScale>,
        /// Print the report, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Write all the monsters to a .csv or .json file
    Export {
        /// A new file, or an earlier export
        file: PathBuf,
    },
}

impl Command {
    pub fn run(self, home: &DataHome) -> Result<(), Error> {
        match self {
            Self::Import { file, replace, armor, dry_run } => {
                let table = Table::read(&file)?;
                let folder = if dry_run { DEFAULTS.preview(home) } else { DEFAULTS.open(home) }?;
                let mut bestiary = monsters::load(&folder)?;
                let report = exchange::import(&table, &mut bestiary, Choices { replace, armor })?;
                if report.changed_anything() && !dry_run {
                    monsters::save(&folder, &mut bestiary)?;
                }
                let ending = if dry_run { "This was a dry run: nothing was saved.\n" } else { "" };
                print(&format!("{report}{ending}"))
            }
            Self::Export { file } => {
                let format = export_format(&file)?;
                let bestiary = monsters::load(&DEFAULTS.preview(home)?)?;
                let export = exchange::export(bestiary.monsters(), format)?;
                if let Some(news) = TrackedFile::new(&file, Table::MAX_BYTES).write(&export)? {
                    print(&format!("{news}\n"))?;
                }
                let count = bestiary.monsters().len();
                print(&format!("{count} monsters written to {}\n", file.display()))
            }
        }
    }
}

/// The format for `file`, if that is a fit place for an export.
fn export_format(file: &Path) -> Result<Format, Diagnostic> {
    let refuse = |cause| Diagnostic::new(file, cause);
    let format = Format::of(file).ok_or_else(|| refuse("its name must end in .csv or .json"))?;
    let holds_something = file.metadata().is_ok_and(|found| found.len() > 0);
    if holds_something && !Table::read(file).is_ok_and(|table| table.is_export()) {
        return Err(refuse("it exists and is not an earlier export; choose another name"));
    }
    Ok(format)
}

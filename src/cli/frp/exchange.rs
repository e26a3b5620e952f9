//! `retropc frp import` and `retropc frp export`.

use std::path::{Path, PathBuf};

use crate::Error;
use crate::cli::print;
use crate::programs::frp::DEFAULTS;
use crate::programs::frp::exchange::{self, ArmorScale, Choices, Format, Report, Sheet, Table};
use crate::programs::frp::files::monsters::{self, lore};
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
                let report = import(&file, home, Choices { replace, armor }, dry_run)?;
                let ending = if dry_run { "This was a dry run: nothing was saved.\n" } else { "" };
                print(&format!("{report}{ending}"))
            }
            Self::Export { file } => export(&file, home),
        }
    }
}

pub fn import(
    file: &Path,
    home: &DataHome,
    choices: Choices,
    dry_run: bool,
) -> Result<Report, Error> {
    let table = exchange::read(file)?;
    let folder = if dry_run { DEFAULTS.preview(home) } else { DEFAULTS.open(home) }?;
    let (mut bestiary, mut lore) = (monsters::load(&folder)?, lore::load(&folder)?);
    let report = exchange::import(&table, &mut bestiary, &mut lore, choices)?;
    if report.changed_anything() && !dry_run {
        monsters::save_with_lore(&folder, &mut bestiary, &lore)?;
    }
    Ok(report)
}

fn export(path: &Path, home: &DataHome) -> Result<(), Error> {
    let refuse = |cause| Diagnostic::new(path, cause);
    let format = Format::of(path).ok_or_else(|| refuse("its name must end in .csv or .json"))?;
    let folder = DEFAULTS.preview(home)?;
    let bestiary = monsters::load(&folder)?;
    let sheet = Sheet::new(bestiary.monsters(), &lore::load(&folder)?);
    let unread = TrackedFile::new(path, Table::MAX_BYTES);
    let mut file = unread.clone();
    if let Some(bytes) = file.read()?.filter(|bytes| !bytes.is_empty()) {
        let earlier = exchange::parse(path, &bytes).ok().filter(Table::is_export);
        let earlier = earlier
            .ok_or_else(|| refuse("it exists and is not an earlier export; choose another name"))?;
        if !sheet.covers(&earlier) {
            // What has not been read is kept.
            file = unread;
        }
    }
    let news = file.write(&format.write(&sheet)?)?.map(|news| format!("{news}\n"));
    let count = bestiary.monsters().len();
    print(&format!("{}{count} monsters written to {}\n", news.unwrap_or_default(), path.display()))
}

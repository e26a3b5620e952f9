//! Force-pool files, and the drafts that hold unsaved edits.

mod parse;
mod pool_file;
mod text;

use std::path::{Path, PathBuf};

pub use parse::parse;
pub use pool_file::PoolFile;

use crate::pc::Pc;
use crate::storage::{DataHome, Diagnostic, Document, TrackedFile, read_file, real_path};

/// The largest file. A real one has a few hundred bytes.
const MAX_BYTES: usize = 1 << 20;

const SAMPLE_NAME: &str = "SAMPLE.39";
const SAMPLE: &[u8] = include_bytes!("../../../data/forcepool/SAMPLE.39");

/// A pool with no units, which the editor can give another nation.
const EMPTY: &str = "# Nation and counter set\r\n2 2\r\n\
    # Initial builds: unit types, air factors, naval factors\r\n0 0 0\r\n\
    # Allowable builds: unit types, and the totals with them\r\n0 0 0\r\n\
    # Later sets\r\n0\r\n";

/// Makes an empty pool at `path`, where there is no file yet.
pub fn create(path: &Path) -> Result<(), Diagnostic> {
    TrackedFile::new(path, MAX_BYTES).write(EMPTY.as_bytes()).map(drop)
}

/// Opens `file`, or else the sample. The data folder is not locked, so that several windows can
/// edit several files.
pub fn open(pc: &Pc, file: Option<PathBuf>, home: &DataHome) -> Result<Document, Diagnostic> {
    let data = home.folder("forcepool")?;
    if file.is_none() && !data.contains(SAMPLE_NAME) {
        data.write(SAMPLE_NAME, SAMPLE)?;
    }
    let path = file.unwrap_or_else(|| data.path_of(SAMPLE_NAME));
    read(&read_file(&path, MAX_BYTES)?).map_err(|error| error.in_file(&path))?;
    let place = |key: &str| Ok((data.clone(), format!("{key}.draft")));
    Document::open(pc, TrackedFile::new(path, MAX_BYTES), &data, place, |it| read(it).map(drop))
}

/// Reads a file, or gives its first error.
pub fn read(bytes: &[u8]) -> Result<PoolFile, Diagnostic> {
    parse(bytes).map_err(|mut errors| errors.swap_remove(0))
}

/// Everything that is wrong or odd in a file, in order of line.
pub fn review(bytes: &[u8]) -> Vec<Diagnostic> {
    parse(bytes).map_or_else(|errors| errors, |read| read.review())
}

/// The [`review`] of the file at `path`.
pub fn check(path: &Path) -> Vec<Diagnostic> {
    let findings =
        read_file(path, MAX_BYTES).map_or_else(|error| vec![error], |bytes| review(&bytes));
    findings.into_iter().map(|finding| finding.in_file(path)).collect()
}

/// The scenario that a file's extension and folder name.
pub fn scenario(path: &Path) -> Option<&'static str> {
    let path = real_path(path);
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default();
    // The game's notes spell it both "Campaign" and "Campain".
    let in_campaign = folder.to_string_lossy().to_lowercase().starts_with("campai");
    match path.extension()?.to_str()? {
        "39" if in_campaign => Some("Campaign game"),
        "39" => Some("1939 scenario"),
        "42" => Some("1942 scenario"),
        "44" => Some("1944 scenario"),
        _ => None,
    }
}

//! The levels on offer: our four, and those in the data folder.

use std::path::Path;
use std::rc::Rc;

use super::super::rules::dungeon::Level;
use super::level::{LIMIT_BYTES, parse_level};
use crate::storage::{Diagnostic, Folder, name_of, read_file};

/// No file has a slash in its name, so none shares its progress with one of these.
const OURS: [(&str, &[u8]); 4] = [
    ("apshai/1", include_bytes!("../../../../data/apshai/cellars.lvl")),
    ("apshai/2", include_bytes!("../../../../data/apshai/cloister.lvl")),
    ("apshai/3", include_bytes!("../../../../data/apshai/crypts.lvl")),
    ("apshai/4", include_bytes!("../../../../data/apshai/hive.lvl")),
];

pub struct Library {
    pub levels: Vec<Rc<Level>>,
    /// The first error in each level that is left out.
    pub skipped: Vec<Diagnostic>,
}

impl Library {
    pub fn open(folder: &Folder) -> Self {
        let mut library = Self { levels: Vec::new(), skipped: Vec::new() };
        OURS.into_iter().for_each(|(name, bytes)| library.add(name, bytes));
        let names = folder.names().inspect_err(|fault| library.skipped.push(fault.clone()));
        for name in names.unwrap_or_default().iter().filter(|name| is_level(name)) {
            match folder.read(name, LIMIT_BYTES) {
                Ok(bytes) => library.add(name, &bytes),
                Err(fault) => library.skipped.push(fault.in_file(name)),
            }
        }
        library
    }

    fn add(&mut self, name: &str, bytes: &[u8]) {
        let (level, findings) = parse_level(name, bytes);
        self.levels.extend(level.map(Rc::new));
        self.skipped.extend(findings.into_iter().find(Diagnostic::is_error));
    }
}

/// Everything that is wrong with the level at `path`.
pub fn check_level(path: &Path) -> Vec<Diagnostic> {
    let findings = read_file(path, LIMIT_BYTES).map(|bytes| parse_level(&name_of(path), &bytes).1);
    let findings = findings.unwrap_or_else(|fault| vec![fault]);
    findings.into_iter().map(|finding| finding.in_file(path)).collect()
}

/// Ours end in `.lvl`. The originals are `LEVEL` and a number, which some copies follow with `.DAT`.
fn is_level(name: &str) -> bool {
    let name = name.to_lowercase();
    let number = name.strip_suffix(".dat").unwrap_or(&name).strip_prefix("level");
    name.ends_with(".lvl") || number.is_some_and(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
}

//! Copying data files between folders and between sets.

mod entries;

use std::fmt;
use std::path::PathBuf;

use super::characters::{self, names};
use super::monsters::lore;
use super::notes::Owner;
use super::{Campaign, MAX_TEXT_BYTES, monsters, parameters, results, tables, treasure};
use crate::programs::frp::rules::bestiary::AREAS;
use crate::storage::{DataHome, Diagnostic, Folder};

/// The folders that keep what a copy replaced are named by this and a number.
const KEPT: &str = "REPLACED-";

/// The main files, or an alternate set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    Main,
    /// Its digit is the files' extension.
    Alternate(char),
}

impl Set {
    fn read(self, folder: &Folder, main: &str) -> Result<Vec<u8>, Diagnostic> {
        let limit = if main == lore::FILE { lore::MAX_BYTES } else { MAX_TEXT_BYTES };
        folder.read(&self.file(main), limit)
    }

    /// This set's name for one of the main files.
    pub fn file(self, main: &str) -> String {
        match self {
            Self::Main => main.into(),
            Self::Alternate(digit) => format!("{}.{digit}", main.split('.').next().unwrap_or(main)),
        }
    }
}

impl fmt::Display for Set {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Main => formatter.write_str("set M"),
            Self::Alternate(digit) => write!(formatter, "set {digit}"),
        }
    }
}

/// The files of a set, in the order that the 1989 program asks about them.
pub fn set_files() -> Vec<String> {
    let others = [
        treasure::FILE,
        parameters::FILE,
        results::FUMBLE_FILE,
        results::CRITICAL_FILE,
        tables::FILE,
    ];
    let mut files = vec![monsters::FILE.into()];
    files.extend((0..AREAS).map(monsters::index_file).chain(others.map(String::from)));
    files
}

/// All that FRP needs to start.
pub fn all_files() -> Vec<String> {
    [set_files(), vec![characters::FILE.into(), names::FILE.into()]].concat()
}

/// Files that have been read, under their main names, to be written somewhere else.
pub struct Bundle(Vec<(String, Vec<u8>)>);

impl Bundle {
    /// Reads `files` from a set. The characters bring their notes, and the monsters their lore.
    pub fn read(folder: &Folder, set: Set, files: &[String]) -> Result<Self, Diagnostic> {
        let mut files = files.to_vec();
        if files.iter().any(|file| file == characters::FILE) {
            files
                .extend(Owner::all_in(folder, |file| set.file(file))?.into_iter().map(Owner::file));
        }
        if files.iter().any(|file| file == monsters::FILE) && folder.contains(&set.file(lore::FILE))
        {
            files.push(lore::FILE.into());
        }
        let with_bytes = |file: String| set.read(folder, &file).map(|bytes| (file, bytes));
        files.into_iter().map(with_bytes).collect::<Result<_, _>>().map(Self)
    }

    /// Checks that FRP could start if these files, from `set`, replaced those in `folder`.
    pub fn check_over(&self, folder: &Folder, set: Set) -> Result<(), Diagnostic> {
        let mut others = all_files();
        others.retain(|file| !self.has(file));
        let trial = DataHome::throwaway().open("trial")?;
        trial.write_all(&[Self::read(folder, Set::Main, &others)?.0, self.0.clone()].concat())?;
        Campaign::load(&trial).map(drop).map_err(|error| match error.path.to_string_lossy() {
            file if self.has(&file) => Diagnostic { path: set.file(&file).into(), ..error.clone() },
            _ => error.clone(),
        })
    }

    /// Writes all the files into a set, or none. If that changes any, those replaced are kept in
    /// a new folder inside `folder`, whose path is returned.
    pub fn write(&self, folder: &Folder, set: Set) -> Result<Option<PathBuf>, Diagnostic> {
        let mut files = self.0.clone();
        if self.has(characters::FILE) {
            // Notes left from other characters would pass to whoever now has their number.
            let left = Owner::all_in(folder, |file| set.file(file))?
                .into_iter()
                .filter(|&owner| owner != Owner::Party);
            let left = left.map(Owner::file).filter(|file| !self.has(file));
            files.extend(left.map(|file| (file, Vec::new())));
        }
        let kept =
            (1..).map(|number| format!("{KEPT}{number}")).find(|name| !folder.contains(name));
        let (kept, mut copies, mut differs) = (kept.unwrap_or_default(), Vec::new(), false);
        for (file, new) in files.iter().filter(|(file, _)| folder.contains(&set.file(file))) {
            let old = set.read(folder, file)?;
            differs |= old != *new;
            copies.push((format!("{kept}/{}", set.file(file)), old));
        }
        files.iter_mut().for_each(|(file, _)| *file = set.file(file));
        if differs {
            files.extend(copies);
        }
        folder.write_all(&files).map(|()| differs.then(|| folder.path().join(kept)))
    }

    fn has(&self, wanted: &str) -> bool {
        self.0.iter().any(|(file, _)| file == wanted)
    }
}

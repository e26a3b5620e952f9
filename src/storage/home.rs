//! Where programs keep their files, and where the settings are.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

use etcetera::BaseStrategy;
use tempfile::TempDir;

use super::diagnostic::Diagnostic;
use super::folder::Folder;

const APPLICATION: &str = "retropc";

/// The rule that gives each program its folder.
#[derive(Clone, Debug)]
pub struct DataHome {
    place: Place,
    confined: bool,
}

#[derive(Clone, Debug)]
enum Place {
    User,
    Exactly(PathBuf),
    Under(PathBuf),
    Throwaway(Rc<OnceCell<Rc<TempDir>>>),
}

impl DataHome {
    /// A folder for each program in the user's data directory.
    pub fn user() -> Self {
        Self { place: Place::User, confined: false }
    }

    /// This very folder, for one program.
    pub fn exactly(folder: impl Into<PathBuf>) -> Self {
        Self { place: Place::Exactly(folder.into()), confined: false }
    }

    /// Temporary folders, which are deleted when the last user of them has gone.
    pub fn throwaway() -> Self {
        Self { place: Place::Throwaway(Rc::default()), confined: true }
    }

    /// The same place, with a folder in it for each program.
    pub fn shared(self) -> Self {
        match self.place {
            Place::Exactly(folder) => Self { place: Place::Under(folder), ..self },
            _ => self,
        }
    }

    /// The same place, which typed paths cannot leave.
    pub fn confined(self) -> Self {
        Self { confined: true, ..self }
    }

    /// The same place, [confined](Self::confined) just if `other` is.
    pub fn like(self, other: &Self) -> Self {
        Self { confined: other.confined, ..self }
    }

    /// Makes and [locks](Folder::locked) `program`'s folder.
    pub fn open(&self, program: &str) -> Result<Folder, Diagnostic> {
        self.folder(program)?.locked()
    }

    /// `program`'s folder, neither made nor locked.
    pub fn folder(&self, program: &str) -> Result<Folder, Diagnostic> {
        let (path, scratch) = match &self.place {
            Place::User => (base_folders()?.data_dir().join(APPLICATION).join(program), None),
            Place::Exactly(folder) => (folder.clone(), None),
            Place::Under(parent) => (parent.join(program), None),
            Place::Throwaway(made) => {
                let scratch = match made.get() {
                    Some(scratch) => scratch,
                    None => {
                        let new = tempfile::tempdir()
                            .map_err(|error| Diagnostic::new(std::env::temp_dir(), error))?;
                        made.get_or_init(|| Rc::new(new))
                    }
                };
                (scratch.path().join(program), Some(Rc::clone(scratch)))
            }
        };
        Ok(Folder::in_home(path, self.confined, scratch))
    }
}

/// The file that holds the window's settings.
pub fn settings_file() -> Result<PathBuf, Diagnostic> {
    Ok(base_folders()?.config_dir().join(APPLICATION).join("settings.toml"))
}

fn base_folders() -> Result<impl BaseStrategy, Diagnostic> {
    etcetera::choose_base_strategy()
        .map_err(|error| Diagnostic::new("~", format!("{error}; use --data")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_throwaway_folder_has_a_steady_description_and_does_not_last() {
        let folder = DataHome::throwaway().open("game").unwrap();
        let path = folder.path_of("A.CHR");
        assert_eq!(folder.describe(&path), "data/game/A.CHR");
        drop(folder);
        assert!(!path.parent().unwrap().exists());
    }
}

//! Paths that the user types into a program.

use std::path::{Component, Path, PathBuf};

use super::Folder;
use crate::storage::diagnostic::Diagnostic;
use crate::storage::paths::real_path;

impl Folder {
    /// The place that the user means by a typed path. A relative one starts from this folder,
    /// and one typed by a script cannot leave it.
    pub fn resolve(&self, typed: &str) -> Result<PathBuf, Diagnostic> {
        let typed = Path::new(typed.trim());
        if !self.shared.confined {
            let in_home = typed.strip_prefix("~").ok().zip(std::env::home_dir());
            return Ok(
                in_home.map_or_else(|| self.path.join(typed), |(rest, home)| home.join(rest))
            );
        }
        let inside = typed.components().filter(|part| matches!(part, Component::Normal(_)));
        let path = self.path.join(inside.collect::<PathBuf>());
        let climbs = typed.components().any(|part| part == Component::ParentDir);
        if climbs || !self.admits(&path) {
            return Err(Diagnostic::new(typed, "a script cannot leave the data folder"));
        }
        Ok(path)
    }

    /// Whether the user may go from this folder to `path`. A script may not leave it.
    pub fn admits(&self, path: &Path) -> bool {
        !self.shared.confined || real_path(path).starts_with(real_path(&self.path))
    }

    /// Locks the folder at a typed path, which may be this one.
    pub fn open_typed(&self, typed: &str) -> Result<Self, Diagnostic> {
        let path = self.resolve(typed)?;
        if real_path(&path) == real_path(&self.path) {
            return Ok(self.clone());
        }
        self.beside(path).locked()
    }
}

#[cfg(test)]
mod tests {
    use crate::storage::DataHome;

    #[test]
    fn a_scripts_paths_stay_inside() {
        let folder = DataHome::throwaway().open("game").unwrap();
        assert_eq!(folder.resolve("/backup/one").unwrap(), folder.path().join("backup/one"));
        assert!(folder.resolve("new/../../out").is_err());
    }
}

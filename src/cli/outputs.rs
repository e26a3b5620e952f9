//! Checking `--out` before anything is done, so that no output replaces an input.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::openable::Openable;
use super::{Options, usage_error};
use crate::Error;
use crate::storage::{
    DataHome, Diagnostic, Folder, IGNORES_CASE, has_extension, kind_of, name_of, real_path,
};

/// The files that a command with a screen or a picture works on.
pub struct Footprint {
    /// The files and folders that it is given.
    pub inputs: Vec<PathBuf>,
    /// Whether a file in those folders or the data folder is the program's, by its lower-case name.
    pub is_data: fn(&str) -> bool,
    /// Whether it makes the folders of its outputs.
    pub makes_folders: bool,
}

impl Footprint {
    /// That of a command which has no files of its own that an output could be named like.
    pub fn of(inputs: impl IntoIterator<Item = PathBuf>) -> Self {
        Self { inputs: inputs.into_iter().collect(), is_data: |_| false, makes_folders: false }
    }

    pub fn with_data(self, is_data: fn(&str) -> bool) -> Self {
        Self { is_data, ..self }
    }

    /// Refuses outputs that would replace, or later be taken for, an input or a data file, and
    /// those that have no folder to go in.
    pub fn check(mut self, options: &Options) -> Result<(), Error> {
        let is_data =
            |name: &str| name.starts_with(".retropc") || (self.is_data)(&name.to_lowercase());
        let folders = Vec::from_iter(self.inputs.iter().chain(&options.data).map(Folder::at));
        self.inputs.extend(options.script.clone());
        for folder in &folders {
            // A data file may be a link, which leads out of its folder.
            let names = folder.names().unwrap_or_default().into_iter().filter(|name| is_data(name));
            self.inputs.extend(names.map(|name| folder.path().join(name)));
            let is_inside = |path: &Path| identity(path).starts_with(identity(folder.path()));
            let named_like_data =
                options.written().filter(|path| is_data(&name_of(&real_path(path))));
            self.inputs.extend(named_like_data.filter(|path| is_inside(path)).cloned());
        }
        self.inputs.extend(options.written().filter(|path| is_anothers_data(path)).cloned());
        spare_inputs(&self.inputs, options.written())?;
        let made = options.data.as_deref().map(real_path).unwrap_or_default();
        let has_folder = |path: &&PathBuf| {
            let folder = real_path(path).with_file_name("");
            kind_of(&folder).is_some() || made.starts_with(&folder) || self.makes_folders
        };
        match options.written().find(|path| !has_folder(path)) {
            Some(lost) => {
                Err(Diagnostic::new(lost, "cannot write it: there is no such folder").into())
            }
            None => Ok(()),
        }
    }
}

/// Whether `path` is a file of some campaign or game, or a save in the user's own data folder.
fn is_anothers_data(path: &Path) -> bool {
    let is_at_home = || {
        let home = DataHome::user().folder("");
        home.is_ok_and(|home| identity(path).starts_with(identity(home.path())))
    };
    let real = real_path(path);
    matches!(Openable::of(&real), Some(Openable::Campaign | Openable::Adventure))
        || has_extension(&real, "json") && kind_of(&real).is_some() && is_at_home()
}

/// Refuses outputs that would replace one of `inputs`.
pub fn spare_inputs<'a>(
    inputs: &[PathBuf],
    outputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), Error> {
    let inputs: HashMap<_, _> = inputs.iter().map(|path| (identity(path), path)).collect();
    match outputs.into_iter().find_map(|output| inputs.get(&identity(output))) {
        Some(input) => {
            Err(usage_error(&format!("an output would replace the input {}", input.display())))
        }
        None => Ok(()),
    }
}

/// The same for two paths just if they name one file.
pub fn identity(path: &Path) -> PathBuf {
    let real = real_path(path);
    if IGNORES_CASE { real.as_os_str().to_ascii_lowercase().into() } else { real }
}

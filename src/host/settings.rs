//! What the user chose in the settings panel, and the file that remembers it.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::pc::Display;
use crate::speaker::DEFAULT_VOLUME;
use crate::storage::{FileError, decode_text, read_file, set_aside, write_file};
use crate::video::Scaling;

const VERSION: u32 = 1;
const MAX_BYTES: usize = 64 << 10;
pub const MAX_VOLUME: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub scaling: Scaling,
    pub scan_lines: bool,
    pub volume: u8,
    pub display: Display,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            scaling: Scaling::Fit,
            scan_lines: false,
            volume: DEFAULT_VOLUME,
            display: Display::default(),
        }
    }
}

/// The settings, and where they may be saved.
pub struct Store {
    settings: Settings,
    /// `None` if there is a file that must not be overwritten.
    path: Option<PathBuf>,
}

impl Store {
    /// Reads the file if there is one. Whatever goes wrong, there are settings, and a message.
    pub fn open(path: Option<PathBuf>) -> (Self, Option<String>) {
        let defaults = |path| Self { settings: Settings::default(), path };
        let Some(file) = path.as_deref().filter(|path| path.exists()) else {
            return (defaults(path), None);
        };
        let untouched = |error| {
            (
                defaults(None),
                Some(format!(
                    "{error}\n\nThe file is left as it is, and changes to settings will not be saved."
                )),
            )
        };
        let bytes = match read_file(file, MAX_BYTES) {
            Ok(bytes) => bytes,
            Err(error) => return untouched(error),
        };
        match parse(file, &bytes) {
            Ok(Some(settings)) => (Self { settings, path }, None),
            Ok(None) => untouched(FileError::new(file, "it is from a newer retropc")),
            Err(error) => match set_aside(file) {
                Ok(aside) => {
                    let message = format!(
                        "{error}\n\nThe file is kept as {}, and the settings start afresh.",
                        aside.display()
                    );
                    (defaults(path), Some(message))
                }
                Err(error) => untouched(error),
            },
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Adopts `settings`, even if they cannot be saved.
    pub fn change(&mut self, settings: Settings) -> Result<(), FileError> {
        self.settings = settings;
        let Some(path) = &self.path else { return Ok(()) };
        let failed = |error: &dyn std::error::Error| {
            FileError::new(path, format!("cannot write it: {error}"))
        };
        path.parent().map(fs::create_dir_all).transpose().map_err(|error| failed(&error))?;
        write_file(path, toml::to_string(&settings).map_err(|error| failed(&error))?.as_bytes())
    }
}

/// `None` if the file is from a later version.
fn parse(path: &Path, bytes: &[u8]) -> Result<Option<Settings>, FileError> {
    let text = decode_text(path, bytes)?;
    let located = |error: toml::de::Error| {
        let before = text.bytes().take(error.span().unwrap_or_default().start);
        FileError::new(path, error.message())
            .at_line(1 + before.filter(|&byte| byte == b'\n').count())
    };
    let table: toml::Table = text.parse().map_err(located)?;
    if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION.into()) {
        return Ok(None);
    }
    let settings: Settings = toml::from_str(&text).map_err(located)?;
    Ok(Some(Settings { volume: settings.volume.min(MAX_VOLUME), ..settings }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::{Adapter, Monitor};

    /// Opens a file that holds `text`, changes the volume, and returns the message and each file.
    fn change_volume_in(text: &str) -> (String, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, text).unwrap();
        let (mut store, message) = Store::open(Some(path.clone()));
        store.change(Settings { volume: 70, ..store.settings() }).unwrap();
        let files = [path.clone(), path.with_added_extension("damaged")];
        (message.unwrap_or_default(), files.iter().flat_map(fs::read_to_string).collect())
    }

    #[test]
    fn version_1_is_read_and_written() {
        let text = "version = 1\nscaling = \"whole\"\nscan_lines = true\nvolume = 70\n\n\
                    [display]\nadapter = \"hercules\"\nmonitor = \"amber\"\nthin_font = true\n";
        let display = parse("x".as_ref(), text.as_bytes()).unwrap().unwrap().display;
        assert_eq!(
            display,
            Display { adapter: Adapter::Hercules, monitor: Monitor::Amber, thin_font: true }
        );
        assert_eq!(change_volume_in(text), (String::new(), vec![text.to_owned()]));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_named() {
        let (message, files) = change_volume_in("version = 1\nvolume = loud");
        assert!(
            message.contains("settings.toml, line 2") && message.contains("settings.toml.damaged"),
            "{message}"
        );
        assert!(files[0].contains("volume = 70"));
        assert_eq!(files[1], "version = 1\nvolume = loud");
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let (message, files) = change_volume_in("version = 2\nhologram = true");
        assert!(message.contains("newer retropc"), "{message}");
        assert_eq!(files, ["version = 2\nhologram = true"]);
    }
}

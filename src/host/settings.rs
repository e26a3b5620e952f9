//! What the user chose in the settings panel, and the file that remembers it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::capture::DisplayChange;
use crate::pc::Display;
use crate::speaker::DEFAULT_VOLUME;
use crate::storage::{
    Blanks, Diagnostic, Encoding, Saved, Severity, TrackedFile, Unusable, decode_text, make_folder,
    read_file,
};
use crate::video::Scaling;

/// Version 2 added effects, composite monitors and `power_on`. Settings that leave them alone are
/// written as version 1.
const VERSION: u32 = 2;
const MAX_BYTES: usize = 64 << 10;
pub const MAX_VOLUME: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub scaling: Scaling,
    pub scan_lines: bool,
    pub volume: u8,
    #[serde(skip_serializing_if = "bool::clone")]
    pub power_on: bool,
    pub display: Display,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            scaling: Scaling::Fit,
            scan_lines: false,
            volume: DEFAULT_VOLUME,
            power_on: true,
            display: Display::default(),
        }
    }
}

/// The settings, and where they may be saved.
pub struct Store {
    settings: Settings,
    /// `None` if there is a file that must not be overwritten.
    file: Option<TrackedFile>,
}

impl Store {
    /// Reads the file if there is one. Whatever goes wrong, there are settings, and a message.
    pub fn open(path: Option<PathBuf>) -> (Self, Option<String>) {
        let mut file = path.map(|path| TrackedFile::new(path, MAX_BYTES));
        let (settings, message) = match file.as_mut().map(|file| file.load(parse)) {
            None | Some(Ok(Saved::Absent)) => (None, None),
            Some(Ok(Saved::Found(settings))) => (Some(settings), None),
            Some(Ok(Saved::SetAside(news))) => {
                (None, Some(format!("{news}\n\nThe settings start afresh.")))
            }
            Some(Err(error)) => {
                file = None;
                (
                    None,
                    Some(format!(
                        "{error}\n\nThe file is left as it is, and changes to settings will not be saved."
                    )),
                )
            }
        };
        (Self { settings: settings.unwrap_or_default(), file }, message)
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Adopts `settings`, even if they cannot be saved. Returns what to tell the user.
    pub fn change(&mut self, settings: Settings) -> Result<Option<Diagnostic>, Diagnostic> {
        self.settings = settings;
        let Some(file) = &mut self.file else { return Ok(None) };
        make_folder(&file.path().with_file_name(""))?;
        let is_new = !settings.power_on || DisplayChange::from(settings.display).needs_version_2();
        let text =
            toml::to_string(&Settings { version: if is_new { VERSION } else { 1 }, ..settings });
        let text = text.map_err(|error| Diagnostic::new(file.path(), error))?;
        file.write(text.as_bytes())
    }
}

/// The settings that [`Store::open`] will find, leaving it to deal with a bad file.
pub fn peek(path: Option<PathBuf>) -> Settings {
    path.and_then(|path| parse(&read_file(&path, MAX_BYTES).ok()?).ok()).unwrap_or_default()
}

fn parse(bytes: &[u8]) -> Result<Settings, Unusable> {
    let damaged = |error: Diagnostic| Unusable::Damaged(error.to_string());
    // No name or value here depends on its letter case.
    let text =
        decode_text(bytes, Encoding::Utf8, Blanks::Layout).map_err(damaged)?.to_ascii_lowercase();
    let located = |error: toml::de::Error| {
        let before = text.bytes().take(error.span().unwrap_or_default().start);
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        damaged(Severity::Error.of(error.message()).at_line(line))
    };
    let table: toml::Table = text.parse().map_err(located)?;
    if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION.into()) {
        return Err(Unusable::Newer);
    }
    let settings: Settings = toml::from_str(&text).map_err(located)?;
    Ok(Settings { volume: settings.volume.min(MAX_VOLUME), ..settings })
}

#[cfg(test)]
mod tests {
    use std::fs;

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
        let display = parse(text.to_uppercase().as_bytes()).unwrap().display;
        assert_eq!(
            display,
            Display {
                adapter: Adapter::Hercules,
                monitor: Monitor::Amber,
                thin_font: true,
                ..Display::default()
            }
        );
        assert_eq!(change_volume_in(text), (String::new(), vec![text.to_owned()]));
    }

    #[test]
    fn what_version_1_lacks_makes_it_version_2() {
        for (table, line) in [
            ("display.", "snow = true"),
            ("display.", "tube = \"curved\""),
            ("display.", "monitor = \"composite-new\""),
            ("", "power_on = false"),
        ] {
            let (message, files) = change_volume_in(&format!("version = 1\n{table}{line}"));
            assert_eq!(message, "");
            assert!(files[0].starts_with("version = 2") && files[0].contains(line), "{files:?}");
        }
    }

    #[test]
    fn peeking_leaves_even_a_damaged_file_in_place() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        for (text, power_on) in [("power_on = false", false), ("", true), ("power_on = no", true)] {
            fs::write(&path, text).unwrap();
            assert_eq!((peek(Some(path.clone())).power_on, path.exists()), (power_on, true));
        }
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_named() {
        let (message, files) = change_volume_in("version = 1\nvolume = loud");
        assert!(
            message.contains("line 2") && message.contains("settings.toml.damaged"),
            "{message}"
        );
        assert!(files[0].contains("volume = 70"));
        assert_eq!(files[1], "version = 1\nvolume = loud");
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let (message, files) = change_volume_in("version = 3\nhologram = true");
        assert!(message.contains("newer version"), "{message}");
        assert_eq!(files, ["version = 3\nhologram = true"]);
    }
}

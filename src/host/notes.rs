//! What one window leaves for the next: its size, and that there is no GPU.
//!
//! Nothing here is the user's work, so a file that cannot be read or written is passed over.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::storage::{JsonFormat, TrackedFile, checksum, make_folder};

const FILE: &str = "window.json";
const FORMAT: JsonFormat = JsonFormat { version: 1, limit: 64 << 10 };

/// Where Linux lists its graphics devices and Vulkan drivers.
const DRIVER_FOLDERS: [&str; 3] = ["/dev/dri", "/usr/share/vulkan/icd.d", "/etc/vulkan/icd.d"];

/// After this, a GPU is looked for again even if those folders are the same.
const SEARCH_PERIOD: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// The width and height that the user gave the window, in the desktop's scaled units.
    pub size: Option<[f64; 2]>,
    pub maximized: bool,
    /// Looking for a GPU takes time, and an emulated one's libraries then keep 55 MiB.
    pub no_gpu: Option<Search>,
}

/// When a GPU was looked for, and among which drivers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// In seconds from 1970.
    time: u64,
    drivers: u32,
}

impl Search {
    pub fn now() -> Self {
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        Self { time, drivers: checksum_of_names(&DRIVER_FOLDERS.map(Path::new)) }
    }

    /// Whether it can be taken to give the same answer as `other`.
    pub fn repeats(self, other: Self) -> bool {
        self.drivers == other.drivers && self.time.abs_diff(other.time) < SEARCH_PERIOD.as_secs()
    }
}

fn checksum_of_names(folders: &[&Path]) -> u32 {
    let entries = folders.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
    let sums = entries.map(|entry| checksum(entry.path().as_os_str().as_encoded_bytes()));
    sums.fold(0, u32::wrapping_add)
}

/// The file of notes.
pub struct Notebook(Option<PathBuf>);

impl Notebook {
    pub fn beside(settings: Option<&Path>) -> Self {
        Self(settings.map(|settings| settings.with_file_name(FILE)))
    }

    pub fn read(&self) -> Notes {
        self.open().map(|(_, notes)| notes).unwrap_or_default()
    }

    /// Reads the file afresh, since other windows write it too.
    pub fn change(&self, change: impl FnOnce(&mut Notes)) {
        let Some((mut file, before)) = self.open() else { return };
        let mut notes = before;
        change(&mut notes);
        if notes != before && make_folder(&file.path().with_file_name("")).is_ok() {
            _ = file.write(&FORMAT.encode(&notes));
        }
    }

    fn open(&self) -> Option<(TrackedFile, Notes)> {
        let mut file = TrackedFile::new(self.0.as_ref()?, FORMAT.limit);
        let (notes, _) = file.load(|bytes| FORMAT.decode(bytes)).ok()?.into_parts();
        Some((file, notes.unwrap_or_default()))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_gpu_is_looked_for_again_after_a_new_driver_or_a_month() {
        let folder = tempfile::tempdir().unwrap();
        let on_day = |day: u64| Search {
            time: day * 24 * 60 * 60,
            drivers: checksum_of_names(&[folder.path(), &folder.path().join("absent")]),
        };
        let first = on_day(100);
        let days = [100, 129, 130, 1];
        assert_eq!(days.map(|day| on_day(day).repeats(first)), [true, true, false, false]);
        fs::write(folder.path().join("radeon_icd.json"), "").unwrap();
        assert!(!on_day(100).repeats(first));
    }

    #[test]
    fn two_windows_keep_each_others_notes_and_leave_a_newer_file_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new").join(FILE);
        let [one, other] = [(); 2].map(|()| Notebook::beside(Some(&path)));
        one.change(|notes| notes.maximized = true);
        other.change(|notes| notes.size = Some([800.0, 600.5]));
        assert_eq!(one.read(), Notes { size: Some([800.0, 600.5]), maximized: true, no_gpu: None });

        fs::write(&path, r#"{"version": 2}"#).unwrap();
        one.change(|notes| notes.maximized = true);
        assert_eq!(fs::read_to_string(&path).unwrap(), r#"{"version": 2}"#);
    }
}

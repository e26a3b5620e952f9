//! FRP's characters, notes and data sets. A test's name gives the behaviour's id, such as F6.5.

mod characters;
mod editor;
mod files;
mod notes;
mod sets;

use std::fs;
use std::path::{Path, PathBuf};

use retropc::capture::Runner;
use retropc::cli::program_for;
use retropc::programs::frp::files::characters::parse;
use retropc::programs::frp::rules::character::{Character, Number};
use tempfile::TempDir;

/// A data folder that lasts from run to run.
struct Table(TempDir);

impl Table {
    /// Nine characters. Records 6, 4, 2 and 1 are loaded: PIM, ILSABET, BRAM and ORLA.
    fn steady() -> Self {
        Self::copy_of("tests/cases/frp/data/steady")
    }

    fn copy_of(folder: &str) -> Self {
        let table = Self(tempfile::tempdir().unwrap());
        for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap() {
            let entry = entry.unwrap();
            table.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
        table
    }

    /// Leaves the title page, types `keys`, closes the window, and returns the last screen.
    #[track_caller]
    fn after(&self, keys: &str) -> String {
        let program = program_for(["frp", "--data", self.0.path().to_str().unwrap()]).unwrap();
        Runner::new()
            .run(program.into_fn(), &format!(" {keys}").parse().unwrap())
            .unwrap()
            .card
            .text()
    }

    #[track_caller]
    fn assert_shows(&self, keys: &str, expected: &str) {
        let screen = self.after(keys);
        assert!(screen.contains(expected), "no {expected:?} after {keys:?}:\n{screen}");
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.path(name)).ok()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn characters(&self) -> Vec<Character> {
        parse(&self.read("CHRCTRS.CGU").unwrap()).unwrap()
    }

    fn each(&self, number: Number) -> Vec<i64> {
        self.characters().iter().map(|character| character.get(number)).collect()
    }
}

//! A data folder to run FRP on.

use std::fs;
use std::path::{Path, PathBuf};

use retropc::capture::{Capture, Runner};
use retropc::storage::DataHome;
use tempfile::TempDir;

/// A copy of one of the folders in tests/cases/frp/data, which lasts from run to run.
pub struct Game(TempDir);

pub fn cases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/frp")
}

impl Game {
    pub fn on(data: &str) -> Self {
        let game = Self(tempfile::tempdir().unwrap());
        for file in fs::read_dir(cases().join("data").join(data)).unwrap().map(Result::unwrap) {
            fs::write(game.0.path().join(file.file_name()), fs::read(file.path()).unwrap())
                .unwrap();
        }
        game
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Starts FRP and types `keys`, of which the first leaves the title page.
    pub fn try_run(&self, keys: &str) -> Result<Capture, retropc::Error> {
        let folder = DataHome::exactly(self.0.path()).confined().open("frp", None)?;
        Runner::new().run(async |pc| retropc::programs::frp::run(pc, folder).await, &keys.parse()?)
    }

    #[track_caller]
    pub fn run(&self, keys: &str) -> Capture {
        self.try_run(keys).unwrap()
    }
}

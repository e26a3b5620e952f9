//! A data folder to run FRP on.

use std::fs;
use std::path::{Path, PathBuf};

use retropc::capture::{Capture, Runner};
use retropc::storage::{Blanks, DataHome, Encoding, decode_text, encode_dos};
use retropc::video::at;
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
        let folder = DataHome::exactly(self.0.path()).confined().open("frp")?;
        Runner::new().run(async |pc| retropc::programs::frp::run(pc, folder).await, &keys.parse()?)
    }

    #[track_caller]
    pub fn run(&self, keys: &str) -> Capture {
        self.try_run(keys).unwrap()
    }
}

/// Changing and reading the files.
impl Game {
    /// Forty monsters with one-sided dice, one to each area, and one weather for each month.
    pub fn steady() -> Self {
        Self::on("steady")
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        decode_text(&self.read(name), Encoding::Dos, Blanks::Kept).unwrap()
    }

    /// A line of a file, from 1.
    pub fn line(&self, name: &str, number: usize) -> String {
        self.text(name).lines().nth(number - 1).unwrap().into()
    }

    pub fn with_line(self, name: &str, number: usize, line: &str) -> Self {
        let text = self.text(name);
        let mut lines: Vec<_> = text.lines().collect();
        lines[number - 1] = line;
        self.write(name, encode_dos(&(lines.join("\n") + "\n"), b""));
        self
    }

    /// Types `keys` after the title page, and checks that the screen shows each of `texts`.
    #[track_caller]
    pub fn shows(&self, keys: &str, texts: &[&str]) -> Capture {
        let capture = self.run(&format!(" {keys}"));
        let screen = capture.card.text();
        for text in texts {
            assert!(
                squeezed(&screen).contains(&squeezed(text)),
                "no {text:?} after {keys}:\n{screen}"
            );
        }
        capture
    }
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// [`Game::shows`] on a fresh copy of the steady data.
#[track_caller]
pub fn steady_shows(keys: &str, texts: &[&str]) -> Capture {
    Game::steady().shows(keys, texts)
}

/// The attribute of one cell.
pub fn attribute_at(capture: &Capture, row: usize, column: usize) -> u8 {
    capture.card.cell(at(row, column)).unwrap().attribute.bits()
}

/// What [`tones`] gives for a run with no sound.
pub const SILENCE: [u32; 0] = [];

/// The pitch of each note that was started, in hertz.
pub fn tones(capture: &Capture) -> Vec<u32> {
    let pitches = capture.sound.changes().iter().filter_map(|change| change.pitch);
    pitches.map(|pitch| pitch.hertz() as u32).collect()
}

//! A data folder to run FRP on.

use std::ops::Deref;
use std::path::{Path, PathBuf};

use retropc::capture::Capture;
use retropc::programs::frp::files::characters;
use retropc::programs::frp::rules::character::Character;
use retropc::storage::{Blanks, Encoding, decode_text, encode_dos};
use retropc::video::at;

use crate::support::{Sandbox, assert_shows};

/// A copy of one of the folders in tests/cases/frp/data, which lasts from run to run.
pub struct Game(Sandbox);

impl Deref for Game {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.0
    }
}

pub fn cases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/frp")
}

impl Game {
    pub fn on(data: &str) -> Self {
        Self(Sandbox::copy_of(cases().join("data").join(data)))
    }

    /// Forty monsters with one-sided dice, one to each area, and one weather for each month. Of
    /// its nine characters, records 6, 4, 2 and 1 are loaded: PIM, ILSABET, BRAM and ORLA.
    pub fn steady() -> Self {
        Self::on("steady")
    }

    /// An empty folder, which gets the default data.
    pub fn fresh() -> Self {
        Self(Sandbox::default())
    }

    /// Starts FRP and types `keys`, of which the first leaves the title page.
    pub fn try_run(&self, keys: &str) -> Result<Capture, retropc::Error> {
        self.0.run("frp --data ~", keys)
    }

    #[track_caller]
    pub fn run(&self, keys: &str) -> Capture {
        self.try_run(keys).unwrap()
    }

    /// Types `keys` after the title page, and returns the last screen.
    #[track_caller]
    pub fn after(&self, keys: &str) -> String {
        self.shows(keys, &[]).card.text()
    }

    pub fn characters(&self) -> Vec<Character> {
        characters::parse(&self.read("CHRCTRS.CGU")).unwrap()
    }

    /// A DOS text file.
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
        texts.iter().for_each(|text| assert_shows(&squeezed(&screen), &squeezed(text)));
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

//! Wanderer's screens, as a player and a screen author meet them.

mod collections;
mod editor;
mod play;
mod progress;
mod views;

use std::fs;
use std::path::PathBuf;

use retropc::Error;
use retropc::capture::{Capture, Runner};
use retropc::cli::program_for;
use tempfile::TempDir;

/// Won by four steps to the right. Below the player are dirt and then a landmine.
const WALK: &str = include_str!("screens/screen.1");
const WIN: &str = "llll";
const EVERYTHING: &str = include_str!("screens/screen.2");
const TOO_WIDE: &str = include_str!("screens/screen.3");

/// The text of a screen file whose board begins with `rows`.
fn screen(rows: &[&str]) -> String {
    format!("{}{}\n0\n", rows.join("\n"), "\n".repeat(17 - rows.len()))
}

/// A folder of screens, and a data folder beside it.
struct Desk(TempDir);

impl Desk {
    /// Makes `screens` into `screen.1`, `screen.2` and so on.
    fn with(screens: &[&str]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir(desk.path("set")).unwrap();
        for (number, text) in (1..).zip(screens) {
            desk.write(&format!("set/screen.{number}"), text);
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The one progress file or draft that there is.
    fn saved_file(&self, kind: &str) -> PathBuf {
        let mut folders = fs::read_dir(self.path("data").join(kind)).unwrap();
        folders
            .find_map(|it| Some(it.unwrap().path()).filter(|it| it.is_dir()))
            .unwrap()
            .join("saved.json")
    }

    /// Runs `wanderer WORD PATH`, types `keys`, and closes the window.
    fn run(&self, word: &str, path: &str, keys: &str) -> Result<Capture, Error> {
        let data = self.path("data");
        let arguments = ["wanderer".into(), word.into(), self.path(path), "--data".into(), data];
        Runner::new().run(program_for(arguments)?.into_fn(), &keys.parse()?)
    }

    /// The last screen after `keys`, from the title page.
    fn title(&self, keys: &str) -> String {
        self.run("--screens", "set", keys).unwrap().card.text()
    }

    fn play(&self, keys: &str) -> String {
        self.run("play", "set/screen.1", keys).unwrap().card.text()
    }

    fn edit(&self, keys: &str) -> String {
        self.run("edit", "set/screen.1", keys).unwrap().card.text()
    }
}

/// Plays a screen that has not been played before.
fn play(screen: &str, keys: &str) -> Capture {
    let desk = Desk::with(&[screen]);
    let program = program_for(["wanderer".into(), "play".into(), desk.path("set/screen.1")]);
    Runner::new().run(program.unwrap().into_fn(), &keys.parse().unwrap()).unwrap()
}

/// The rows that the original has.
fn board(text: &str) -> Vec<&str> {
    text.lines().take(20).collect()
}

#[track_caller]
fn assert_shows(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in\n{text}");
}

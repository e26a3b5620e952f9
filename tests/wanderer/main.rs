//! Wanderer's screens, as a player and a screen author meet them.

mod collections;
mod editor;
mod help;
mod play;
mod progress;
#[path = "../support/mod.rs"]
pub mod support;
mod views;

use std::fs;
use std::path::PathBuf;

use retropc::Error;
use retropc::capture::Capture;
use support::{Sandbox, assert_shows};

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
struct Desk(Sandbox);

impl Desk {
    /// Makes `screens` into `screen.1`, `screen.2` and so on.
    fn with(screens: &[&str]) -> Self {
        let desk = Self(Sandbox::default());
        fs::create_dir(desk.0.path("set")).unwrap();
        for (number, text) in (1..).zip(screens) {
            desk.0.write(&format!("set/screen.{number}"), text);
        }
        desk
    }

    /// The one progress file or draft that there is.
    fn saved_file(&self, kind: &str) -> PathBuf {
        let mut folders = fs::read_dir(self.0.path("data").join(kind)).unwrap();
        folders
            .find_map(|it| Some(it.unwrap().path()).filter(|it| it.is_dir()))
            .unwrap()
            .join("saved.json")
    }

    /// Runs `wanderer WORD PATH`, types `keys`, and closes the window.
    fn run(&self, word: &str, path: &str, keys: &str) -> Result<Capture, Error> {
        self.0.run(&format!("wanderer {word} ~/{path} --data ~/data"), keys)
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
    Desk::with(&[screen]).0.run("wanderer play ~/set/screen.1", keys).unwrap()
}

/// The rows that the original has.
fn board(text: &str) -> Vec<&str> {
    text.lines().take(20).collect()
}

//! The Innkeeper, driven by keys as a player would drive it.

mod dialogue;
mod dungeon;
mod saving;
#[path = "../support/mod.rs"]
pub mod support;
mod visits;

use retropc::Error;
use retropc::capture::Capture;
use support::{Sandbox, assert_shows};

/// The answers that get from the name to the summary without buying anything.
const BUY_NOTHING: &str = "n|n|n|n|0|m|";

/// The sandbox as the Innkeeper's data folder.
impl Sandbox {
    /// Leaves the title page, types `keys` with `|` for Enter, and closes the window.
    fn try_visit(&self, options: &str, keys: &str) -> Result<Capture, Error> {
        let keys = format!(" {keys}").replace('|', "<Enter>");
        self.run(&format!("innkeeper --data ~ {options}"), &keys)
    }

    #[track_caller]
    fn visit(&self, keys: &str) -> Capture {
        self.try_visit("", keys).unwrap()
    }

    #[track_caller]
    fn numbers(&self, file: &str) -> Vec<u8> {
        self.text(file).lines().map(|line| line.parse::<u8>().unwrap()).collect()
    }

    fn characters(&self) -> Vec<String> {
        self.files().into_keys().filter(|file| file.to_uppercase().ends_with(".CHR")).collect()
    }
}

/// The rows of the dialogue.
fn page(capture: &Capture) -> Vec<String> {
    let left_half = |row: &String| row.chars().take(40).collect::<String>().trim_end().to_owned();
    capture.card.rows()[..24].iter().map(left_half).collect()
}

#[track_caller]
fn assert_page_says(capture: &Capture, words: &str) {
    assert_shows(&page(capture).join(" "), words);
}

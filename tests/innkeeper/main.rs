//! The Innkeeper, driven by keys as a player would drive it.

mod dialogue;
mod saving;
mod visits;

use std::fs;
use std::path::PathBuf;

use retropc::Error;
use retropc::capture::{Capture, Runner};
use retropc::cli::program_for;
use tempfile::TempDir;

/// The answers that get from the name to the summary without buying anything.
const BUY_NOTHING: &str = "n|n|n|n|0|m|";

/// A data folder, which lasts from visit to visit.
struct Inn(TempDir);

impl Inn {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Leaves the title page, types `keys` with `|` for Enter, and closes the window.
    fn try_visit(&self, options: &[&str], keys: &str) -> Result<Capture, Error> {
        let command = ["innkeeper", "--data", self.0.path().to_str().unwrap()];
        let program = program_for(command.iter().chain(options))?;
        Runner::new().run(program.into_fn(), &format!(" {keys}").replace('|', "<Enter>").parse()?)
    }

    #[track_caller]
    fn visit(&self, keys: &str) -> Capture {
        self.try_visit(&[], keys).unwrap()
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    #[track_caller]
    fn numbers(&self, file: &str) -> Vec<u8> {
        let text = fs::read_to_string(self.path(file)).unwrap();
        text.lines().map(|line| line.parse().unwrap()).collect()
    }

    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap().map(Result::unwrap);
        let mut files: Vec<_> = entries.map(|it| it.file_name().into_string().unwrap()).collect();
        files.retain(|file| !file.starts_with('.'));
        files.sort();
        files
    }
}

/// The rows of the dialogue.
fn page(capture: &Capture) -> Vec<String> {
    let left_half = |row: &String| row.chars().take(40).collect::<String>().trim_end().to_owned();
    capture.card.rows()[..24].iter().map(left_half).collect()
}

#[track_caller]
fn assert_page_says(capture: &Capture, words: &str) {
    let page = page(capture);
    assert!(page.join(" ").contains(words), "no {words:?} in\n{}", page.join("\n"));
}

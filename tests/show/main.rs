//! `retropc show`.

mod converting;
mod formats;
mod viewing;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::{TempDir, tempdir};

/// A folder of files to run the command in.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let desk = Self(tempdir().unwrap());
        files.iter().for_each(|(name, content)| fs::write(desk.path(name), content).unwrap());
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Standard output, or else the exit status and standard error.
    fn show(&self, arguments: &str) -> Result<String, (i32, String)> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_retropc"));
        command.current_dir(&self.0).arg("show").args(shlex::split(arguments).unwrap());
        let output = command.output().unwrap();
        match output.status.code().unwrap() {
            0 => Ok(String::from_utf8(output.stdout).unwrap()),
            status => Err((status, String::from_utf8(output.stderr).unwrap())),
        }
    }
}

/// `content` with a SAUCE record and one comment.
fn with_sauce(content: &[u8], [data_type, file_type]: [u8; 2], width: u16, flags: u8) -> Vec<u8> {
    let text = format!("\x1ACOMNT{:64}SAUCE00{:35}{:40}19940101", "A note", "Dawn", "Nobody");
    let mut numbers = [0; 38];
    numbers[4..6].copy_from_slice(&[data_type, file_type]);
    numbers[6..8].copy_from_slice(&width.to_le_bytes());
    numbers[14..16].copy_from_slice(&[1, flags]);
    [content, text.as_bytes(), &numbers].concat()
}

fn numbered_lines(count: usize) -> String {
    (1..=count).map(|number| format!("line {number}\r\n")).collect()
}

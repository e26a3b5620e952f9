//! The temporary folder in which tests keep files and run programs.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use retropc::Error;
use retropc::capture::{Capture, Runner};
use retropc::pc::Program;
use tempfile::TempDir;

/// A folder that lasts from run to run, and goes with the test.
///
/// In a command line, which is split as a shell would, `~` at the start of a word stands for it.
#[derive(Debug)]
pub struct Sandbox(TempDir);

impl Default for Sandbox {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Sandbox {
    /// One with these names and contents in it.
    pub fn with(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let sandbox = Self::default();
        files.iter().for_each(|(name, bytes)| sandbox.write(name, bytes));
        sandbox
    }

    /// One with a copy of everything in `folder`.
    pub fn copy_of(folder: impl AsRef<Path>) -> Self {
        let sandbox = Self::default();
        files_below(folder.as_ref()).iter().for_each(|(name, bytes)| sandbox.write(name, bytes));
        sandbox
    }

    /// Where `name` is, or with `""` the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders that it is in.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// A file that must exist.
    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// A UTF-8 file that must exist.
    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// Every file, by its name with `/` between folders.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files_below(self.0.path())
    }

    /// The program that `retropc COMMAND_LINE` would run.
    pub fn program(&self, command_line: &str) -> Result<Program, Error> {
        retropc::cli::program_for(self.words(command_line))
    }

    /// Types `keys` into that program, and closes the window.
    pub fn run(&self, command_line: &str, keys: &str) -> Result<Capture, Error> {
        Runner::new().run(self.program(command_line)?.into_fn(), &keys.parse()?)
    }

    /// The text of the last screen of a run that must succeed.
    #[track_caller]
    pub fn screen(&self, command_line: &str, keys: &str) -> String {
        self.run(command_line, keys).unwrap().card.text()
    }

    /// The real `retropc`, started in this folder and with it as its home. `wrapper` is a command
    /// that takes another as its arguments, or empty.
    pub fn command(&self, wrapper: &[&str], command_line: &str) -> Command {
        let words = Vec::from_iter(wrapper.iter().chain(&[env!("CARGO_BIN_EXE_retropc")]).copied());
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).args(self.words(command_line)).current_dir(&self.0);
        command
            .env("HOME", self.0.path())
            .env_remove("XDG_DATA_HOME")
            .env_remove("XDG_CONFIG_HOME");
        command
    }

    /// That command's standard output, or else its exit status and all that it printed.
    pub fn retropc(&self, command_line: &str) -> Result<String, (i32, String)> {
        let output = self.command(&[], command_line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        match output.status.code().unwrap() {
            0 => Ok(text(output.stdout)),
            status => Err((status, text(output.stdout) + &text(output.stderr))),
        }
    }

    fn words(&self, command_line: &str) -> Vec<OsString> {
        let expanded = |word: String| match word.strip_prefix('~') {
            Some(name) => self.path(name.trim_start_matches('/')).into(),
            None => word.into(),
        };
        shlex::split(command_line).unwrap().into_iter().map(expanded).collect()
    }
}

/// Fails unless `text` contains `wanted`.
#[track_caller]
pub fn assert_shows(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in\n{text}");
}

fn files_below(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            files.extend(
                files_below(&path).into_iter().map(|(it, bytes)| (format!("{name}/{it}"), bytes)),
            );
        } else {
            files.extend(fs::read(path).map(|bytes| (name, bytes)));
        }
    }
    files
}

//! Faults in files, named by file and line.

use std::fmt;
use std::path::{Path, PathBuf};

/// What is wrong with a file, and where. It prints as `PARM.FRP, line 2: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// The line, from 1.
    pub line: Option<usize>,
    /// The column, from 1.
    pub column: Option<usize>,
    /// What is wrong, in the user's terms.
    pub cause: String,
}

impl FileError {
    /// A fault in the file as a whole.
    pub fn new(path: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Self { path: path.as_ref().into(), line: None, column: None, cause: cause.to_string() }
    }

    /// The same fault, on `line`.
    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The same fault, in `column`.
    pub fn at_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.path.display())?;
        for (unit, number) in [("line", self.line), ("column", self.column)] {
            if let Some(number) = number {
                write!(formatter, ", {unit} {number}")?;
            }
        }
        write!(formatter, ": {}", self.cause)
    }
}

impl std::error::Error for FileError {}

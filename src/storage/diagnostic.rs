//! What is wrong or odd in a file, named by file and line.

use std::fmt;
use std::path::{Path, PathBuf};

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The file cannot be used as it is.
    Error,
    /// Probably a slip.
    Warning,
    /// Possibly on purpose.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

/// Something to tell a file's owner. It prints as `PARM.FRP, line 2: cause`, and with `{:#}` as
/// `PARM.FRP, line 2: error: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The file, or an empty path until [`in_file`](Self::in_file) names it.
    pub path: PathBuf,
    /// The line, from 1.
    pub line: Option<usize>,
    /// The column, from 1.
    pub column: Option<usize>,
    /// How much it matters.
    pub severity: Severity,
    /// What was found, in the user's terms.
    pub cause: String,
}

impl Severity {
    /// A finding in a file that the caller will name.
    pub fn of(self, cause: impl fmt::Display) -> Diagnostic {
        let (path, cause) = (PathBuf::new(), cause.to_string());
        Diagnostic { path, line: None, column: None, severity: self, cause }
    }
}

impl Diagnostic {
    /// An error in the file as a whole.
    pub fn new(path: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Severity::Error.of(cause).in_file(path)
    }

    /// The same finding, in the file at `path`.
    pub fn in_file(self, path: impl AsRef<Path>) -> Self {
        Self { path: path.as_ref().into(), ..self }
    }

    /// The same finding, on `line`.
    pub fn at_line(self, line: impl Into<Option<usize>>) -> Self {
        Self { line: line.into(), ..self }
    }

    /// The same finding, in `column`.
    pub fn at_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    /// Whether this is an error, rather than a warning or a note.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = [
            (!self.path.as_os_str().is_empty()).then(|| self.path.display().to_string()),
            self.line.map(|line| format!("line {line}")),
            self.column.map(|column| format!("column {column}")),
        ];
        let place = Vec::from_iter(place.into_iter().flatten());
        if !place.is_empty() {
            write!(formatter, "{}: ", place.join(", "))?;
        }
        if formatter.alternate() {
            write!(formatter, "{}: ", self.severity)?;
        }
        formatter.write_str(&self.cause)
    }
}

impl std::error::Error for Diagnostic {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_known_parts_are_printed() {
        let odd = Severity::Warning.of("odd");
        assert_eq!(format!("{odd:#}"), "warning: odd");
        assert_eq!(
            odd.in_file("A").at_line(2).at_column(3).to_string(),
            "A, line 2, column 3: odd"
        );
    }
}

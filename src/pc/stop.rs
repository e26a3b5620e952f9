//! The ways in which a program is cut short.

use std::fmt;

use crate::Error;

/// The result of anything that waits. `?` carries a [`Stop`] outwards.
pub type Result<T> = std::result::Result<T, Stop>;

/// Why a program, or a part of one, did not run to its end.
#[derive(Debug)]
pub enum Stop {
    /// The user pressed Esc at a prompt. [`OrEscaped`] catches this.
    Escaped,
    /// The window is closing, or the script is over. Save what must be kept, and return.
    Closed,
    /// Something went wrong that the program cannot get past.
    Failed(Error),
}

impl Stop {
    /// A failure with this one-line cause.
    pub fn failed(cause: impl Into<Error>) -> Self {
        Self::Failed(cause.into())
    }
}

impl<E: std::error::Error + Send + Sync + 'static> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::failed(error)
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Escaped => formatter.write_str("Esc was pressed"),
            Self::Closed => formatter.write_str("the window was closed"),
            Self::Failed(error) => error.fmt(formatter),
        }
    }
}

/// Catches Esc at the level that it should return to.
pub trait OrEscaped<T> {
    /// Turns [`Stop::Escaped`] into `Ok(None)`, and lets other stops through.
    fn or_escaped(self) -> Result<Option<T>>;
}

impl<T> OrEscaped<T> for Result<T> {
    fn or_escaped(self) -> Result<Option<T>> {
        match self {
            Err(Stop::Escaped) => Ok(None),
            other => other.map(Some),
        }
    }
}

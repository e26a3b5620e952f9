//! The Wanderer commands that show no screen.

use std::path::{Path, PathBuf};

use super::solving::Effort;
use super::table::print_table;
use crate::Error;
use crate::cli::{Job, print, report, usage_error};
use crate::programs::wanderer::files::Screen;
use crate::programs::wanderer::rules::{format_moves, parse_moves};
use crate::programs::wanderer::solver::Verdict;
use crate::storage::Diagnostic;

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Play a string of moves, and print the board and the totals
    Replay {
        /// A screen file
        file: PathBuf,
        /// U, D, L, R and . (wait)
        moves: String,
    },
    /// Print moves that win a screen, or say why there are none
    Solve {
        /// A screen file
        file: PathBuf,
        #[command(flatten)]
        effort: Effort,
    },
    /// Solve every screen in a folder, and print a table of the results
    Table {
        /// A folder of screen.N files
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        #[command(flatten)]
        effort: Effort,
    },
    /// List a screen's errors and warnings
    Check {
        /// A screen file
        file: PathBuf,
    },
}

impl Tool {
    pub fn run(self) -> Result<Job, Error> {
        match self {
            Self::Replay { file, moves } => replay(&file, &moves)?,
            Self::Solve { file, effort } => solve(&file, &effort)?,
            Self::Table { folder, effort } => print_table(&folder, &effort)?,
            Self::Check { file } => return report(&file, &Screen::check(&file)),
        }
        Ok(Job::Done)
    }
}

fn replay(file: &Path, moves: &str) -> Result<(), Error> {
    let moves = parse_moves(moves).map_err(|error| usage_error(&error.to_string()))?;
    let mut game = Screen::read(file)?.start(file)?;
    game.replay(&moves);
    print(&game.to_string())
}

fn solve(file: &Path, effort: &Effort) -> Result<(), Error> {
    let cause = match effort.solve(&Screen::read(file)?.start(file)?)?.0 {
        Verdict::Solved(moves) => return print(&(format_moves(&moves) + "\n")),
        Verdict::Impossible => "proved impossible: no moves win this screen".into(),
        Verdict::NotFound => effort.excuse(),
    };
    Err(Diagnostic::new(file, cause).into())
}

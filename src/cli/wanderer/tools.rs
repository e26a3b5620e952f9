//! The Wanderer commands that show no screen.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread::available_parallelism;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::Error;
use crate::cli::{Job, print, report, usage_error};
use crate::programs::wanderer::files::Screen;
use crate::programs::wanderer::rules::{format_moves, parse_moves};
use crate::programs::wanderer::solver::{Budget, Progress, Solver, Verdict};
use crate::storage::{Diagnostic, parse_number};

const BAR_STEPS: u64 = 1000;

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
        /// Give up after this long
        #[arg(long, value_name = "N", default_value = "60", value_parser = seconds)]
        seconds: Duration,
        /// Search on this many threads [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZero<usize>>,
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
            Self::Solve { file, seconds, threads } => solve(&file, seconds, threads)?,
            Self::Check { file } => return report(&file, &Screen::check(&file)),
        }
        Ok(Job::Done)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = parse_number(text).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

fn replay(file: &Path, moves: &str) -> Result<(), Error> {
    let moves = parse_moves(moves).map_err(|error| usage_error(&error.to_string()))?;
    let mut game = Screen::read(file)?.start(file)?;
    game.replay(&moves);
    print(&game.to_string())
}

fn solve(file: &Path, time: Duration, threads: Option<NonZero<usize>>) -> Result<(), Error> {
    let game = Screen::read(file)?.start(file)?;
    let total = game.diamonds_total();
    let bar = ProgressBar::new(BAR_STEPS)
        .with_style(ProgressStyle::with_template("Solving {elapsed:>3} [{wide_bar}] {msg}")?)
        .with_finish(ProgressFinish::AndClear);
    let progress = |Progress { spent, positions, diamonds }| {
        bar.set_position((spent * BAR_STEPS as f64) as u64);
        bar.set_message(format!("{diamonds}/{total} diamonds, {positions} positions"));
    };
    let threads = threads.or_else(|| available_parallelism().ok()).map_or(1, NonZero::get);
    let solver = Solver { threads, progress: &progress, ..Solver::new(Budget::Time(time)) };
    let verdict = solver.solve(&game);
    drop(bar);
    let cause = match verdict {
        Verdict::Solved(moves) => return print(&(format_moves(&moves) + "\n")),
        Verdict::Impossible => "proved impossible: no moves win this screen".into(),
        Verdict::NotFound => format!(
            "not found in time ({} s); there may still be a solution, so try more --seconds",
            time.as_secs_f64()
        ),
    };
    Err(Diagnostic::new(file, cause).into())
}

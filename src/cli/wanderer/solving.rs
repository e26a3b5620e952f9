//! Running the solver from the command line.

use std::num::NonZero;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::available_parallelism;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::Error;
use crate::programs::wanderer::rules::Game;
use crate::programs::wanderer::solver::{Budget, Progress, Solver, Verdict};
use crate::storage::parse_number;

const BAR_STEPS: u64 = 1000;

/// How hard to try on each screen.
#[derive(clap::Args)]
pub struct Effort {
    /// Stop after this long
    #[arg(long, value_name = "N", default_value = "60", value_parser = seconds)]
    seconds: Duration,
    /// Stop after this many positions instead; one thread then always gives the same answer
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    positions: Option<NonZero<u64>>,
    /// Search on this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

impl Effort {
    /// Solves `game` under a progress bar, and gives the verdict and the positions tried.
    pub fn solve(&self, game: &Game) -> Result<(Verdict, u64), Error> {
        let (total, tried) = (game.diamonds_total(), AtomicU64::new(0));
        let bar = ProgressBar::new(BAR_STEPS)
            .with_style(ProgressStyle::with_template("Solving {elapsed:>3} [{wide_bar}] {msg}")?)
            .with_finish(ProgressFinish::AndClear);
        let progress = |Progress { spent, positions, diamonds }| {
            tried.fetch_max(positions, Relaxed);
            bar.set_position((spent * BAR_STEPS as f64) as u64);
            bar.set_message(format!("{diamonds}/{total} diamonds, {positions} positions"));
        };
        let threads = self.threads.or_else(|| available_parallelism().ok()).map_or(1, NonZero::get);
        let budget = self.positions.map(|most| Budget::Positions(most.get()));
        let budget = budget.unwrap_or(Budget::Time(self.seconds));
        let verdict = Solver { threads, progress: &progress, ..Solver::new(budget) }.solve(game);
        Ok((verdict, tried.into_inner()))
    }

    /// Why the search has ended with no answer.
    pub fn excuse(&self) -> String {
        let (spent, option) = match self.positions {
            Some(most) => (format!("{most} positions"), "--positions"),
            None => (format!("{} s", self.seconds.as_secs_f64()), "--seconds"),
        };
        format!("not found in time ({spent}); there may still be a solution, so try more {option}")
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = parse_number(text).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

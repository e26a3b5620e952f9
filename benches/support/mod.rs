//! Timing for benchmarks that are read as ratios.

use std::time::{Duration, Instant};

const ROUNDS: usize = 31;
const BATCH: Duration = Duration::from_millis(5);

/// The median time of one call to each job. The jobs take turns, so a busy machine slows all alike.
pub fn race<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [Duration; N] {
    let time = |job: &mut dyn FnMut(), calls: u32| {
        let start = Instant::now();
        (0..calls).for_each(|_| job());
        start.elapsed()
    };
    let calls = jobs.each_mut().map(|job| {
        (0..24).map(|power| 1 << power).find(|&calls| time(*job, calls) >= BATCH).unwrap_or(1 << 24)
    });
    let rounds: Vec<[Duration; N]> = (0..ROUNDS)
        .map(|_| std::array::from_fn(|index| time(jobs[index], calls[index]) / calls[index]))
        .collect();
    std::array::from_fn(|index| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[index]).collect();
        *times.select_nth_unstable(ROUNDS / 2).1
    })
}

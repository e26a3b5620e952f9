//! Real time, for the machine.

use std::time::{Duration, Instant, SystemTime};

/// A larger gap between the two system clocks means that the computer was asleep.
const SLEEP_GAP: Duration = Duration::from_secs(2);

/// The time since power-on. It never goes back, and it counts the time that a laptop sleeps.
pub struct Clock {
    started: Instant,
    started_on_the_wall: SystemTime,
    slept: Duration,
}

impl Clock {
    pub fn start() -> Self {
        Self {
            started: Instant::now(),
            started_on_the_wall: SystemTime::now(),
            slept: Duration::ZERO,
        }
    }

    /// Whole milliseconds, so that recordings are short to write.
    pub fn now(&mut self) -> Duration {
        let awake = self.started.elapsed();
        let slept = self.started_on_the_wall.elapsed().unwrap_or_default().saturating_sub(awake);
        if slept > self.slept + SLEEP_GAP {
            self.slept = slept;
        }
        Duration::from_millis((awake + self.slept).as_millis() as u64)
    }

    /// The moment by which [`Clock::now`] has reached `time`.
    pub fn instant_of(&self, time: Duration) -> Instant {
        self.started + time.saturating_sub(self.slept) + Duration::from_millis(1)
    }
}

//! Waking the program while Windows keeps the event loop to itself.
//!
//! While a window is dragged or its menu is open, Windows runs a loop of its own. winit's timer
//! is not part of that, but messages from other threads still arrive.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

/// This much later, winit's own timer has usually come and set the next time.
const DELAY: Duration = Duration::from_millis(5);

pub struct Alarm(Sender<Instant>);

impl Alarm {
    /// `ring` is called on another thread, which ends when the alarm is dropped.
    pub fn start(ring: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        let (sender, times) = channel::<Instant>();
        std::thread::Builder::new().spawn(move || {
            while let Ok(mut time) = times.recv() {
                loop {
                    match times.recv_timeout(time.saturating_duration_since(Instant::now())) {
                        Ok(other) => time = other,
                        Err(RecvTimeoutError::Timeout) => break ring(),
                        Err(RecvTimeoutError::Disconnected) => return,
                    }
                }
            }
        })?;
        Ok(Self(sender))
    }

    /// Rings once, just after `time`, unless it is set again first.
    pub fn set(&self, time: Instant) {
        _ = self.0.send(time + DELAY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_rings_once_for_the_last_time_that_was_set() {
        const HOUR: Duration = Duration::from_secs(3600);
        let (bell, rings) = channel();
        let alarm = Alarm::start(move || bell.send(Instant::now()).unwrap()).unwrap();
        for _ in 0..2 {
            let now = Instant::now();
            alarm.set(now + HOUR);
            alarm.set(now);
            assert!(rings.recv_timeout(HOUR / 60).unwrap() >= now + DELAY);
        }
        alarm.set(Instant::now() + HOUR);
        drop(alarm);
        assert_eq!(rings.iter().count(), 0);
    }
}

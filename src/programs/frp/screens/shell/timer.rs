//! The clock, and the timer that highlights it.

use std::time::Duration;

use chrono::Timelike;

use super::{BOTTOM_ROW, Frp, Prompt, Tone};
use crate::pc::Result;
use crate::video::at;

pub const MAX_SECONDS: i32 = 9999;

#[derive(Clone, Copy)]
pub enum Timer {
    Idle,
    Running { ends: Duration },
    Paused { left: Duration },
}

impl Frp {
    pub(super) fn draw_clock(&self) {
        let (mark, style) = match self.timer {
            Timer::Idle => (' ', self.styles.clock),
            Timer::Running { .. } => (' ', self.styles.timer),
            Timer::Paused { .. } => ('P', self.styles.timer),
        };
        if self.clock_shown {
            self.pc.write(
                at(0, 66),
                &format!("  {} {mark}", self.pc.clock().format("%H:%M:%S")),
                style,
            );
        }
    }

    /// When the clock next changes or the timer runs out.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.pc.clock().nanosecond().into());
        let next_second = self.pc.now() + Duration::from_secs(1).saturating_sub(into_second);
        let ends = if let Timer::Running { ends } = self.timer { Some(ends) } else { None };
        ends.into_iter().chain(self.clock_shown.then_some(next_second)).min()
    }

    pub async fn ask_for_timer(&mut self) -> Result<()> {
        let prompt = Prompt::new(at(BOTTOM_ROW, 29), "NUMBER OF SECONDS TO TIME  ");
        let seconds = prompt.with_limit(4).clamped(self, 0..=MAX_SECONDS).await?;
        self.start_timer(seconds);
        Ok(())
    }

    /// Starts afresh. No seconds stops the timer.
    pub fn start_timer(&mut self, seconds: i32) {
        let ends = self.pc.now() + Duration::from_secs(seconds.unsigned_abs().into());
        self.timer = if seconds == 0 { Timer::Idle } else { Timer::Running { ends } };
    }

    pub fn pause_or_resume_timer(&mut self) {
        self.timer = match self.timer {
            Timer::Idle => Timer::Idle,
            Timer::Running { ends } => Timer::Paused { left: ends.saturating_sub(self.pc.now()) },
            Timer::Paused { left } => Timer::Running { ends: self.pc.now() + left },
        };
    }

    pub(super) fn ring_if_time_is_up(&mut self) {
        if matches!(self.timer, Timer::Running { ends } if ends <= self.pc.now()) {
            self.timer = Timer::Idle;
            self.play(Tone::TimeUp);
        }
    }
}

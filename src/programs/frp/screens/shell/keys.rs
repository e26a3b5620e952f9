//! Waiting for a key, while the clock ticks, the timer runs and the game is saved.

use bitflags::bitflags;

use super::Frp;
use crate::pc::{Key, OrEscaped, Result, Stop};
use crate::programs::frp::screens::{dice, fight, help, log, party, tables};

bitflags! {
    /// The hot keys that work in a place. The others come back as ordinary keys.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct HotKeys: u8 {
        /// F3 and F4, which draw nothing but the clock.
        const TIMERS = 0b0001;
        /// The timers, F2, the tables, F7 and F8, which leave the screen as they found it.
        const AIDS   = 0b0011;
        /// Ctrl-Z, after which the screen may be out of date.
        const UNDO   = 0b0100;
        /// F1, F5 and F6, likewise.
        const PAGES  = 0b1000;
    }
}

impl Frp {
    /// Waits for a key that is not one of the `hot` ones, and serves those.
    pub async fn key(&mut self, hot: HotKeys) -> Result<Key> {
        loop {
            if let Some(key) = self.key_or_hot_key(hot).await? {
                return Ok(key);
            }
        }
    }

    /// As [`Frp::key`], but gives `None` after a hot key, so that the caller can redraw.
    pub async fn key_or_hot_key(&mut self, hot: HotKeys) -> Result<Option<Key>> {
        let hot = if self.aid_open { hot & HotKeys::TIMERS } else { hot };
        let key = self.key_under_notice().await?;
        let needed = match key {
            Key::F(3 | 4) => HotKeys::TIMERS,
            Key::F(2 | 7 | 8) | Key::AltF(_) => HotKeys::AIDS,
            Key::Ctrl('z') => HotKeys::UNDO,
            Key::F(1 | 5 | 6) => HotKeys::PAGES,
            _ => return Ok(Some(key)),
        };
        if !hot.contains(needed) {
            return Ok(Some(key));
        }
        let aid_was_open = std::mem::replace(&mut self.aid_open, needed == HotKeys::AIDS);
        // Hot keys wait for keys in their turn, so the future cannot hold itself.
        let served = Box::pin(self.overlay(async |frp| frp.serve(key).await)).await;
        self.aid_open = aid_was_open;
        if self.clock_shown && needed.intersects(HotKeys::UNDO | HotKeys::PAGES) {
            self.draw_heading(self.styles.text);
        }
        served.or_escaped().map(|_| None)
    }

    /// Waits for one of `letters`, in either case, and returns it in upper case. Esc escapes.
    pub async fn letter(&mut self, letters: &str) -> Result<char> {
        loop {
            match self.key(HotKeys::AIDS).await?.upper() {
                Key::Char(letter) if letters.contains(letter) => return Ok(letter),
                Key::Esc => return Err(Stop::Escaped),
                _ => {}
            }
        }
    }

    /// Waits for Y or N. Esc escapes.
    pub async fn yes_or_no(&mut self) -> Result<bool> {
        Ok(self.letter("YN").await? == 'Y')
    }

    async fn serve(&mut self, key: Key) -> Result<()> {
        match key {
            Key::F(1) => help::run(self).await?,
            Key::F(2) => self.ask_for_timer().await?,
            Key::F(3) => self.start_timer(self.settings().timer_seconds),
            Key::F(4) => self.pause_or_resume_timer(),
            Key::F(5) => fight::run(self).await?,
            Key::F(6) => party::run(self).await?,
            Key::F(7) => log::run(self).await?,
            Key::F(8) => dice::roll_typed(self).await?,
            Key::AltF(number) => tables::run(self, number.into()).await?,
            _ => self.undo(),
        }
        Ok(())
    }

    async fn key_under_notice(&mut self) -> Result<Key> {
        let mut covered = None;
        loop {
            if let Some(notice) = self.notice.take() {
                let screen = covered.get_or_insert_with(|| self.pc.save_screen());
                self.pc.restore_screen(screen);
                self.draw_notice(&notice);
            }
            self.draw_clock();
            let deadline = [self.next_tick(), self.autosave_due()].into_iter().flatten().min();
            let key = match deadline {
                Some(deadline) => self.pc.key_before(deadline).await?,
                None => Some(self.pc.key().await?),
            };
            self.ring_if_time_is_up();
            match key {
                Some(key) => {
                    covered.inspect(|screen| self.pc.restore_screen(screen));
                    return Ok(key);
                }
                None => self.autosave(),
            }
        }
    }
}

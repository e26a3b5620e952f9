//! Waiting for a key, while the clock ticks, the timer runs and the game is saved.

use std::pin::Pin;

use bitflags::bitflags;

use super::Frp;
use crate::pc::{Key, OrEscaped, Result, Stop};

bitflags! {
    /// The hot keys that work in a place. The others come back as ordinary keys.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct HotKeys: u8 {
        /// F3 and F4, which draw nothing but the clock.
        const TIMERS = 0b00001;
        /// F2, F7, F8 and the reference tables, which change nothing that a screen shows.
        const TOOLS  = 0b00010;
        /// F9, which may change hit points and experience under any screen.
        const TABLE  = 0b00100;
        /// All of those, which work even at questions.
        const AIDS   = 0b00111;
        /// Ctrl-Z, after which the groups may be others.
        const UNDO   = 0b01000;
        /// F1, F5 and F6, likewise.
        const PAGES  = 0b10000;
    }
}

/// What a hot key does. The screen is put back afterwards.
pub type Serve = for<'a> fn(&'a mut Frp, Key) -> Pin<Box<dyn Future<Output = Result<()>> + 'a>>;
/// Which kind of hot key it is, and what it does.
pub type HotKey = (HotKeys, Serve);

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
        let hot = hot - self.barred;
        let key = self.key_under_notice().await?;
        let Some((needed, serve)) = (self.hot_key)(key).filter(|&(kind, _)| hot.contains(kind))
        else {
            return Ok(Some(key));
        };
        let outer = (self.barred, self.hot_outside);
        self.barred |=
            if needed == HotKeys::TOOLS { !HotKeys::TIMERS } else { needed & HotKeys::TABLE };
        self.hot_outside = hot;
        let served = self.overlay(async |frp| serve(frp, key).await).await;
        (self.barred, self.hot_outside) = outer;
        if self.clock_shown && needed.intersects(HotKeys::TABLE | HotKeys::UNDO | HotKeys::PAGES) {
            self.draw_heading(self.styles.text);
        }
        served.or_escaped().map(|_| None)
    }

    /// Whether `keys` worked in the place where the hot key that is being served was pressed.
    pub fn opened_where(&self, keys: HotKeys) -> bool {
        self.hot_outside.contains(keys)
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

    async fn key_under_notice(&mut self) -> Result<Key> {
        self.update_autosave();
        let (mut notice, mut covered) = (self.notice.take(), None);
        loop {
            if let Some((text, _)) = notice.take_if(|(_, due)| *due <= self.pc.now()) {
                covered = Some(self.pc.save_screen());
                self.draw_notice(&text);
            }
            self.draw_clock();
            let key = match notice.iter().map(|&(_, due)| due).chain(self.next_tick()).min() {
                Some(deadline) => self.pc.key_before(deadline).await?,
                None => Some(self.pc.key().await?),
            };
            self.ring_if_time_is_up();
            if let Some(key) = key {
                covered.inspect(|screen| self.pc.restore_screen(screen));
                return Ok(key);
            }
        }
    }
}

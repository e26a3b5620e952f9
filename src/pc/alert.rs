//! Messages that lie over whatever the program shows.

use std::cell::RefCell;
use std::time::Duration;

use super::{Pc, SavedScreen, Style};
use crate::video::{Area, Attribute, Card, Color, at};

const STYLE: Style = Style::new(Color::White, Color::Red).in_monochrome(Attribute::REVERSE);

/// Keys that come sooner than this were not typed in answer to the alert.
const READING_TIME: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Alerts {
    /// Each with the time at which it was first shown.
    texts: RefCell<Vec<(String, Option<Duration>)>>,
    covered: RefCell<Option<SavedScreen>>,
}

impl Pc {
    /// Lays `text` over the foot of the screen, until the user has had time to read it and presses
    /// a key. The program never sees it there. If the run ends first, it goes to standard error.
    pub fn alert(&self, text: &str) {
        self.alerts.texts.borrow_mut().push((text.into(), None));
    }

    pub(super) fn show_alerts(&self) {
        let mut texts = self.alerts.texts.borrow_mut();
        if texts.is_empty() {
            return;
        }
        self.alerts.covered.borrow_mut().get_or_insert_with(|| self.save_screen());
        let screen = self.with_card(Card::area);
        let mut bottom = screen.bottom;
        for (text, since) in texts.iter_mut().rev() {
            since.get_or_insert(self.now());
            let lines = textwrap::wrap(text, screen.width().saturating_sub(2).max(1));
            for (row, line) in (0..bottom).rev().zip(lines.iter().rev()) {
                self.clear(Area::new(row..row + 1, 0..screen.right), STYLE);
                self.write(at(row, 1), line, STYLE);
            }
            bottom = bottom.saturating_sub(lines.len());
        }
    }

    pub(super) fn hide_alerts(&self) {
        self.alerts.covered.take().inspect(|covered| self.restore_screen(covered));
    }

    pub(super) fn dismiss_read_alerts(&self) {
        let is_unread =
            |since: Option<_>| since.is_none_or(|since| self.now() < since + READING_TIME);
        self.alerts.texts.borrow_mut().retain(|&(_, since)| is_unread(since));
    }

    /// Tells the alerts that are left, but for one that only repeats the run's `failure`.
    pub(crate) fn print_alerts(&self, failure: Option<String>) {
        for (text, _) in self.alerts.texts.take() {
            if !failure.as_ref().is_some_and(|failure| text.ends_with(failure)) {
                eprintln!("retropc: {text}");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::{Input, Key, Machine, Setup};

    #[test]
    fn an_alert_outlasts_hasty_keys_and_leaves_no_trace() {
        let mut machine = Machine::start(Setup::default(), async |pc| {
            pc.alert("Look");
            loop {
                pc.key().await?;
                pc.print("x");
            }
        });
        let mut press_at = |time| {
            machine.advance_to(time);
            machine.send(Input::Key(Key::Enter));
            machine.card().text().split_whitespace().collect::<String>()
        };
        assert_eq!([READING_TIME / 2, READING_TIME].map(&mut press_at), ["xLook", "xx"]);
    }
}

//! Ctrl-Z.

use super::Frp;
use crate::pc::Random;
use crate::programs::frp::rules::calendar::Calendar;
use crate::programs::frp::rules::character::Award;
use crate::programs::frp::rules::fight::{Fight, Group};
use crate::programs::frp::rules::weather::Day;

const MAX_STEPS: usize = 200;

/// How to take a step back.
pub enum Undo {
    /// The fight as it was. Every change to it is a step, so that none is lost with another.
    Fight(Fight),
    /// The calendar and the weather as they were.
    Day(Calendar, Option<Day>),
    Award(Award),
}

impl Frp {
    /// Logs something that has happened, and lets Ctrl-Z take it back.
    pub fn record_step(&mut self, entry: String, undo: Undo) {
        self.record(&entry);
        if self.undo_steps.len() == MAX_STEPS {
            self.undo_steps.pop_front();
        }
        self.undo_steps.push_back((entry, undo));
    }

    /// Changes the current group as one step. `change` returns the words for the log.
    pub fn change_group(&mut self, change: impl FnOnce(&mut Group, &mut Random) -> String) {
        let before = self.evening.fight.clone();
        if let Some(group) = self.evening.fight.current_mut() {
            let entry = change(group, &mut self.random);
            let entry = format!("{}: {entry}", group.monster.name());
            self.record_step(entry, Undo::Fight(before));
        }
    }

    /// Drops the steps that can no longer be taken back.
    pub fn forget_steps(&mut self, is_stale: impl Fn(&Undo) -> bool) {
        self.undo_steps.retain(|(_, undo)| !is_stale(undo));
    }

    pub fn undo(&mut self) {
        let Some((entry, undo)) = self.undo_steps.pop_back() else {
            return self.notify("Nothing to undo");
        };
        match undo {
            Undo::Fight(fight) => (self.evening.fight, self.looked_up) = (fight, None),
            Undo::Day(calendar, day) => {
                (self.settings_mut().calendar, self.evening.day) = (calendar, day);
            }
            Undo::Award(award) => award.take_back(self.campaign.roster.characters_mut()),
        }
        let undone = format!("Undone: {entry}");
        self.record(&undone);
        self.notify(undone);
    }
}

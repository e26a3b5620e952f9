//! Ctrl-Z.

use super::Frp;
use crate::pc::Random;
use crate::programs::frp::rules::calendar::Calendar;
use crate::programs::frp::rules::character::Gains;
use crate::programs::frp::rules::fight::{Fight, Group};
use crate::programs::frp::rules::lore::Entry;
use crate::programs::frp::rules::weather::Day;

const MAX_STEPS: usize = 200;

/// How to take a step back.
pub enum Undo {
    /// The fight as it was. Every change to it is a step, so that none is lost with another.
    Fight(Fight),
    /// The calendar and the weather as they were.
    Day(Calendar, Option<Day>),
    /// The fight as it was, and what the characters have gained or lost.
    Party(Fight, Gains),
    /// A monster's name, and its lore as it was.
    Lore(String, Entry),
}

impl Frp {
    /// Logs something that has happened, and lets Ctrl-Z take it back.
    pub fn record_step(&mut self, entry: String, undo: Undo) {
        self.record(&entry);
        if self.undo_steps.len() == MAX_STEPS {
            self.undo_steps.pop_front();
        }
        self.undo_steps.push_back((entry, undo));
        self.undo_mark += 1;
    }

    /// A count that each step raises and each undo lowers, to tell later steps from earlier ones.
    pub fn undo_mark(&self) -> usize {
        self.undo_mark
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
        // A fight from before an award that stands would offer its dead again.
        let is_lost_award = |undo: &Undo| {
            is_stale(undo) && matches!(undo, Undo::Party(fight, _) if fight.current().is_some())
        };
        let award = self.undo_steps.iter().rposition(|(_, undo)| is_lost_award(undo));
        let mut is_older = (0..).map(|place| Some(place) < award);
        self.undo_steps.retain(|(_, undo)| {
            let is_older_fight = is_older.next() == Some(true) && matches!(undo, Undo::Fight(_));
            !is_older_fight && !is_stale(undo)
        });
    }

    pub fn undo(&mut self) {
        let Some((entry, undo)) = self.undo_steps.pop_back() else {
            return self.notify("Nothing to undo");
        };
        self.undo_mark -= 1;
        match undo {
            Undo::Fight(fight) => (self.evening.fight, self.looked_up) = (fight, None),
            Undo::Day(calendar, day) => {
                (self.settings_mut().calendar, self.evening.day) = (calendar, day);
            }
            Undo::Party(fight, gains) => {
                (self.evening.fight, self.looked_up) = (fight, None);
                gains.take_back(self.campaign.roster.characters_mut());
            }
            Undo::Lore(name, entry) => self.campaign.lore.set(&name, entry),
        }
        let undone = format!("Undone: {entry}");
        self.record(&undone);
        self.notify(undone);
    }
}

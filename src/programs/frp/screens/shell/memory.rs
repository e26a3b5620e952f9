//! What lasts for a run, and is not saved.

use std::collections::HashMap;

use crate::programs::frp::rules::fight::MAX_GROUPS;
use crate::programs::frp::rules::treasure::Hoard;

/// A question that offers its last answer, even one that was left by Esc.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Question {
    Pips,
    DiceCount,
    Pluses,
    Damage,
    ToHitModifier,
    DamageModifier,
    NameToGet,
    NameToSelect,
    NameForIndex,
    Page,
    Wound,
    Healing,
    Condition,
}

#[derive(Default)]
pub struct Memory {
    pub answers: HashMap<Question, String>,
    /// The latest treasure, by the number of the group and not by the group.
    pub hoards: [Hoard; MAX_GROUPS],
    /// The treasure types typed with no monster loaded.
    pub treasure_types: String,
    /// The page still shows what its last job left. After F5 it is as if just entered.
    pub shows_result: bool,
    /// How often F9 has been opened, by which a page can tell that it may be out of date.
    pub table_visits: u64,
}

impl Memory {
    pub fn forget(&mut self, questions: &[Question]) {
        self.answers.retain(|question, _| !questions.contains(question));
    }
}

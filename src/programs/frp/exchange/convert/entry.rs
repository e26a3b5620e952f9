//! One attack, or one attack's damage, in a list of them.

use super::super::report::Change;
use super::amount::Amount;
use super::tokens::{are_alike, is_among};

pub const DAMAGE_TYPES: &str = "blunt bludgeoning piercing slashing acid cold fire heat force \
    lightning electricity necrotic psychic radiant sonic thunder";
const USUAL_ATTACKS: &str = "weapon bite claw beak talon tail horn hoof kick fist slam sting touch \
    tentacle tusk gore wing pincer club sword spear axe";

/// What a list is of, which decides what a number at the start of an entry means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Attacks,
    Damage,
    /// The damage of one attack, in brackets after it.
    Aside,
}

/// How an entry is tied to the one before, from the loosest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Join {
    /// An alternative to all before it.
    Otherwise,
    #[default]
    Comma,
    Or,
    And,
    Slash,
}

#[derive(Clone, Debug, Default)]
pub struct Entry<'a> {
    pub join: Join,
    pub count: Option<i64>,
    pub words: Vec<&'a str>,
    /// More than one only from brackets, as in `claw/claw/bite (1d4/1d4/1d6)`.
    pub amounts: Vec<Amount>,
    /// The bonus of `by weapon +1`.
    pub by_weapon: Option<i64>,
    /// What a hit does besides, such as poison.
    pub effect: Vec<&'a str>,
    pub has_aside: bool,
    pub change: Change,
}

impl Entry<'_> {
    pub fn is_fresh(&self) -> bool {
        self.count.is_none() && self.words.is_empty() && !self.does_damage()
    }

    pub fn does_damage(&self) -> bool {
        !self.amounts.is_empty() || self.by_weapon.is_some()
    }

    /// Whether this damage says more than which attack it is for, given the attacks' `names`.
    pub fn has_strange_words(&self, names: &[&str]) -> bool {
        let is_name = |word: &str| {
            names.iter().copied().chain(USUAL_ATTACKS.split(' ')).any(|name| are_alike(word, name))
        };
        !self.words.iter().all(|word| is_among(word, DAMAGE_TYPES) || is_name(word))
    }
}

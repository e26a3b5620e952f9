//! What the table keeps about a fighter: its place in the round, and its conditions.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::storage::parse_number;

/// The most conditions on one fighter.
pub const MAX_CONDITIONS: usize = 8;
const MAX_NAME_LENGTH: usize = 20;
const MAX_ROUNDS: u16 = 999;

/// A character's or a group's place in the round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The highest goes first, and those who have none go last.
    pub initiative: Option<i32>,
    /// The turn is with the first who has not, so it stays right as fighters come and go.
    pub has_acted: bool,
}

/// Why typed text is not a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCondition {
    #[error("start with a name of up to {MAX_NAME_LENGTH} letters, as in HELD 3")]
    Name,
    #[error("the rounds are a whole number from 1 to {MAX_ROUNDS}, as in HELD 3")]
    Rounds,
}

/// Something that ails or aids a fighter. It prints as it is typed: `HELD 3`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub name: String,
    /// How many more of its bearer's turns it lasts. With `None`, until it is taken off.
    pub rounds: Option<u16>,
    /// It came in its bearer's own turn, which does not count.
    pub is_new: bool,
}

impl Condition {
    /// Reads `held`, `held 3` or `held for 3 rounds`. A signed number is part of the name, as in
    /// `bless +1`.
    pub fn parse(text: &str) -> Result<Self, BadCondition> {
        let text = text.to_ascii_uppercase();
        let words = Vec::from_iter(text.split([' ', ',']).filter(|word| !word.is_empty()));
        let is_count = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
        let (name, rest) = words.split_at(words.iter().position(is_count).unwrap_or(words.len()));
        let name = name.strip_suffix(&["FOR"]).unwrap_or(name).join(" ");
        if !(1..=MAX_NAME_LENGTH).contains(&name.chars().count()) {
            return Err(BadCondition::Name);
        }
        let rounds = match rest {
            [] => None,
            [count] | [count, "ROUND" | "ROUNDS"] => {
                let count = parse_number(count).filter(|count| (1..=MAX_ROUNDS).contains(count));
                Some(count.ok_or(BadCondition::Rounds)?)
            }
            _ => return Err(BadCondition::Rounds),
        };
        Ok(Self { name, rounds, is_new: false })
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name)?;
        self.rounds.map_or(Ok(()), |rounds| write!(formatter, " {rounds}"))
    }
}

/// A fighter's conditions, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions(Vec<Condition>);

impl Conditions {
    pub fn all(&self) -> &[Condition] {
        &self.0
    }

    /// Adds a condition in place of any of its name, and returns whether there was room.
    pub fn set(&mut self, condition: Condition) -> bool {
        self.remove(&condition.name);
        let has_room = self.0.len() < MAX_CONDITIONS;
        self.0.extend(has_room.then_some(condition));
        has_room
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|condition| condition.name != name);
    }

    /// Counts down at the end of the bearer's turn, and returns the names of those that run out.
    pub fn end_turn(&mut self) -> Vec<String> {
        for condition in &mut self.0 {
            let spent = u16::from(!std::mem::take(&mut condition.is_new));
            condition.rounds = condition.rounds.map(|rounds| rounds.saturating_sub(spent));
        }
        let over = self.0.extract_if(.., |condition| condition.rounds == Some(0));
        over.map(|condition| condition.name).collect()
    }

    /// Takes off those that are counted in rounds.
    pub fn end_fight(&mut self) {
        self.0.retain(|condition| condition.rounds.is_none());
    }
}

/// What the table keeps about a character, whose record has no room for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub place: Place,
    pub conditions: Conditions,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_condition_is_read_whole_or_refused() {
        for (typed, expected) in [
            ("held", Ok("HELD")),
            (" on fire,  3", Ok("ON FIRE 3")),
            ("held for 3 rounds", Ok("HELD 3")),
            ("bless +1 6", Ok("BLESS +1 6")),
            ("3 held", Err(BadCondition::Name)),
            ("turned into a small newt", Err(BadCondition::Name)),
            ("held 0", Err(BadCondition::Rounds)),
            ("held 2d4", Err(BadCondition::Rounds)),
            ("held 3 turns", Err(BadCondition::Rounds)),
        ] {
            let read = Condition::parse(typed).map(|condition| condition.to_string());
            assert_eq!(read, expected.map(String::from), "{typed}");
        }
    }
}

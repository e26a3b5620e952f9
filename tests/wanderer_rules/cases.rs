//! Replays whose results come from the original engine.

/// The cases that come with the project, as JSON Lines.
pub const RULE_CASES: &str = include_str!("../cases/wanderer/rules.jsonl");

/// A screen, some moves, and what `wanderer replay` must print.
#[derive(serde::Deserialize)]
pub struct Case {
    pub name: String,
    pub screen: String,
    pub moves: String,
    pub expected: String,
}

impl Case {
    /// Reads a case from each line.
    pub fn all_in(lines: &str) -> impl Iterator<Item = Self> {
        lines.lines().map(|line| serde_json::from_str(line).unwrap())
    }

    pub fn is_won(&self) -> bool {
        self.expected.contains("status=won")
    }
}

//! Rows 0 to 19 against the original program's display.

use serde::Deserialize;

use crate::play;

#[derive(Deserialize)]
struct Case {
    name: String,
    screen: String,
    keys: String,
    rows: Vec<String>,
}

/// The rows, less the original's label for its bell.
fn compared(rows: &[String]) -> Vec<&str> {
    let rows = rows.iter().take(20).enumerate();
    rows.map(|(row, text)| if row == 17 { text.get(..48).unwrap_or(text) } else { text }.trim_end())
        .collect()
}

#[test]
fn views_equal_the_originals() {
    for line in include_str!("../cases/wanderer/views.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let rows = play(&case.screen, &case.keys).card.rows();
        assert_eq!(compared(&rows), compared(&case.rows), "{}", case.name);
    }
}

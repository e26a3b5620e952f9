//! Level files in our format, and `innkeeper check`.

use retropc::programs::innkeeper::files::parse_level;
use retropc::programs::innkeeper::rules::dungeon::Effect;

use super::balance::our_levels;
use super::fixture::{LEVEL, edited, inn};
use crate::support::{Sandbox, assert_shows};

fn findings(text: &str) -> String {
    String::from_iter(parse_level("a", text.as_bytes()).1.iter().map(|it| format!("{it:#}\n")))
}

#[test]
fn our_levels_have_25_to_45_described_rooms_and_only_the_last_a_goal() {
    for level in our_levels() {
        assert!((25..=45).contains(&level.rooms.len()), "{}", level.title);
        for room in level.rooms.values() {
            assert!(room.prose.matches(['.', '?']).count() >= 2, "{}", room.name);
        }
        let has_goal = level.treasures.iter().any(|it| it.effect == Effect::Goal);
        assert_eq!([has_goal, !level.ending.is_empty()], [level.depth == 4; 2]);
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (old, new, told) in [
        ("y 22", "y 20", "line 13: error: room 2 overlaps room 1"),
        (
            "y 22",
            "y 23",
            "line 10: error: room 1's north doorway leads to room 2, which does not share",
        ),
        (
            "from 2, to 7",
            "from 3, to 8",
            "line 14: error: room 2's south doorway disagrees with room 1, by which it would be from 2 to 7",
        ),
        ("north door: from 7, to 12, room 2", "", "line 13: error: room 2 cannot be reached"),
        ("south door: from 2, to 7, room 1", "", "line 13: error: room 2 cannot be left"),
        (
            "south door: from 2, to 7, room 1",
            "",
            "line 10: error: room 1's north doorway disagrees",
        ),
        (
            "from 7, to 12, outside",
            "from 7, to 8, outside",
            "line 9: error: room 1's south doorway is too narrow",
        ),
        (
            "room 2\n",
            "room 3\n",
            "line 10: error: room 1's north doorway leads to room 3, which is not",
        ),
        ("hits 9", "hits 9d6", "line 4: error: hits: \"9d6\" is not a whole number"),
        ("armor 2", "armour 2", "line 4: error: \"armour\" is given twice, or is not a field"),
        ("monster Ogre\n", "monster Orc\n", "line 15: error: nothing called \"Orc\""),
        ("x 12, y 8", "x 23, y 8", "line 11: error: x: \"23\" is not a whole number from 2 to 22"),
        (
            "> A plain hall.",
            "treasure Gem: x 5, y 5",
            "line 12: error: a room has only one treasure",
        ),
        ("room 2 Den", "room 1 Den", "line 13: error: there is a room 1 already"),
        ("x 10, y 10", "x 1, y 10", "line 3: error: the start is not on the floor"),
        ("share 100", "share 90", "error: the monsters' shares total 90"),
        ("dunjon 1", "dunjon 2", "line 1: error: it is for a newer version"),
    ] {
        assert_shows(&findings(&edited(&[(old, new)])), told);
    }
}

#[test]
fn a_level_is_the_same_however_it_is_saved() {
    let read = |text: &str| format!("{:?}", parse_level("a", text.as_bytes()));
    let saved = format!("\u{FEFF}{}\x1A", LEVEL.replace('\n', " \t\r\n"));
    assert_eq!(read(&saved), read(LEVEL));
    assert_eq!(findings(&LEVEL.to_uppercase().replace(", ", ",")), "");
}

#[test]
fn the_manuals_example_is_sound() {
    let example = include_str!("../../../docs/dungeon-levels.md").split("```").nth(1).unwrap();
    assert_eq!(findings(example), "");
}

#[test]
fn check_fails_only_for_a_level_with_an_error() {
    let folder =
        Sandbox::with(&[("data/good.lvl", LEVEL), ("bad.lvl", &edited(&[("y 22", "y 20")]))]);
    assert_shows(&folder.retropc("innkeeper check good.lvl --data data").unwrap(), "no errors");
    let (status, told) = folder.retropc("innkeeper check bad.lvl").unwrap_err();
    assert_eq!(status, 1);
    assert_shows(&told, "bad.lvl, line 13: error: room 2 overlaps room 1");
}

#[test]
fn a_damaged_or_oversized_level_is_named_and_skipped() {
    let inn = inn(&[]);
    inn.write("bad.lvl", edited(&[("y 22", "y 20")]));
    inn.write("big.lvl", "#".repeat(300_000));
    assert_shows(&inn.at_gate(""), "Left out 2 levels (F3 lists them): bad.lvl, line 10");
    assert_shows(&inn.at_gate("<F3>"), "big.lvl: it is larger");
    assert_shows(&inn.below(""), "A plain hall.");
}

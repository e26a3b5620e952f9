//! Closing the window in the dungeon.

use std::fs;

use super::fixture::{edited, inn};
use crate::support::{Sandbox, assert_shows};

const DEADLY: [(&str, &str); 2] =
    [("> A", "monster Ogre\n> A"), ("level 2, hits 9, damage 8", "level 30, hits 9, damage 255")];

/// A folder in which Ann has just been slain, to be found by `rescuer`.
fn slain(rescuer: &str) -> Sandbox {
    let killed = |seed| {
        let inn = inn(&DEADLY);
        let keys = format!("<Seed {seed}> n|y|ann|n|y|7|n|n|n|0|0|m||<End><Up>|g      ");
        inn.run("innkeeper --data ~", &keys.replace('|', "<Enter>")).unwrap();
        inn
    };
    (0..99).map(killed).find(|inn| inn.text("ANN.SAV").contains(rescuer)).unwrap()
}

#[test]
fn closing_after_any_key_changes_nothing() {
    let (keys, edits) = ("g9o9 aa as", [("damage 8", "damage 2")]);
    let [whole, broken] = [(); 2].map(|()| inn(&edits));
    whole.below(keys);
    broken.below("");
    keys.chars().for_each(|key| _ = broken.resumed(&key.to_string()));
    assert_eq!(whole.files(), broken.files());
}

#[test]
fn fetching_her_at_the_inn_resumes_too() {
    let inn = inn(&[]);
    inn.below("x");
    assert_shows(&inn.visit("<Down>|n|y|ann|").card.text(), "2. Den");
}

#[test]
fn closing_does_not_escape_a_death_or_its_price() {
    let inn = slain("Olias");
    assert_shows(&inn.resumed("aaa"), "THOU ART SLAIN!");
    assert_shows(&inn.resumed("|"), "OLIAS THE DWARF FOUND THEE");
    assert_shows(&inn.resumed("|n||"), "HAST THOU? 7 ");
}

#[test]
fn the_files_of_one_who_is_eaten_are_renamed_and_the_inn_starts_afresh() {
    let inn = slain("Eaten");
    inn.write("ANN.CHR.eaten", "an earlier Ann");
    assert_shows(&inn.resumed("||"), "HAIL AND WELL MET");
    let files = Vec::from_iter(inn.files().into_keys().filter(|name| name.starts_with("ANN")));
    assert_eq!(files, ["ANN.CHR.eaten", "ANN.CHR.eaten-2", "ANN.SAV.eaten-2"]);
    assert_eq!(inn.numbers("ANN.CHR.eaten-2").len(), 75);
}

#[test]
fn new_prose_leaves_a_trip_alone_and_new_rules_end_it_with_its_haul() {
    let inn = inn(&[]);
    inn.below("g");
    inn.write("test.lvl", edited(&[("plain", "grand")]));
    assert_shows(&inn.resumed(""), "A grand hall.");
    fs::remove_file(inn.path("test.lvl")).unwrap();
    assert_shows(&inn.resumed("|n|y|"), "HAST THOU? 1157");
}

#[test]
fn an_edited_trip_that_cannot_be_is_ended() {
    for (old, new) in
        [("\"room\":1", "\"room\":9"), ("\"x\":10", "\"x\":2147483647"), ("[0,1]", "[7,1]")]
    {
        let inn = inn(&[]);
        inn.below("");
        inn.write("ANN.SAV", inn.text("ANN.SAV").replace(old, new));
        assert_shows(&inn.resumed(""), "The walls have moved");
    }
}

#[test]
fn a_damaged_side_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let inn = inn(&[]);
    inn.write("ANN.SAV", "{\"version\":2}");
    assert_shows(&inn.visit("n|y|ann|").card.text(), "newer");
    inn.write("ANN.SAV", "{");
    assert_shows(&inn.below(""), "A plain hall.");
    assert_eq!(inn.text("ANN.SAV.damaged"), "{");
}

#[test]
fn a_namesake_starts_with_nothing_of_the_old_game() {
    let inn = inn(&[]);
    inn.below("g");
    inn.visit("<Esc>y|Ann|y|");
    assert_eq!(Vec::from_iter(inn.files().into_keys()), ["ANN.CHR", "ANN.SAV", "test.lvl"]);
    assert_shows(&inn.text("ANN.SAV"), "\"trip\":null");
}

//! Names, and monsters that are there already.

use retropc::programs::frp::exchange::Choices;
use retropc::programs::frp::rules::bestiary::MAX_MONSTERS;
use retropc::programs::frp::rules::monster::Field;

use crate::Shelf;
use crate::support::assert_shows;

#[test]
fn long_names_are_shortened_to_readable_and_distinct_ones() {
    let names = [
        ("Rusałka’s Sister", "RUSALKA'S SISTER"),
        ("Heron, Great (or Marsh Harpy)", "HERON, GREAT"),
        ("Weevil, Giant Chestnut", "WEEVIL, GT CHESTNUT"),
        ("Clockwork, Nightingale", "CLOC. NIGHTINGALE"),
        ("Old Bog Wanderingwoman", "OLD BOG WANDERINGWO."),
        ("Marsh Serpent (Young)", "MARSH SERP. (YOUNG)"),
        ("Marsh Serpent (Elder)", "MARSH SERP. (ELDER)"),
        ("Reed Cat (of the Far Fens)", "REED CAT"),
    ];
    let list: String = names.iter().map(|(name, _)| format!("\"{name}\",5\n")).collect();
    let mut shelf = Shelf::new();
    assert_shows(&shelf.import(format!("Name,XP\n{list}")), "Shortened (7)");
    assert_eq!(shelf.added_as(Field::Name), names.map(|(_, short)| short));
}

#[test]
fn a_shortened_name_never_takes_one_that_fits() {
    let mut shelf = Shelf::new();
    shelf.import("Name,XP\nClockwork Nightingale,1\nCloc. Nightingale,2\nClockwise Nightingale,1");
    let expected = ["CLOC. NIGHTINGALE #2", "CLOC. NIGHTINGALE", "CLOC. NIGHTINGALE #3"];
    assert_eq!(shelf.added_as(Field::Name), expected);
}

#[test]
fn a_namesake_is_added_beside_the_old_one_and_only_once() {
    let (mut shelf, before) = (Shelf::new(), Shelf::new());
    assert_shows(&shelf.import("Name,XP\ntroll,1"), "TROLL #2: a different TROLL is there already");
    assert_shows(&shelf.import("Name,XP\ntroll,1"), "0 added, 0 replaced, 1 already there");
    shelf.import("Name,XP\ntroll,2");
    assert_eq!(shelf.added_as(Field::Name), ["TROLL #2", "TROLL #3"]);
    assert!(shelf.0.monsters().starts_with(before.0.monsters()));
}

#[test]
fn replacing_tells_what_was_lost_and_keeps_the_encounters() {
    let (mut shelf, before) = (Shelf::new(), Shelf::new());
    let replace = Choices { replace: true, ..Choices::default() };
    assert_shows(&shelf.try_import("Name,HD\nTroll,3", replace).unwrap(), "Hit Dice was \"7\"");
    assert_eq!(shelf.0.monsters()[shelf.0.find("TROLL").unwrap()].get(Field::HitDice), "3");
    assert_eq!((shelf.added(), shelf.0.indexes()), (&[][..], before.0.indexes()));
}

#[test]
fn one_monster_too_many_imports_nothing() {
    let mut shelf = Shelf::new();
    let room = MAX_MONSTERS - shelf.0.monsters().len();
    let list =
        |count| (0..count).fold("Name,XP\n".to_owned(), |list, it| list + &format!("Z,{it}\n"));
    assert_shows(&shelf.refusal(list(room + 1)), "it holds 2978; nothing was imported");
    assert_eq!(shelf.added(), []);
    assert_shows(&shelf.import(list(room)), &format!("{room} added"));
}

//! The dungeon's keys and pages.

use super::fixture::inn;
use crate::support::assert_shows;

const OGRE_IN_THE_HALL: (&str, &str) = ("> A", "monster Ogre\n> A");

#[test]
fn a_haul_is_valued_once_and_the_purse_is_the_ready_answer() {
    let inn = inn(&[]);
    assert_shows(&inn.below("g"), "1150 silver");
    assert_shows(&inn.resumed("w"), "01 Gem                      2    1150");
    assert_shows(&inn.resumed("n||"), "HAST THOU? 1157");
    assert_shows(&inn.visit("n|y|ann|||").card.text(), "HAST THOU? 1157");
    assert_eq!([19, 36, 61].map(|line| inn.numbers("ANN.CHR")[line]), [1, 1, 23]);
}

#[test]
fn a_slip_at_the_question_of_silver_does_not_empty_the_purse() {
    let inn = inn(&[]);
    assert_shows(&inn.below("gwn||5|"), "Give up all but 5");
    assert_shows(&inn.visit("n|y|ann|||5|n|").card.text(), "Silver       1157");
    assert_shows(&inn.visit("n|y|ann|||5|y").card.text(), "Silver          5");
}

#[test]
fn going_straight_back_in_starts_with_no_haul_and_finds_the_level_as_it_was_left() {
    let screen = inn(&[]).below("gwyw");
    assert_shows(&screen, "Nothing.");
    assert_shows(&screen, "Purse, with the haul        1157");
    assert_shows(&inn(&[]).below("gwyg"), "YOU CAN'T");
}

#[test]
fn enter_alone_takes_a_regular_through_the_inn_and_buys_nothing() {
    let inn = inn(&[]);
    assert_shows(&inn.below(&format!("gw{}", "|".repeat(11))), "Choose a level");
    assert_shows(&inn.text("ANN.SAV"), "\"purse\":1157");
}

#[test]
fn the_arrows_slide_to_a_door_open_it_and_go_through() {
    assert_shows(&inn(&[]).below("<Right><Up><Up><Up><Up><Up>"), "The door opens.");
    assert_shows(&inn(&[]).below("<Right><Up><Up><Up><Up><Up><Up>"), "2. Den");
}

#[test]
fn walking_out_stops_when_something_appears() {
    let screen = inn(&[("wandering 0", "wandering 100"), ("x 10, y 10", "x 20, y 20")]).below("w");
    assert_shows(&screen, "Ogre");
    assert_shows(&screen, "1. Hall");
}

#[test]
fn the_map_marks_an_exit_until_it_has_been_explored() {
    let marks = |keys| inn(&[]).below(keys).matches('?').count();
    assert_eq!(marks("<Tab>"), marks("x<Tab>") + 1);
}

#[test]
fn a_fight_shows_its_odds_and_a_blow_that_does_no_harm() {
    let edits = [OGRE_IN_THE_HALL, ("damage 8, armor 2", "damage 0, armor 30")];
    let screen = inn(&edits).below("    tt");
    ["A attack 55%", "T thrust 70%", "It hits 60%", "CRUNCH! No harm"]
        .iter()
        .for_each(|it| assert_shows(&screen, it));
}

#[test]
fn two_digits_drop_a_treasure() {
    assert_shows(&inn(&[]).below("gd01"), "Gem lies at your feet.");
}

#[test]
fn listing_the_pack_is_free() {
    let after = |keys| {
        let inn = inn(&[OGRE_IN_THE_HALL]);
        inn.below(keys);
        inn.text("ANN.SAV")
    };
    assert_eq!(after("i|i|i|"), after(""));
}

#[test]
fn only_timed_play_has_a_clock_which_turning_does_not_hold_off_but_a_page_does() {
    let is_attacked = |keys: &str| {
        let screen = inn(&[OGRE_IN_THE_HALL, ("damage 8", "damage 0")]).below(keys);
        ["IT MISSED", "STRUCK", "SHIELD HIT"].iter().any(|words| screen.contains(words))
    };
    assert!(!is_attacked("<Wait 20s>"));
    assert!(is_attacked(&format!("<F2>{}", "<Wait 1s>rj".repeat(12))));
    assert!(!is_attacked("<F2>i<Wait 20s>|"));
}

#[test]
fn one_with_no_weapon_is_warned_at_the_gate() {
    assert_shows(
        &inn(&[]).visit(&format!("y|Bo|{}|", crate::BUY_NOTHING)).card.text(),
        "You have no weapon",
    );
}

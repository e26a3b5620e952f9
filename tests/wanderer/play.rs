//! Keys, undo, animation, sound and hints.

use std::time::Duration;

use crate::{EVERYTHING, WALK, WIN, assert_shows, board, play, screen};

fn text(screen: &str, keys: &str) -> String {
    play(screen, keys).card.text()
}

/// A step to the right and another let the boulder fall the height of the board.
fn shaft() -> String {
    screen(&["#O", "@:   *"])
}

#[test]
fn arrows_and_the_originals_letters_are_the_same_moves() {
    let by_arrows = text(EVERYTHING, "<Left><Down><Left><Up><Right>.");
    assert_shows(&by_arrows, "Move 6");
    assert_eq!(text(EVERYTHING, "hjhkl "), by_arrows);
    assert_eq!(text(EVERYTHING, "HJHKL "), by_arrows);
}

#[test]
fn a_stray_key_is_not_a_turn() {
    assert_eq!(text(EVERYTHING, "x<F9><Enter>!l"), text(EVERYTHING, ""));
}

#[test]
fn bumping_a_wall_is_a_turn_only_where_monsters_can_use_it() {
    assert_shows(&text(WALK, "hhk"), "Move 0");
    assert_shows(&text(&screen(&["#@    M*"]), "hh"), "Move 2");
}

#[test]
fn a_death_is_named_and_can_be_undone() {
    let dead = text(WALK, "jjl");
    assert_shows(&dead, "You were killed by an exploding landmine.");
    assert_shows(&dead, r"Ba\");
    assert_eq!(text(WALK, "jjlu"), text(WALK, "j"));
}

#[test]
fn a_restart_can_be_redone() {
    assert_eq!(board(&text(WALK, "ll<Home>")), board(&text(WALK, "")));
    assert_eq!(text(WALK, "ll<Home>r"), text(WALK, "l"));
    assert_eq!(text(WALK, "lll<Home>l<End>"), text(WALK, "lll"));
    assert_shows(&text(WALK, "ll<Home>jr"), "nothing to redo");
}

#[test]
fn a_fall_takes_time_and_a_key_hurries_it_and_is_played() {
    let patient = play(&shaft(), "#lll");
    let hurried = play(&shaft(), "#ll<Early 50ms>l");
    assert!(patient.duration > Duration::from_millis(400), "{:?}", patient.duration);
    assert_eq!(hurried.duration, Duration::from_millis(50));
    assert_eq!(hurried.card.text(), patient.card.text());
}

#[test]
fn the_greatest_avalanche_is_over_in_seconds() {
    let boulders = "O".repeat(40);
    let mut rows = vec![boulders.as_str(); 8];
    rows.push("@");
    let run = play(&screen(&rows), "#l");
    assert!((1..=3).contains(&run.duration.as_secs()), "{:?}", run.duration);
}

#[test]
fn tones_can_be_turned_off() {
    assert!(!play(WALK, "l").sound.changes().is_empty());
    assert!(play(WALK, "0l").sound.changes().is_empty());
    assert!(!play(WALK, "01l").sound.changes().is_empty());
}

#[test]
fn quick_play_builds_no_backlog_of_sound() {
    let run = play(&screen(&[&format!("@{}", "*".repeat(39))]), &"l".repeat(30));
    assert!(run.sound.end() < run.duration + Duration::from_millis(200));
}

#[test]
fn a_win_can_be_watched() {
    let watched = |keys: &str| text(WALK, &format!("{WIN}w{keys}"));
    assert_shows(&watched("<Wait 5s>"), "Finished ∙ Move 4 of 4");
    assert_shows(&watched("<Right><Right><Left><Wait 5s>"), "Paused ∙ Move 1 of 4");
    assert_shows(&watched(""), "RRRR");
    assert_eq!(watched("<Wait 1s><Esc>"), text(WALK, WIN));
}

#[test]
fn undo_has_no_limit() {
    let keys = format!("{}{}", "lh".repeat(2500), "u".repeat(4999));
    assert_eq!(text(WALK, &keys), text(WALK, "l"));
}

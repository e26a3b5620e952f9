//! Folders of other people's screens.

use std::fs;

use crate::{Desk, TOO_WIDE, WALK, WIN, assert_shows};

#[test]
fn a_bad_file_is_named_and_passed_over() {
    let desk = Desk::with(&[WALK, TOO_WIDE, WALK]);
    assert_shows(&desk.title("s2"), "screen.2, line 2, column 41");
    assert_shows(&desk.title(&format!("<Enter>{WIN}<Enter>")), "screen.2, line 2, column 41");
    assert_shows(&desk.title(&format!("s1<Enter>{WIN}<Enter> ")), "Screen 3");
}

#[test]
fn a_folder_with_nothing_to_play_is_refused() {
    let refusal = |screens| Desk::with(screens).run("--screens", "set", "").unwrap_err();
    assert_shows(&refusal(&[]).to_string(), "no files named screen.1");
    assert_shows(&refusal(&[TOO_WIDE]).to_string(), "screen.1, line 2, column 41");
}

#[test]
fn screens_go_by_number_in_any_letter_case() {
    let desk = Desk::with(&[]);
    desk.0.write("set/SCREEN.10", WALK);
    desk.0.write("set/screen.9", WALK);
    assert_shows(&desk.title("<Enter>"), "Screen 9");
    assert_shows(&desk.title(&format!("<Enter>{WIN}<Enter>")), "Screen 10");
    assert_shows(&desk.title("s<Home>10<Enter>"), "Screen 10");
}

#[test]
fn the_last_win_says_whether_any_screen_is_left() {
    let desk = Desk::with(&[WALK, WALK]);
    assert_shows(&desk.title(&format!("s2<Enter>{WIN}<Enter>")), "screen 1 is still to be won");
    assert_shows(&desk.title(&format!("s1<Enter>{WIN}<Enter>{WIN}<Enter>")), "of every screen");
}

#[test]
fn the_credits_are_shown() {
    let desk = Desk::with(&[WALK]);
    assert_shows(&desk.title("c"), "no credits file");
    desk.0.write("set/CREDITS", "\u{FEFF}1\tZoë\rŁódź\r\n\x1A");
    assert_shows(&desk.title("c"), "\n1       Zoë\nLódz\n");
}

#[test]
fn nothing_is_written_into_the_folder() {
    let desk = Desk::with(&[WALK]);
    desk.title(&format!("<Enter>{WIN}<Esc>e@X<F2>"));
    assert_eq!(fs::read_dir(desk.0.path("set")).unwrap().count(), 1);
    assert_eq!(desk.0.text("set/screen.1"), WALK);
}

#[test]
fn a_folder_has_one_progress_however_it_is_spelled() {
    let desk = Desk::with(&[WALK]);
    desk.title(&format!("<Enter>{WIN}"));
    let respelled = desk.run("--screens", "set/../set/", "").unwrap().card.text();
    assert_shows(&respelled, "1 of 1 screen won");
}

#[test]
fn progress_follows_a_renamed_folder_that_has_gained_a_screen() {
    let desk = Desk::with(&[WALK]);
    desk.title(&format!("<Enter>{WIN}"));
    fs::rename(desk.0.path("set"), desk.0.path("moved")).unwrap();
    desk.0.write("moved/screen.2", WALK.replace("*  X", "* *X"));
    assert_shows(&desk.run("--screens", "moved", "").unwrap().card.text(), "1 of 2 screens won");
}

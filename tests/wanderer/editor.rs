//! Making screens, and not losing them.

use std::fs;

use crate::{Desk, TOO_WIDE, WALK, WIN, assert_shows, board};

/// The lines of a new screen's file after `keys` and a save.
fn made(keys: &str) -> Vec<String> {
    let desk = Desk::with(&[]);
    desk.edit(&format!("{keys}<F2>"));
    desk.0.text("set/screen.1").lines().map(String::from).collect()
}

#[test]
fn typing_places_pieces() {
    let lines = made("@o\"ox<Backspace>*<Down><Ins><Right><Right><Ins><Left><Del>");
    assert_eq!([&lines[1][..9], &lines[2][..9]], ["#@Oo*    ", "#    * * "]);
}

#[test]
fn the_mouse_chooses_draws_and_erases_and_a_drag_is_one_undo() {
    let strokes = "<Click 2,48><Click 2,2><Drag 2,6><RightClick 2,4>";
    assert_eq!(&made(strokes)[1][..7], "#** ** ");
    assert_eq!(&made(&format!("{strokes}<Ctrl-Z><Ctrl-Z>"))[1][..7], "#      ");
    assert_eq!(&made(&format!("{strokes}<Ctrl-Z><Ctrl-Z><Ctrl-Y>"))[1][..7], "#***** ");
}

#[test]
fn a_title_that_is_a_number_is_not_the_limit() {
    assert_eq!(made("<F3>1984<Enter>")[16..], ["1984", "0"]);
    assert_eq!(made("<F4>lots<Enter>75<Enter>")[16..], ["", "75"]);
}

#[test]
fn test_play_leaves_the_screen_as_it_was() {
    let desk = Desk::with(&[WALK]);
    assert_shows(&desk.edit(&format!("<F5>{WIN}")), "You are out");
    assert_eq!(desk.edit(&format!("<F5>{WIN}<Enter>")), desk.edit(""));
    assert_shows(&desk.edit("<Del><F5>"), "Place the player first");
}

#[test]
fn the_checks_and_the_solver_judge_the_unsaved_screen() {
    let judged = |keys| Desk::with(&[WALK]).edit(keys);
    assert_shows(&judged("<F6>"), "No errors or warnings.");
    assert_shows(&judged("<Right>t<F6>"), "but no arrival point");
    assert_shows(&judged("<F7>y<Wait 5s>"), "Finished ∙ Move 4 of 4");
    assert_shows(&judged("<Right><Right>#<F7>"), "Proved impossible");
}

#[test]
fn closing_the_window_keeps_a_draft_wherever_it_happens() {
    for page in ["", "<F1>", "<F3>", "<F5>l", "<Esc>", "<Esc>k<Enter>", "<Esc>d<Enter>n"] {
        let desk = Desk::with(&[WALK]);
        desk.edit(&format!("<Right>BB{page}"));
        assert_eq!(desk.0.text("set/screen.1"), WALK);
        assert_shows(&desk.edit(""), "#@BB X#");
        desk.edit("<F2>");
        assert_shows(&desk.0.text("set/screen.1"), "#@BB X#");
        assert!(!desk.saved_file("drafts").exists());
    }
}

#[test]
fn leaving_saves_or_on_a_second_yes_discards() {
    let desk = Desk::with(&[WALK]);
    let untouched = desk.edit("");
    desk.edit("B<Esc>d<Enter>y");
    assert_eq!(board(&desk.edit("")), board(&untouched));
    desk.edit("B<Esc><Enter>");
    assert_shows(&desk.0.text("set/screen.1"), "#B*  X#");
}

#[test]
fn a_file_that_changed_under_a_draft_is_replaced_only_on_a_yes() {
    let desk = Desk::with(&[WALK]);
    desk.edit("B");
    let changed = WALK.replace("short", "brisk");
    desk.0.write("set/screen.1", &changed);
    desk.edit("<F2>n<F8>screen.7<Enter>");
    assert_eq!(desk.0.text("set/screen.1"), changed);
    assert_shows(&desk.0.text("data/screen.7"), "#B*  X#");
    desk.edit("<F2>y");
    assert_eq!(desk.0.text("set/screen.1"), desk.0.text("data/screen.7"));
}

#[test]
fn a_failed_save_keeps_the_work() {
    let desk = Desk::with(&[]);
    let edit = |keys| desk.run("edit", "missing/screen.1", keys).unwrap().card.text();
    assert_shows(&edit("@X<Esc><Enter>"), "Not saved");
    fs::create_dir(desk.0.path("missing")).unwrap();
    edit("<F2>");
    assert_shows(&desk.0.text("missing/screen.1"), "#@X ");
}

#[test]
fn an_empty_file_is_a_new_screen() {
    assert_eq!(Desk::with(&[""]).edit("@<F6>"), Desk::with(&[]).edit("@<F6>"));
}

#[test]
fn a_file_that_cannot_be_read_is_not_opened() {
    let refusal = Desk::with(&[TOO_WIDE]).run("edit", "set/screen.1", "<F2>").unwrap_err();
    assert_shows(&refusal.to_string(), "line 2, column 41");
}

#[test]
fn screens_made_from_the_title_page_are_played_from_it() {
    let desk = Desk::with(&[WALK]);
    desk.title("e@X<F3>Mine<Enter><Esc><Enter>n@*X<Esc><Enter>");
    assert_shows(&desk.title("y"), "1 Mine");
    assert_shows(&desk.title("y<Enter>l<Enter>ll"), "You are out, with 260 points");
    assert_shows(&desk.title("y1e"), "#@X ");
}

#[test]
fn your_screens_points_to_a_new_screen_that_was_never_saved() {
    let desk = Desk::with(&[WALK]);
    desk.title("e@BB");
    assert_shows(&desk.title("y"), "N goes on with your unsaved screen");
    desk.title("yn<F2><Esc>n@**");
    assert_shows(&desk.title("y"), "N unsaved screen");
}

#[test]
fn a_copy_with_a_later_number_does_not_strand_the_draft() {
    let desk = Desk::with(&[WALK]);
    desk.title("e@X<F8>screen.9<Enter>BB");
    assert_shows(&desk.title("e"), "#@XBB ");
    assert_shows(&desk.title("e<F2><Esc>e"), "screen.1 ");
}

#[test]
fn a_title_that_is_too_long_for_a_list_is_seen_to_be_cut() {
    let desk = Desk::with(&[WALK]);
    desk.edit("<F3>Boulders fall when you dig underneath them<Enter><F2>");
    assert_shows(&desk.title("s"), "1 Boulders fall when you dig... ");
    assert_shows(&desk.title("h"), "1 Boulders fall when you dig... ");
}

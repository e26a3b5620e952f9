//! What is kept from one run to the next.

use std::fs;

use proptest::collection::vec;
use proptest::sample::select;
use proptest::test_runner::Config;
use proptest::{prop_assert_eq, proptest};
use retropc::capture::Runner;
use retropc::cli::program_for;
use retropc::pc::{Input, Key, Machine, Setup};
use retropc::programs::wanderer::files::progress::{FORMAT, Progress};

use crate::support::Sandbox;
use crate::{Desk, EVERYTHING, WALK, WIN, assert_shows, board};

fn keys() -> impl proptest::strategy::Strategy<Value = String> {
    let key = select(&["h", "j", "k", "l", "l", " ", "u", "r", "0", "<Home>", "<End>"][..]);
    proptest::strategy::Strategy::prop_map(vec(key, 0..25), |keys| keys.concat())
}

proptest! {
    #![proptest_config(Config::with_cases(24))]

    #[test]
    fn closing_the_window_and_coming_back_changes_nothing(before in keys(), after in keys()) {
        let (closed, open) = (Desk::with(&[EVERYTHING]), Desk::with(&[EVERYTHING]));
        closed.title(&format!("<Enter>{before}"));
        let resumed = closed.title(&format!("<Enter>{after}"));
        let unbroken = open.title(&format!("<Enter>{before}{after}"));
        prop_assert_eq!(board(&resumed), board(&unbroken));
    }

    #[test]
    fn loading_and_saving_progress_changes_nothing(first in keys(), second in keys()) {
        let desk = Desk::with(&[WALK, EVERYTHING]);
        desk.title(&format!("<Enter>{WIN}<Home>{first}s2<Enter>{second}"));
        let file = desk.saved_file("progress");
        let text = fs::read_to_string(&file).unwrap();
        prop_assert_eq!(FORMAT.encode(&FORMAT.decode::<Progress>(text.as_bytes()).unwrap()), text.as_bytes());
    }
}

#[test]
fn progress_is_saved_with_the_window_still_open() {
    let desk = Desk::with(&[WALK]);
    let (file, data) = (desk.0.path("set/screen.1"), desk.0.path("data"));
    let program = program_for(["wanderer".into(), "play".into(), file, "--data".into(), data]);
    let mut machine = Machine::start(Setup::default(), program.unwrap().into_fn());
    machine.send(Input::Key(Key::Right));
    assert!(!desk.saved_file("progress").exists());
    machine.advance_to(std::time::Duration::from_secs(1));
    assert_shows(&fs::read_to_string(desk.saved_file("progress")).unwrap(), r#""played":"R""#);

    let second = desk.run("play", "set/screen.1", "").unwrap_err();
    assert_shows(&second.to_string(), "another copy");
    assert_shows(&desk.edit(""), "Row 2, column 2");
}

#[test]
fn after_a_win_the_next_screen_is_due_and_the_score_is_carried() {
    let desk = Desk::with(&[WALK, EVERYTHING]);
    desk.title(&format!("<Enter>{WIN}"));
    assert_shows(&desk.title(""), "1 of 2 screens won, 260 points");
    let next = desk.title("<Enter>");
    assert_shows(board(&next)[0], "Screen 2     Score 260");
}

#[test]
fn every_different_win_is_kept_with_the_best_of_each() {
    let desk = Desk::with(&[WALK]);
    desk.play(WIN);
    assert_shows(&desk.play(&format!("jk{WIN}")), "A new high score!");
    assert_shows(&desk.play(WIN), "High score 261 ∙ Best 4 moves");
    let list = desk.play("w");
    assert_eq!(list.matches(" points ").count(), 2, "{list}");
    assert_shows(&desk.play("w<Enter>"), "DURRRR");
}

#[test]
fn a_changed_screen_starts_afresh_and_loses_nothing() {
    let desk = Desk::with(&[WALK]);
    desk.play(&format!("{WIN}<Home>ll"));
    desk.0.write("set/screen.1", WALK.replace("*  X", "*! X"));
    assert_shows(&desk.play(""), "This screen has changed");
    assert_shows(&desk.play("j"), "Move 1 ─");
    desk.0.write("set/screen.1", WALK.replace("A short walk", "Renamed"));
    assert_shows(&desk.play(""), "Move 2 ∙ High score 260");
}

#[test]
fn damaged_progress_is_set_aside_and_named() {
    let desk = Desk::with(&[WALK]);
    desk.play("l");
    let file = desk.saved_file("progress");
    let damaged = fs::read_to_string(&file).unwrap().replace("\"R\"", "\"?\"");
    fs::write(&file, &damaged).unwrap();
    assert_shows(&desk.play(""), "saved.json.damaged");
    assert_eq!(fs::read_to_string(file.with_added_extension("damaged")).unwrap(), damaged);
}

#[test]
fn progress_from_a_newer_version_is_refused_and_left_alone() {
    let desk = Desk::with(&[WALK]);
    desk.play("l");
    let (file, newer) = (desk.saved_file("progress"), r#"{"version": 3, "games": []}"#);
    fs::write(&file, newer).unwrap();
    assert_shows(&desk.run("play", "set/screen.1", "l").unwrap_err().to_string(), "newer version");
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn a_failed_save_is_reported_on_screen_and_on_closing() {
    let desk = Desk::with(&[WALK]);
    desk.play("l");
    let file = desk.saved_file("progress");
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert_shows(&desk.play("l<Wait 1s><Esc>y"), "Not saved");
    assert_shows(&desk.run("play", "set/screen.1", "l").unwrap_err().to_string(), "cannot write");
}

#[test]
fn the_campaign_keeps_its_own_progress_and_is_not_copied() {
    let desk = Desk::with(&[WALK]);
    desk.title(&format!("<Enter>{WIN}"));
    let program = program_for(["wanderer".into(), "--data".into(), desk.0.path("data")]).unwrap();
    let title = Runner::new().run(program.into_fn(), &"".parse().unwrap()).unwrap().card.text();
    assert_shows(&title, "The campaign");
    assert_shows(&title, "won, 0 points");
    assert!(!desk.0.path("data/screen.1").exists());
}

#[test]
fn the_view_is_wide_at_first_and_remembered_but_a_lone_file_opens_zoomed() {
    let desk = Desk::with(&[WALK]);
    assert_shows(&desk.title("<Enter>"), "◄►");
    desk.title("<Enter>v");
    assert_shows(&desk.title("<Enter>"), "<|>");
    desk.title("<Enter>v");
    assert_eq!(desk.title("<Enter>"), Desk::with(&[WALK]).title("<Enter>#"));
    assert_shows(&desk.play("#v"), "◄►");
    assert_shows(&desk.play(""), "<|>");
}

#[test]
fn the_first_releases_progress_opens_whole_though_screen_five_is_revised() {
    let sandbox = Sandbox::with(&[("progress/campaign/saved.json", include_str!("0.1.0.json"))]);
    let run = |keys| sandbox.screen("wanderer --data ~", keys);
    assert_shows(&run(""), "1 of 22 screens won, 380 points");
    assert_shows(&run(""), "move 2 of screen 5");
    let resumed = run("<Enter>");
    for text in ["has been revised", "Move 2", "Best 139 moves", "Sound OFF", "|###== "] {
        assert_shows(&resumed, text);
    }
    assert_shows(&run("<Enter>w<Enter>"), "|###=>*");
    assert_shows(&run("<Enter>w<Enter><End>"), "Finished ∙ Move 139 of 139");
    assert_shows(&run("<Enter><Home>j<Esc>"), "1 of 22 screens won, 380 points");
    assert_shows(&sandbox.text("progress/campaign/saved.json"), r#""played":"UD""#);
}

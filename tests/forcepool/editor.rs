//! The editor and the checker, as a user meets them.

use std::fs;

use retropc::cli::program_for;
use retropc::pc::{Input, Machine, Setup};

use crate::SAMPLE;
use crate::support::{Sandbox, assert_shows};

const FILE: &str = "BRITAIN.42";

/// A force-pool file, and a data folder beside it.
pub struct Desk(Sandbox);

impl Desk {
    pub fn with(text: &str) -> Self {
        Self(Sandbox::with(&[(FILE, text)]))
    }

    pub fn text(&self) -> String {
        self.0.text(FILE)
    }

    pub fn screen_after(&self, keys: &str) -> String {
        self.0.screen("forcepool ~/BRITAIN.42 --data ~/data", keys)
    }
}

#[track_caller]
fn assert_edit(keys: &str, changes: &[(&str, &str)]) {
    let desk = Desk::with(SAMPLE);
    desk.screen_after(&format!("{keys}<F2>"));
    let expected = changes.iter().fold(SAMPLE.to_owned(), |text, (old, new)| {
        text.replacen(&old.replace('\n', "\r\n"), &new.replace('\n', "\r\n"), 1)
    });
    assert_eq!(desk.text(), expected);
}

#[test]
fn saving_with_no_edit_or_after_undo_gives_the_same_bytes() {
    assert_edit("", &[]);
    assert_edit("<Down>+<Del>l<Enter><Ctrl-Z><Ctrl-Z><Ctrl-Z>", &[]);
}

#[test]
fn counts_and_units_change_in_place() {
    assert_edit("<Down>++-", &[("\n1 3\n", "\n1 4\n")]);
    assert_edit("<Down><Enter>x<Enter>12<Enter>u<Down><Enter>", &[("\n1 3\n", "\n2 12\n")]);
}

#[test]
fn adding_a_unit_raises_the_header_count_and_the_totals() {
    let changes = [("14 3 28 81", "14 4 28 83"), ("11 1\n#", "11 1\n16 2\n#")];
    assert_edit("<End>a<End><Enter>2<Enter>", &changes);
}

#[test]
fn a_total_that_differed_from_the_counters_is_left_alone() {
    assert_edit("<End>f<Enter>50<Enter>+", &[("28 81", "28 50"), ("11 1\n#", "11 2\n#")]);
}

#[test]
fn sets_are_added_moved_and_deleted_with_their_headers() {
    assert_edit("l<Enter>", &[("\n2\n", "\n3\n2 0 20 72\n")]);
    let deleted = [("\n2\n", "\n1\n"), ("14 3 28 81\n", ""), ("2 1\n9 1\n11 1\n", "")];
    assert_edit("<End><Up><Up><Up><Del>", &deleted);
    let (spring, fall) = ("# Spring 1941\n5 2\n10 1\n", "# Fall 1942\n2 1\n9 1\n11 1\n");
    let headers = ("8 2 25 72\n14 3 28 81", "0 3 23 81\n8 2 28 81");
    assert_edit("<End>t<Home><Enter>", &[headers, (fall, ""), (spring, &[fall, spring].concat())]);
}

#[test]
fn other_counters_keep_the_same_units_or_are_refused() {
    let desk = Desk::with("2 2\n1 0 9\n0 0 9\n0\n11 1");
    desk.screen_after("nfrance<Enter>cf<Enter><F2>");
    assert_eq!(desk.text(), "1 1\n1 0 9\n0 0 9\n0\n8 1");
    assert!(desk.screen_after("c<End><Enter>").contains("have no 9 Naval"));
}

#[test]
fn unsaved_edits_survive_a_closed_window_until_discarded() {
    let desk = Desk::with(SAMPLE);
    desk.screen_after("nItaly<Enter>a");
    assert_eq!(desk.text(), SAMPLE);
    assert!(desk.screen_after("").starts_with(" Italy · British counters · 1942 scenario"));
    desk.screen_after("<Esc>d<Enter>y");
    assert!(desk.screen_after("").starts_with(" Britain"));
}

#[test]
fn changes_by_another_program_are_not_overwritten_unasked() {
    let (desk, theirs) = (Desk::with(SAMPLE), format!("# Theirs\n{SAMPLE}"));
    desk.screen_after("<Down>+");
    desk.0.write(FILE, &theirs);
    assert!(desk.screen_after("<F2>").contains("has changed since"));
    assert_eq!(desk.text(), theirs);
    desk.screen_after("<F2>y");
    assert_eq!(desk.0.text("BRITAIN.42.kept"), theirs);
}

#[test]
fn a_failed_save_is_reported_and_the_edits_stay() {
    let desk = Desk::with(SAMPLE);
    let mut permissions = fs::metadata(desk.0.path(FILE)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.0.path(FILE), permissions).unwrap();
    assert!(desk.screen_after("<Down>+<Esc><Enter>").contains("Not saved"));
    assert!(desk.screen_after("").contains("(unsaved)"));
    assert!(desk.screen_after("<Esc><Enter><Enter>n").contains("Type a name"));
}

#[test]
fn check_lists_each_fault_and_fails_only_on_errors() {
    let check = |text| Desk::with(text).0.retropc("forcepool check BRITAIN.42");
    assert_eq!(check(SAMPLE).unwrap(), "BRITAIN.42: no errors\n");
    let (status, report) = check("2 2\n2 0 0\n0 0 0\n0\n17 1\n1 x\n").unwrap_err();
    assert_eq!((status, report.matches(": error: ").count()), (1, 2));
    assert_shows(&report, "BRITAIN.42, line 6: error: the count");
}

#[test]
fn redo_brings_back_what_was_undone_until_the_next_edit() {
    let raised = [("\n1 3\n", "\n1 5\n")];
    assert_edit("<Down>++<Ctrl-Z><Ctrl-Z><Ctrl-Y><Ctrl-Y><Ctrl-Y>", &raised);
    assert_edit("<Down>-<Ctrl-Z>++<Ctrl-Y>", &raised);
}

#[test]
fn edits_that_cannot_be_kept_for_next_time_stay_in_the_editor() {
    let desk = Desk::with(SAMPLE);
    let mut machine = Machine::start(
        Setup::default(),
        desk.0.program("forcepool ~/BRITAIN.42 --data ~/data").unwrap().into_fn(),
    );
    fs::remove_dir_all(desk.0.path("data")).unwrap();
    desk.0.write("data", "");
    for key in "<Down> + <Esc> k <Enter> <Space> <Esc> s <Enter>".split(' ') {
        machine.send(Input::Key(key.parse().unwrap()));
    }
    assert_eq!(desk.text(), SAMPLE.replacen("\n1 3\r", "\n1 4\r", 1));
}

#[test]
fn a_draft_follows_its_file_to_another_folder_even_after_a_save() {
    let sandbox = Sandbox::with(&[("old/A.39", SAMPLE)]);
    sandbox.screen("forcepool ~/old/A.39 --data ~/data", "<Down>+<F2>+");
    fs::rename(sandbox.path("old"), sandbox.path("new")).unwrap();
    sandbox.screen("forcepool ~/new/A.39 --data ~/data", "<F2>");
    assert_shows(&sandbox.text("new/A.39"), "\n1 5\r");
}

#[test]
fn a_file_before_check_is_wrong_usage() {
    let refusal = program_for(["forcepool", "A.39", "check", "B.39"]).err().unwrap();
    assert!(refusal.is::<clap::Error>(), "{refusal}");
}

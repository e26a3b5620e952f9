//! Opening files and folders from the launcher.

pub mod support;

use retropc::pc::{Machine, Setup};
use support::{Sandbox, assert_shows};

const LAUNCHER: &str = "--data ~";

/// A folder with one of each thing that opens.
fn belongings() -> Sandbox {
    let sandbox = Sandbox::with(&[
        ("things/art.ans", "\x1b[31mA red dragon"),
        ("things/beasts.csv", "Name,AC,HD\nZorn,5,3"),
        ("things/photo.png", "PNG?"),
        ("things/empty/.keep", ""),
    ]);
    for (from, to) in [("frp", "old disk"), ("trellis/dead-letter", "quest")] {
        for (name, bytes) in Sandbox::copy_of(format!("data/{from}")).files() {
            sandbox.write(&format!("things/{to}/{name}"), bytes);
        }
    }
    sandbox.write("things/levels/SCREEN.7", include_bytes!("../data/wanderer/screen.1"));
    sandbox.write("things/UK.42", include_bytes!("../data/forcepool/SAMPLE.39"));
    sandbox
}

/// The screen after going into that folder and typing `keys`.
fn among_things(sandbox: &Sandbox, keys: &str) -> String {
    sandbox.screen(LAUNCHER, &format!("othings<Right>{keys}"))
}

#[test]
fn a_folder_says_what_is_in_it() {
    let screen = among_things(&belongings(), "");
    let rows = screen.lines().skip(3).take(9).map(|row| row.trim_matches('║').split_whitespace());
    assert_eq!(
        Vec::from_iter(rows.map(|words| Vec::from_iter(words).join(" "))).join("|"),
        ".. Up|empty/|levels/ Wanderer screens|old disk/ FRP campaign|quest/ Trellis game|\
         art.ans Art or text|beasts.csv Monster list|photo.png|UK.42 Force pool"
    );
}

#[test]
fn each_opens_as_its_command_would() {
    for (keys, command_line) in [
        ("old<Enter>", "frp --data '~/things/old disk'"),
        ("old<Right>parm<Enter>", "frp --data '~/things/old disk'"),
        ("lev<Enter>", "wanderer --screens ~/things/levels"),
        ("lev<Right><Enter>", "wanderer play ~/things/levels/SCREEN.7"),
        ("que<Enter>", "trellis ~/things/quest"),
        ("que<Right>rooms<Enter>", "trellis ~/things/quest"),
        ("uk<Enter>", "forcepool ~/things/UK.42"),
        ("<F3>\"UK.42\"<Enter>", "forcepool ~/things/UK.42"),
        ("art<Enter>", "show ~/things/art.ans --keys <Up>"),
    ] {
        let sandbox = belongings();
        assert_eq!(among_things(&sandbox, keys), sandbox.screen(command_line, ""), "{keys}");
    }
}

#[test]
fn what_cannot_open_is_explained_and_is_not_remembered() {
    let sandbox = belongings();
    let unseen = sandbox.run(LAUNCHER, "othings<Right>photo<Enter>").unwrap_err();
    assert_shows(&unseen.to_string(), "photo.png: it is a PNG picture");
    assert_shows(&among_things(&sandbox, "<F3>nowhere<Enter>"), "There is no nowhere");
    assert_shows(&among_things(&sandbox, "<Left><Left>"), "cannot leave the data folder");
    assert_shows(&among_things(&sandbox, "<F3>../..<Enter>"), "There is no");
    assert!(!sandbox.path("launcher").exists());
    sandbox.write("things/bad.39", "x");
    assert!(!among_things(&sandbox, "bad<Enter><Space>").contains("bad.39"));
}

#[test]
fn monsters_are_imported_only_after_the_report_and_into_the_chosen_campaign() {
    let sandbox = belongings();
    let count = |data| {
        let report =
            sandbox.retropc(&format!("frp import things/beasts.csv --dry-run --data '{data}'"));
        report.unwrap().contains("1 already there")
    };
    assert_shows(&among_things(&sandbox, "beasts<Enter>"), "1 added");
    sandbox.screen(LAUNCHER, "o<Enter><Esc><Esc>");
    assert!(!count("frp"));
    assert_shows(&sandbox.screen(LAUNCHER, "o<Enter><Esc><Enter>"), "1 added");
    assert!(count("frp") && !count("things/old disk"));
    sandbox.screen(LAUNCHER, "oold<Enter>");
    sandbox.screen(LAUNCHER, "obeasts<Enter>old<Enter><Esc><Enter>");
    assert!(count("things/old disk"));
}

#[test]
fn a_new_pool_or_campaign_opens_and_replaces_nothing() {
    let sandbox = belongings();
    assert_shows(&among_things(&sandbox, "<F2>f<Enter>france<Enter>"), "france.39");
    assert_shows(&sandbox.retropc("forcepool check things/france.39").unwrap(), "no errors");
    sandbox.screen(LAUNCHER, "o<F2><Enter>new<Enter>");
    assert!(sandbox.path("things/new/PARM.FRP").exists());
    let before = sandbox.files();
    assert_shows(&sandbox.screen(LAUNCHER, "o<F2>f<Enter>uk.42<Enter>"), "there already");
    assert_shows(&sandbox.screen(LAUNCHER, "o<F2>f<Enter>../x<Enter>"), "have a folder in it");
    assert!(sandbox.files() == before);
}

#[test]
fn recent_things_open_by_their_numbers_while_they_exist() {
    let sandbox = belongings();
    among_things(&sandbox, "art<Enter><Esc>ouk<Enter>");
    assert_shows(&sandbox.screen(LAUNCHER, "<End>"), "2 art.ans");
    assert_shows(&sandbox.screen(LAUNCHER, "<End>2"), "A red dragon");
    std::fs::remove_file(sandbox.path("things/art.ans")).unwrap();
    assert_shows(&sandbox.screen(LAUNCHER, "<End>"), "1 UK.42");
}

#[test]
fn a_dropped_file_opens() {
    let sandbox = belongings();
    for (name, shown) in [("art.ans", "A red dragon"), ("empty", "campaign,")] {
        let program = sandbox.program(LAUNCHER).unwrap();
        let mut machine = Machine::start(Setup::default(), program.into_fn());
        machine.drop_file(sandbox.path("things").join(name));
        assert_shows(&machine.card().text().replace('\n', ""), shown);
    }
}

//! The command line as a whole: exit statuses, output files, and a first run with nothing set up.

pub mod support;

use support::{Sandbox, assert_shows};

#[test]
fn the_launcher_starts_every_program_and_leaves_the_home_folder_empty() {
    let home = Sandbox::default();
    for (key, program) in
        [('f', "frp"), ('i', "innkeeper"), ('w', "wanderer"), ('t', "trellis"), ('p', "forcepool")]
    {
        let direct = home.retropc(&format!("{program} --out -")).unwrap();
        assert_eq!(home.retropc(&format!("--keys {key} --out -")).unwrap(), direct);
    }
    assert_eq!(home.retropc("--keys f<Space>q --out -"), home.retropc("--out -"));
    assert_eq!(home.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn a_refused_command_has_its_status_and_changes_nothing() {
    let home = Sandbox::with(&[
        ("keys.txt", "\n<Foo>"),
        ("list.csv", "Name,AC,HD\nZed,5,3"),
        ("game/Script.txt", "START"),
        ("screen.txt", "@"),
        ("campaign/PARM.FRP", "1"),
        ("campaign/Log.txt", "Last night"),
        (".local/share/retropc/wanderer/saved.json", "{}"),
    ]);
    let before = home.files();
    for (arguments, status, message) in [
        ("--script keys.txt --out -", 1, "keys.txt, line 2: <Foo> is not a key"),
        ("frp --data new --out nowhere/a.png", 1, "there is no such folder"),
        ("frp --data new --keys <Foo> --out -", 2, "<Foo> is not a key"),
        ("--out a.jpg", 2, "must end in .png"),
        ("--script keys.txt --out keys.txt", 2, "keys.txt"),
        ("frp import list.csv --data new --out a.png", 2, "shows no screen"),
        ("frp --data new --out new/log.txt", 2, "would replace"),
        ("--data new --out new/frp/EVENING.JSON", 2, "would replace"),
        ("--out campaign/Log.txt", 2, "would replace"),
        #[cfg(unix)]
        ("frp --out .local/share/retropc/wanderer/saved.json", 2, "would replace"),
        ("trellis game --out game/../game/Script.txt", 2, "would replace"),
        ("wanderer edit screen.txt --out screen.txt", 2, "would replace"),
        ("innkeeper --rolls keys.txt --out keys.txt", 2, "would replace"),
    ] {
        let (code, printed) = home.retropc(arguments).unwrap_err();
        assert!(code == status && printed.contains(message), "{arguments}: {code} {printed}");
        assert!(home.files() == before, "{arguments}");
    }
}

#[test]
fn commands_that_only_read_make_no_folder() {
    let home = Sandbox::with(&[("list.csv", "Name,AC,HD\nZed,5,3")]);
    assert_shows(&home.retropc("completions fish").unwrap(), "complete -c retropc");
    assert_shows(&home.retropc("trellis check dead-letter").unwrap(), "no errors");
    home.retropc("frp import list.csv --dry-run").unwrap();
    assert_eq!(home.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn the_seed_decides_the_rolls() {
    let rolled = |seed| {
        Sandbox::default()
            .retropc(&format!("innkeeper --seed {seed} --keys <Space>y<Enter> --out -"))
    };
    assert_eq!(rolled(1), rolled(1));
    assert_ne!(rolled(1), rolled(2));
}

#[test]
#[cfg(windows)]
fn a_pattern_is_expanded_as_a_shell_would() {
    let home = Sandbox::with(&[("a.ans", "one"), ("b.ans", "two")]);
    home.retropc("show *.ans --out {name}.txt").unwrap();
    assert_shows(&home.text("b.txt"), "two");
}

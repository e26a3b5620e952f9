//! The command line as a whole: exit statuses, output files, and a first run with nothing set up.

use std::fs;
use std::path::Path;
use std::process::Command;

/// Runs in `home`, and returns the exit status and all that was printed.
fn retropc(home: &Path, arguments: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retropc"));
    command.args(arguments.split_whitespace()).current_dir(home).env_clear().env("HOME", home);
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn the_launcher_starts_every_program_and_leaves_the_home_folder_empty() {
    let home = tempfile::tempdir().unwrap();
    for (key, program) in
        [('f', "frp"), ('i', "innkeeper"), ('w', "wanderer"), ('t', "trellis"), ('p', "forcepool")]
    {
        let direct = retropc(home.path(), &format!("{program} --out -"));
        assert_eq!(direct.0, Some(0), "{}", direct.1);
        assert_eq!(retropc(home.path(), &format!("--keys {key} --out -")), direct);
    }
    assert_eq!(retropc(home.path(), "--keys f<Space>q --out -"), retropc(home.path(), "--out -"));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn failures_exit_with_1_and_wrong_usage_with_2() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("keys.txt"), "\n<Foo>").unwrap();
    for (arguments, status, message) in [
        ("--script keys.txt --out -", 1, "keys.txt, line 2: <Foo> is not a key"),
        ("--out nowhere/a.png", 1, "there is no such folder"),
        ("--keys <Foo> --out -", 2, "<Foo> is not a key"),
        ("--out a.jpg", 2, "must end in .png"),
        ("--script keys.txt --out keys.txt", 2, "keys.txt"),
        ("completions bash --out a.png", 2, "shows no screen"),
        ("completions fish", 0, "complete -c retropc"),
    ] {
        let (code, printed) = retropc(home.path(), arguments);
        assert!(
            code == Some(status) && printed.contains(message),
            "{arguments}: {code:?} {printed}"
        );
    }
}

#[test]
fn the_seed_decides_the_rolls() {
    let home = tempfile::tempdir().unwrap();
    let rolled = |seed| {
        retropc(home.path(), &format!("innkeeper --seed {seed} --keys <Space>y<Enter> --out -"))
    };
    assert_eq!(rolled(1), rolled(1));
    assert_ne!(rolled(1), rolled(2));
}

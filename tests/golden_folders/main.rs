//! Folders of goldens.

#[path = "../support/mod.rs"]
pub mod support;

use std::process::Command;
use std::{env, fs, panic};

use retropc::capture::{assert_no_unused_goldens, assert_screen, assert_screens};
use retropc::pc::{Pc, Program, Result};
use support::Sandbox;

const GOLDENS: &str = "tests/golden_folders/goldens";
const GOLDEN: &str = "tests/golden_folders/goldens/hello.png";

async fn echo(pc: Pc) -> Result<()> {
    loop {
        pc.print(&pc.key().await?.to_string());
    }
}

#[test]
fn one_call_runs_and_compares() {
    assert_screen(echo, "Hello", GOLDEN);
}

#[test]
fn a_golden_that_another_test_asks_for_is_used() {
    assert_no_unused_goldens(GOLDENS);
}

#[test]
fn a_golden_that_no_test_asks_for_is_named() {
    let folder = Sandbox::default();
    // Spelled in two parts, as a whole name here would count as a use.
    let unasked = ["str", "ay.png"].concat();
    for name in [&unasked, "other.diff.png"] {
        fs::copy(GOLDEN, folder.path(name)).unwrap();
    }
    let failure = panic::catch_unwind(|| assert_no_unused_goldens(folder.path(""))).unwrap_err();
    let report = failure.downcast_ref::<String>().unwrap();
    assert!(report.contains(&(unasked + " is unused")) && !report.contains("other"), "{report}");
}

/// The variables are the whole process's, so this test starts itself again with each of them.
#[test]
fn a_folder_reports_every_failure_and_obeys_the_variables() {
    if let Some(folder) = env::var_os("FOLDER_UNDER_TEST") {
        return assert_screens(folder, |_| Ok(Program::new(echo)));
    }
    let folder = Sandbox::default();
    fs::create_dir(folder.path("deep")).unwrap();
    for name in ["right", "deep/wrong", "unused"] {
        fs::copy(GOLDEN, folder.path(name).with_extension("png")).unwrap();
    }
    for (name, keys) in
        [("right", "Hello"), ("deep/wrong", "Hullo"), ("missing", ""), ("typo", "<Entre>")]
    {
        fs::write(folder.path(&format!("{name}.keys")), keys).unwrap();
    }
    let run = |only: &str, accept: &str| {
        let mut test = Command::new(env::current_exe().unwrap());
        test.arg("a_folder_reports_every_failure").env("FOLDER_UNDER_TEST", folder.path(""));
        let output = test.env("RETROPC_ONLY", only).env("RETROPC_ACCEPT", accept).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let report = run("", "0");
    for failure in [
        "wrong.png: 1 cell differs",
        "missing.png: there is no such golden",
        "typo.keys, line 1: <Entre> is not a key",
        "unused.png is unused",
        "Scripts run: 4. Failures: 4.",
    ] {
        assert!(report.contains(failure), "{report}");
    }
    assert!(folder.text("failures.diff.html").contains("&lt;Entre&gt; is not a key"));
    assert!(run("deep", "").contains("Scripts run: 1. Failures: 1."));
    assert!(run("nothing", "").contains("no .keys file matches"));
    assert!(run("", "1").contains("Scripts run: 4. Failures: 2."));
    assert!(folder.path("missing.png").exists());
}

//! What only a start from the desktop shows.

use std::process::Stdio;

use retropc::capture::Runner;
use retropc::pc::Pc;

use crate::app::{ALL_ROWS, SIZE, headless};
use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb"]
fn a_key_skips_the_power_on_test_and_is_still_played() {
    let desktop = Desktop::with_whole_pixels();
    let app = desktop.open(desktop.retropc("--renderer software"));
    app.press("Down");
    app.expect(&headless("", "<Down>"), ALL_ROWS);
    app.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn an_error_that_nobody_would_read_gets_a_window() {
    let desktop = Desktop::with_whole_pixels();
    let read = desktop.retropc("show missing.ans").output().unwrap();
    let message = String::from_utf8(read.stderr).unwrap().replace("retropc: ", "");
    let mut unread = desktop.retropc("show missing.ans");
    unread.stderr(Stdio::null());
    let app = desktop.open(unread);
    let alert = async |pc: Pc| retropc::cli::alert(pc, message.trim()).await;
    app.expect(&Runner::new().run(alert, &Default::default()).unwrap(), ALL_ROWS);
    app.press("space");
    eventually("the window to go", || app.pixels().is_none().then_some(()));
}

/// `.ci/windows` builds the program, and says where it and Wine's files are.
#[test]
#[ignore = "needs Wine"]
fn the_windows_program_draws_takes_keys_and_saves_under_wine() {
    let desktop = Desktop::start();
    let setting = |name| std::env::var(name).expect("run this through .ci/windows");
    let start = || {
        let mut wine = desktop.command("wine");
        wine.envs(["WINEPREFIX", "WINEDLLOVERRIDES", "WINEDEBUG"].map(|it| (it, setting(it))));
        wine.arg(setting("RETROPC_EXE")).args(["--data", "data"]);
        desktop.open(wine)
    };
    let settings = std::path::Path::new(&setting("WINEPREFIX"))
        .join("drive_c/users/root/AppData/Roaming/retropc");
    std::fs::create_dir_all(&settings).unwrap();
    std::fs::write(settings.join("settings.toml"), "scaling = 'whole'").unwrap();
    // With no window manager, Wine does not notice a change of size.
    let size = format!(r#"{{"version":1,"contents":{{"size":[{},{}]}}}}"#, SIZE.0, SIZE.1);
    std::fs::write(settings.join("window.json"), size).unwrap();
    let app = start();
    app.expect(&headless("", ""), ALL_ROWS);
    app.press("p Down plus");
    app.expect(&headless("", "p<Down>+"), ALL_ROWS);
    app.close();
    let data = desktop.home.path("data");
    let resumed = headless(&format!("forcepool --data {}/forcepool", data.display()), "");
    crate::support::assert_shows(&resumed.card.text(), "unsaved");
}

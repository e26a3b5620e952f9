//! The keyboard, the mouse, the clipboard, the settings panel and recording.

use std::fs;
use std::process::Stdio;

use crate::app::{ALL_ROWS, headless};
use crate::desktop::{Desktop, Process, eventually};

/// The recording without its header and pauses.
fn recorded_keys(desktop: &Desktop) -> String {
    let script = retropc::capture::Script::read(desktop.home.path("run.keys")).unwrap();
    let inputs =
        script.steps.iter().filter(|step| matches!(step, retropc::capture::Step::Input(_)));
    inputs.map(ToString::to_string).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn layout_chords_paste_clicks_and_repeats_reach_the_program() {
    let desktop = Desktop::with_whole_pixels();
    assert!(desktop.command("setxkbmap").arg("de").status().unwrap().success());
    fs::write(desktop.home.path("pasted"), "“é”").unwrap();
    let _owner = Process::start(
        desktop
            .command("xclip")
            .args(["-quiet", "-selection", "clipboard", "pasted"])
            .stderr(Stdio::null()),
    );
    let app = desktop.open(desktop.retropc("--renderer software --record run.keys"));
    app.expect(&headless("", ""), ALL_ROWS);
    app.press("udiaeresis less at dead_circumflex a alt+1 alt+F3 ctrl+z shift+Tab ctrl+End ctrl+v");
    app.press("super+a");
    app.xdotool("mousemove --window %w 100 200 click 1 keydown x sleep 1.2 keyup x");
    app.close();
    let expected = "ü<lt>@â<Alt-F1><Alt-F3><Ctrl-Z><Shift-Tab><Ctrl-End>\"é\"<Click 1,2>xxx";
    let keys = recorded_keys(&desktop);
    assert!(keys.starts_with(expected), "{keys}");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_settings_panel_copies_saves_and_remembers() {
    let desktop = Desktop::with_whole_pixels();
    fs::create_dir(desktop.home.path("Bilder")).unwrap();
    let folders = desktop.home.path(".config/user-dirs.dirs");
    fs::write(folders, "XDG_PICTURES_DIR=\"$HOME/Bilder\"\n").unwrap();
    let app = desktop.open(desktop.retropc("--renderer software"));
    app.expect(&headless("", ""), ALL_ROWS);
    app.press("F12 Left Down Right End Return Up Return F12");
    let expected = headless("", "<Display hercules amber>");
    app.expect(&expected, ALL_ROWS);
    let clipboard =
        desktop.command("xclip").args(["-out", "-selection", "clipboard"]).output().unwrap();
    assert_eq!(String::from_utf8(clipboard.stdout).unwrap(), expected.card.text());
    assert_eq!(
        image::image_dimensions(desktop.home.path("Bilder/retropc-001.png")).unwrap(),
        (1440, 1050)
    );
    app.close();
    desktop.open(desktop.retropc("--renderer software")).expect(&expected, ALL_ROWS);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_recording_replays_to_the_windows_pixels() {
    let desktop = Desktop::with_whole_pixels();
    let app =
        desktop.open(desktop.retropc("--renderer software --record run.keys --keys f<Space>"));
    app.press("r p sleep 0.2 key 2 p");
    let recording = eventually("the recording", || {
        (recorded_keys(&desktop) == "f<Space>rp2p")
            .then(|| fs::read_to_string(desktop.home.path("run.keys")).unwrap())
    });
    app.expect(&headless("", &recording), 1);
    app.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_keeps_a_game_of_wanderer() {
    let desktop = Desktop::with_whole_pixels();
    let moved = headless("wanderer", "<Enter><Right><Right>");
    let app = desktop.open(desktop.retropc("wanderer --renderer software"));
    app.press("Return Right Right");
    app.expect(&moved, ALL_ROWS);
    app.close();
    let output = desktop
        .retropc("wanderer --data .local/share/retropc/wanderer --keys <Enter> --out -")
        .output()
        .unwrap();
    let board = |text: &str| text.lines().take(20).map(String::from).collect::<Vec<_>>();
    assert_eq!(board(&String::from_utf8_lossy(&output.stdout)), board(&moved.card.text()));
}

//! Each way in which a window can end keeps what closing it keeps, in every program.

use std::process::Command;

use crate::desktop::{Desktop, Process, eventually};
use crate::support::Sandbox;

/// A program, keys that leave work unsaved, keys that bring it back, and what then shows.
const WORK: [(&str, &str, &str, &str); 8] = [
    ("frp", " gc71<Enter>", " g", "CRIT. PROBLTY 71"),
    ("frp", " <F6>npunfinished", " <F6>np", "unfinished"),
    ("innkeeper", " y<Enter>Bors<Enter>", " n<Enter>y<Enter>", "BORS"),
    (
        "innkeeper",
        " y<Enter>Al<Enter>n<Enter>n<Enter>n<Enter>n<Enter>0<Enter>m<Enter> <Enter>99",
        " <Enter>",
        "Counting Room",
    ),
    ("wanderer", "<Enter><Right>", "<Enter>", "Move 1"),
    ("wanderer edit ~/screen.1", "BBB", "", "#BBB"),
    ("trellis", " n<Enter>", "", "back where you left off"),
    ("forcepool", "<Down>+a", "", "unsaved"),
];

/// Ends each program as soon as its window is up, well before its autosave is due.
fn assert_work_outlives(end: impl Fn(Desktop, &Process) -> Option<Desktop>) {
    for (program, keys, return_keys, shown) in WORK {
        let (desktop, sandbox) = (Desktop::start(), Sandbox::default());
        let command_line = format!("{program} --data ~/data --renderer software");
        let mut command = sandbox.command(&[], &command_line);
        command
            .args(["--keys", keys])
            .env_remove("WAYLAND_DISPLAY")
            .env("DISPLAY", &desktop.display);
        let mut process = Process::start(&mut command);
        let window = desktop.window();
        let is_drawn = |pixels: &Vec<u32>| pixels.iter().any(|&pixel| pixel != pixels[0]);
        eventually("a frame", || desktop.pixels(window, (0, 0), (700, 500)).filter(is_drawn));
        let _desktop = end(desktop, &process);
        eventually("the exit", || process.0.try_wait().unwrap());
        let screen = sandbox.screen(&command_line, return_keys);
        assert!(screen.contains(shown), "{program}: no {shown:?} in\n{screen}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_loses_nothing() {
    for signal in ["TERM", "INT", "HUP"] {
        assert_work_outlives(|desktop, process| {
            let kill = format!("kill -{signal} {}", process.0.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            Some(desktop)
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lost_display_loses_nothing() {
    assert_work_outlives(|_, _| None);
}

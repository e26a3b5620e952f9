//! The window under a headless Weston.

use std::fs;
use std::process::Stdio;

use crate::desktop::{Process, RETROPC, command_at, eventually};
use crate::support::Sandbox;

/// The launcher's blue, and the amber phosphor's normal level.
const BLUE: [u8; 3] = [0x00, 0x00, 0xAA];
const AMBER: [u8; 3] = [0xFF, 0xAE, 0x18];

#[test]
#[ignore = "needs Weston"]
fn both_renderers_draw_and_redraw_under_wayland() {
    for renderer in ["software", "gpu"] {
        let home = Sandbox::default();
        let command = |program| {
            let mut command = command_at(&home.path(""), program);
            command.env("WAYLAND_DISPLAY", "test");
            command
        };
        let mut weston = command_at(&home.path(""), "weston");
        weston.args("--backend=headless-backend.so --use-pixman --debug --socket=test".split(' '));

        let _weston = Process::start(weston.stdout(Stdio::null()).stderr(Stdio::null()));
        eventually("Weston", || home.path("test").exists().then_some(()));

        // The script switches back and forth, so that a slow screenshot cannot miss either look.
        let keys =
            "<Wait 1s><Down><Display mda amber><Wait 1s><Down><Display cga color>".repeat(30);
        let _app = Process::start(command(RETROPC).args(["--renderer", renderer, "--keys", &keys]));
        for color in [BLUE, AMBER, BLUE] {
            eventually("the launcher", || {
                command("weston-screenshooter").status().unwrap();
                let files = fs::read_dir(home.path("")).unwrap().map(|file| file.unwrap().path());
                let shot = files
                    .into_iter()
                    .find(|path| path.extension().is_some_and(|extension| extension == "png"))?;
                let picture = image::open(&shot).unwrap().into_rgb8();
                fs::remove_file(shot).unwrap();
                (picture.pixels().filter(|pixel| pixel.0 == color).count() > 10_000).then_some(())
            });
        }
    }
}

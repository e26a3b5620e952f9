//! Keys in, exact colours out, whatever happens to the window.

use std::env::consts::ARCH;
use std::fs;
use std::time::Duration;

use retropc::capture::Capture;
use retropc::video::{Projector, Scaling, Size, Viewport};
use x11rb::protocol::xproto::ConnectionExt;

use crate::app::{ALL_ROWS, SIZE, headless};
use crate::desktop::{Desktop, Process, RETROPC, command_at, eventually};
use crate::support::Sandbox;

const RENDERERS: [&str; 2] = ["software", "gpu"];

/// The window's pixels for `capture` once any snow has melted, as the model gives them.
fn projected(capture: &Capture, scan_lines: bool) -> Vec<u32> {
    let (frame, surface) = (capture.card.frame(32), Size::new(SIZE.0.into(), SIZE.1.into()));
    let viewport = Viewport::new(&frame, surface, Scaling::Fit)
        .with_scan_lines(scan_lines)
        .with_tube(capture.tube);
    let (mut projector, mut pixels) =
        (Projector::new(viewport, capture.monitor), vec![0; surface.area()]);
    projector.update(&frame, Duration::ZERO);
    projector.draw(viewport.surface(), &mut pixels);
    pixels
}

#[test]
#[ignore = "needs Xvfb"]
fn both_renderers_show_exact_colours_on_every_adapter() {
    let desktop = Desktop::with_whole_pixels();
    for renderer in RENDERERS {
        for adapter in ["cga", "mda", "hercules"] {
            let app = desktop
                .open(desktop.retropc(&format!("--renderer {renderer} --adapter {adapter}")));
            app.press("Down Down");
            app.expect(&headless("", &format!("<Display {adapter}><Down><Down>")), ALL_ROWS);
            app.close();
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_renderers_agree_on_blended_dots_and_scan_lines() {
    let desktop = Desktop::start();
    desktop.write_settings("scan_lines = true");
    let expected = projected(&headless("", ""), true);
    // The software scaler has 16 steps of blending, which shows most where a pixel is nearly dark.
    let light =
        |pixel: u32| (pixel << 8).to_be_bytes().map(|channel| (f32::from(channel) / 255.0).powi(2));
    let is_close = |(&one, &other): (&u32, &u32)| {
        light(one).iter().zip(light(other)).all(|(one, other)| (one - other).abs() < 0.05)
    };
    for renderer in RENDERERS {
        let app = desktop.open(desktop.retropc(&format!("--renderer {renderer}")));
        eventually(renderer, || {
            app.pixels().filter(|pixels| pixels.iter().zip(&expected).all(is_close))
        });
        app.close();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_renderers_agree_on_the_tube_as_the_screen_changes() {
    let desktop = Desktop::start();
    for display in ["--tube", "--curved --monitor composite-new --snow", "--curved --adapter mda"] {
        let words = display.replace("--", "").replace("monitor", "").replace("adapter", "");
        let expected = projected(&headless("", &format!("<Display {words}><Down><Down>")), false);
        for (renderer, (tolerance, strays)) in RENDERERS.into_iter().zip([(0, 0), (2, 60)]) {
            let app = desktop.open(desktop.retropc(&format!("--renderer {renderer} {display}")));
            app.press("Down sleep 1 key Down");
            // Rounding moves a few of a curved face's pixels to the next step of a table.
            let is_stray = |(one, other): &(&u32, &u32)| {
                let channels = one.to_be_bytes().into_iter().zip(other.to_be_bytes()).skip(1);
                channels.map(|(one, other)| one.abs_diff(other)).max() > Some(tolerance)
            };
            eventually(&format!("{display} on {renderer}"), || {
                app.pixels().filter(|pixels| {
                    pixels.iter().zip(&expected).filter(is_stray).count() <= strays
                })
            });
            app.close();
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_gpu_driver_the_window_is_drawn_in_software() {
    let desktop = Desktop::with_whole_pixels();
    let without_driver = |arguments| {
        let mut command = desktop.retropc(arguments);
        command.env("VK_ICD_FILENAMES", "/nonexistent");
        command
    };
    desktop.open(without_driver("")).expect(&headless("", ""), ALL_ROWS);
    let refused = without_driver("--renderer gpu").output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("use --renderer software"));
}

#[test]
#[ignore = "needs Xvfb, and Mesa's emulated GPU"]
fn an_emulated_gpu_is_loaded_only_at_the_first_start() {
    const DRIVERS: &str = "/usr/share/vulkan/icd.d";
    let desktop = Desktop::with_whole_pixels();
    let loads = [(); 2].map(|()| {
        let mut command = desktop.retropc("");
        command.env("VK_ICD_FILENAMES", format!("{DRIVERS}/lvp_icd.{ARCH}.json"));
        let app = desktop.open(command);
        app.expect(&headless("", ""), ALL_ROWS);
        let has_loaded = app.has_loaded("libLLVM");
        app.close();
        has_loaded
    });
    assert_eq!(loads, [true, false]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_opens_at_the_size_that_it_was_given() {
    let desktop = Desktop::with_whole_pixels();
    let app = desktop.open(desktop.retropc("--renderer software"));
    app.expect(&headless("", ""), ALL_ROWS);
    app.close();
    let _again = Process::start(&mut desktop.retropc("--renderer software"));
    let size = desktop.connection.get_geometry(desktop.window()).unwrap().reply().unwrap();
    assert_eq!((size.width, size.height), SIZE);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_survives_resizing_hiding_and_a_new_scale_factor_and_adapter() {
    for renderer in RENDERERS {
        let desktop = Desktop::with_whole_pixels();
        let app = desktop.open(desktop.retropc(&format!("--renderer {renderer}")));
        app.expect(&headless("", ""), ALL_ROWS);
        app.resize((1, 1));
        app.press("Down");
        let drag =
            (0..200).map(|step| format!("windowsize %w {} {} sleep 0.003", 300 + step, 900 - step));
        app.xdotool(&Vec::from_iter(drag).join(" "));
        app.xdotool("windowunmap --sync %w sleep 0.3 windowmap --sync %w windowfocus --sync %w");
        let resources =
            ["-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 120"];
        assert!(desktop.command("xprop").args(resources).status().unwrap().success());
        app.press("F12 Right Escape Down sleep 0.5");
        app.resize(SIZE);
        app.expect(&headless("", "<Display mda><Down><Down>"), ALL_ROWS);
        app.close();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn space_s_d_typed_blind_brings_back_a_black_frp() {
    const BLACK: &str = "tests/cases/frp/data/black";
    for renderer in RENDERERS {
        let desktop = Desktop::with_whole_pixels();
        let [_, twin] = ["black", "twin"].map(|name| {
            let data = desktop.home.path(name);
            fs::create_dir(&data).unwrap();
            for file in fs::read_dir(BLACK).unwrap().map(Result::unwrap) {
                fs::copy(file.path(), data.join(file.file_name())).unwrap();
            }
            data
        });
        let recovered = headless(&format!("frp --data {}", twin.display()), "<Space>sd");
        let app = desktop.open(desktop.retropc(&format!("frp --data black --renderer {renderer}")));
        let is_black = |pixels: &Vec<u32>| pixels.iter().all(|&pixel| pixel == 0);
        eventually("the title page", || app.pixels().filter(|pixels| !is_black(pixels)));
        app.press("space");
        eventually("a black menu", || app.pixels().filter(is_black));
        app.press("s d");
        app.expect(&recovered, 1);
        assert!(!is_black(&app.pixels().unwrap()));
    }
}

#[test]
fn with_no_display_the_advice_is_to_use_out() {
    let home = Sandbox::default();
    let output = command_at(&home.path(""), RETROPC).output().unwrap();
    let advice = "retropc: there is no display: start from a desktop, or add --out FILE to run without a window\n";
    assert_eq!(
        (output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()),
        (Some(1), advice)
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_named() {
    let desktop = Desktop::start();
    for (library, package) in
        [("libxkbcommon-x11.so", "libxkbcommon-x11-0"), ("libXcursor.so", "libxcursor1")]
    {
        let broken = Sandbox::default();
        for suffix in ["", ".0", ".1"] {
            fs::write(broken.path(&format!("{library}{suffix}")), "not a library").unwrap();
        }
        let output = desktop.retropc("").env("LD_LIBRARY_PATH", broken.path("")).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && message.contains(package), "{message}");
    }
}

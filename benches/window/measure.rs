//! Start-up, idle cost and key latency with default settings, as the X server sees them.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, InputFocus, KEY_PRESS_EVENT, KEY_RELEASE_EVENT,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use crate::desktop::{Desktop, Process, RETROPC, eventually};

const STARTS: usize = 15;
const PRESSES: usize = 60;
const SETTLING: Duration = Duration::from_secs(2);
const IDLING: Duration = Duration::from_secs(10);
const QUARTER_FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60 / 4);

/// A colour that no monitor has.
const BACKDROP: u32 = 0x12_3456;

/// Key codes of a PC keyboard under X.
const ESC: u8 = 9;
const ENTER: u8 = 36;
const L: u8 = 46;
const BACKSPACE: u8 = 22;
const F5: u8 = 71;
const LEFT: u8 = 113;
const RIGHT: u8 = 114;
const UP: u8 = 111;
const DOWN: u8 = 116;

/// Each program, the keys that get it going, and keys that each change its screen.
const PROGRAMS: [(&str, &str, &[u8]); 6] = [
    ("", "", &[DOWN]),
    ("frp", "<Space>", &[F5, ESC]),
    ("innkeeper", "<Space>", &[L, BACKSPACE]),
    ("wanderer", "<Enter>", &[RIGHT, LEFT]),
    ("trellis", "<Space>", &[L, ENTER]),
    ("forcepool", "", &[DOWN, UP]),
];

/// A screen with a blinking cursor.
const AT_A_PROMPT: [&str; 3] = ["innkeeper", "--keys", "<Space>"];

/// The second has an afterglow.
const EVERY_EFFECT: [&str; 2] =
    ["--monitor composite-new --snow --curved", "--adapter mda --monitor green --curved"];

pub fn run() {
    let desktop = Desktop::start();
    let command = |program: &str, arguments: &[&str]| {
        let mut command = desktop.command(program);
        command
            .args(arguments)
            .env("SDL_AUDIODRIVER", "dummy")
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    };
    let dosbox = || command("dosbox", &[]);
    let retropc = |arguments: &[&str]| command(RETROPC, arguments);
    cover_in_backdrop(&desktop);

    let first = start(&desktop, retropc(&[]), true);
    fs::remove_dir_all(desktop.home.path(".config")).unwrap();
    let (_, first_memory) = idle(retropc(&AT_A_PROMPT));
    println!("the first start, which looks for a GPU: {first:.1?}, {first_memory:.1} MiB");

    let starts = (0..STARTS)
        .map(|_| (start(&desktop, retropc(&[]), true), start(&desktop, dosbox(), false)));
    let (ours, theirs): (Vec<_>, Vec<_>) = starts.unzip();
    let [ours, theirs] = [ours, theirs].map(|times| percentile(times, 50));
    println!(
        "first painted frame {ours:.1?}, DOSBox's window {theirs:.1?}: {:.2} of its time",
        ours.div_duration_f64(theirs)
    );

    let (peer_share, peer_memory) = idle(dosbox());
    let (share, memory) = idle(retropc(&AT_A_PROMPT));
    println!("idle CPU {share:.3}%, DOSBox {peer_share:.2}%: 1/{:.0}", peer_share / share);
    println!("memory {memory:.1} MiB, DOSBox {peer_memory:.1} MiB: 1/{:.1}", peer_memory / memory);

    for effects in EVERY_EFFECT {
        let arguments = Vec::from_iter(AT_A_PROMPT.into_iter().chain(effects.split(' ')));
        let (with_effects, _) = idle(retropc(&arguments));
        println!("idle CPU with {effects}: {:.1} times as much", with_effects / share);
    }

    for (program, opening, keys) in PROGRAMS {
        let arguments = Vec::from_iter(program.split_whitespace().chain(["--keys", opening]));
        let times = latencies(&desktop, retropc(&arguments), keys);
        let [median, slow] = [50, 95].map(|percent| percentile(times.clone(), percent));
        let name = if program.is_empty() { "launcher" } else { program };
        println!(
            "key to frame, {name:9} {median:7.2?}, 95% within {slow:7.2?}: {:.2} of a quarter frame",
            slow.div_duration_f64(QUARTER_FRAME)
        );
    }
}

/// A new window shows what was beneath it until it is painted, which may be in black.
fn cover_in_backdrop(Desktop { connection, .. }: &Desktop) {
    let root = connection.setup().roots[0].root;
    let background = ChangeWindowAttributesAux::new().background_pixel(BACKDROP);
    connection.change_window_attributes(root, &background).unwrap();
    connection.clear_area(false, root, 0, 0, 0, 0).unwrap().check().unwrap();
}

/// The time until a window appears and, if `painted`, has something in its last corner.
fn start(desktop: &Desktop, mut command: Command, painted: bool) -> Duration {
    sleep(Duration::from_millis(100));
    let began = Instant::now();
    let _process = Process::start(&mut command);
    let window = desktop.window();
    if painted {
        let size = desktop.connection.get_geometry(window).unwrap().reply().unwrap();
        let corner = (size.width as i16 - 1, size.height as i16 - 1);
        eventually("paint", || {
            desktop.pixels(window, corner, (1, 1)).filter(|pixels| pixels[0] != BACKDROP)
        });
    }
    began.elapsed()
}

/// The share of one core in per cent, and resident memory in MiB.
fn idle(mut command: Command) -> (f64, f64) {
    let process = Process::start(&mut command);
    let first_number = |text: &str| text.split_whitespace().next().unwrap().parse::<f64>().unwrap();
    let busy_nanoseconds = || -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap();
        threads
            .map(|thread| {
                first_number(&fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap())
            })
            .sum()
    };
    sleep(SETTLING);
    let before = busy_nanoseconds();
    sleep(IDLING);
    let share = 100.0 * (busy_nanoseconds() - before) / IDLING.as_nanos() as f64;
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
    (share, first_number(status.split_once("VmRSS:").unwrap().1) / 1024.0)
}

/// The times from a key going down to the server having drawn in the window.
fn latencies(desktop: &Desktop, mut command: Command, keys: &[u8]) -> Vec<Duration> {
    let (connection, _process) = (&desktop.connection, Process::start(&mut command));
    sleep(SETTLING);
    let window = desktop.window();
    connection.set_input_focus(InputFocus::PARENT, window, CURRENT_TIME).unwrap();
    connection.damage_query_version(1, 1).unwrap().reply().unwrap();
    connection
        .damage_create(connection.generate_id().unwrap(), window, ReportLevel::RAW_RECTANGLES)
        .unwrap();
    connection.flush().unwrap();
    let press = |&key: &u8| {
        sleep(Duration::from_millis(47));
        while connection.poll_for_event().unwrap().is_some() {}
        let pressed = Instant::now();
        for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            connection.xtest_fake_input(event, key, CURRENT_TIME, NONE, 0, 0, 0).unwrap();
        }
        connection.flush().unwrap();
        while !matches!(
            connection.wait_for_event().unwrap(),
            x11rb::protocol::Event::DamageNotify(_)
        ) {}
        pressed.elapsed()
    };
    keys.iter().cycle().take(PRESSES).map(press).collect()
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort();
    times[times.len() * percent / 100]
}

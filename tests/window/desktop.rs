//! A private X server, a private home, and programs started in them.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat, MapState};
use x11rb::rust_connection::RustConnection;

use crate::support::Sandbox;

pub const RETROPC: &str = env!("CARGO_BIN_EXE_retropc");

const PATIENCE: Duration = Duration::from_secs(30);

/// A process that ends when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Tries `attempt` until it gives something.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(start.elapsed() / 50);
    }
}

/// A command that knows no desktop or sound server, and has `home` for all its files.
pub fn command_at(home: &Path, program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    command.env("HOME", home).env("XDG_RUNTIME_DIR", home).env("LANG", "C.UTF-8");
    command.current_dir(home).stdin(Stdio::null());
    command
}

pub struct Desktop {
    pub connection: RustConnection,
    pub home: Sandbox,
    pub display: String,
    _server: Process,
}

impl Desktop {
    pub fn start() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1920x1080x24".split(' '));
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        Self { connection, home: Sandbox::default(), display, _server: server }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = command_at(&self.home.path(""), program);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Waits for a window to appear.
    pub fn window(&self) -> u32 {
        let is_shown = |&window: &u32| {
            let attributes = self.connection.get_window_attributes(window).unwrap().reply();
            attributes.is_ok_and(|attributes| attributes.map_state == MapState::VIEWABLE)
        };
        let root = self.connection.setup().roots[0].root;
        eventually("a window", || {
            self.connection
                .query_tree(root)
                .unwrap()
                .reply()
                .unwrap()
                .children
                .into_iter()
                .find(is_shown)
        })
    }

    /// A rectangle of a window's pixels, as `0xRRGGBB`.
    pub fn pixels(
        &self,
        window: u32,
        (x, y): (i16, i16),
        (width, height): (u16, u16),
    ) -> Option<Vec<u32>> {
        let image = self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, window, x, y, width, height, !0)
            .ok()?
            .reply()
            .ok()?;
        Some(
            image
                .data
                .as_chunks()
                .0
                .iter()
                .map(|&pixel| u32::from_le_bytes(pixel) & 0xFF_FFFF)
                .collect(),
        )
    }
}

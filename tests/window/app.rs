//! retropc in a window, as a user at the keyboard sees it.

use std::fs;
use std::process::Command;

use retropc::capture::{Capture, Runner};
use retropc::video::{Border, Raster};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

use crate::desktop::{Desktop, Process, RETROPC, eventually};

/// With whole pixels, every adapter's dots are 1x2 in a window of this size.
pub const SIZE: (u16, u16) = (800, 760);

/// For [`App::expect`]: no rows are skipped.
pub const ALL_ROWS: usize = 0;

pub struct App<'a> {
    desktop: &'a Desktop,
    process: Process,
    window: u32,
}

impl Desktop {
    pub fn retropc(&self, arguments: &str) -> Command {
        let mut command = self.command(RETROPC);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn write_settings(&self, text: &str) {
        let folder = self.home.path(".config/retropc");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("settings.toml"), text).unwrap();
    }

    pub fn with_whole_pixels() -> Self {
        let desktop = Self::start();
        desktop.write_settings("scaling = 'whole'");
        desktop
    }

    pub fn open(&self, mut command: Command) -> App<'_> {
        let app =
            App { desktop: self, process: Process::start(&mut command), window: self.window() };
        app.xdotool(&format!("windowfocus --sync {}", app.window));
        app.resize(SIZE);
        app
    }
}

impl App<'_> {
    /// Runs xdotool, where `%w` is the window.
    pub fn xdotool(&self, arguments: &str) {
        let arguments = arguments.replace("%w", &self.window.to_string());
        assert!(
            self.desktop.command("xdotool").args(arguments.split(' ')).status().unwrap().success()
        );
    }

    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn resize(&self, (width, height): (u16, u16)) {
        self.xdotool(&format!("windowsize %w {width} {height}"));
    }

    pub fn has_loaded(&self, library: &str) -> bool {
        fs::read_to_string(format!("/proc/{}/maps", self.process.0.id())).unwrap().contains(library)
    }

    pub fn pixels(&self) -> Option<Vec<u32>> {
        self.desktop.pixels(self.window, (0, 0), SIZE)
    }

    /// Waits until every pixel, border included, has exactly the colour of `expected`'s dot.
    /// `skipped_rows` of cells at the top, where a clock may be, do not count.
    #[track_caller]
    pub fn expect(&self, expected: &Capture, skipped_rows: usize) {
        let frame = expected.card.frame(0);
        let mut raster = Raster::indexed(Border::Cropped);
        raster.draw(&frame);
        let (palette, dots) = (expected.monitor.palette(frame.adapter()), raster.size());
        let (width, height) = (usize::from(SIZE.0), usize::from(SIZE.1));
        let (left, top) = ((width - dots.width) / 2, height / 2 - dots.height);
        let is_right = |(index, &pixel): (usize, &u32)| {
            let (x, y) =
                ((index % width).wrapping_sub(left), (index / width).wrapping_sub(top) / 2);
            let inside = x < dots.width && y < dots.height;
            let color =
                if inside { raster.dots()[y * dots.width + x] } else { frame.border().number() };
            y < skipped_rows * frame.cell_size().height
                || pixel.to_be_bytes()[1..] == palette[usize::from(color)]
        };
        let what = format!("this screen:\n{}", expected.card.text());
        eventually(&what, || {
            self.pixels().filter(|pixels| pixels.iter().enumerate().all(is_right))
        });
    }

    /// Clicks the window's close button, and expects a clean exit.
    pub fn close(mut self) {
        let connection = &self.desktop.connection;
        let atom = |name: &[u8]| connection.intern_atom(false, name).unwrap().reply().unwrap().atom;
        let message = ClientMessageEvent::new(
            32,
            self.window,
            atom(b"WM_PROTOCOLS"),
            [atom(b"WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        connection.send_event(false, self.window, EventMask::NO_EVENT, message).unwrap();
        connection.flush().unwrap();
        assert!(eventually("the exit", || self.process.0.try_wait().unwrap()).success());
    }
}

/// What `retropc ARGUMENTS` shows after `keys`, with no window.
pub fn headless(arguments: &str, keys: &str) -> Capture {
    let program = retropc::cli::program_for(arguments.split_whitespace()).unwrap();
    Runner::new().run(program.into_fn(), &keys.parse().unwrap()).unwrap()
}

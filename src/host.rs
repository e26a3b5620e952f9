//! The desktop: a window, its keyboard, sound output and remembered settings.
//!
//! ```no_run
//! retropc::host::run_in_window(async |pc| {
//!     pc.print("Press a key.");
//!     pc.key().await.map(drop)
//! })?;
//! # Ok::<(), retropc::Error>(())
//! ```

mod alarm;
mod app;
mod clock;
mod desktop;
mod ending;
mod keyboard;
mod notes;
mod opening;
mod overlay;
mod panel;
mod platform;
mod pointer;
mod present;
mod recorder;
mod session;
mod settings;
mod sound;

use std::path::PathBuf;

use chrono::{Local, SubsecRound};
use rand::TryRng;
use rand::rngs::SysRng;

pub use present::Renderer;

use crate::Error;
use crate::capture::Script;
use crate::pc::{Pc, Setup};

/// Runs `program` in a window, until it ends or the window is closed.
///
/// Call this from the main thread, and only once: desktops allow no more.
pub fn run_in_window(program: impl AsyncFnOnce(Pc) -> crate::pc::Result<()>) -> Result<(), Error> {
    Window::new().run(program)
}

/// Whether the user's settings ask for the power-on screen. This changes no file.
pub fn wants_power_on() -> bool {
    settings::peek(crate::storage::settings_file().ok()).power_on
}

/// [`run_in_window`] with options.
#[derive(Clone, Debug, Default)]
pub struct Window {
    script: Script,
    renderer: Renderer,
    record: Option<PathBuf>,
}

impl Window {
    /// The user's settings, the time of day and a random seed.
    pub fn new() -> Self {
        Self::default()
    }

    /// Types `script` before the user takes over. Its header overrides settings, time and seed.
    pub fn script(self, script: Script) -> Self {
        Self { script, ..self }
    }

    /// Chooses how the window is drawn.
    pub fn renderer(self, renderer: Renderer) -> Self {
        Self { renderer, ..self }
    }

    /// Writes the run to this file, if any, as a script that replays it.
    pub fn record(self, record: Option<PathBuf>) -> Self {
        Self { record, ..self }
    }

    /// Runs `program`, as [`run_in_window`] does.
    pub fn run(self, program: impl AsyncFnOnce(Pc) -> crate::pc::Result<()>) -> Result<(), Error> {
        let settings_file = crate::storage::settings_file().ok();
        let notebook = notes::Notebook::beside(settings_file.as_deref());
        let (store, trouble) = settings::Store::open(settings_file);
        let setup = self.script.setup(Setup {
            display: store.settings().display,
            seed: SysRng.try_next_u32()?.into(),
            clock: Local::now().naive_local().trunc_subsecs(0),
        });
        let mut session = session::Session::start(setup, program, &self.script.steps, self.record)?;
        if session.has_ended() {
            return session.close();
        }
        let pc = session.machine().pc().clone();
        let shown = ending::saving_on_exit(pc, || {
            app::run(&mut session, store, notebook, trouble, self.renderer)
        });
        shown.and(session.close())
    }
}

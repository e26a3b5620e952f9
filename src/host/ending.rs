//! The ways in which a window ends without being closed.

use std::cell::RefCell;
use std::time::Duration;

use crate::pc::Pc;

/// How long a program has to save, before a signal ends it after all.
const GRACE: Duration = Duration::from_secs(10);

thread_local! {
    static LAST_RITES: RefCell<Option<LastRites>> = const { RefCell::new(None) };
}

struct LastRites(Pc);

impl Drop for LastRites {
    fn drop(&mut self) {
        if let Err(error) = self.0.finish_chores() {
            eprintln!("retropc: {error}");
        }
    }
}

/// Calls `close` at SIGINT, SIGTERM and SIGHUP, and at the end of a Windows console.
pub fn on_signal(close: impl Fn() + Send + 'static) {
    // This fails only if the program has set a handler of its own, which then stays.
    _ = ctrlc::set_handler(move || {
        close();
        std::thread::sleep(GRACE);
        std::process::exit(1);
    });
}

/// Runs `work`, and makes `pc`'s pending saves even if the process exits in the middle of it.
///
/// Xlib calls `exit` when the display is lost. That unwinds nothing, but does drop thread-locals.
pub fn saving_on_exit<T>(pc: Pc, work: impl FnOnce() -> T) -> T {
    LAST_RITES.set(Some(LastRites(pc)));
    let outcome = work();
    LAST_RITES.take();
    outcome
}

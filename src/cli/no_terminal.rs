//! Starting from the desktop, where there is no terminal to read a message in.

use std::process::{Command, Stdio};

use crate::Error;
use crate::host::{Renderer, Window};
use crate::pc::Pc;
use crate::ui::{Theme, Ui};
use crate::video::Area;

/// Closes the console that Explorer opened for us alone, and returns whether there was one.
#[cfg(windows)]
#[expect(unsafe_code, reason = "no well-kept crate wraps these two calls")]
pub fn is_unheard() -> bool {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut first = 0;
    // SAFETY: there is room for the one process id that is asked for, and no console handle is held.
    unsafe { GetConsoleProcessList(&raw mut first, 1) == 1 && FreeConsole() != 0 }
}

/// Whether standard error leads to no terminal, and to no program that started us.
#[cfg(unix)]
pub fn is_unheard() -> bool {
    use std::io::IsTerminal;
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;
    let errors = std::io::stderr();
    let file = errors.as_fd().try_clone_to_owned().map(std::fs::File::from);
    let is_pipe = file.and_then(|file| file.metadata()).is_ok_and(|it| it.file_type().is_fifo());
    !(is_pipe || errors.is_terminal() || std::io::stdin().is_terminal())
}

/// Has another process show `error`, since a process gets only one try at a window.
pub fn tell(error: &Error) {
    let Ok(this_program) = std::env::current_exe() else { return };
    let mut command = Command::new(this_program);
    command.args(["alert", "--", &error.to_string()]);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        windows_sys::Win32::System::Threading::DETACHED_PROCESS,
    );
    _ = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
}

/// Opens a window for `message`. The GPU may be what failed, so it is left alone.
pub fn show(message: &str) -> Result<(), Error> {
    Window::new().renderer(Renderer::Software).run(async |pc| alert(pc, message).await)
}

/// The program that shows a fatal error until a key is pressed.
pub async fn alert(pc: Pc, message: &str) -> crate::pc::Result<()> {
    pc.clear(Area::SCREEN, Theme::BLUE.text);
    Ui::new(&pc, Theme::BLUE).notice("retropc had to stop", message).await
}

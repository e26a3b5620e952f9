//! What the window needs from the desktop: a connection, the clipboard, a place for pictures.

use std::path::PathBuf;

use winit::event_loop::EventLoop;

use crate::Error;
use crate::capture::{Picture, PictureOptions};
use crate::pc::Display;
use crate::storage::write_output;
use crate::video::Card;

/// Connects to the desktop, or says what to do about it.
pub fn connect<T>() -> Result<EventLoop<T>, Error> {
    const NO_WINDOW: &str = "or add --out FILE to run without a window";
    #[cfg(target_os = "linux")]
    {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
        if !wayland && !is_set("DISPLAY") {
            return Err(format!("there is no display: start from a desktop, {NO_WINDOW}").into());
        }
        let packages = match wayland {
            true => "libwayland-client0 libxkbcommon0",
            false => {
                "libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0"
            }
        };
        let advice = format!("install {packages} (Debian's names), {NO_WINDOW}");
        // Without these two, winit panics.
        if xkbcommon_dl::xkbcommon_option().is_none()
            || !wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
        {
            return Err(format!("a keyboard library is missing: {advice}").into());
        }
        EventLoop::with_user_event().build().map_err(|_| {
            format!("cannot open the display: check that it is running, {advice}").into()
        })
    }
    #[cfg(not(target_os = "linux"))]
    EventLoop::with_user_event().build().map_err(|error| {
        format!("cannot open a window ({error}): start from a desktop, {NO_WINDOW}").into()
    })
}

/// The clipboard, opened when first used. On Linux, copied text lasts while this does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: &str) -> Result<(), Error> {
        Ok(self.open()?.set_text(text)?)
    }

    pub fn paste(&mut self) -> Result<String, Error> {
        Ok(self.open()?.get_text()?)
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

/// Saves a PNG under a new name, in the user's pictures folder if there is one, else at home.
pub fn save_screenshot(card: &Card, display: Display) -> Result<PathBuf, Error> {
    let home = std::env::home_dir().ok_or("there is no home folder")?;
    let pictures = dirs::picture_dir().unwrap_or_else(|| home.join("Pictures"));
    let folder = if pictures.is_dir() { pictures } else { home };
    let names = (1..).map(|number| folder.join(format!("retropc-{number:03}.png")));
    let path = names.into_iter().find(|path| !path.exists()).unwrap_or_default();
    let Display { monitor, tube, .. } = display;
    let picture = Picture::on_tube(&card.still(0), monitor, tube, PictureOptions::default())?;
    write_output(&path, &picture.to_png()?)?;
    Ok(path)
}

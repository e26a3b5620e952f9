//! What the window needs from the desktop: a connection, a frame, the clipboard, a place for pictures.

use std::path::PathBuf;

use winit::dpi::PhysicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Icon, Window};

use crate::Error;
use crate::capture::{Picture, PictureOptions};
use crate::pc::Display;
use crate::storage::write_output;
use crate::video::{Card, Size, Viewport};

const NAME: &str = "retropc";
const ICON: &[u8] = include_bytes!("../../assets/icon.png");

/// A new window takes up to this much of the monitor, in hundredths.
const MONITOR_SHARE: usize = 90;

/// Widths for the active area at which the CGA's 640 dots come out evenly.
const PICTURE_WIDTHS: [usize; 5] = [2560, 1920, 1280, 960, 640];

/// Connects to the desktop, or says what to do about it.
pub fn connect() -> Result<EventLoop<()>, Error> {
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
        EventLoop::new().map_err(|_| {
            format!("cannot open the display: check that it is running, {advice}").into()
        })
    }
    #[cfg(not(target_os = "linux"))]
    EventLoop::new().map_err(|error| {
        format!("cannot open a window ({error}): start from a desktop, {NO_WINDOW}").into()
    })
}

pub fn open_window(event_loop: &ActiveEventLoop) -> Result<Window, Error> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let size = first_size(monitor.map(|monitor| size_of(monitor.size())).unwrap_or_default());
    let icon = image::load_from_memory(ICON)?.into_rgba8();
    let (width, height) = icon.dimensions();
    let attributes = Window::default_attributes()
        .with_title(NAME)
        .with_inner_size(PhysicalSize::new(size.width as u32, size.height as u32))
        .with_window_icon(Some(Icon::from_rgba(icon.into_raw(), width, height)?));
    // This name ties the window to its desktop entry, on X11 as well.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, NAME, NAME);
    Ok(event_loop.create_window(attributes)?)
}

pub fn size_of(size: PhysicalSize<u32>) -> Size {
    Size::new(size.width as usize, size.height as usize)
}

fn first_size(monitor: Size) -> Size {
    let [.., smallest] = PICTURE_WIDTHS.map(Viewport::surface_for);
    let fits = |size: &Size| {
        size.width * 100 <= monitor.width * MONITOR_SHARE
            && size.height * 100 <= monitor.height * MONITOR_SHARE
    };
    PICTURE_WIDTHS.map(Viewport::surface_for).into_iter().find(fits).unwrap_or(smallest)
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

/// Saves a PNG under a new name, in the user's Pictures folder if there is one, else at home.
pub fn save_screenshot(card: &Card, display: Display) -> Result<PathBuf, Error> {
    let home = std::env::home_dir().ok_or("there is no home folder")?;
    let folder = Some(home.join("Pictures")).filter(|pictures| pictures.is_dir()).unwrap_or(home);
    let names = (1..).map(|number| folder.join(format!("{NAME}-{number:03}.png")));
    let path = names.into_iter().find(|path| !path.exists()).unwrap_or_default();
    let Display { monitor, tube, .. } = display;
    let picture = Picture::on_tube(&card.still(0), monitor, tube, PictureOptions::default())?;
    write_output(&path, &picture.to_png()?)?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_suits_the_monitor() {
        let sizes = [(1366, 768), (1920, 1080), (2560, 1440), (3840, 2160), (0, 0)];
        assert_eq!(
            sizes.map(|(width, height)| first_size(Size::new(width, height)).width),
            [704, 1056, 1408, 2112, 704]
        );
    }
}

//! Opening the window, at a size that suits the monitor or that it had before.

use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window, WindowAttributes};

use super::notes::Notes;
use super::platform::Platform;
use crate::Error;
use crate::video::{Size, Viewport};

const NAME: &str = "retropc";
const ICON: &[u8] = include_bytes!("../../assets/icon.png");

/// A new window takes up to this much of the monitor, in hundredths.
const MONITOR_SHARE: usize = 90;

/// Widths for the active area at which the CGA's 640 dots come out evenly.
const PICTURE_WIDTHS: [usize; 5] = [2560, 1920, 1280, 960, 640];

/// A window with a shorter side would be hard to find again.
const SHORTEST_REMEMBERED: f64 = 150.0;

pub fn open(event_loop: &ActiveEventLoop, notes: Notes) -> Result<Window, Error> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let (pixels, scale) = monitor
        .map_or((PhysicalSize::default(), 1.0), |monitor| (monitor.size(), monitor.scale_factor()));
    let size = opening_size(pixels, scale, notes.size);
    create(
        event_loop,
        Window::default_attributes().with_inner_size(size).with_maximized(notes.maximized),
    )
}

/// Another window that can take the place of `old`.
pub fn reopen(event_loop: &ActiveEventLoop, old: &Window) -> Result<Window, Error> {
    let mut attributes = Window::default_attributes()
        .with_inner_size(old.inner_size())
        .with_maximized(old.is_maximized())
        .with_fullscreen(old.fullscreen());
    attributes.position = old.outer_position().ok().map(Into::into);
    create(event_loop, attributes)
}

fn create(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Window, Error> {
    let icon = image::load_from_memory(ICON)?.into_rgba8();
    let (width, height) = icon.dimensions();
    let icon = Icon::from_rgba(icon.into_raw(), width, height)?;
    let attributes = attributes.with_title(NAME).with_window_icon(Some(icon));
    // This name ties the window to its desktop entry, on X11 as well.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, NAME, NAME);
    let window = event_loop.create_window(attributes)?;
    // Only a Mac leaves dead keys to the input method.
    if Platform::CURRENT == Platform::Mac {
        window.set_ime_allowed(true);
    }
    Ok(window)
}

pub fn size_of(size: PhysicalSize<u32>) -> Size {
    Size::new(size.width as usize, size.height as usize)
}

/// Not in pixels: Wayland tells a window its scale only once it is open, and then multiplies.
fn opening_size(
    monitor: PhysicalSize<u32>,
    scale: f64,
    remembered: Option<[f64; 2]>,
) -> LogicalSize<f64> {
    let room = monitor.to_logical::<f64>(scale);
    let is_usable = |size: &LogicalSize<f64>| {
        (SHORTEST_REMEMBERED..=room.width).contains(&size.width)
            && (SHORTEST_REMEMBERED..=room.height).contains(&size.height)
    };
    remembered.map(LogicalSize::from).filter(is_usable).unwrap_or_else(|| {
        let Size { width, height } = first_size(size_of(monitor));
        PhysicalSize::new(width as u32, height as u32).to_logical(scale)
    })
}

fn first_size(monitor: Size) -> Size {
    let [.., smallest] = PICTURE_WIDTHS.map(Viewport::surface_for);
    let fits = |size: &Size| {
        size.width * 100 <= monitor.width * MONITOR_SHARE
            && size.height * 100 <= monitor.height * MONITOR_SHARE
    };
    PICTURE_WIDTHS.map(Viewport::surface_for).into_iter().find(fits).unwrap_or(smallest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_opens_at_its_last_size_if_that_suits_the_monitor() {
        for (monitor, scale, remembered, width) in [
            ((1366, 768), 1.0, None, 704.0),
            ((1920, 1080), 1.0, None, 1056.0),
            ((2560, 1440), 1.25, None, 1126.4),
            ((3840, 2160), 1.0, None, 2112.0),
            ((3840, 2160), 2.0, None, 1056.0),
            ((0, 0), 1.0, None, 704.0),
            ((3840, 2160), 2.0, Some([1500.0, 900.0]), 1500.0),
            ((3840, 2160), 2.0, Some([1500.0, 1200.0]), 1056.0),
            ((1920, 1080), 1.0, Some([1.0, 900.0]), 1056.0),
        ] {
            let size = opening_size(monitor.into(), scale, remembered);
            assert_eq!(size.width, width, "{monitor:?} at {scale}, after {remembered:?}");
        }
    }
}

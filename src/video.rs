//! The display card: its memory and ports, and the picture that it sends to the monitor.
//!
//! A [`Card`] is programmed as the real one is. [`Card::frame`] says what it shows at one moment,
//! and a [`Raster`] turns frames into dots, redrawing only the cells that changed. A [`Projector`]
//! turns them into a window's pixels, with or without the look of the [`Tube`].
//!
//! ```
//! use retropc::video::{Adapter, Border, Card, Monitor, Raster};
//!
//! let mut card = Card::new(Adapter::Cga);
//! card.write_memory(0, 0xDB); // A full block...
//! card.write_memory(1, 0x06); // ...in brown.
//!
//! let mut raster = Raster::rgba(Monitor::Color, Border::Cropped);
//! raster.draw(&card.frame(0));
//! assert_eq!(raster.bytes()[..4], [0xAA, 0x55, 0x00, 0xFF]);
//! ```
//!
//! The sources that comments cite by name are listed in `docs/hardware.md`.

mod adapter;
mod attribute;
mod beam;
mod bitmap;
mod card;
mod cell;
mod composite;
mod crtc;
mod dot;
mod font;
mod frame;
mod geometry;
mod glyph;
mod lens;
mod monitor;
mod painter;
mod placement;
mod projector;
mod raster;
mod scaler;
mod snow;
mod stamp;
mod timing;
mod tube;
mod tweak;
mod viewport;

pub use adapter::Adapter;
pub use attribute::{Attribute, Color};
pub use card::{Card, Mode};
pub use cell::Cell;
pub use composite::Burst;
pub use crtc::CursorShape;
pub use dot::Dot;
pub use frame::{BLINK_STEP_FRAMES, Frame};
pub use geometry::{Area, Columns, Position, ROWS, Size, at};
#[cfg(any(feature = "programs", feature = "ratatui"))]
pub(crate) use glyph::like_glyph;
pub use glyph::{char_of_glyph, glyph_of_char, in_font, nearest_glyph};
pub use monitor::{Monitor, Rgb};
pub use placement::{Border, Placement};
pub use projector::{Projector, Table};
pub use raster::Raster;
pub use scaler::Scaler;
pub use timing::Timing;
pub use tube::Tube;
pub use tweak::Tweak;
pub use viewport::{Scaling, Viewport};

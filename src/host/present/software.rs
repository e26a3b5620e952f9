//! Drawing with the processor, and sending only the pixels that changed.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, Rect, SoftBufferError, Surface};
use winit::window::Window;

use super::Scene;
use crate::video::{Adapter, Area, Border, Color, Monitor, Raster, Scaler, Viewport};

/// When any of these changes, every pixel does.
type Look = (Viewport, Adapter, Monitor, Color);

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    raster: Raster<u8>,
    scaler: Option<(Look, Scaler)>,
    /// What the last frame changed, which the other buffer of a pair has not seen.
    last_changed: Area,
}

impl Software {
    pub fn new(window: Arc<Window>) -> Result<Self, SoftBufferError> {
        let surface = Surface::new(&Context::new(Arc::clone(&window))?, window)?;
        Ok(Self {
            surface,
            raster: Raster::indexed(Border::Cropped),
            scaler: None,
            last_changed: Area::default(),
        })
    }

    pub fn present(&mut self, scene: &Scene<'_>) -> Result<(), SoftBufferError> {
        let Scene { frame, monitor, viewport, exposed } = scene;
        let (look, whole) =
            ((*viewport, frame.adapter(), *monitor, frame.border()), viewport.surface());
        let kept = self.scaler.take().filter(|(old, _)| *old == look);
        let dots = self.raster.draw(frame);
        let changed = if *exposed || kept.is_none() {
            Some(whole)
        } else {
            dots.map(|dots| viewport.pixels_of(dots))
        };
        let new =
            || (look, Scaler::new(viewport, &monitor.palette(frame.adapter()), frame.border()));
        let (_, scaler) = self.scaler.insert(kept.unwrap_or_else(new));
        let (Some(changed), Some(size)) = (changed, rectangle(whole)) else { return Ok(()) };

        self.surface.resize(size.width, size.height)?;
        let mut buffer = self.surface.buffer_mut()?;
        let stale = match buffer.age() {
            1 => changed,
            2 if changed != whole => changed.union(self.last_changed),
            _ => whole,
        };
        scaler.draw(&self.raster, stale, &mut buffer);
        self.last_changed = changed;
        buffer.present_with_damage(rectangle(changed).as_slice())
    }
}

fn rectangle(area: Area) -> Option<Rect> {
    let [width, height] =
        [area.width(), area.height()].map(|length| NonZeroU32::new(length as u32));
    Some(Rect { x: area.left as u32, y: area.top as u32, width: width?, height: height? })
}

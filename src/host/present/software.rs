//! Drawing with the processor, and sending only the pixels that changed.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use softbuffer::{Context, Rect, SoftBufferError, Surface};
use winit::window::Window;

use super::Scene;
use crate::video::{Area, Border, Color, Monitor, Projector, Raster, Scaler, Tube, Viewport};

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    painter: Option<Painter>,
    /// What the last frame changed, which the other buffer of a pair has not seen.
    last_changed: Area,
}

enum Painter {
    /// For a picture of 16 colours. When its look changes, every pixel does.
    Scaler((Viewport, Monitor, Color), Box<(Raster<u8>, Scaler)>),
    Projector(Box<Projector>),
}

impl Software {
    pub fn new(window: Arc<Window>) -> Result<Self, SoftBufferError> {
        let surface = Surface::new(&Context::new(Arc::clone(&window))?, window)?;
        Ok(Self { surface, painter: None, last_changed: Area::default() })
    }

    /// Returns when an afterglow next needs drawing.
    pub fn present(&mut self, scene: &Scene<'_>) -> Result<Option<Duration>, SoftBufferError> {
        let (whole, kept) = (scene.viewport.surface(), self.painter.take_if(|it| it.suits(scene)));
        let is_whole = scene.exposed || kept.is_none();
        let painter = self.painter.insert(kept.unwrap_or_else(|| Painter::new(scene)));
        let changed = painter.update(scene);
        let changed = if is_whole { Some(whole) } else { changed };
        if let (Some(changed), Some(size)) = (changed, rectangle(whole)) {
            self.surface.resize(size.width, size.height)?;
            let mut buffer = self.surface.buffer_mut()?;
            let stale = match buffer.age() {
                1 => changed,
                2 if changed != whole => changed.union(self.last_changed),
                _ => whole,
            };
            match painter {
                Painter::Scaler(_, parts) => parts.1.draw(&parts.0, stale, &mut buffer),
                Painter::Projector(projector) => projector.draw(stale, &mut buffer),
            }
            self.last_changed = changed;
            buffer.present_with_damage(rectangle(changed).as_slice())?;
        }
        Ok(if let Painter::Projector(projector) = painter { projector.next_fade() } else { None })
    }
}

impl Painter {
    fn new(&Scene { ref frame, monitor, viewport, .. }: &Scene<'_>) -> Self {
        if viewport.tube() != Tube::Off || monitor.is_composite(frame.adapter()) {
            return Self::Projector(Box::new(Projector::new(viewport, monitor)));
        }
        let scaler = Scaler::new(&viewport, &monitor.palette(frame.adapter()), frame.border());
        let parts = Box::new((Raster::indexed(Border::Cropped), scaler));
        Self::Scaler((viewport, monitor, frame.border()), parts)
    }

    fn suits(&self, scene: &Scene<'_>) -> bool {
        match self {
            Self::Scaler(look, _) => *look == (scene.viewport, scene.monitor, scene.frame.border()),
            Self::Projector(projector) => projector.is_for(scene.viewport, scene.monitor),
        }
    }

    /// The pixels that `scene` changes.
    fn update(&mut self, scene: &Scene<'_>) -> Option<Area> {
        match self {
            Self::Scaler(_, parts) => Some(scene.viewport.pixels_of(parts.0.draw(&scene.frame)?)),
            Self::Projector(projector) => projector.update(&scene.frame, scene.now),
        }
    }
}

fn rectangle(area: Area) -> Option<Rect> {
    let [width, height] =
        [area.width(), area.height()].map(|length| NonZeroU32::new(length as u32));
    Some(Rect { x: area.left as u32, y: area.top as u32, width: width?, height: height? })
}

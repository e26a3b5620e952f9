//! From frames to a surface's pixels, as light.
//!
//! The model is written once, as tables: `optics` says how much of which dots each row and
//! column of pixels takes. `shading` reads them on the processor, and the window's shader reads
//! the same bytes. Light is the square of a colour's value.

mod halation;
mod optics;
mod patches;
mod phosphor;
mod sampling;
mod shading;

use std::ops::Range;
use std::time::Duration;

use super::tube::Model;
use super::{Area, Frame, Monitor, Raster, Size, Tube, Viewport};
use halation::Halation;
use optics::Optics;
use patches::Patches;
use phosphor::Phosphor;
use shading::Shading;

/// Draws frames in one [`Viewport`] as one [`Monitor`] shows them, with or without its tube.
///
/// ```
/// # use std::time::Duration;
/// use retropc::video::{Adapter, Card, Monitor, Projector, Scaling, Size, Tube, Viewport};
///
/// let (card, surface) = (Card::new(Adapter::Mda), Size::new(320, 240));
/// let viewport = Viewport::new(&card.frame(0), surface, Scaling::Fit).with_tube(Tube::Curved);
/// let (mut projector, mut pixels) = (Projector::new(viewport, Monitor::Amber), vec![0; 320 * 240]);
/// if let Some(changed) = projector.update(&card.frame(0), Duration::ZERO) {
///     projector.draw(changed, &mut pixels);
/// }
/// ```
pub struct Projector {
    viewport: Viewport,
    monitor: Monitor,
    raster: Raster<u32>,
    phosphor: Phosphor,
    halation: Halation,
    optics: Optics,
    patches: Patches,
    /// The dots that the last update changed.
    changed: Area,
}

/// One of the buffers that a shader reads.
#[derive(Clone, Debug)]
pub struct Table<'a> {
    /// All of it.
    pub bytes: &'a [u8],
    /// The bytes that the last update changed.
    pub changed: Range<usize>,
}

impl Projector {
    /// A projector that has shown nothing yet.
    pub fn new(viewport: Viewport, monitor: Monitor) -> Self {
        let model = (viewport.tube() != Tube::Off).then(|| Model::of(monitor, viewport.adapter()));
        let phosphor = Phosphor::new(viewport.dots(), model.and_then(|model| model.persistence));
        let halation = Halation::new(viewport.dots(), viewport.adapter());
        let optics = Optics::new(&viewport, model, &phosphor, &halation);
        let raster = Raster::rgba(monitor, viewport.border());
        let (patches, changed) = Default::default();
        Self { viewport, monitor, raster, phosphor, halation, optics, patches, changed }
    }

    /// Whether it was made for these.
    pub fn is_for(&self, viewport: Viewport, monitor: Monitor) -> bool {
        (self.viewport, self.monitor) == (viewport, monitor)
    }

    /// Lights the phosphor with `frame` at time `now`, and returns the pixels that changed.
    ///
    /// # Panics
    ///
    /// If the viewport was made for a frame of another size.
    pub fn update(&mut self, frame: &Frame<'_>, now: Duration) -> Option<Area> {
        let redrawn = self.raster.draw(frame);
        assert_eq!(self.raster.size(), self.viewport.dots(), "the frame is not the viewport's");
        let is_whole = redrawn.is_some_and(|dots| dots.size() == self.raster.size());
        let new_border = is_whole && self.phosphor.set_border(self.monitor.border_of(frame));
        self.changed = self.phosphor.excite(self.raster.dots(), redrawn, now)?;
        if new_border {
            self.patches = Patches::default();
        }
        self.patches.note_change(self.changed);
        let mut reach = Size::new(2, 2);
        if self.viewport.tube() != Tube::Off {
            self.halation.update(&self.phosphor, self.changed);
            reach = self.halation.reach();
        }
        Some(match new_border {
            true => self.viewport.surface(),
            false => self.viewport.pixels_near(self.changed, reach),
        })
    }

    /// When the afterglow should next be drawn, unless it has died away.
    pub fn next_fade(&self) -> Option<Duration> {
        self.phosphor.next_fade()
    }

    /// Draws at least the pixels of `area`, in the form `0xFFRRGGBB`.
    ///
    /// # Panics
    ///
    /// If `area` or `surface` does not match the viewport.
    pub fn draw(&mut self, area: Area, surface: &mut [u32]) {
        let Self { viewport, phosphor, halation, optics, patches, .. } = self;
        let shading = Shading { viewport, phosphor, halation, optics };
        let stride = viewport.surface().width();
        patches.draw(phosphor, area, (surface, stride), |surface| shading.draw(area, surface));
    }

    /// What a shader needs to draw the same pixels. `src/host/present/project.wgsl` is one.
    pub fn tables(&self) -> [Table<'_>; 6] {
        let [constants, columns, rows, mask] =
            self.optics.bytes().map(|bytes| Table { bytes, changed: 0..0 });
        let [light, glow] = [self.phosphor.bytes(self.changed), self.halation.bytes(self.changed)]
            .map(|(bytes, changed)| Table { bytes, changed });
        [constants, columns, rows, mask, light, glow]
    }
}

//! Pictures of one frame.

use std::time::Duration;

use super::PictureOptions;
use super::comparison::{Phases, Screenshot};
use super::png_lines::{Png, holds};
use crate::Error;
use crate::video::{Area, Frame, Monitor, Projector, Raster, Rgb, Size, Tube, Viewport, at};

/// A picture in RGB is held whole, so it may have no more dots or pixels than these.
const MAX_RGB_DOTS: usize = 4096 * 4096;
const MAX_RGB_PIXELS: usize = 100_000_000;

/// A picture whose pixels are colour numbers on CGA, and otherwise levels 0 to 3. On a composite
/// monitor or a tube they are RGB.
pub struct Picture {
    pixels: Pixels,
}

enum Pixels {
    /// `scale` is the pixels that stand for one dot.
    Indexed { raster: Box<Raster<u8>>, palette: Vec<Rgb>, scale: Size },
    /// Each pixel is `0xFFRRGGBB`.
    Projected { projector: Box<Projector>, size: Size, pixels: Vec<u32> },
}

impl Picture {
    /// Draws `frame` as `monitor` shows it.
    pub fn of(frame: &Frame<'_>, monitor: Monitor, options: PictureOptions) -> Self {
        Self::draw(frame, monitor, Tube::Off, options)
    }

    /// The same with the look of the monitor's tube, at the same size.
    ///
    /// It fails if the picture would be in RGB, and have over 4096x4096 dots or 100 million pixels.
    pub fn on_tube(
        frame: &Frame<'_>,
        monitor: Monitor,
        tube: Tube,
        options: PictureOptions,
    ) -> Result<Self, Error> {
        let is_large = options.dots(frame).area() > MAX_RGB_DOTS
            || options.pixels(frame).area() > MAX_RGB_PIXELS;
        if is_large && !is_indexed(frame, monitor, tube) {
            return Err(format!(
                "the limit with a tube or a composite monitor is {MAX_RGB_DOTS} dots and \
                 {MAX_RGB_PIXELS} pixels"
            )
            .into());
        }
        Ok(Self::draw(frame, monitor, tube, options))
    }

    fn draw(frame: &Frame<'_>, monitor: Monitor, tube: Tube, options: PictureOptions) -> Self {
        let (scale, size) = (options.scale(frame.adapter()), options.pixels(frame));
        let pixels = if is_indexed(frame, monitor, tube) {
            let palette = monitor.palette(frame.adapter());
            Pixels::Indexed { raster: Raster::indexed(options.border).into(), palette, scale }
        } else {
            let viewport = Viewport::exact(frame, options.border, scale).with_tube(tube);
            let projector = Box::new(Projector::new(viewport, monitor));
            Pixels::Projected { projector, size, pixels: vec![0; size.area()] }
        };
        let mut picture = Self { pixels };
        picture.update(frame, Duration::ZERO);
        picture
    }

    /// The size in pixels.
    pub fn size(&self) -> Size {
        match &self.pixels {
            Pixels::Indexed { raster, scale, .. } => raster.size().times(*scale),
            Pixels::Projected { size, .. } => *size,
        }
    }

    /// Draws a later frame of the same size, and returns a rectangle around the pixels that changed.
    pub(super) fn update(&mut self, frame: &Frame<'_>, now: Duration) -> Option<Area> {
        match &mut self.pixels {
            Pixels::Indexed { raster, scale, .. } => {
                raster.draw(frame).map(|dots| dots.scaled(*scale, at(0, 0)))
            }
            Pixels::Projected { projector, pixels, .. } => {
                projector.update(frame, now).inspect(|&area| projector.draw(area, pixels))
            }
        }
    }

    /// When the afterglow next changes, if there is one.
    pub(super) fn next_fade(&self) -> Option<Duration> {
        let Pixels::Projected { projector, .. } = &self.pixels else { return None };
        projector.next_fade()
    }

    /// Whether `file` is this picture as [`Self::to_png`] stores a native one, however compressed.
    pub(super) fn is_stored_in(&self, file: &[u8]) -> bool {
        matches!(&self.pixels, Pixels::Indexed { raster, palette, .. } if holds(file, raster, palette))
    }

    /// The colours of the pixels of `area`, whose edges are those of dots.
    pub(super) fn colors(&self, area: Area) -> Vec<Rgb> {
        match &self.pixels {
            Pixels::Indexed { raster, palette, scale } => {
                // A full table spares the loop its bounds check.
                let colors: [Rgb; 256] =
                    std::array::from_fn(|index| palette[index % palette.len()]);
                enlarged(raster, area, *scale, |dot| colors[usize::from(dot)])
            }
            Pixels::Projected { size, pixels, .. } => {
                let rgb = |pixel: &u32| [16, 8, 0].map(|shift| (pixel >> shift) as u8);
                let mut colors = Vec::with_capacity(area.size().area());
                area.lines(size.width).for_each(|line| colors.extend(pixels[line].iter().map(rgb)));
                colors
            }
        }
    }

    pub(crate) fn to_screenshot(&self) -> Screenshot {
        let size = self.size();
        Screenshot { size, bytes: self.colors(Area::sized(at(0, 0), size)).into_flattened() }
    }

    /// The picture as a PNG file: indexed, or else 8-bit RGB.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        self.with_frames(&[self])
    }

    /// A PNG file of `frames`, which have this picture's size and kind.
    fn with_frames(&self, frames: &[&Self]) -> Result<Vec<u8>, Error> {
        let png = match &self.pixels {
            Pixels::Indexed { raster, palette, scale } => {
                Png { palette, scale: *scale, ..Png::rgb(raster.size()) }
            }
            Pixels::Projected { size, .. } => Png::rgb(*size),
        };
        Png { frames: frames.len().try_into()?, ..png }.write(|lines| {
            frames.iter().try_for_each(|frame| match &frame.pixels {
                Pixels::Indexed { raster, .. } => {
                    raster.dots().chunks(png.dots.width).try_for_each(|it| lines.push(it))
                }
                Pixels::Projected { .. } => lines.push(&frame.to_screenshot().bytes),
            })
        })
    }
}

impl Phases<Picture> {
    /// A PNG file, which blinks if there are two phases.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        self.lit.with_frames(&Vec::from_iter(self.iter()))
    }
}

/// Whether a palette of 16 colours holds such a picture.
pub(super) fn is_indexed(frame: &Frame<'_>, monitor: Monitor, tube: Tube) -> bool {
    tube == Tube::Off && !monitor.is_composite(frame.adapter())
}

/// The pixels of `area`, where each dot is `scale` of them.
fn enlarged(
    raster: &Raster<u8>,
    area: Area,
    scale: Size,
    color_of: impl Fn(u8) -> Rgb,
) -> Vec<Rgb> {
    let mut pixels = Vec::with_capacity(area.size().area());
    let dots = Area::new(
        area.top / scale.height..area.bottom / scale.height,
        area.left / scale.width..area.right / scale.width,
    );
    for line in dots.lines(raster.size().width) {
        let (start, dots) = (pixels.len(), raster.dots()[line].iter());
        match scale.width {
            1 => pixels.extend(dots.map(|&dot| color_of(dot))),
            _ => pixels.extend(dots.flat_map(|&dot| [color_of(dot); 2])),
        }
        let end = pixels.len();
        (1..scale.height).for_each(|_| pixels.extend_from_within(start..end));
    }
    pixels
}

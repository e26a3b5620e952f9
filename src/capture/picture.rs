//! Indexed pictures of one frame.

use super::PictureOptions;
use super::comparison::Screenshot;
use super::png_lines::{PngLines, holds};
use crate::Error;
use crate::video::{Area, Frame, Monitor, Raster, Rgb, Size, at};

/// A picture whose pixels are colour numbers on CGA, and otherwise levels 0 to 3.
pub struct Picture {
    raster: Raster<u8>,
    palette: Vec<Rgb>,
    /// The pixels that stand for one dot.
    scale: Size,
}

impl Picture {
    /// Draws `frame` as `monitor` shows it.
    pub fn of(frame: &Frame<'_>, monitor: Monitor, options: PictureOptions) -> Self {
        let mut raster = Raster::indexed(options.border);
        raster.draw(frame);
        let scale = options.scale(frame.adapter());
        Self { raster, palette: monitor.palette(frame.adapter()), scale }
    }

    /// The size in pixels.
    pub fn size(&self) -> Size {
        let dots = self.raster.size();
        Size::new(dots.width * self.scale.width, dots.height * self.scale.height)
    }

    /// Whether `file` is this picture as [`Self::to_png`] stores a native one, however compressed.
    pub(super) fn is_stored_in(&self, file: &[u8]) -> bool {
        holds(file, &self.raster, &self.palette)
    }

    pub(super) fn to_screenshot(&self) -> Screenshot {
        // A full table spares the loop its bounds check.
        let colors: [Rgb; 256] =
            std::array::from_fn(|index| self.palette[index % self.palette.len()]);
        let whole = Area::sized(at(0, 0), self.raster.size());
        let pixels = enlarged(&self.raster, whole, self.scale, |dot| colors[usize::from(dot)]);
        Screenshot { size: self.size(), bytes: pixels.into_flattened() }
    }

    /// The picture as an indexed PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        let mut png = PngLines::new(self.raster.size(), self.scale, &self.palette);
        self.raster.dots().chunks(self.raster.size().width).try_for_each(|line| png.push(line))?;
        png.finish()
    }
}

/// The dots of `area`, each as `scale` pixels.
pub(super) fn enlarged<P: Copy>(
    raster: &Raster<u8>,
    area: Area,
    scale: Size,
    pixel_of: impl Fn(u8) -> P,
) -> Vec<P> {
    let mut pixels = Vec::with_capacity(area.width() * area.height() * scale.area());
    for line in raster.dots().chunks(raster.size().width).take(area.bottom).skip(area.top) {
        let (start, dots) = (pixels.len(), line[area.left..area.right].iter());
        match scale.width {
            1 => pixels.extend(dots.map(|&dot| pixel_of(dot))),
            _ => pixels.extend(dots.flat_map(|&dot| [pixel_of(dot); 2])),
        }
        let end = pixels.len();
        (1..scale.height).for_each(|_| pixels.extend_from_within(start..end));
    }
    pixels
}

//! Indexed pictures, and PNG files of them.

use super::PictureOptions;
use crate::Error;
use crate::video::{Frame, Monitor, Raster, Rgb, Size};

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

    /// The picture as an indexed PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        let (size, bits) = (self.size(), self.palette.len().ilog2() as usize);
        let mut packed = Vec::with_capacity(size.area() * bits / 8);
        let dots_per_byte = 8 / (bits * self.scale.width);
        let widen = if self.scale.width == 2 { (1 << bits) + 1 } else { 1 };
        for line in self.raster.dots().chunks(self.raster.size().width) {
            let start = packed.len();
            packed.extend(line.chunks(dots_per_byte).map(|dots| {
                let dot = |index| u16::from(dots.get(index).copied().unwrap_or(0));
                (0..dots_per_byte)
                    .fold(0, |byte, index| byte << (8 / dots_per_byte) | (dot(index) * widen))
                    as u8
            }));
            let end = packed.len();
            (1..self.scale.height).for_each(|_| packed.extend_from_within(start..end));
        }

        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, size.width.try_into()?, size.height.try_into()?);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(if bits == 4 { png::BitDepth::Four } else { png::BitDepth::Two });
        encoder.set_palette(self.palette.as_flattened());
        encoder.set_deflate_compression(png::DeflateCompression::Level(6));
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&packed)?;
        writer.finish()?;
        Ok(file)
    }
}

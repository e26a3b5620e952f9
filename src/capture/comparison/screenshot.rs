//! Pictures as their colours, read from any PNG file.

use std::io::Cursor;
use std::path::Path;

use png::{BlendOp, ColorType, Transformations};

use crate::Error;
use crate::storage::Diagnostic;
use crate::video::{Area, Position, Rgb, Size, at};

const MAX_PIXELS: u64 = 100_000_000;

/// A decoded picture. How its file was compressed, and whether it had a palette, no longer show.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Screenshot {
    pub size: Size,
    /// Red, green and blue, in reading order.
    pub bytes: Vec<u8>,
}

/// A picture, and if text blinks in it, the same with that text dark.
pub(crate) struct Phases<T> {
    pub lit: T,
    pub dark: Option<T>,
}

impl<T> Phases<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        [&self.lit].into_iter().chain(&self.dark)
    }

    pub fn map<U>(&self, convert: impl Fn(&T) -> U) -> Phases<U> {
        Phases { lit: convert(&self.lit), dark: self.dark.as_ref().map(convert) }
    }
}

impl Phases<Screenshot> {
    /// The first two frames of a PNG file; `path` is for naming it if it is not one.
    pub fn decode(path: &Path, file: &[u8]) -> Result<Self, Diagnostic> {
        Self::of_png(file)
            .map_err(|cause| Diagnostic::new(path, format!("cannot read it as a PNG: {cause}")))
    }

    fn of_png(file: &[u8]) -> Result<Self, Error> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(format!("it is larger than the limit of {MAX_PIXELS} pixels").into());
        }
        let size = Size::new(width as usize, height as usize);
        let mut samples = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
        let is_animated = reader.info().animation_control.is_some_and(|it| it.num_frames > 1);
        let mut lay_next_over = |mut picture: Screenshot| {
            let frame = reader.next_frame(&mut samples)?;
            // An optimiser cuts a later frame down to what changes.
            let control = reader.info().frame_control.unwrap_or_default();
            let corner = at(control.y_offset as usize, control.x_offset as usize);
            let area = Area::sized(corner, Size::new(frame.width as usize, frame.height as usize));
            let is_grey = frame.color_type == ColorType::GrayscaleAlpha;
            let pixels = picture.bytes.as_chunks_mut().0;
            for (line, source) in area.lines(size.width).zip(samples.chunks(frame.line_size)) {
                for (pixel, samples) in
                    pixels[line].iter_mut().zip(source.chunks(if is_grey { 2 } else { 4 }))
                {
                    match *samples {
                        [.., 0] if control.blend_op == BlendOp::Over => {}
                        [red, green, blue, _] => *pixel = [red, green, blue],
                        _ => *pixel = [samples[0]; 3],
                    }
                }
            }
            Ok::<_, Error>(picture)
        };
        let lit =
            lay_next_over(Screenshot { size, bytes: vec![0; size.area() * size_of::<Rgb>()] })?;
        Ok(Self { dark: is_animated.then(|| lay_next_over(lit.clone())).transpose()?, lit })
    }
}

impl Screenshot {
    pub(super) fn line(&self, row: usize) -> &[Rgb] {
        &self.bytes.as_chunks().0[row * self.size.width..][..self.size.width]
    }

    pub(super) fn pixel(&self, position: Position) -> Rgb {
        self.line(position.row)[position.column]
    }
}

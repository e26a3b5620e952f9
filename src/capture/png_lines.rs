//! PNG files, written a line at a time.

use std::io::{Cursor, Write};

use png::{BitDepth, ColorType, DeflateCompression, Filter};

use crate::Error;
use crate::video::{Raster, Rgb, Size};

/// The lowest level at which real art comes out as small as by zlib's default.
const INDEXED_LEVEL: u8 = 7;
const CHUNK_BYTES: usize = 64 << 10;

/// The time for which blinking text is lit or dark, as a fraction of a second: 16 frames at 60 Hz.
const BLINK_PHASE: (u16, u16) = (16, 60);

/// What a PNG file holds.
#[derive(Clone, Copy)]
pub(super) struct Png<'a> {
    pub dots: Size,
    /// The pixels that stand for one dot.
    pub scale: Size,
    /// 4 or 16 colours, or none for dots of red, green and blue bytes.
    pub palette: &'a [Rgb],
    pub frames: u32,
}

pub(super) struct Lines<'a, 'writer, 'file> {
    png: Png<'a>,
    sink: Sink<'a, 'writer, 'file>,
    packed: Vec<u8>,
}

enum Sink<'a, 'writer, 'file> {
    Stream(&'a mut png::StreamWriter<'writer, &'file mut Vec<u8>>),
    /// The frames of an animation, which png 0.18 would stream into a damaged file.
    Held(&'a mut Vec<u8>),
}

impl Png<'_> {
    /// One frame of red, green and blue bytes.
    pub fn rgb(dots: Size) -> Self {
        Self { dots, scale: Size::new(1, 1), palette: &[], frames: 1 }
    }

    /// The file, in which `draw` pushes every line of every frame.
    pub fn write(
        self,
        draw: impl FnOnce(&mut Lines<'_, '_, '_>) -> Result<(), Error>,
    ) -> Result<Vec<u8>, Error> {
        let (mut file, Size { width, height }) = (Vec::new(), self.dots.times(self.scale));
        let mut encoder = png::Encoder::new(&mut file, width.try_into()?, height.try_into()?);
        if self.palette.is_empty() {
            encoder.set_color(ColorType::Rgb);
        } else {
            encoder.set_color(ColorType::Indexed);
            encoder.set_depth(depth_for(self.palette));
            encoder.set_palette(self.palette.as_flattened());
            encoder.set_deflate_compression(DeflateCompression::Level(INDEXED_LEVEL));
            // Glyphs repeat, so a line compresses best as it is.
            encoder.set_filter(Filter::NoFilter);
        }
        if self.frames > 1 {
            encoder.set_animated(self.frames, 0)?;
            encoder.set_frame_delay(BLINK_PHASE.0, BLINK_PHASE.1)?;
        }
        let (mut writer, packed) = (encoder.write_header()?, Vec::new());
        if self.frames > 1 {
            let mut held = Vec::new();
            draw(&mut Lines { png: self, sink: Sink::Held(&mut held), packed })?;
            let mut frames = held.chunks(held.len() / self.frames as usize);
            frames.try_for_each(|frame| writer.write_image_data(frame))?;
        } else {
            let mut stream = writer.stream_writer_with_size(CHUNK_BYTES)?;
            draw(&mut Lines { png: self, sink: Sink::Stream(&mut stream), packed })?;
            stream.finish()?;
        }
        writer.finish()?;
        Ok(file)
    }
}

impl Lines<'_, '_, '_> {
    /// Adds the next line of dots.
    pub fn push(&mut self, line: &[u8]) -> Result<(), Error> {
        let Png { palette, scale, .. } = self.png;
        if palette.is_empty() {
            return self.sink.add(line, Filter::Adaptive);
        }
        pack_line(line, depth_for(palette), scale, &mut self.packed);
        self.sink.add(&self.packed, Filter::NoFilter)?;
        // Less the line above, a copy of it is zeros.
        (1..scale.height).try_for_each(|_| self.sink.add(&self.packed, Filter::Up))
    }
}

impl Sink<'_, '_, '_> {
    fn add(&mut self, bytes: &[u8], filter: Filter) -> Result<(), Error> {
        match self {
            Self::Stream(stream) => {
                stream.set_filter(filter);
                stream.write_all(bytes)?;
            }
            Self::Held(held) => held.extend_from_slice(bytes),
        }
        Ok(())
    }
}

/// Whether `file` holds just these dots and this palette, stored as a native [`Png`] is.
///
/// Most goldens do, and this is several times as quick as expanding both pictures to RGB.
pub(super) fn holds(file: &[u8], raster: &Raster<u8>, palette: &[Rgb]) -> bool {
    let Ok(mut reader) = png::Decoder::new(Cursor::new(file)).read_info() else { return false };
    let (info, size, depth) = (reader.info(), raster.size(), depth_for(palette));
    let is_alike = (info.color_type, info.bit_depth) == (ColorType::Indexed, depth)
        && Size::new(info.width as usize, info.height as usize) == size
        && info.palette.as_deref() == Some(palette.as_flattened())
        && !info.interlaced
        && !info.is_animated();
    let mut packed = Vec::new();
    is_alike
        && raster.dots().chunks(size.width).all(|line| {
            pack_line(line, depth, Size::new(1, 1), &mut packed);
            matches!(reader.next_row(), Ok(Some(stored)) if stored.data() == packed)
        })
}

fn depth_for(palette: &[Rgb]) -> BitDepth {
    if palette.len() > 4 { BitDepth::Four } else { BitDepth::Two }
}

fn pack_line(line: &[u8], depth: BitDepth, scale: Size, bytes: &mut Vec<u8>) {
    bytes.clear();
    match (depth, scale.width) {
        (BitDepth::Four, 1) => pack(line, bytes, |[left, right]| left << 4 | right),
        (BitDepth::Four, _) => pack(line, bytes, |[dot]| dot << 4 | dot),
        (_, 1) => {
            pack(line, bytes, |dots: [u8; 4]| dots.iter().fold(0, |byte, dot| byte << 2 | dot))
        }
        (_, _) => pack(line, bytes, |[left, right]| (left << 4 | right) * 0b101),
    }
}

/// Appends a byte for every `DOTS` dots.
fn pack<const DOTS: usize>(line: &[u8], bytes: &mut Vec<u8>, byte_of: impl Fn([u8; DOTS]) -> u8) {
    let (groups, rest) = line.as_chunks();
    bytes.extend(groups.iter().map(|&group| byte_of(group)));
    if !rest.is_empty() {
        bytes.push(byte_of(std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0))));
    }
}

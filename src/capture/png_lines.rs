//! Indexed PNG files, compressed a line at a time.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;

use crate::Error;
use crate::video::{Raster, Rgb, Size};

/// The byte before each line of a PNG. Glyphs repeat, so a line compresses best as it is.
const NO_FILTER: u8 = 0;
/// This one subtracts the line above, which turns a repeated line into zeros.
const FILTER_UP: u8 = 2;

/// Lines are gathered up to this size, as each call to the compressor has a cost.
const BATCH_BYTES: usize = 128 << 10;

/// On a picture of many colours, miniz at this level is both quicker and smaller than zlib.
const MOTLEY_LEVEL: u8 = 4;
const SAMPLE_STEP: usize = 17;

pub(super) struct PngLines<'a> {
    dots: Size,
    scale: Size,
    palette: &'a [Rgb],
    batch: Vec<u8>,
    compressor: Option<ZlibEncoder<Vec<u8>>>,
}

impl<'a> PngLines<'a> {
    /// A picture of `dots`, each of `scale` pixels, in a palette of 4 or 16 colours.
    pub fn new(dots: Size, scale: Size, palette: &'a [Rgb]) -> Self {
        Self { dots, scale, palette, batch: Vec::with_capacity(BATCH_BYTES), compressor: None }
    }

    /// Adds the next line of dots.
    pub fn push(&mut self, line: &[u8]) -> Result<(), Error> {
        let (depth, batch) = (depth_for(self.palette), &mut self.batch);
        batch.push(NO_FILTER);
        let start = batch.len();
        pack_line(line, depth, self.scale, batch);
        let length = batch.len() - start;
        for _ in 1..self.scale.height {
            batch.push(FILTER_UP);
            batch.resize(batch.len() + length, 0);
        }
        if batch.len() >= BATCH_BYTES {
            self.compressor = Some(self.compress_batch()?);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Error> {
        let (width, height) =
            (self.dots.width * self.scale.width, self.dots.height * self.scale.height);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width.try_into()?, height.try_into()?);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(depth_for(self.palette));
        encoder.set_palette(self.palette.as_flattened());
        let mut writer = encoder.write_header()?;
        let compressed = if self.compressor.is_none() && is_motley(&self.batch) {
            miniz_oxide::deflate::compress_to_vec_zlib(&self.batch, MOTLEY_LEVEL)
        } else {
            self.compress_batch()?.finish()?
        };
        writer.write_chunk(png::chunk::IDAT, &compressed)?;
        writer.finish()?;
        Ok(file)
    }

    fn compress_batch(&mut self) -> Result<ZlibEncoder<Vec<u8>>, Error> {
        let start = || ZlibEncoder::new(Vec::new(), Compression::default());
        let mut compressor = self.compressor.take().unwrap_or_else(start);
        compressor.write_all(&self.batch)?;
        self.batch.clear();
        Ok(compressor)
    }
}

/// Whether `file` holds just these dots and this palette, stored as [`PngLines`] stores them.
///
/// Most goldens do, and this is several times as quick as expanding both pictures to RGB.
pub(super) fn holds(file: &[u8], raster: &Raster<u8>, palette: &[Rgb]) -> bool {
    let Ok(mut reader) = png::Decoder::new(Cursor::new(file)).read_info() else { return false };
    let (info, size, depth) = (reader.info(), raster.size(), depth_for(palette));
    let is_alike = (info.color_type, info.bit_depth) == (png::ColorType::Indexed, depth)
        && Size::new(info.width as usize, info.height as usize) == size
        && info.palette.as_deref() == Some(palette.as_flattened())
        && !info.interlaced;
    let mut packed = Vec::new();
    is_alike
        && raster.dots().chunks(size.width).all(|line| {
            packed.clear();
            pack_line(line, depth, Size::new(1, 1), &mut packed);
            matches!(reader.next_row(), Ok(Some(stored)) if stored.data() == packed)
        })
}

fn depth_for(palette: &[Rgb]) -> png::BitDepth {
    if palette.len() > 4 { png::BitDepth::Four } else { png::BitDepth::Two }
}

fn pack_line(line: &[u8], depth: png::BitDepth, scale: Size, bytes: &mut Vec<u8>) {
    match (depth, scale.width) {
        (png::BitDepth::Four, 1) => pack(line, bytes, |[left, right]| left << 4 | right),
        (png::BitDepth::Four, _) => pack(line, bytes, |[dot]| dot << 4 | dot),
        (_, 1) => {
            pack(line, bytes, |dots: [u8; 4]| dots.iter().fold(0, |byte, dot| byte << 2 | dot))
        }
        (_, _) => pack(line, bytes, |[left, right]| (left << 4 | right) * 0b101),
    }
}

/// Whether most byte values occur, so that long matches are rare.
fn is_motley(bytes: &[u8]) -> bool {
    let mut seen = [false; 256];
    bytes.iter().step_by(SAMPLE_STEP).for_each(|&byte| seen[usize::from(byte)] = true);
    seen.iter().filter(|&&seen| seen).count() > seen.len() * 3 / 4
}

/// Appends a byte for every `DOTS` dots.
fn pack<const DOTS: usize>(line: &[u8], bytes: &mut Vec<u8>, byte_of: impl Fn([u8; DOTS]) -> u8) {
    let (groups, rest) = line.as_chunks();
    bytes.extend(groups.iter().map(|&group| byte_of(group)));
    if !rest.is_empty() {
        bytes.push(byte_of(std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0))));
    }
}

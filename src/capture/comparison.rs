//! Comparing two screenshots by their pixels, and explaining the result in cells.

mod layout;
mod panels;
mod reader;
mod report;

use std::collections::BTreeSet;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ImageFormat, ImageReader, RgbImage};

use crate::Error;
use crate::storage::{Diagnostic, read_file, write_output};
use crate::video::{Area, Position, Rgb, Size, at};
pub(super) use layout::Layout;

pub(super) const MAX_FILE_BYTES: usize = 256 << 20;
const MAX_PIXELS: u64 = 100_000_000;

/// A decoded picture. How its file was compressed, and whether it had a palette, no longer show.
pub(crate) struct Screenshot {
    pub(super) size: Size,
    /// Red, green and blue, in reading order.
    pub(super) bytes: Vec<u8>,
}

impl Screenshot {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::from_file(path, &read_file(path, MAX_FILE_BYTES)?)
    }

    /// Decodes `file`; `path` is for naming it if it is not a PNG.
    pub(super) fn from_file(path: &Path, file: &[u8]) -> Result<Self, Diagnostic> {
        Self::decode(file)
            .map_err(|cause| Diagnostic::new(path, format!("cannot read it as a PNG: {cause}")))
    }

    fn decode(file: &[u8]) -> Result<Self, Error> {
        let reader = ImageReader::with_format(Cursor::new(file), ImageFormat::Png);
        let (width, height) = reader.into_dimensions()?;
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(format!("it is larger than the limit of {MAX_PIXELS} pixels").into());
        }
        let image = image::load_from_memory_with_format(file, ImageFormat::Png)?.into_rgb8();
        Ok(Self { size: Size::new(width as usize, height as usize), bytes: image.into_raw() })
    }

    pub(super) fn encode(self) -> Result<Vec<u8>, Error> {
        let (width, height) = (self.size.width.try_into()?, self.size.height.try_into()?);
        let image = RgbImage::from_raw(width, height, self.bytes).ok_or("pixels are missing")?;
        let mut file = Cursor::new(Vec::new());
        image.write_to(&mut file, ImageFormat::Png)?;
        Ok(file.into_inner())
    }

    fn line(&self, row: usize) -> &[Rgb] {
        &self.bytes.as_chunks().0[row * self.size.width..][..self.size.width]
    }

    fn pixel(&self, position: Position) -> Rgb {
        self.line(position.row)[position.column]
    }
}

/// Two screenshots that are not the same.
pub(crate) struct Difference<'a> {
    expected: &'a Screenshot,
    actual: &'a Screenshot,
    /// How cells lie in both, if they are screens of one size.
    layout: Option<Layout>,
    masks: &'a [Area],
    /// The first pixel that differs, and how many do. Both count only outside the masks.
    first: Option<Position>,
    pixels: usize,
    cells: BTreeSet<Position>,
    in_border: bool,
}

impl<'a> Difference<'a> {
    /// How two pictures from anywhere differ outside `masks`, if they do.
    pub fn between(
        expected: &'a Screenshot,
        actual: &'a Screenshot,
        masks: &'a [Area],
    ) -> Option<Self> {
        Self::within(expected, actual, masks, || Layout::detect(&[expected, actual]))
    }

    pub(super) fn within(
        expected: &'a Screenshot,
        actual: &'a Screenshot,
        masks: &'a [Area],
        layout: impl FnOnce() -> Option<Layout>,
    ) -> Option<Self> {
        let same_size = expected.size == actual.size;
        if same_size && expected.bytes == actual.bytes {
            return None;
        }
        let mut difference = Self {
            expected,
            actual,
            layout: same_size.then(layout).flatten(),
            masks,
            first: None,
            pixels: 0,
            cells: BTreeSet::new(),
            in_border: false,
        };
        if same_size {
            (0..actual.size.height).for_each(|row| difference.note_line(row));
        }
        (!same_size || difference.pixels > 0).then_some(difference)
    }

    /// Writes the picture of the difference to `picture`, and returns the report in words.
    pub fn explain(&self, picture: &Path) -> String {
        let write = || Ok::<_, Error>(write_output(picture, &self.panels().encode()?)?);
        match write() {
            Ok(()) => format!("{self}Expected, actual and difference: {}", picture.display()),
            Err(error) => format!("{self}There is no picture of the difference: {error}"),
        }
    }

    fn note_line(&mut self, row: usize) {
        let (expected, actual) = (self.expected.line(row), self.actual.line(row));
        if expected.as_flattened() == actual.as_flattened() {
            return;
        }
        let mut last_cell = None;
        for column in (0..actual.len()).filter(|&column| expected[column] != actual[column]) {
            let cell = self.cell_at(at(row, column));
            match cell {
                Some(cell) if self.is_masked(cell) => continue,
                Some(_) if cell == last_cell => {}
                Some(cell) => _ = self.cells.insert(cell),
                None => self.in_border = true,
            }
            last_cell = cell;
            self.first.get_or_insert(at(row, column));
            self.pixels += 1;
        }
    }

    fn cell_at(&self, pixel: Position) -> Option<Position> {
        self.layout?.cell_at(pixel)
    }

    fn is_masked(&self, cell: Position) -> bool {
        self.masks.iter().any(|mask| mask.contains(cell))
    }
}

/// Where the picture of a difference from `screenshot` goes.
pub(crate) fn difference_path(screenshot: &Path) -> PathBuf {
    screenshot.with_extension("diff.png")
}

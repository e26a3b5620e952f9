//! Comparing two screenshots by their pixels, and explaining the result in cells.

mod layout;
mod panels;
mod reader;
mod report;
mod screenshot;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::png_lines::Png;
use crate::Error;
use crate::storage::write_output;
use crate::video::{Area, Position, at};
pub(crate) use layout::Layout;
pub(crate) use screenshot::{Phases, Screenshot};

pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;

impl Phases<Screenshot> {
    /// How these pictures and the `actual` ones differ outside `masks`, if they do.
    pub fn differences<'a>(
        &'a self,
        actual: &'a Self,
        masks: &'a [Area],
        layout: impl Fn(&[&Screenshot]) -> Option<Layout>,
    ) -> Option<Difference<'a>> {
        let layout = || layout(&[&self.lit, &actual.lit]);
        Difference::between(&self.lit, &actual.lit, masks, layout).or_else(|| {
            let [expected, actual] = [self, actual].map(|it| it.dark.as_ref().unwrap_or(&it.lit));
            Some(Difference {
                in_blinking: true,
                ..Difference::between(expected, actual, masks, layout)?
            })
        })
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
    /// Whether the pictures are those in which blinking text is dark.
    in_blinking: bool,
}

impl<'a> Difference<'a> {
    fn between(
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
            in_blinking: false,
        };
        if same_size {
            (0..actual.size.height).for_each(|row| difference.note_line(row));
        }
        (!same_size || difference.pixels > 0).then_some(difference)
    }

    /// Writes the picture of the difference to `picture`, and returns the report in words.
    pub fn explain(&self, picture: &Path) -> String {
        let write = || {
            let panels = self.panels();
            let png = Png::rgb(panels.size).write(|lines| lines.push(&panels.bytes))?;
            Ok::<_, Error>(write_output(picture, &png)?)
        };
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

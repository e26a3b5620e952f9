//! Where the cells lie in a screenshot.

use std::fmt;

use super::Screenshot;
use super::reader::Reader;
use crate::capture::PictureOptions;
use crate::video::{Adapter, Area, Card, Columns, Position, Size, at};

/// How many cells are read to choose between the layouts that a size allows.
const SAMPLED_CELLS: usize = 500;

#[derive(Clone, Copy, Debug)]
pub(in crate::capture) struct Layout {
    pub(super) adapter: Adapter,
    pub(super) mode: Columns,
    /// The dots in a cell.
    pub(super) cell: Size,
    /// The pixels in a dot.
    pub(super) scale: Size,
    /// The dots of border on each side.
    margin: Size,
    /// All the cells.
    pub(super) area: Area,
}

impl Layout {
    /// The layout of a picture of `pixels` from `card`, if that is a whole number of cells.
    pub fn of(card: &Card, options: PictureOptions, pixels: Size) -> Option<Self> {
        let (adapter, frame) = (card.adapter(), card.frame(0));
        let (cell, scale, margin) =
            (frame.cell_size(), options.scale(adapter), options.border.margin(&frame));
        let count = |side: fn(Size) -> usize| {
            let active = side(pixels).checked_sub(2 * side(margin) * side(scale))?;
            let pitch = side(cell) * side(scale);
            (active > 0 && active.is_multiple_of(pitch)).then_some(active / pitch)
        };
        let area = Area::new(0..count(|size| size.height)?, 0..count(|size| size.width)?);
        let is_narrow = card.columns() < Area::SCREEN.width();
        let mode = if is_narrow { Columns::Forty } else { Columns::Eighty };
        Some(Self { adapter, mode, cell, scale, margin, area })
    }

    /// The layout in which most cells of these pictures, all of one size, are glyphs.
    pub(super) fn detect(pictures: &[&Screenshot]) -> Option<Self> {
        let size = pictures.first()?.size;
        let mut candidates = Vec::new();
        for (adapter, mode) in [
            (Adapter::Cga, Columns::Eighty),
            (Adapter::Mda, Columns::Eighty),
            (Adapter::Cga, Columns::Forty),
        ] {
            let mut card = Card::new(adapter);
            card.reset(mode);
            let layouts =
                PictureOptions::every_size().map(|options| Self::of(&card, options, size));
            candidates.extend(layouts.flatten());
        }
        // Of layouts that read equally well, the one most like a screen is meant.
        candidates.sort_by_key(|Self { area, .. }| {
            (area.width() != Area::SCREEN.width(), area.height() != Area::SCREEN.height())
        });
        let (mut best, mut fewest) = (None, pictures.len() * SAMPLED_CELLS);
        for layout in candidates {
            let unread = pictures.iter().map(|picture| layout.unread_share(picture)).sum();
            if unread < fewest {
                (best, fewest) = (Some(layout), unread);
            }
            if unread == 0 {
                break;
            }
        }
        best
    }

    /// Of [`SAMPLED_CELLS`] cells that are not blank, how many are no glyph.
    fn unread_share(self, picture: &Screenshot) -> usize {
        let reader = Reader::new(picture, self);
        let marked = self.area.positions().filter(|&cell| !reader.is_blank(cell));
        let read: Vec<_> = marked.take(SAMPLED_CELLS).map(|cell| reader.is_glyph(cell)).collect();
        read.iter().filter(|&&is_glyph| !is_glyph).count() * SAMPLED_CELLS / read.len().max(1)
    }

    /// The cell that holds `pixel`, unless that is in the border.
    pub(super) fn cell_at(self, pixel: Position) -> Option<Position> {
        let row = (pixel.row / self.scale.height).checked_sub(self.margin.height)?;
        let column = (pixel.column / self.scale.width).checked_sub(self.margin.width)?;
        Some(at(row / self.cell.height, column / self.cell.width))
            .filter(|&cell| self.area.contains(cell))
    }

    /// The first pixel of each dot of `cell`, in reading order.
    pub(super) fn dots_of(self, cell: Position) -> impl Iterator<Item = Position> {
        let corner = at(cell.row * self.cell.height, cell.column * self.cell.width);
        let dots = Area::sized(corner.down(self.margin.height).right(self.margin.width), self.cell);
        dots.positions()
            .map(move |dot| at(dot.row * self.scale.height, dot.column * self.scale.width))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let card = if self.adapter.is_color() { "CGA" } else { "monochrome" };
        let scale = if self.scale.area() == 1 { "native" } else { "scaled" };
        let border = if self.margin.area() > 0 { "with" } else { "no" };
        let (columns, rows) = (self.area.width(), self.area.height());
        write!(formatter, "{columns}x{rows} {card} cells, {scale}, {border} border")
    }
}

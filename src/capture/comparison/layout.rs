//! Where the cells lie in a screenshot.

use std::fmt;

use super::Screenshot;
use super::reader::Reader;
use crate::capture::PictureOptions;
use crate::video::{Adapter, Area, Card, Columns, Frame, Placement, Position, Size, Tweak, at};

/// How many cells are read to choose between the layouts that a size allows.
const SAMPLED_CELLS: usize = 500;

/// If more of those than this are no glyph, the cells may be of another height.
const DOUBTFUL: usize = SAMPLED_CELLS / 50;

/// Fewer cells than this are no evidence of another height.
const FEWEST_CELLS: usize = 8;

/// The 6845's register for the last line of a row, and its highest value.
const LAST_LINE: u8 = 9;
const TALLEST: u8 = 31;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(super) adapter: Adapter,
    pub(super) mode: Columns,
    /// The dots in a cell.
    pub(super) cell: Size,
    /// The pixels in a dot.
    pub(super) scale: Size,
    /// The first dot of the first cell.
    corner: Position,
    /// All the cells.
    pub(super) area: Area,
}

impl Layout {
    /// The layout of a picture of `pixels` in the manner of `frame`, if that is a whole number of cells.
    pub fn of(frame: &Frame<'_>, options: PictureOptions, pixels: Size) -> Option<Self> {
        let adapter = frame.adapter();
        let (cell, scale) = (frame.cell_size(), options.scale(adapter));
        let Placement { size, active, .. } = frame.placement(options.border);
        // A picture with more or fewer cells than the card shows has the same border.
        let count = |side: fn(Size) -> usize| {
            let border = (side(size) - side(active.size())) * side(scale);
            let (active, pitch) = (side(pixels).checked_sub(border)?, side(cell) * side(scale));
            (active > 0 && active.is_multiple_of(pitch)).then_some(active / pitch)
        };
        let area = Area::new(0..count(|size| size.height)?, 0..count(|size| size.width)?);
        let is_wide = cell.width > adapter.cell_size().width;
        let mode = if is_wide { Columns::Forty } else { Columns::Eighty };
        Some(Self { adapter, mode, cell, scale, corner: active.corner(), area })
    }

    /// The layout in which most cells of these pictures, all of one size, are glyphs.
    pub fn detect(pictures: &[&Screenshot]) -> Option<Self> {
        let size = pictures.first()?.size;
        let layouts = |cards: Vec<Card>| {
            let of = |card| {
                PictureOptions::every_size()
                    .flat_map(move |it| Self::of(&Card::frame(card, 0), it, size))
            };
            Vec::from_iter(cards.iter().flat_map(of))
        };
        let unread = |layout: &Self, least| {
            let shares = pictures.iter().map(|picture| layout.unread_share(picture, least));
            shares.sum::<usize>() / pictures.len()
        };
        let mut usual = layouts(bios_cards().into());
        // Of layouts that read equally well, the one most like a screen is meant.
        usual.sort_by_key(|Self { area, .. }| {
            (area.width() != Area::SCREEN.width(), area.height() != Area::SCREEN.height())
        });
        let (mut best, mut fewest) = (None, SAMPLED_CELLS);
        for &layout in &usual {
            match unread(&layout, 0) {
                0 => return Some(layout),
                unread if unread < fewest => (best, fewest) = (Some(layout), unread),
                _ => {}
            }
        }
        if fewest <= DOUBTFUL {
            return best;
        }
        // A composite monitor or a tube leaves no glyph readable, but the size still tells.
        let screen = usual.first().copied().filter(|layout| layout.area == Area::SCREEN);
        if screen.is_some_and(|screen| !Reader::new(pictures[0], screen).is_exact()) {
            return screen;
        }
        let reads_better =
            |layout: &Self| unread(layout, FEWEST_CELLS) < fewest.min(SAMPLED_CELLS / 2) / 4;
        layouts(tweaked_cards()).into_iter().find(reads_better).or(best).or(screen)
    }

    /// The dots of a cell that tell its glyph. Lines beyond these repeat it.
    pub(super) fn glyph(self) -> Size {
        Size::new(self.cell.width, self.cell.height.min(self.adapter.cell_size().height))
    }

    /// Of [`SAMPLED_CELLS`] cells that are not blank, how many are no glyph. All are, if the
    /// picture has not even the `least` such cells.
    fn unread_share(self, picture: &Screenshot, least: usize) -> usize {
        let reader = Reader::new(picture, self);
        let marked = self.area.positions().filter(|&cell| !reader.is_blank(cell));
        let read: Vec<_> = marked.take(SAMPLED_CELLS).map(|cell| reader.is_glyph(cell)).collect();
        if read.len() < least {
            return SAMPLED_CELLS;
        }
        read.iter().filter(|&&is_glyph| !is_glyph).count() * SAMPLED_CELLS / read.len().max(1)
    }

    /// The cell that holds `pixel`, unless that is in the border.
    pub(super) fn cell_at(self, pixel: Position) -> Option<Position> {
        let row = (pixel.row / self.scale.height).checked_sub(self.corner.row)?;
        let column = (pixel.column / self.scale.width).checked_sub(self.corner.column)?;
        Some(at(row / self.cell.height, column / self.cell.width))
            .filter(|&cell| self.area.contains(cell))
    }

    /// The first pixel of each dot of `cell`'s glyph, in reading order.
    pub(super) fn dots_of(self, cell: Position) -> impl Iterator<Item = Position> {
        let corner = at(cell.row * self.cell.height, cell.column * self.cell.width);
        let dots =
            Area::sized(corner.down(self.corner.row).right(self.corner.column), self.glyph());
        dots.positions()
            .map(move |dot| at(dot.row * self.scale.height, dot.column * self.scale.width))
    }
}

fn bios_cards() -> [Card; 3] {
    use {
        Adapter::{Cga, Mda},
        Columns::{Eighty, Forty},
    };
    [(Cga, Eighty), (Mda, Eighty), (Cga, Forty)].map(|(adapter, mode)| {
        let mut card = Card::new(adapter);
        card.reset(mode);
        card
    })
}

/// The known tweaks, and then rows of every height from the tallest to two lines.
fn tweaked_cards() -> Vec<Card> {
    let known = Tweak::ALL.map(|tweak| {
        let mut card =
            Card::new(if tweak.suits(Adapter::Cga) { Adapter::Cga } else { Adapter::Mda });
        card.set_tweak(tweak);
        card
    });
    let others = (1..=TALLEST).rev().flat_map(|last_line| {
        bios_cards().map(|mut card| {
            card.write_port(card.base_port(), LAST_LINE);
            card.write_port(card.base_port() + 1, last_line);
            card
        })
    });
    known.into_iter().chain(others).collect()
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let card = if self.adapter.is_color() { "CGA" } else { "monochrome" };
        let scale = if self.scale.area() == 1 { "native" } else { "scaled" };
        let border = if self.corner != at(0, 0) { "with" } else { "no" };
        let (columns, rows) = (self.area.width(), self.area.height());
        write!(formatter, "{columns}x{rows} {card} cells, {scale}, {border} border")
    }
}

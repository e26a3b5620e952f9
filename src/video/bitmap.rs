//! Dots in a palette that follow a card, with only the cells that changed painted again.

use std::ops::Range;

use super::frame::{Blink, Cursor, Look};
use super::painter::{Canvas, Painter};
use super::snow::Speck;
use super::{Area, Attribute, Border, Cell, Dot, Frame, Placement, at};

/// Vector stores are fastest when a picture starts on a cache line.
const CACHE_LINE: usize = 64;

/// The dots of frames that share a [`Look`].
pub(super) struct Bitmap<D> {
    pub look: Look,
    pub placement: Placement,
    palette: [D; 16],
    storage: Vec<D>,
    /// Where the picture starts in `storage`.
    origin: usize,
    painter: Painter<D>,
    /// What the dots show now. There are no cells until the first frame is drawn.
    cells: Vec<Cell>,
    blink: Blink,
    cursor: Option<Cursor>,
    specks: Vec<Speck>,
}

impl<D: Dot> Bitmap<D> {
    /// A picture of `frame`'s border alone.
    pub fn new(frame: &Frame<'_>, border: Border, palette: [D; 16]) -> Self {
        let placement = frame.placement(border);
        let mut storage = vec![palette[0]; placement.size.area() + CACHE_LINE];
        let origin = storage.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
        for line in placement.lit.lines(placement.size.width) {
            storage[origin..][line].fill(palette[usize::from(frame.border().number())]);
        }
        Self {
            look: frame.look,
            placement,
            palette,
            storage,
            origin,
            painter: Painter::new(frame, palette),
            cells: Vec::new(),
            blink: frame.blink,
            cursor: None,
            specks: Vec::new(),
        }
    }

    pub fn dots(&self) -> &[D] {
        &self.storage[self.origin..][..self.placement.size.area()]
    }

    /// Returns a rectangle around the dots that it painted.
    pub fn draw(&mut self, frame: &Frame<'_>) -> Option<Area> {
        let (fresh, blink_changed) = (self.cells.is_empty(), self.blink != frame.blink);
        if fresh {
            self.cells = frame.cells.to_vec();
        }
        if blink_changed {
            (self.painter, self.blink) = (Painter::new(frame, self.palette), frame.blink);
        }
        let (Placement { size, active, .. }, columns) = (self.placement, frame.look.columns);
        let corner = self.origin + active.top * size.width + active.left;
        let canvas = &mut Canvas { dots: &mut self.storage[corner..], stride: size.width };
        let mut redrawn: Option<Area> = None;
        let mut paint = |row: usize, span: Range<usize>| {
            self.painter.paint(frame, row, span.clone(), canvas);
            let cells = Area::new(row..row + 1, span);
            redrawn = Some(redrawn.map_or(cells, |area| area.union(cells)));
        };

        let (above, below) = match fresh || blink_changed {
            true => (0, 0),
            false => equal_rows(&self.cells, &frame.cells, columns),
        };
        let last = frame.cells.len() / columns - below;
        let rows = self.cells.chunks_exact_mut(columns).zip(frame.cells.chunks_exact(columns));
        for (row, (old, new)) in rows.enumerate().take(last).skip(above) {
            let span = if fresh { Some(0..columns) } else { changed_span(old, new, blink_changed) };
            if let Some(span) = span {
                old.copy_from_slice(new);
                paint(row, span);
            }
        }

        // The cursor and the snow lie over the cells, which are painted plain where either changed.
        let cell_of = |cursor: Cursor| at(cursor.index / columns, cursor.index % columns);
        if self.cursor != frame.cursor {
            let cells = self.cursor.into_iter().chain(frame.cursor).map(cell_of);
            cells.for_each(|cell| paint(cell.row, cell.column..cell.column + 1));
            self.cursor = frame.cursor;
        }
        if self.specks != frame.specks || blink_changed {
            for speck in self.specks.iter().chain(frame.specks) {
                let column = usize::from(speck.column);
                paint(usize::from(speck.line) / frame.look.cell.height, column..column + 1);
            }
            frame.specks.clone_into(&mut self.specks);
        }
        let redrawn = redrawn?;
        if let Some(cursor) = frame.cursor.filter(|&cursor| redrawn.contains(cell_of(cursor))) {
            self.painter.paint_cursor(frame, cursor.index, canvas);
        }
        frame.specks.iter().for_each(|&speck| self.painter.paint_speck(frame, speck, canvas));
        Some(match fresh {
            true => Area::sized(at(0, 0), size),
            false => redrawn.scaled(frame.cell_size(), active.corner()),
        })
    }
}

/// Rows at the top and at the bottom that have not changed, found a band at a time.
fn equal_rows(old: &[Cell], new: &[Cell], columns: usize) -> (usize, usize) {
    const BAND: usize = 5;
    let [old, new] = [old, new].map(bytemuck::cast_slice::<Cell, u8>);
    let (length, same) =
        (BAND * columns * size_of::<Cell>(), |(old, new): &(&[u8], &[u8])| old == new);
    let above = old.chunks_exact(length).zip(new.chunks_exact(length)).take_while(same).count();
    let [old, new] = [old, new].map(|cells| cells[above * length..].rchunks_exact(length));
    (above * BAND, old.zip(new).take_while(same).count() * BAND)
}

/// The columns from the first to the last that need painting again.
fn changed_span(old: &[Cell], new: &[Cell], blink_changed: bool) -> Option<Range<usize>> {
    const GROUP: usize = 8;
    let bytes = bytemuck::cast_slice::<Cell, u8>;
    if blink_changed {
        let changed = |&column: &usize| {
            old[column] != new[column] || new[column].attribute.contains(Attribute::BLINK)
        };
        return Some((0..new.len()).find(changed)?..(0..new.len()).rfind(changed)? + 1);
    }
    if bytes(old) == bytes(new) {
        return None;
    }
    // Equal cells at either end are passed over a group at a time.
    let same = |(old, new): &(&[Cell; GROUP], &[Cell; GROUP])| bytes(*old) == bytes(*new);
    let before = old.as_chunks().0.iter().zip(new.as_chunks().0).take_while(same).count();
    let after = old.as_rchunks().1.iter().zip(new.as_rchunks().1).rev().take_while(same).count();
    let (columns, changed) =
        (before * GROUP..new.len() - after * GROUP, |&column: &usize| old[column] != new[column]);
    Some(columns.clone().find(changed)?..columns.rev().find(changed)? + 1)
}

//! A picture that follows a card, redrawing only what changed.

use std::ops::Range;

use super::frame::{Blink, Cursor, Look};
use super::painter::{Canvas, Painter};
use super::{Area, Attribute, Cell, Dot, Frame, Monitor, Size, at};

/// The CGA border on each side: the widest even one that both column modes have (MartyPC).
pub(super) const CGA_BORDER: Size = Size::new(32, 12);

/// Vector stores are fastest when a picture starts on a cache line.
const CACHE_LINE: usize = 64;

/// Whether a picture includes the CGA's border. Monochrome cards have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Border {
    /// 704x224 on CGA.
    #[default]
    Shown,
    /// The active area alone: 640x200 on CGA.
    Cropped,
}

impl Border {
    /// The dots that the border adds on each side of `frame`.
    pub fn margin(self, frame: &Frame<'_>) -> Size {
        if self == Self::Shown && frame.adapter().is_color() { CGA_BORDER } else { Size::default() }
    }
}

/// The dots of the last frame drawn, one for each that the card sends.
pub struct Raster<D> {
    border: Border,
    colors: fn(Monitor, &Frame<'_>) -> [D; 16],
    monitor: Monitor,
    size: Size,
    storage: Vec<D>,
    /// Where the picture starts in `storage`.
    origin: usize,
    drawn: Option<Drawn<D>>,
}

/// What the dots show now.
struct Drawn<D> {
    look: Look,
    blink: Blink,
    cursor: Option<Cursor>,
    cells: Vec<Cell>,
    painter: Painter<D>,
}

impl Raster<u8> {
    /// A raster of indices: colour numbers on CGA, otherwise levels 0 to 3.
    pub fn indexed(border: Border) -> Self {
        Self::new(border, Monitor::Color, |_, _| std::array::from_fn(|index| index as u8))
    }
}

impl Raster<u32> {
    /// A raster whose bytes are red, green, blue and alpha, as `monitor` shows them.
    pub fn rgba(monitor: Monitor, border: Border) -> Self {
        Self::new(border, monitor, |monitor, frame| {
            let palette = monitor.palette(frame.adapter());
            std::array::from_fn(|index| {
                let [red, green, blue] = palette[index % palette.len()];
                u32::from_ne_bytes([red, green, blue, 0xFF])
            })
        })
    }
}

impl<D: Dot> Raster<D> {
    fn new(border: Border, monitor: Monitor, colors: fn(Monitor, &Frame<'_>) -> [D; 16]) -> Self {
        Self {
            border,
            colors,
            monitor,
            size: Size::default(),
            storage: Vec::new(),
            origin: 0,
            drawn: None,
        }
    }

    /// The picture's size in dots; empty until a frame is drawn.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The dots, in reading order.
    pub fn dots(&self) -> &[D] {
        &self.storage[self.origin..][..self.size.area()]
    }

    /// The dots as bytes.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self.dots())
    }

    /// Brings the picture up to date, and returns a rectangle around the dots that it redrew.
    pub fn draw(&mut self, frame: &Frame<'_>) -> Option<Area> {
        let margin = self.border.margin(frame);
        let fits =
            |drawn: &Drawn<D>| drawn.look == frame.look && drawn.cells.len() == frame.cells.len();
        let fresh = !self.drawn.as_ref().is_some_and(fits);
        if fresh {
            self.start_over(frame, margin);
        }
        let drawn = self.drawn.as_mut()?;
        let blink_changed = drawn.blink != frame.blink;
        if blink_changed {
            drawn.painter = Painter::new(frame, (self.colors)(self.monitor, frame));
            drawn.blink = frame.blink;
        }

        let stride = self.size.width;
        let corner = self.origin + margin.height * stride + margin.width;
        let canvas = &mut Canvas { dots: &mut self.storage[corner..], stride };
        let columns = frame.look.columns;
        let mut redrawn: Option<Area> = None;
        let mut note =
            |cells: Area| redrawn = Some(redrawn.map_or(cells, |area| area.union(cells)));
        let mut cursor_covered = false;

        let (above, below) = if fresh || blink_changed {
            (0, 0)
        } else {
            equal_rows(&drawn.cells, &frame.cells, columns)
        };
        let last = frame.cells.len() / columns - below;
        let rows = drawn.cells.chunks_exact_mut(columns).zip(frame.cells.chunks_exact(columns));
        for (row, (old, new)) in rows.enumerate().take(last).skip(above) {
            let Some(span) =
                (if fresh { Some(0..columns) } else { changed_span(old, new, blink_changed) })
            else {
                continue;
            };
            old.copy_from_slice(new);
            drawn.painter.paint(frame, row, span.clone(), canvas);
            cursor_covered |= frame
                .cursor
                .is_some_and(|cursor| span.contains(&cursor.index.wrapping_sub(row * columns)));
            note(Area::new(row..row + 1, span));
        }

        if cursor_covered || drawn.cursor != frame.cursor {
            let cell_of = |cursor: Cursor| {
                Area::sized(at(cursor.index / columns, cursor.index % columns), Size::new(1, 1))
            };
            if let Some(old) = drawn.cursor.map(cell_of) {
                drawn.painter.paint(frame, old.top, old.left..old.right, canvas);
                note(old);
            }
            if let Some(cursor) = frame.cursor {
                drawn.painter.paint_cursor(frame, cursor, canvas);
                note(cell_of(cursor));
            }
            drawn.cursor = frame.cursor;
        }

        if fresh {
            return Some(Area::sized(at(0, 0), self.size));
        }
        let cell = frame.cell_size();
        redrawn.map(|cells| {
            let corner =
                at(margin.height + cells.top * cell.height, margin.width + cells.left * cell.width);
            Area::sized(corner, Size::new(cells.width() * cell.width, cells.height() * cell.height))
        })
    }

    fn start_over(&mut self, frame: &Frame<'_>, margin: Size) {
        let (active, palette) = (frame.size(), (self.colors)(self.monitor, frame));
        self.size = Size::new(active.width + 2 * margin.width, active.height + 2 * margin.height);
        self.storage.clear();
        self.storage.resize(
            self.size.area() + CACHE_LINE,
            palette[usize::from(frame.look.border.number())],
        );
        self.origin = self.storage.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
        self.drawn = Some(Drawn {
            look: frame.look,
            blink: frame.blink,
            cursor: None,
            cells: frame.cells.to_vec(),
            painter: Painter::new(frame, palette),
        });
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::video::{Adapter, Card};

    #[test]
    fn one_changed_cell_redraws_only_that_cell() {
        let (mut card, mut raster) = (Card::new(Adapter::Cga), Raster::indexed(Border::Shown));
        raster.draw(&card.frame(0));
        assert_eq!(raster.draw(&card.frame(7)), None);
        card.set_cell(at(2, 3), Cell::new('x', Attribute::BOLD));
        assert_eq!(raster.draw(&card.frame(7)), Some(Area::new(28..36, 56..64)));
    }

    #[test]
    fn the_cursor_stays_when_the_cell_under_it_changes() {
        let (mut card, mut raster) = (Card::new(Adapter::Mda), Raster::indexed(Border::Shown));
        raster.draw(&card.frame(0));
        card.set_cell(at(0, 0), Cell::new('x', Attribute::NORMAL));
        raster.draw(&card.frame(0));
        assert!(!raster.dots()[12 * 720..][..9].contains(&0));
    }

    #[test]
    fn the_cursor_blinks_every_8_frames_and_text_every_16() {
        let mut card = Card::new(Adapter::Mda);
        card.set_cell(at(1, 0), Cell::new('█', Attribute::NORMAL | Attribute::BLINK));
        let mut raster = Raster::indexed(Border::Shown);
        for frame in 0..64 {
            raster.draw(&card.frame(frame));
            let lit = |line: usize| raster.dots()[line * 720] != 0;
            assert_eq!((lit(11), lit(14)), (frame % 16 < 8, frame % 32 < 16), "frame {frame}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(24))]

        #[test]
        fn redrawing_changes_equals_drawing_afresh(
            adapter in 0..2usize,
            steps in prop::collection::vec((0..4u8, 0..400usize, any::<u8>(), 0..32u64), 1..12),
        ) {
            let mut card = Card::new(Adapter::ALL[adapter]);
            let mut follower = Raster::rgba(Monitor::Color, Border::Shown);
            for (action, place, value, frame) in steps {
                match action {
                    0 => card.move_cursor(at(0, place % 4)),
                    1 => card.write_port(card.base_port() + place as u16 % 10, value),
                    2 => card.write_memory(place % 8, value),
                    _ => card.write_memory(place, value),
                }
                let mut fresh = Raster::rgba(Monitor::Color, Border::Shown);
                fresh.draw(&card.frame(frame));
                follower.draw(&card.frame(frame));
                prop_assert!(fresh.bytes() == follower.bytes());
            }
        }
    }
}

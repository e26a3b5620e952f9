//! The shape of a frame, as the 6845's registers R0 to R9 give it.

use super::placement::Placement;
use super::{Adapter, Area, Position, Size, at};

/// The 6845 has no register for this (Balsom).
const VERTICAL_SYNC_LINES: usize = 16;

/// How far a line and a frame may be from the BIOS's, in hundredths, for a monitor to hold them.
const LINE_TOLERANCE: usize = 5;
const FRAME_TOLERANCE: usize = 10;

/// The lines and frames that a card sends. Places are in dots, from the first of the active area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    adapter: Adapter,
    cell: Size,
    cells: Size,
    total: Size,
    /// Where each pulse starts, if the counters ever get there.
    sync_dot: Option<usize>,
    sync_line: Option<usize>,
    sync_characters: usize,
}

impl Timing {
    /// `wide` is the CGA's slow character clock, which doubles every dot.
    pub(super) fn new(adapter: Adapter, registers: [u8; 10], wide: bool) -> Self {
        const WIDTHS: [u8; 10] = [8, 8, 8, 4, 7, 5, 7, 7, 2, 5];
        let kept = std::array::from_fn(|r| usize::from(registers[r]) % (1 << WIDTHS[r]));
        let [last_column, columns, sync_column, sync_width, vertical @ ..]: [usize; 10] = kept;
        let [last_row, extra_lines, rows, sync_row, _interlace, last_line] = vertical;
        let cell = Size::new(adapter.cell_size().width << u8::from(wide), last_line + 1);
        let cells = Size::new(columns.min(last_column + 1), rows.min(last_row + 1));
        Self {
            adapter,
            cell,
            cells: if cells.area() == 0 { Size::default() } else { cells },
            total: Size::new(
                (last_column + 1) * cell.width,
                (last_row + 1) * cell.height + extra_lines,
            ),
            sync_dot: (sync_column <= last_column).then_some(sync_column * cell.width),
            sync_line: (sync_row <= last_row).then_some(sync_row * cell.height),
            sync_characters: if sync_width == 0 { 16 } else { sync_width },
        }
    }

    /// The dots in one cell.
    pub fn cell_size(&self) -> Size {
        self.cell
    }

    /// The columns and rows of cells. Both are 0 if the card sends only border.
    pub fn cells(&self) -> Size {
        self.cells
    }

    /// The dots in the active area.
    pub fn active(&self) -> Size {
        self.cells.times(self.cell)
    }

    /// The dots in a line and the lines in a frame, with border and retrace.
    pub fn total(&self) -> Size {
        self.total
    }

    /// Whether a monitor can hold the picture. If not, it is drawn steady and centred all the
    /// same, at the BIOS's rate.
    pub fn is_in_sync(&self) -> bool {
        let usual = self.adapter.whole_raster();
        let is_near = |is: usize, usual, tolerance| is.abs_diff(usual) * 100 <= usual * tolerance;
        self.sync_dot.and(self.sync_line).is_some()
            && is_near(self.total.width, usual.width, LINE_TOLERANCE)
            && is_near(self.total.height, usual.height, FRAME_TOLERANCE)
    }

    /// Frames a second.
    pub fn refresh_rate(&self) -> f64 {
        self.adapter.dots_per_second() / self.dots_per_frame() as f64
    }

    pub(super) fn adapter(&self) -> Adapter {
        self.adapter
    }

    pub(super) fn dots_per_frame(&self) -> u64 {
        (if self.is_in_sync() { self.total } else { self.adapter.whole_raster() }).area() as u64
    }

    pub(super) fn sync_characters(&self) -> usize {
        self.sync_characters
    }

    pub(super) fn is_active(&self, dot: Position) -> bool {
        Area::sized(at(0, 0), self.active()).contains(dot)
    }

    pub(super) fn is_horizontal_sync(&self, dot: Position) -> bool {
        is_in_pulse(dot.column, self.sync_dot, self.pulses().width, self.total.width)
    }

    pub(super) fn is_vertical_sync(&self, dot: Position) -> bool {
        is_in_pulse(dot.row, self.sync_line, self.pulses().height, self.total.height)
    }

    /// Where a monitor, which times itself from the start of sync, puts the active area.
    pub(super) fn placement(&self) -> Placement {
        match self.sync_line.zip(self.sync_dot).filter(|_| self.is_in_sync()) {
            Some((line, dot)) => {
                let corner = at(self.total.height - line, self.total.width - dot);
                let pulses = self.pulses();
                let lit =
                    Area::new(pulses.height..self.total.height, pulses.width..self.total.width);
                Placement::after_sync(self.adapter, Area::sized(corner, self.active()), lit)
            }
            None => Placement::centered(self.adapter, self.active()),
        }
    }

    fn pulses(&self) -> Size {
        Size::new(self.sync_characters * self.cell.width, VERTICAL_SYNC_LINES)
    }
}

/// A pulse may run over into the next line or frame.
fn is_in_pulse(place: usize, start: Option<usize>, length: usize, period: usize) -> bool {
    start.is_some_and(|start| (place + period - start) % period < length)
}

//! Where the active area lies in a picture.

use super::{Adapter, Area, Position, Size, at};

/// The CGA border on each side: the widest even one that both column modes have (MartyPC).
pub(super) const CGA_BORDER: Size = Size::new(32, 12);

/// Whether a picture includes the CGA's border. Monochrome cards have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Border {
    /// 704x224 on CGA and otherwise 720x350, or more if the active area would be cut.
    #[default]
    Shown,
    /// The active area alone: with the BIOS's timing, 640x200 on CGA.
    Cropped,
}

/// The parts of a picture, in dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The whole picture.
    pub size: Size,
    /// The cells.
    pub active: Area,
    /// Where the BIOS's timing would put them.
    pub(super) usual: Area,
    /// Beyond this the card is sending sync, so the border is black.
    pub(super) lit: Area,
}

impl Placement {
    /// A picture of the active area alone.
    pub(super) fn cropped(size: Size) -> Self {
        Self::around(size, Size::default())
    }

    /// Cells of any size in the usual border.
    pub(super) fn framed(adapter: Adapter, active: Size) -> Self {
        Self::around(active, margin(adapter))
    }

    /// `active` and `lit` count from the start of both sync pulses.
    pub(super) fn after_sync(adapter: Adapter, active: Area, lit: Area) -> Self {
        let (usual, margin) = (usual_area(adapter), margin(adapter));
        let whole = usual.outset(margin).union(active);
        let [active, usual, lit] =
            [active, usual, lit].map(|area| area.intersection(whole).counted_from(whole.corner()));
        Self { size: whole.size(), active, usual, lit }
    }

    pub(super) fn centered(adapter: Adapter, active: Size) -> Self {
        let least = Self::framed(adapter, adapter.usual_size()).size;
        let whole = Area::sized(at(0, 0), least.max(active));
        let [active, usual] = [active, adapter.usual_size()].map(|size| whole.centered(size));
        Self { size: whole.size(), active, usual, lit: whole }
    }

    fn around(active: Size, margin: Size) -> Self {
        let active = Area::sized(at(margin.height, margin.width), active);
        let whole = active.outset(margin);
        Self { size: whole.size(), active, usual: active, lit: whole }
    }
}

fn margin(adapter: Adapter) -> Size {
    if adapter.is_color() { CGA_BORDER } else { Size::default() }
}

/// The BIOS's active area, from the start of sync.
fn usual_area(adapter: Adapter) -> Area {
    let [_, _, sync_column, _, _, _, _, sync_row, ..] = adapter.bios_registers().map(usize::from);
    let (total, cell) = (adapter.whole_raster(), adapter.cell_size());
    let corner = Position {
        row: total.height - sync_row * cell.height,
        column: total.width - sync_column * cell.width,
    };
    Area::sized(corner, adapter.usual_size())
}

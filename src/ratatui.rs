//! [ratatui](https://ratatui.rs)'s widgets on the PC, in the window and in screenshot tests.
//!
//! [`terminal`] gives a program a ratatui terminal, and [`assert_buffer`] compares any `Buffer`
//! with a golden, colours and all.

mod backend;
mod look;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;

pub use backend::PcBackend;
use look::{glyph_of, style_of};
use ratatui_core::buffer::Buffer;
use ratatui_core::terminal::Terminal;

use crate::capture::{Golden, Remark, Screen, Still};
use crate::pc::Pc;
use crate::video::{Adapter, Card, Cell};

/// A terminal that draws on `pc`. It clears the screen, and turns blinking into bright backgrounds.
pub fn terminal(pc: &Pc) -> Terminal<PcBackend> {
    let Ok(terminal) = Terminal::new(PcBackend::new(pc));
    terminal
}

/// Compares `buffer`, as a CGA shows it, with the PNG file `golden`.
///
/// # Panics
///
/// As [`Golden::assert`] does.
#[track_caller]
pub fn assert_buffer(buffer: &Buffer, golden: impl AsRef<Path>) {
    Golden::new(golden).assert(buffer);
}

/// The cells of `buffer` for `adapter`, which a [`Frame`](crate::video::Frame::with_cells) can
/// show once blinking is off.
pub fn cells_of(buffer: &Buffer, adapter: Adapter) -> Vec<Cell> {
    convert(buffer, adapter, |_| {})
}

fn convert(buffer: &Buffer, adapter: Adapter, mut lacks: impl FnMut(char)) -> Vec<Cell> {
    let cell =
        |cell| Cell { glyph: glyph_of(cell, &mut lacks), attribute: style_of(cell).on(adapter) };
    buffer.content.iter().map(cell).collect()
}

impl Screen for Buffer {
    fn still(&self) -> Still<'_> {
        let (mut card, mut lacking) = (Card::new(Adapter::Cga), BTreeSet::new());
        card.set_blinking(false);
        let cells = convert(self, Adapter::Cga, |character| _ = lacking.insert(character));
        let sheet =
            if cells.is_empty() { (vec![Cell::BLANK], 1) } else { (cells, self.area.width.into()) };
        let remarks = lacking.into_iter().map(Remark::StandIn).collect();
        Still { sheet: Some(sheet), remarks, ..Still::of(Cow::Owned(card)) }
    }
}

#[cfg(doctest)]
#[doc = include_str!("../docs/ratatui.md")]
struct Guide;

//! Screen files on the screen.

use std::time::Duration;

use super::Artwork;
use crate::pc::{Key, Pc, Result, Style};
use crate::storage::Diagnostic;
use crate::ui::{Pager, fit, width, wrap};
use crate::video::{Area, Card, Columns, CursorShape, Position, ROWS, Size, at};

const STATUS_ROW: usize = ROWS - 1;

/// How long the status line covers the last row of a picture that fills the screen.
const STATUS_TIME: Duration = Duration::from_secs(2);

const SIDEWAYS_STEP: usize = 8;

/// A file as it was read.
pub struct Exhibit {
    pub name: String,
    pub artwork: std::result::Result<Artwork, Diagnostic>,
}

/// Shows `memory` from the first byte of each card's, after these port writes.
pub async fn show_memory(pc: Pc, memory: Vec<u8>, port_writes: Vec<(u16, u8)>) -> Result<()> {
    pc.each_card(|card| {
        card.memory_mut().iter_mut().zip(&memory).for_each(|(byte, loaded)| *byte = *loaded);
        port_writes.iter().for_each(|&(port, value)| card.write_port(port, value));
    });
    while !is_leaving(pc.key().await?) {}
    Ok(())
}

/// Shows one file at a time, until the user leaves.
pub async fn view(pc: Pc, exhibits: Vec<Exhibit>) -> Result<()> {
    let (count, mut index) = (exhibits.len(), 0);
    while let Some(exhibit) = exhibits.get(index) {
        let mut viewer = Viewer { pc: &pc, exhibit, index, count, corner: at(0, 0) };
        let Some(next) = viewer.run().await? else { break };
        index = next;
    }
    Ok(())
}

struct Viewer<'a> {
    pc: &'a Pc,
    exhibit: &'a Exhibit,
    index: usize,
    count: usize,
    /// The cell of the picture at the top left of the screen.
    corner: Position,
}

impl Viewer<'_> {
    /// Returns the index of the file to show next, or `None` to leave.
    async fn run(&mut self) -> Result<Option<usize>> {
        let (index, count) = (self.index, self.count);
        let mut announcing = count > 1;
        loop {
            self.draw(announcing);
            let key = match std::mem::take(&mut announcing) {
                true => self.pc.key_within(STATUS_TIME).await?,
                false => Some(self.pc.key().await?),
            };
            match key.map(Key::upper) {
                Some(key) if is_leaving(key) => return Ok(None),
                Some(Key::Tab | Key::Char('N')) if count > 1 => {
                    return Ok(Some((index + 1) % count));
                }
                Some(Key::ShiftTab | Key::Char('P')) if count > 1 => {
                    return Ok(Some((index + count - 1) % count));
                }
                Some(key) => self.scroll(key),
                None => {}
            }
        }
    }

    /// The size of the picture, if it does not fit the screen.
    fn scrolling_size(&self) -> Option<Size> {
        let artwork = self.exhibit.artwork.as_ref().ok();
        artwork.filter(|artwork| !artwork.fits_screen()).map(Artwork::size)
    }

    fn scroll(&mut self, key: Key) {
        let Some(size) = self.scrolling_size() else { return };
        let mut rows = Pager::new(size.height, STATUS_ROW);
        rows.scroll_to(self.corner.row);
        let column = match key {
            Key::Left => self.corner.column.saturating_sub(SIDEWAYS_STEP),
            Key::Right => self.corner.column + SIDEWAYS_STEP,
            Key::Home => 0,
            _ => self.corner.column,
        };
        if !matches!(key, Key::Left | Key::Right) {
            rows.handle(if key == Key::Enter { Key::Down } else { key });
        }
        let last_column = size.width.saturating_sub(self.pc.with_card(Card::columns));
        self.corner = at(rows.visible().start, column.min(last_column));
    }

    fn draw(&self, announcing: bool) {
        match &self.exhibit.artwork {
            Ok(artwork) => self.pc.each_card(|card| {
                artwork.set_mode(card);
                for place in card.area().positions() {
                    let source = self.corner.down(place.row).right(place.column);
                    card.set_cell(place, artwork.cell(source));
                }
            }),
            Err(error) => self.draw_failure(error),
        }
        if announcing || self.scrolling_size().is_some() || self.exhibit.artwork.is_err() {
            self.draw_status();
        }
    }

    fn draw_failure(&self, error: &Diagnostic) {
        self.pc.reset_screen(Columns::Eighty);
        self.pc.set_cursor_shape(CursorShape::Hidden);
        let area = Area::SCREEN.inset(ROWS / 3, SIDEWAYS_STEP);
        for (row, line) in wrap(&error.to_string(), area.width()).iter().enumerate() {
            self.pc.write(area.corner().down(row), line, Style::BOLD);
        }
    }

    fn draw_status(&self) {
        let mut hints = Vec::new();
        if let Some(size) = self.scrolling_size() {
            let (first, rows) = (self.corner.row + 1, size.height);
            let last = rows.min(self.corner.row + STATUS_ROW);
            let arrows = if size.width > Area::SCREEN.width() { "↑↓←→" } else { "↑↓" };
            hints.push(format!("{arrows} {first}-{last} of {rows}"));
        }
        if self.count > 1 {
            hints.push(format!("Tab file {} of {}", self.index + 1, self.count));
        }
        hints.push("Esc leave ".into());
        let hints = hints.join(" │ ");
        let credit = self.exhibit.artwork.as_ref().map_or("", |artwork| &artwork.credit);
        let room = self.pc.with_card(Card::columns).saturating_sub(width(&hints) + 1);
        let name = fit(&format!(" {}  {credit}", self.exhibit.name), room);
        self.pc.write(at(STATUS_ROW, 0), &format!("{name} {hints}"), Style::REVERSE);
    }
}

fn is_leaving(key: Key) -> bool {
    matches!(key.upper(), Key::Esc | Key::Char('Q'))
}

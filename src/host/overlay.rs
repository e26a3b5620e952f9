//! The window's own pop-ups, laid over the program's screen without touching it.

use super::panel::Panel;
use super::settings::Settings;
use crate::pc::{Machine, Setup, Style};
use crate::ui::{Theme, Ui};
use crate::video::{Area, Attribute, Card, Cell, CursorShape, Mode};

/// Where the overlay has drawn nothing.
const CLEAR: Cell = Cell { glyph: 0, attribute: Attribute::empty() };

pub enum Overlay {
    Settings(Panel),
    Notice(String),
}

impl Overlay {
    /// `beneath` with the pop-up on it, at 80 columns and readable whatever the program set.
    pub fn over(&self, beneath: &Card, settings: Settings) -> Card {
        let setup = Setup { display: settings.display, ..Setup::default() };
        let drawn = Machine::start(setup, async |pc| {
            pc.fill(Area::SCREEN, CLEAR.glyph.into(), Style::of(CLEAR.attribute));
            pc.set_cursor_shape(CursorShape::Hidden);
            match self {
                Self::Settings(panel) => panel.draw(&pc, settings),
                Self::Notice(text) => Ui::new(&pc, Theme::BLUE).notice("Settings", text).await?,
            }
            Ok(())
        });
        let mut card = drawn.card().clone();
        card.set_border(beneath.border());
        card.set_blinking(beneath.mode().contains(Mode::BLINK));
        for position in Area::SCREEN.positions() {
            if card.cell(position) == Some(CLEAR) {
                card.set_cell(position, beneath.cell(position).unwrap_or(Cell::BLANK));
            }
        }
        card
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::{Adapter, Columns, at};

    #[test]
    fn the_panel_is_readable_over_a_black_disabled_40_column_screen() {
        let mut beneath = Card::new(Adapter::Cga);
        beneath.reset(Columns::Forty);
        beneath.memory_mut().fill(0);
        beneath.write_memory(0, b'x');
        beneath.write_port(0x3D8, 0);
        let card = Overlay::Settings(Panel::new()).over(&beneath, Settings::default());
        assert!(
            card.text().starts_with('x') && card.text().contains("Save a screenshot"),
            "{card:?}"
        );
        assert!(card.mode().contains(Mode::VIDEO_ENABLE));
        assert_eq!(card.cell(at(8, 15)), Some(Cell::new('M', Theme::BLUE.text.color)));
    }
}

//! The window's own pop-ups, laid over the program's screen without touching it.

use super::panel::Panel;
use super::settings::Settings;
use crate::pc::{Machine, Setup, Style};
use crate::ui::{Theme, Ui};
use crate::video::{Area, Attribute, Burst, Card, Cell, CursorShape, Mode};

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
                Self::Settings(panel) => panel.draw(&pc, settings, beneath),
                Self::Notice(text) => Ui::new(&pc, Theme::BLUE).notice("Settings", text).await?,
            }
            Ok(())
        });
        let mut card = drawn.card().clone();
        card.set_border(beneath.border());
        card.set_blinking(beneath.mode().contains(Mode::BLINK));
        if beneath.adapter().is_color() {
            keep_burst(&mut card, beneath.burst());
        }
        // The cells of shorter rows would be noise in these.
        let fits = beneath.timing().cell_size().height == card.timing().cell_size().height;
        for position in Area::SCREEN.positions() {
            if card.cell(position) == Some(CLEAR) {
                let cell = beneath.cell(position).filter(|_| fits);
                card.set_cell(position, cell.unwrap_or(Cell::BLANK));
            }
        }
        card
    }
}

/// Gives a composite monitor colour under the pop-up just if the program does.
fn keep_burst(card: &mut Card, burst: Burst) {
    const SYNC_WIDTH: u8 = 3;
    match burst {
        Burst::Present => {
            card.write_port(0x3D4, SYNC_WIDTH);
            card.write_port(0x3D5, 0);
        }
        Burst::SwitchedOff => card.write_port(0x3D8, (card.mode() | Mode::BLACK_AND_WHITE).bits()),
        Burst::CutOff => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::{Adapter, Columns, Monitor, at};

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
        assert_eq!(card.cell(at(6, 17)), Some(Cell::new('o', Theme::BLUE.text.color)));
    }

    #[test]
    fn the_panel_keeps_a_composite_picture_as_it_is_and_says_why_it_is_grey() {
        let mut settings = Settings::default();
        settings.display.monitor = Monitor::CompositeOld;
        for (mode, reason) in [(0x28, "F11"), (0x29, "need a coloured border"), (0x2C, "turned")] {
            let mut beneath = Card::new(Adapter::Cga);
            beneath.write_port(0x3D8, mode);
            let card = Overlay::Settings(Panel::new()).over(&beneath, settings);
            assert!(card.text().contains(reason) && card.burst() == beneath.burst(), "{card:?}");
            assert_eq!(card.cell(at(6, 17)), Some(Cell::new('o', Attribute::BOLD)));
        }
    }
}

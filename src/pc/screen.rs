//! Drawing and printing.
//!
//! The PC holds a colour card and a monochrome one, as many real ones did, and everything is
//! drawn on both. So the user can switch adapters at any time, and no program has to repaint.

use std::time::Duration;

use super::{Display, Pc, Result, Style};
use crate::speaker::Note;
use crate::video::{
    Adapter, Area, Attribute, Card, Cell, Color, Columns, CursorShape, Position, Tweak,
    glyph_of_char, nearest_glyph,
};

/// The printer echo keeps no more than this, so that a long session cannot fill memory.
const MAX_PRINTED_BYTES: usize = 64 << 20;

/// An 8088 can read a port no faster than this.
const PORT_READ: Duration = Duration::from_micros(1);

#[derive(Clone)]
pub(super) struct Screen {
    color: Card,
    monochrome: Card,
    print_area: Area,
}

/// Everything that was on the screen, cursor and border included.
#[derive(Clone)]
pub struct SavedScreen(Screen);

impl Screen {
    pub fn new() -> Self {
        Self {
            color: Card::new(Adapter::Cga),
            monochrome: Card::new(Adapter::Mda),
            print_area: Area::SCREEN,
        }
    }

    pub fn fit(&mut self, display: Display) {
        self.color.set_thin_font(display.thin_font);
        if !display.adapter.is_color() {
            self.monochrome.set_monochrome_adapter(display.adapter);
        }
    }

    pub fn advance_to(&mut self, now: Duration) {
        self.color.advance_to(now);
        self.monochrome.advance_to(now);
    }

    pub fn set_snow(&mut self, snows: bool) {
        self.color.set_snow(snows);
    }

    pub fn card(&self, adapter: Adapter) -> &Card {
        if adapter.is_color() { &self.color } else { &self.monochrome }
    }
}

/// Drawing. Whatever falls off the screen is left out, and a character outside the font is
/// shown as its nearest.
impl Pc {
    /// The card that the user is looking at. A [`Style`] covers both kinds, so few programs ask.
    pub fn adapter(&self) -> Adapter {
        self.state.borrow().display.adapter
    }

    /// Reads the card that the user is looking at.
    pub fn with_card<T>(&self, read: impl FnOnce(&Card) -> T) -> T {
        let state = self.state.borrow();
        read(state.screen.card(state.display.adapter))
    }

    /// Programs the colour card and then the monochrome one directly, through memory or ports.
    pub fn each_card(&self, mut change: impl FnMut(&mut Card)) {
        let screen = &mut self.state.borrow_mut().screen;
        change(&mut screen.color);
        change(&mut screen.monochrome);
    }

    /// Sets the mode: a blank screen, no border, blinking on, the cursor shown at the top left.
    pub fn reset_screen(&self, columns: Columns) {
        self.each_card(|card| card.reset(columns));
        let screen = &mut self.state.borrow_mut().screen;
        screen.print_area = screen.color.area();
    }

    /// Sets a mode that the BIOS lacks, with a blank screen. The card that the tweak does not
    /// [suit](Tweak::suits) gets 80x25.
    pub fn set_tweak(&self, tweak: Tweak) {
        self.each_card(|card| card.set_tweak(tweak));
        let screen = &mut self.state.borrow_mut().screen;
        screen.print_area = screen.color.area().union(screen.monochrome.area());
    }

    /// Colours a pixel of [`Tweak::Pixels160x100`] or [`Tweak::Pixels80x100`], which only CGA has.
    pub fn set_pixel(&self, pixel: Position, color: Color) {
        self.state.borrow_mut().screen.color.set_pixel(pixel, color);
    }

    /// Reads a port of the card that the user is looking at. It takes a microsecond, so a loop
    /// that waits for a status bit comes to an end.
    pub async fn read_port(&self, port: u16) -> Result<u8> {
        self.sleep(PORT_READ).await?;
        Ok(self.with_card(|card| card.read_port(port, self.now())))
    }

    /// Writes `text` along one row, and returns the position after it.
    pub fn write(&self, position: Position, text: &str, style: Style) -> Position {
        if !text.is_ascii() {
            text.chars().for_each(|character| self.note_stand_in(character));
        }
        self.each_card_in(style, |card, attribute| {
            for (offset, character) in text.chars().take(card.columns()).enumerate() {
                card.set_cell(position.right(offset), Cell::new(character, attribute));
            }
        });
        position.right(text.chars().count())
    }

    /// Writes one character.
    pub fn put(&self, position: Position, character: char, style: Style) {
        self.note_stand_in(character);
        self.each_card_in(style, |card, attribute| {
            card.set_cell(position, Cell::new(character, attribute))
        });
    }

    /// Fills `area` with one character.
    pub fn fill(&self, area: Area, character: char, style: Style) {
        self.note_stand_in(character);
        self.each_card_in(style, |card, attribute| {
            card.fill(area, Cell::new(character, attribute))
        });
    }

    /// Fills `area` with spaces.
    pub fn clear(&self, area: Area, style: Style) {
        self.fill(area, ' ', style);
    }

    /// Changes the style of `area`, and keeps its characters.
    pub fn restyle(&self, area: Area, style: Style) {
        self.each_card_in(style, |card, attribute| {
            for position in area.positions() {
                card.set_cell(
                    position,
                    Cell { attribute, ..card.cell(position).unwrap_or_default() },
                );
            }
        });
    }

    /// Moves the cells of `area` up one row, and blanks the last.
    pub fn scroll_up(&self, area: Area, style: Style) {
        self.each_card_in(style, |card, attribute| card.scroll_up(area, attribute));
    }

    /// Sets the border colour, which only CGA shows.
    pub fn set_border(&self, color: Color) {
        self.each_card(|card| card.set_border(color));
    }

    /// Chooses between blinking glyphs and bright backgrounds for attribute bit 7.
    pub fn set_blinking(&self, blinking: bool) {
        self.each_card(|card| card.set_blinking(blinking));
    }

    /// Where the cursor is, shown or not.
    pub fn cursor(&self) -> Position {
        self.with_card(Card::cursor).unwrap_or_default()
    }

    /// Moves the cursor, which is also where [`Pc::print`] goes on.
    pub fn move_cursor(&self, position: Position) {
        self.each_card(|card| card.move_cursor(position));
    }

    /// Shapes or hides the cursor.
    pub fn set_cursor_shape(&self, shape: CursorShape) {
        self.each_card(|card| card.set_cursor_shape(shape));
    }

    /// A copy of the screen, to put back after a pop-up.
    pub fn save_screen(&self) -> SavedScreen {
        SavedScreen(self.state.borrow().screen.clone())
    }

    /// Puts back a saved screen.
    pub fn restore_screen(&self, saved: &SavedScreen) {
        let screen = &mut self.state.borrow_mut().screen;
        screen.color.restore(&saved.0.color);
        screen.monochrome.restore(&saved.0.monochrome);
        screen.print_area = saved.0.print_area;
    }

    /// Confines [`Pc::print`]'s wrapping and scrolling to `area`, until the next mode set.
    pub fn set_print_area(&self, area: Area) {
        self.state.borrow_mut().screen.print_area = area;
    }

    /// Prints at the cursor through the BIOS teletype, and to the printer echo.
    ///
    /// Cells keep their style. A new line is `\r\n`, and `\x07` rings the bell.
    pub fn print(&self, text: &str) {
        let area = self.state.borrow().screen.print_area;
        for character in text.chars() {
            self.note_stand_in(character);
            self.each_card(|card| card.teletype(nearest_glyph(character), area));
            if character == '\x07' {
                self.sound([Note::BELL]);
            }
        }
        let printed = &mut self.state.borrow_mut().printed;
        if printed.len() < MAX_PRINTED_BYTES {
            printed.push_str(text);
        }
    }

    /// Remembers `character` for a test's remarks, if the font lacks it.
    pub(crate) fn note_stand_in(&self, character: char) {
        if glyph_of_char(character).is_none() {
            self.state.borrow_mut().stand_ins.insert(character);
        }
    }

    fn each_card_in(&self, style: Style, mut change: impl FnMut(&mut Card, Attribute)) {
        self.each_card(|card| change(card, style.on(card.adapter())));
    }
}

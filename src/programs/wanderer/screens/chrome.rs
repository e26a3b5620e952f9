//! The colours, bars and message rows that all pages share.

use std::time::Duration;

use crate::pc::{Input, Pc, Result, Style};
use crate::ui::{Theme, Ui, width, wrap, write_marked};
use crate::video::{Area, Attribute, Color, Columns, CursorShape, at};

pub const TEXT: Style = Style::NORMAL;
pub const VALUE: Style = Style::BOLD;
pub const LABEL: Style = Style::new(Color::Cyan, Color::Black);
pub const ACCENT: Style = Style::new(Color::Yellow, Color::Black);
pub const GOOD: Style = Style::new(Color::LightGreen, Color::Black);
pub const BAD: Style = Style::new(Color::LightRed, Color::Black);
pub const SELECTED: Style = Style::new(Color::Black, Color::Cyan);

const BAR: Style = Style::new(Color::LightGray, Color::Blue).in_monochrome(Attribute::REVERSE);
const BAR_KEY: Style = Style::new(Color::Yellow, Color::Blue).in_monochrome(Attribute::REVERSE);

pub const LAST_ROW: usize = Area::SCREEN.bottom - 1;
const STATUS_ROW: usize = 20;
const MESSAGE: Area = Area::new(21..23, 1..79);

/// A durable save is too slow for every key, so it waits for a lull of this length.
const LULL: Duration = Duration::from_millis(400);

pub fn dialogs(pc: &Pc) -> Ui<'_> {
    Ui::new(pc, Theme::BLUE)
}

pub fn clear_page(pc: &Pc) {
    pc.reset_screen(Columns::Eighty);
    pc.set_cursor_shape(CursorShape::Hidden);
}

/// Fills `row` with a bar of text, in which backticks mark the keys.
pub fn draw_bar(pc: &Pc, row: usize, text: &str) {
    pc.clear(Area::row(row), BAR);
    write_marked(pc, at(row, 1), text, BAR, BAR_KEY);
}

/// Fills the top row with a bar that has `title` on the left and `note` on the right.
pub fn draw_heading(pc: &Pc, title: &str, note: &str) {
    draw_bar(pc, 0, "");
    pc.write(at(0, 1), title, BAR_KEY);
    pc.write(at(0, Area::SCREEN.right.saturating_sub(width(note) + 2)), &format!(" {note} "), BAR);
}

/// Waits for input, or with `unsaved` work for a lull in which to save it.
pub async fn input_or_lull(pc: &Pc, unsaved: bool) -> Result<Option<Input>> {
    if unsaved { pc.input_before(pc.now() + LULL).await } else { pc.input().await.map(Some) }
}

/// `count` and a noun that agrees with it.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `text` in at most `room` cells: if it is longer, its first words and three dots.
pub fn shortened(text: &str, room: usize) -> String {
    const DOTS: &str = "...";
    if width(text) <= room {
        return text.into();
    }
    let start = wrap(text, room.saturating_sub(DOTS.len())).swap_remove(0);
    start.trim_end_matches([',', ':', ';', '.', ' ']).to_owned() + DOTS
}

/// Two rows of text at most, in which backticks mark the keys.
#[derive(Clone, PartialEq, Eq)]
pub struct Message {
    text: String,
    style: Style,
}

impl Message {
    pub fn new(style: Style, text: impl Into<String>) -> Self {
        Self { text: text.into(), style }
    }

    pub fn draw(&self, pc: &Pc) {
        pc.clear(MESSAGE, TEXT);
        for (row, line) in wrap(&self.text, MESSAGE.width()).iter().enumerate() {
            if row < MESSAGE.height() {
                write_marked(pc, MESSAGE.corner().down(row), line, self.style, ACCENT);
            }
        }
    }
}

/// The five rows under the board, of which only those that change are drawn again.
#[derive(Default)]
pub struct Footer {
    status: String,
    message: Option<Message>,
    keys: [&'static str; 2],
}

impl Footer {
    pub fn draw(&mut self, pc: &Pc, status: String, message: Message, keys: [&'static str; 2]) {
        if self.status != status {
            draw_status(pc, &status, width(&self.status) != width(&status));
            self.status = status;
        }
        if self.message.as_ref() != Some(&message) {
            self.message.insert(message).draw(pc);
        }
        if self.keys != keys {
            self.keys = keys;
            (MESSAGE.bottom..).zip(keys).for_each(|(row, text)| draw_bar(pc, row, text));
        }
    }
}

/// Sets `status` into the rule under the board, which is drawn too if `with_rule`.
pub fn draw_status(pc: &Pc, status: &str, with_rule: bool) {
    if with_rule {
        pc.fill(Area::row(STATUS_ROW), '─', LABEL);
    }
    pc.write(at(STATUS_ROW, 2), &format!(" {status} "), TEXT);
}

//! The colours, bars and message rows that all pages share.

use crate::pc::{Pc, Style};
use crate::ui::{KeyBar, Theme, Ui, width, wrap, write_marked};
use crate::video::{Area, Color, Columns, CursorShape, at};

pub const TEXT: Style = Style::NORMAL;
pub const VALUE: Style = Style::BOLD;
pub const LABEL: Style = Style::new(Color::Cyan, Color::Black);
pub const ACCENT: Style = Style::new(Color::Yellow, Color::Black);
pub const GOOD: Style = Style::new(Color::LightGreen, Color::Black);
pub const BAD: Style = Style::new(Color::LightRed, Color::Black);
pub const PAGE_THEME: Theme = Theme {
    text: TEXT,
    frame: LABEL,
    accent: ACCENT,
    selected: Style::new(Color::Black, Color::Cyan),
};
pub const BAR: KeyBar = KeyBar::BLUE;

pub const LAST_ROW: usize = Area::SCREEN.bottom - 1;
const STATUS_ROW: usize = 20;
const MESSAGE: Area = Area::new(21..23, 1..79);

pub fn dialogs(pc: &Pc) -> Ui<'_> {
    Ui::new(pc, Theme::BLUE)
}

pub fn clear_page(pc: &Pc) {
    pc.reset_screen(Columns::Eighty);
    pc.set_cursor_shape(CursorShape::Hidden);
}

/// Fills the top row with a bar that has `title` on the left and `note` on the right.
pub fn draw_heading(pc: &Pc, title: &str, note: &str) {
    BAR.draw(pc, 0, "");
    pc.write(at(0, 1), title, BAR.key);
    pc.write(
        at(0, Area::SCREEN.right.saturating_sub(width(note) + 2)),
        &format!(" {note} "),
        BAR.text,
    );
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
            (MESSAGE.bottom..).zip(keys).for_each(|(row, text)| BAR.draw(pc, row, text));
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

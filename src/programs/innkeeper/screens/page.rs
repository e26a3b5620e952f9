//! The Apple's 40x24 page, where the dialogue is printed.

use crate::pc::{Pc, Style};
use crate::ui::{LineEditor, width, wrap};
use crate::video::{Area, Attribute, Color, Size};

pub const PAGE: Area = Area::new(0..24, 0..40);
/// An answer fits on one row, with the cursor after it.
pub const LONGEST_ANSWER: usize = PAGE.width() - 1;
/// With less room than this after its question, an answer starts on the next row.
const LEAST_ROOM: usize = 4;

const SPEECH: Style = Style::NORMAL;
const ANSWER: Style = Style::new(Color::Yellow, Color::Black);
const CHEER: Style = Style::new(Color::LightGreen, Color::Black);
const NOTE: Style = Style::new(Color::LightRed, Color::Black).in_monochrome(Attribute::UNDERLINE);

/// Everything but an answer starts at the left of a fresh row.
pub struct Page(Pc);

impl Page {
    pub fn new(pc: Pc) -> Self {
        Self(pc)
    }

    /// Clears the page. That only ever follows a key, so nothing goes unread.
    pub fn clear(&self) {
        self.0.clear(PAGE, SPEECH);
        self.0.move_cursor(PAGE.corner());
    }

    pub fn turn_to(&self, text: &str) {
        self.clear();
        self.say(text);
    }

    /// Prints `text`, wrapped between words, and ends the row.
    pub fn say(&self, text: &str) {
        wrap(text, PAGE.width()).iter().for_each(|line| self.print_line(line, SPEECH));
    }

    /// Shows a remark that is not the innkeeper's, and so stays out of the printed log.
    pub fn note(&self, text: &str) {
        self.remark(text, NOTE);
    }

    /// The same, for good news.
    pub fn cheer(&self, text: &str) {
        self.remark(text, CHEER);
    }

    fn remark(&self, text: &str, style: Style) {
        for line in wrap(text, PAGE.width()) {
            self.0.write(self.0.cursor(), &line, style);
            self.print_line("", style);
        }
    }

    /// Prints a question, and returns the cells in which to type its answer.
    pub fn prompt(&self, question: &str) -> Area {
        let mut lines = wrap(question, PAGE.width());
        let last = lines.pop().unwrap_or_default();
        lines.iter().for_each(|line| self.print_line(line, SPEECH));
        let gap = if question.ends_with(' ') { " " } else { "" };
        if width(&last) + gap.len() + LEAST_ROOM > PAGE.width() {
            self.print_line(&last, SPEECH);
        } else {
            self.print(&(last + gap), SPEECH);
        }
        self.rest_of_row()
    }

    pub fn show_typing(&self, field: Area, editor: &LineEditor) {
        editor.draw(&self.0, field.corner(), field.width(), ANSWER);
    }

    /// Replaces what was typed in `field` with `answer`, printed.
    pub fn echo(&self, field: Area, answer: &str) {
        self.0.clear(field, SPEECH);
        self.0.move_cursor(field.corner());
        if width(answer) > field.width() {
            self.print_line("", SPEECH);
        }
        self.print_line(answer, ANSWER);
    }

    fn print_line(&self, line: &str, style: Style) {
        // After a full row the teletype has already moved on.
        let is_full = width(line) == self.rest_of_row().width();
        self.print(line, style);
        if !is_full {
            self.0.print("\r\n");
        }
        self.0.restyle(self.rest_of_row(), SPEECH);
    }

    fn print(&self, text: &str, style: Style) {
        self.0.restyle(Area::sized(self.0.cursor(), Size::new(width(text), 1)), style);
        self.0.print(text);
    }

    fn rest_of_row(&self) -> Area {
        let cursor = self.0.cursor();
        Area::new(cursor.row..cursor.row + 1, cursor.column..PAGE.right)
    }
}

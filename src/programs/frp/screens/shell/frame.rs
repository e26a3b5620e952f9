//! The frame, the key line, and writing inside them.

use std::fmt::Display;
use std::time::Duration;

use super::Frp;
use crate::pc::{Result, Style};
use crate::ui::{KeyBar, Lines, draw_box, fit, width};
use crate::video::{Area, CursorShape, Position, at};

/// The row for questions inside the frame.
pub const MESSAGE_ROW: usize = 22;
/// The row under the frame, for the key line, menus and prompts.
pub const BOTTOM_ROW: usize = 24;
const FRAME: Area = Area::new(0..BOTTOM_ROW, 0..Area::SCREEN.right);
/// All that the frame encloses.
pub const INSIDE: Area = FRAME.inset(1, 1);
const TITLE_ROW: usize = 2;
const KEY_LINE: &str =
    "`F1` HELP   TIMER: `F2` PRGRM `F3` DEFLT `F4` PAU/START  OTHER: `F5` MONSTERS `F6` PLAYERS ";

/// The blanks before `text` when it is centred in `room` cells. BASIC rounds a half to even.
pub fn margin(text: &str, room: usize) -> usize {
    (room.saturating_sub(width(text)) as f64 / 2.0).round_ties_even() as usize
}

/// A number as BASIC prints it, with a space where a minus would be.
pub fn signed(number: i32) -> String {
    format!("{number:+}").replace('+', " ")
}

/// `text` in at most `room` cells, ending in dots if it had to be cut.
pub fn shortened(text: &str, room: usize) -> String {
    const DOTS: &str = "...";
    if width(text) <= room { text.into() } else { fit(text, room - DOTS.len()) + DOTS }
}

impl Frp {
    /// Writes plain text, and returns the position after it.
    pub fn write(&self, position: Position, text: &str) -> Position {
        self.pc.write(position, text, self.styles.text)
    }

    /// Writes plain text around a column, cut so as to stay inside the frame.
    pub fn write_around(&self, middle: Position, text: &str) {
        let text = format!("{text:.0$}", INSIDE.width());
        let start = middle.column.saturating_sub(width(&text) / 2).max(INSIDE.left);
        self.write(at(middle.row, start), &text);
    }

    pub fn clear(&self, area: Area) {
        self.pc.clear(area, self.styles.text);
    }

    /// Blanks the bottom row, or a row inside the frame.
    pub fn clear_row(&self, row: usize) {
        self.clear(Area::row(row).inset(0, (row != BOTTOM_ROW).into()));
    }

    /// Blanks a row, and writes plain text on it.
    pub fn say(&self, position: Position, text: &str) {
        self.clear_row(position.row);
        self.write(position, text);
    }

    /// Draws the double frame with its clock running, and the key line. The inside is left alone.
    pub fn draw_frame(&mut self) {
        self.draw_border();
        self.draw_heading(self.styles.text);
        self.pc.write(
            at(FRAME.bottom - 1, 1),
            "╡  Fantasy Role Playing Utility   ╞",
            self.styles.frame,
        );
        self.draw_key_line();
    }

    /// Draws a bare double frame with its clock running.
    pub fn draw_border(&mut self) {
        draw_box(&self.pc, FRAME, Lines::Double, self.styles.frame);
        self.pc.write(at(0, 65), "╡            ╞", self.styles.frame);
        self.clock_shown = true;
        self.draw_clock();
    }

    /// Draws the top border, which names the current monster.
    pub fn draw_heading(&self, style: Style) {
        let fight = &self.evening.fight;
        let heading = match (&self.looked_up, fight.current()) {
            (Some(name), _) => format!("1:{name}"),
            (_, Some(group)) => format!("{}:{}", fight.current_number(), group.monster.name()),
            _ => "NO MONSTER LOADED".into(),
        };
        self.pc.write(at(0, 0), &format!("╔╡{0:25}╞{0:═<37}╡{0:12}╞╗", ""), style);
        self.pc.write(at(0, 1 + margin(&heading, 27)), &heading, style);
        self.draw_clock();
    }

    /// Blanks the clock and stops drawing it, until the next frame is drawn.
    pub fn hide_clock(&mut self) {
        self.clock_shown = false;
        self.draw_heading(self.styles.text);
    }

    pub fn draw_key_line(&self) {
        self.draw_keys(KEY_LINE);
    }

    /// Fills the bottom row with a line of keys, whose names are between backticks.
    pub fn draw_keys(&self, line: &str) {
        let bar = KeyBar { text: self.styles.key_line, key: self.styles.key_name };
        bar.draw(&self.pc, BOTTOM_ROW, line);
    }

    /// Blanks the inside of the frame, and writes a title from `column`.
    pub fn begin_page(&self, column: usize, title: &str) {
        self.clear(INSIDE);
        self.write(at(TITLE_ROW, column), title);
    }

    /// Covers the screen with a blank page in a thin frame and no clock, as help and tables do.
    pub fn begin_sheet(&mut self, column: usize, title: &str) {
        self.clock_shown = false;
        self.clear(Area::SCREEN);
        draw_box(&self.pc, FRAME, Lines::DoubleAcross, self.styles.text);
        self.write(at(0, column), &format!("╡{title}╞"));
    }

    /// Runs `show` with the cursor hidden, and then puts the screen back.
    pub async fn overlay<T>(
        &mut self,
        show: impl AsyncFnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let (screen, clock_shown) = (self.pc.save_screen(), self.clock_shown);
        self.pc.set_cursor_shape(CursorShape::Hidden);
        let outcome = show(self).await;
        self.pc.restore_screen(&screen);
        self.clock_shown = clock_shown;
        self.draw_clock();
        outcome
    }

    /// Shows a line over the frame's lower edge until the next key, which acts as usual.
    pub fn notify(&mut self, notice: impl Display) {
        self.notice = Some((notice.to_string(), self.pc.now()));
    }

    /// As [`Frp::notify`], for a page that 1989 drew with no remark: that page is seen first.
    pub fn remark(&mut self, notice: impl Display) {
        const PAUSE: Duration = Duration::from_millis(250);
        self.notice = Some((notice.to_string(), self.pc.now() + PAUSE));
    }

    pub(super) fn draw_notice(&self, notice: &str) {
        let bar = format!("{:^1$}", shortened(notice, INSIDE.width()), INSIDE.width());
        self.pc.write(at(FRAME.bottom - 1, INSIDE.left), &bar, Style::REVERSE);
    }

    /// Shows news or a fault in a box until a key is pressed, and logs it.
    pub async fn report(&mut self, heading: &str, cause: impl Display) -> Result<()> {
        self.record(&format!("{heading}: {cause}"));
        self.ui().notice(heading, &cause.to_string()).await
    }
}

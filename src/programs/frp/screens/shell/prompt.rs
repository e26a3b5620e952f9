//! Questions with a typed answer.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{BOTTOM_ROW, Frp, HotKeys, INSIDE};
use crate::pc::{Key, Result, Stop};
use crate::storage::parse_number;
use crate::ui::{LineEditor, width};
use crate::video::{Area, CursorShape, Position};

/// The one scan line that shows where typing goes.
pub const TYPING_CURSOR: CursorShape = CursorShape::Lines { color: (7, 7), monochrome: (12, 12) };

/// A question that has a row to itself. The answer starts straight after its label.
pub struct Prompt {
    position: Position,
    label: String,
    default: String,
    limit: usize,
}

impl Prompt {
    /// A question with no default, whose answer may fill the row.
    pub fn new(position: Position, label: &str) -> Self {
        let limit = (INSIDE.right - 1).saturating_sub(position.column + width(label));
        Self { position, label: label.into(), default: String::new(), limit }
    }

    /// Offers an answer, which Enter accepts and typing replaces.
    pub fn with_default(self, default: impl Display) -> Self {
        Self { default: default.to_string(), ..self }
    }

    /// Takes at most `limit` characters, and scrolls if they do not fit.
    pub fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// Waits for the answer. Esc escapes.
    pub async fn text(&self, frp: &mut Frp) -> Result<String> {
        frp.say(self.position, &self.label);
        frp.pc.set_cursor_shape(TYPING_CURSOR);
        let answer = self.edit(frp).await;
        frp.pc.set_cursor_shape(CursorShape::Hidden);
        answer
    }

    /// Asks until `parse` takes the answer, and says what was wrong with any other.
    pub async fn parsed<T, E: Display>(
        &self,
        frp: &mut Frp,
        parse: impl Fn(&str) -> std::result::Result<T, E>,
    ) -> Result<T> {
        loop {
            match parse(&self.text(frp).await?) {
                Ok(value) => return Ok(value),
                Err(fault) => frp.notify(format!("Try again: {fault}")),
            }
        }
    }

    /// Waits for a whole number, and brings it into `range`. A blank is the default, or else 0.
    /// Junk keeps the default too, or is asked for again if there is none.
    pub async fn number(&self, frp: &mut Frp, range: RangeInclusive<i32>) -> Result<i32> {
        let default = parse_number::<f64>(&self.default);
        loop {
            let typed = self.text(frp).await?;
            let number =
                if typed.trim().is_empty() { default.or(Some(0.0)) } else { parse_number(&typed) };
            if number.is_none() {
                let outcome = default.map_or("Try again".into(), |kept| format!("Kept {kept}"));
                frp.notify(format!("{outcome}: {typed} is not a number"));
            }
            if let Some(number) = number.or(default) {
                return Ok((number.round() as i32).clamp(*range.start(), *range.end()));
            }
        }
    }

    async fn edit(&self, frp: &mut Frp) -> Result<String> {
        let field = self.position.right(width(&self.label));
        let edge = if field.row == BOTTOM_ROW { Area::SCREEN.right } else { INSIDE.right };
        let mut editor = LineEditor::new(self.limit).with_default(&self.default).overwriting();
        loop {
            editor.draw(&frp.pc, field, edge.saturating_sub(field.column), frp.styles.text);
            match frp.key(HotKeys::AIDS).await? {
                Key::Enter => return Ok(editor.text()),
                Key::Esc => return Err(Stop::Escaped),
                key => _ = editor.handle(key),
            }
        }
    }
}

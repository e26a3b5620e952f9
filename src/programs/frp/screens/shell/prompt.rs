//! Questions with a typed answer.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::answer::Answer;
use super::{BOTTOM_ROW, Frp, HotKeys, INSIDE, Question};
use crate::pc::{Key, Result, Stop};
use crate::storage::parse_number;
use crate::ui::width;
use crate::video::{Area, CursorShape, Position};

/// The one scan line that shows where typing goes.
pub const TYPING_CURSOR: CursorShape = CursorShape::Lines { color: (7, 7), monochrome: (12, 12) };

/// Room for an answer such as `10D10+10`.
const DICE_LENGTH: usize = 10;

/// A question that has a row to itself. The answer starts straight after its label.
pub struct Prompt {
    position: Position,
    label: String,
    default: String,
    limit: usize,
    memory: Option<Question>,
    takes: Takes,
    first_key: Option<Key>,
}

/// What a prompt takes that those of 1989 did not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    NothingMore,
    /// A `~`.
    Path,
    /// Characters past its limit, from a D on.
    Dice,
}

impl Prompt {
    /// A question with no default, whose answer may fill the row.
    pub fn new(position: Position, label: &str) -> Self {
        let limit = (INSIDE.right - 1).saturating_sub(position.column + width(label));
        let (label, default) = (label.into(), String::new());
        Self {
            position,
            label,
            default,
            limit,
            memory: None,
            takes: Takes::NothingMore,
            first_key: None,
        }
    }

    /// Offers an answer, which Enter accepts and typing replaces.
    pub fn with_default(self, default: impl Display) -> Self {
        Self { default: default.to_string(), ..self }
    }

    /// Takes at most `limit` characters, and scrolls if they do not fit.
    pub fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// Offers what was last typed for `question`.
    pub fn remembering(self, question: Question) -> Self {
        Self { memory: Some(question), ..self }
    }

    pub fn taking(self, takes: Takes) -> Self {
        Self { takes, ..self }
    }

    /// Starts with a key that has been pressed already.
    pub fn begun_with(self, first_key: Option<Key>) -> Self {
        Self { first_key, ..self }
    }

    /// Waits for the answer, which has no spaces at its end. Esc escapes.
    pub async fn text(&mut self, frp: &mut Frp) -> Result<String> {
        let remembered = self.memory.and_then(|question| frp.memory.answers.get(&question));
        let mut answer = Answer::new(remembered.unwrap_or(&self.default));
        frp.say(self.position, &self.label);
        frp.pc.set_cursor_shape(TYPING_CURSOR);
        let outcome = self.edit(frp, &mut answer).await;
        frp.pc.set_cursor_shape(CursorShape::Hidden);
        frp.memory.answers.extend(self.memory.map(|question| (question, answer.text())));
        outcome.map(|()| answer.text())
    }

    /// Asks until `parse` takes the answer, and says what was wrong with any other.
    pub async fn parsed<T, E: Display>(
        &mut self,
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

    /// Waits for a number. A blank is 0.
    pub async fn real(&mut self, frp: &mut Frp) -> Result<f64> {
        let read = |typed: &str| match typed {
            "" => Ok(0.0),
            _ => parse_number(typed).ok_or_else(|| format!("{typed} is not a number")),
        };
        self.parsed(frp, read).await
    }

    /// Waits for a number, and rounds it as BASIC does, with halves going to the even side.
    pub async fn integer(&mut self, frp: &mut Frp) -> Result<i32> {
        Ok(self.real(frp).await?.round_ties_even() as i32)
    }

    /// Waits for a number, and brings it into `range`.
    pub async fn clamped(&mut self, frp: &mut Frp, range: RangeInclusive<i32>) -> Result<i32> {
        Ok(self.integer(frp).await?.clamp(*range.start(), *range.end()))
    }

    /// Asks until the number is in `range`.
    pub async fn within(&mut self, frp: &mut Frp, range: RangeInclusive<i32>) -> Result<i32> {
        loop {
            let number = self.integer(frp).await?;
            if range.contains(&number) {
                return Ok(number);
            }
        }
    }

    async fn edit(&mut self, frp: &mut Frp, answer: &mut Answer) -> Result<()> {
        let field = self.position.right(width(&self.label));
        let edge = if field.row == BOTTOM_ROW { Area::SCREEN.right } else { INSIDE.right };
        loop {
            answer.draw(&frp.pc, field, edge.saturating_sub(field.column), frp.styles.text);
            let key = match self.first_key.take() {
                Some(key) => key,
                None => frp.key(HotKeys::AIDS).await?,
            };
            let has_dice = key.upper() == Key::Char('D') || answer.text().contains(['D', 'd']);
            match key {
                Key::Enter => return Ok(()),
                Key::Esc => return Err(Stop::Escaped),
                Key::Char('~') if self.takes != Takes::Path => {}
                _ if self.takes == Takes::Dice && has_dice => answer.handle(key, DICE_LENGTH),
                _ => answer.handle(key, self.limit),
            }
        }
    }
}

//! The attributes that the five colour settings come to.

use super::Frp;
use crate::pc::Style;
use crate::programs::frp::rules::settings::Colors;
use crate::video::{Attribute, Color};

/// Every look that a cell can have.
#[derive(Clone, Copy, Debug)]
pub struct Styles {
    pub text: Style,
    /// The double frame, which ignores the background colour.
    pub frame: Style,
    /// The highlight colours on every card: bottom-row menus, and marks inside F5 and F6.
    pub bright: Style,
    /// The highlight colours, or reverse in monochrome: a menu's chosen line, and headings.
    pub selected: Style,
    /// The highlight colours, or underlined in monochrome: the letter that selects a line.
    pub letter: Style,
    /// The bottom row's list of keys.
    pub key_line: Style,
    /// The names of the keys in it.
    pub key_name: Style,
    pub clock: Style,
    /// The clock while a timer runs.
    pub timer: Style,
    pub border: Color,
}

impl Styles {
    pub fn new(colors: Colors) -> Self {
        let Colors { foreground, highlight_foreground, background, .. } = colors;
        let text = Self::of(foreground, background);
        let bright = Self::of(highlight_foreground, colors.highlight_background);
        let frame = Self::of(foreground, 0);
        Self {
            text,
            frame,
            bright,
            selected: bright.in_monochrome(Attribute::REVERSE),
            letter: bright.in_monochrome(Attribute::UNDERLINE),
            key_line: Self::of(background, foreground).in_monochrome(text.monochrome),
            key_name: Self::of(highlight_foreground, foreground).in_monochrome(Attribute::REVERSE),
            clock: frame.in_monochrome(text.monochrome),
            timer: Self::of(highlight_foreground, 0).in_monochrome(Attribute::REVERSE),
            border: Color::from_number(colors.border),
        }
    }

    /// The style of two colour numbers. A monochrome card gets the same byte unless that shows
    /// nothing, since the colours cannot be mended there.
    pub fn of(foreground: u8, background: u8) -> Style {
        let [ink, paper] = [foreground, background % Colors::BACKGROUNDS].map(Color::from_number);
        let style = Style::of(Attribute::new(ink, paper));
        let is_invisible = (style.monochrome - Attribute::BRIGHT).is_empty();
        if is_invisible { style.in_monochrome(Attribute::NORMAL) } else { style }
    }
}

impl Frp {
    /// Draws in these colours from now on.
    pub fn use_colors(&mut self, colors: Colors) {
        self.styles = Styles::new(colors);
        self.pc.set_border(self.styles.border);
    }
}

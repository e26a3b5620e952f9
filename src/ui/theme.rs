//! The colours of dialogs.

use crate::pc::Style;
use crate::video::{Attribute, Color};

/// The styles that [`Ui`](super::Ui) draws with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Ordinary text, and the background.
    pub text: Style,
    /// The box around a dialog.
    pub frame: Style,
    /// Titles and the names of keys.
    pub accent: Style,
    /// The chosen line of a list, and a field being typed in.
    pub selected: Style,
}

impl Theme {
    /// White and yellow on blue.
    pub const BLUE: Self = Self::on(Color::Blue);

    /// White and yellow on `background`, which should be dark.
    pub const fn on(background: Color) -> Self {
        Self {
            text: Style::new(Color::White, background).in_monochrome(Attribute::NORMAL),
            frame: Style::new(Color::LightCyan, background).in_monochrome(Attribute::NORMAL),
            accent: Style::new(Color::Yellow, background),
            selected: Style::new(Color::Black, Color::LightGray),
        }
    }
}

//! One look for a cell, on colour and monochrome cards alike.

use crate::video::{Adapter, Attribute, Color};

/// The attribute that a cell gets on CGA, and the one that it gets on MDA and Hercules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    /// On CGA.
    pub color: Attribute,
    /// On MDA and Hercules.
    pub monochrome: Attribute,
}

impl Style {
    /// Light grey on black.
    pub const NORMAL: Self = Self::of(Attribute::NORMAL);
    /// White on black.
    pub const BOLD: Self = Self::of(Attribute::BOLD);
    /// Black on light grey.
    pub const REVERSE: Self = Self::of(Attribute::REVERSE);

    /// `foreground` on `background`. In monochrome, a dark glyph on a light colour is reverse,
    /// and a bright glyph is bold.
    pub const fn new(foreground: Color, background: Color) -> Self {
        let monochrome = match (foreground, background) {
            (Color::Black, Color::Black) => Attribute::empty(),
            (Color::Black, _) | (_, Color::LightGray) => Attribute::REVERSE,
            _ if foreground.number() > Color::DarkGray.number() => Attribute::BOLD,
            _ => Attribute::NORMAL,
        };
        Self { color: Attribute::new(foreground, background), monochrome }
    }

    /// The same byte on every card.
    pub const fn of(attribute: Attribute) -> Self {
        Self { color: attribute, monochrome: attribute }
    }

    /// This style with another attribute for monochrome cards.
    pub const fn in_monochrome(self, monochrome: Attribute) -> Self {
        Self { monochrome, ..self }
    }

    /// The attribute that `adapter` gets.
    pub const fn on(self, adapter: Adapter) -> Attribute {
        if adapter.is_color() { self.color } else { self.monochrome }
    }

    /// This style, blinking.
    pub const fn blinking(self) -> Self {
        Self {
            color: self.color.union(Attribute::BLINK),
            monochrome: self.monochrome.union(Attribute::BLINK),
        }
    }
}

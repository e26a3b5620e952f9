//! Colours, and the attribute byte that each cell holds.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};

/// The bit of a monochrome level that is the video wire. The other is intensity.
pub(super) const VIDEO: u8 = 2;

/// One of the CGA's 16 colours. Its number is the bits intensity, red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Color {
    #[default]
    Black,
    Blue,
    Green,
    Cyan,
    Red,
    Magenta,
    Brown,
    LightGray,
    DarkGray,
    LightBlue,
    LightGreen,
    LightCyan,
    LightRed,
    LightMagenta,
    Yellow,
    White,
}

impl Color {
    /// The colours in numerical order.
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Black,    Self::Blue,         Self::Green,      Self::Cyan,
        Self::Red,      Self::Magenta,      Self::Brown,      Self::LightGray,
        Self::DarkGray, Self::LightBlue,    Self::LightGreen, Self::LightCyan,
        Self::LightRed, Self::LightMagenta, Self::Yellow,     Self::White,
    ];

    /// The colour in the low four bits of `number`.
    pub const fn from_number(number: u8) -> Self {
        Self::ALL[(number & 0x0F) as usize]
    }

    /// The colour's number, 0 to 15.
    pub const fn number(self) -> u8 {
        self as u8
    }
}

bitflags! {
    /// How a cell is shown: its colours on CGA; its brightness, underline or reverse otherwise.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
    #[repr(transparent)]
    pub struct Attribute: u8 {
        /// Blue in the foreground.
        const FOREGROUND_BLUE  = 0b0000_0001;
        /// Green in the foreground.
        const FOREGROUND_GREEN = 0b0000_0010;
        /// Red in the foreground.
        const FOREGROUND_RED   = 0b0000_0100;
        /// A bright foreground.
        const BRIGHT           = 0b0000_1000;
        /// Blue in the background.
        const BACKGROUND_BLUE  = 0b0001_0000;
        /// Green in the background.
        const BACKGROUND_GREEN = 0b0010_0000;
        /// Red in the background.
        const BACKGROUND_RED   = 0b0100_0000;
        /// A blinking glyph or, with blinking turned off, a bright background.
        const BLINK            = 0b1000_0000;
    }
}

impl Attribute {
    /// Light grey on black.
    pub const NORMAL: Self = Self::from_bits_retain(0x07);
    /// White on black.
    pub const BOLD: Self = Self::from_bits_retain(0x0F);
    /// Black on light grey.
    pub const REVERSE: Self = Self::from_bits_retain(0x70);
    /// Underlined on a monochrome card; blue on CGA.
    pub const UNDERLINE: Self = Self::from_bits_retain(0x01);

    /// `foreground` on `background`. Backgrounds 8 to 15 set [`Attribute::BLINK`].
    pub const fn new(foreground: Color, background: Color) -> Self {
        Self::from_bits_retain(background.number() << 4 | foreground.number())
    }

    /// The colour of the glyph on CGA.
    pub const fn foreground(self) -> Color {
        Color::from_number(self.bits())
    }

    /// The colour behind the glyph on CGA, leaving [`Attribute::BLINK`] aside.
    pub const fn background(self) -> Color {
        Color::from_number(self.bits() >> 4 & 7)
    }

    /// What a CGA makes of this byte.
    pub(super) const fn color_ink(self, bright_background: bool) -> Ink {
        Ink {
            foreground: self.foreground().number(),
            background: self.background().number() | (bright_background as u8) << 3,
            shows_glyph: true,
            underlined: false,
        }
    }

    /// What an MDA makes of it, in levels of 2 x video + intensity (Graphics Gremlin, Elliott).
    pub(super) const fn monochrome_ink(self, bright_background: bool) -> Ink {
        // The card tests only these six bits, and only for "all off" and "reverse".
        let colors = self.difference(Self::BRIGHT.union(Self::BLINK)).bits();
        let reverse = colors == Self::REVERSE.bits();
        let (foreground, background) = if reverse { (0, VIDEO) } else { (VIDEO, 0) };
        Ink {
            foreground: foreground | self.contains(Self::BRIGHT) as u8,
            background: background | bright_background as u8,
            shows_glyph: colors != 0,
            underlined: colors & 7 == Self::UNDERLINE.bits(),
        }
    }
}

/// An attribute as one card decodes it: colour numbers on CGA, otherwise levels 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ink {
    pub foreground: u8,
    pub background: u8,
    pub shows_glyph: bool,
    pub underlined: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attributes_where(test: impl Fn(Ink) -> bool) -> Vec<u8> {
        (0..=255)
            .filter(|&bits| test(Attribute::from_bits_retain(bits).monochrome_ink(false)))
            .collect()
    }

    #[test]
    fn monochrome_has_four_blank_four_reverse_and_32_underlined_attributes() {
        assert_eq!(attributes_where(|ink| !ink.shows_glyph), [0x00, 0x08, 0x80, 0x88]);
        assert_eq!(attributes_where(|ink| ink.background == 2), [0x70, 0x78, 0xF0, 0xF8]);
        assert_eq!(attributes_where(|ink| ink.underlined), Vec::from_iter((1..=255).step_by(8)));
    }
}

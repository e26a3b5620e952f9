//! A ratatui cell as a glyph and a style.

use ratatui_core::buffer::Cell;
use ratatui_core::style::{Color as Paint, Modifier};
use unicode_normalization::UnicodeNormalization;

use crate::pc::Style;
use crate::ui::{nearest_color, terminal_color};
use crate::video::{Attribute, Color, like_glyph, nearest_glyph};

const INTENSITY: u8 = Attribute::BRIGHT.bits();

/// The glyph for the cell's symbol. `lacks` is told of a character that nothing in the font is like.
#[inline]
pub(super) fn glyph_of(cell: &Cell, lacks: &mut impl FnMut(char)) -> u8 {
    let symbol = cell.symbol();
    if let [ascii] = *symbol.as_bytes() {
        return ascii;
    }
    let mut characters = symbol.chars();
    let character = match (characters.next(), characters.next()) {
        (None, _) => ' ',
        (Some(only), None) => only,
        (Some(first), Some(_)) => {
            let mut composed = symbol.nfc();
            let first = composed.next().unwrap_or(first);
            composed.for_each(&mut *lacks);
            first
        }
    };
    like_glyph(character).unwrap_or_else(|| {
        lacks(character);
        nearest_glyph(character)
    })
}

#[inline]
pub(super) fn style_of(cell: &Cell) -> Style {
    let has = |modifier| cell.modifier.contains(modifier);
    let (plain, mut background) =
        (color_of(cell.fg, Color::LightGray), color_of(cell.bg, Color::Black));
    let mut foreground = match plain {
        Color::Black => plain,
        _ if has(Modifier::BOLD) => Color::from_number(plain.number() | INTENSITY),
        _ if !has(Modifier::DIM) || plain == Color::DarkGray => plain,
        Color::LightGray => Color::DarkGray,
        _ => Color::from_number(plain.number() & !INTENSITY),
    };
    if foreground == background && cell.fg != cell.bg {
        foreground = Color::from_number(foreground.number() ^ INTENSITY);
    }
    if has(Modifier::REVERSED) {
        (foreground, background) = (background, foreground);
    }
    if has(Modifier::HIDDEN) {
        return Style::new(background, background).in_monochrome(Attribute::empty());
    }
    let style = Style::new(foreground, background);
    match style.monochrome {
        _ if has(Modifier::REVERSED) => style.in_monochrome(Attribute::REVERSE),
        lit @ (Attribute::NORMAL | Attribute::BOLD) if has(Modifier::UNDERLINED) => {
            style.in_monochrome(Attribute::UNDERLINE | lit & Attribute::BRIGHT)
        }
        _ => style,
    }
}

#[inline]
fn color_of(paint: Paint, usual: Color) -> Color {
    match paint {
        Paint::Reset => usual,
        Paint::Black => Color::Black,
        Paint::Red => Color::Red,
        Paint::Green => Color::Green,
        Paint::Yellow => Color::Brown,
        Paint::Blue => Color::Blue,
        Paint::Magenta => Color::Magenta,
        Paint::Cyan => Color::Cyan,
        Paint::Gray => Color::LightGray,
        Paint::DarkGray => Color::DarkGray,
        Paint::LightRed => Color::LightRed,
        Paint::LightGreen => Color::LightGreen,
        Paint::LightYellow => Color::Yellow,
        Paint::LightBlue => Color::LightBlue,
        Paint::LightMagenta => Color::LightMagenta,
        Paint::LightCyan => Color::LightCyan,
        Paint::White => Color::White,
        Paint::Rgb(red, green, blue) => nearest_color([red, green, blue]),
        Paint::Indexed(number) => terminal_color(number),
    }
}

#[cfg(test)]
mod tests {
    use ratatui_core::style::Style as Theirs;

    use super::*;

    #[test]
    fn styles_become_attributes_and_text_stays_readable() {
        let greys = Theirs::new().fg(Paint::Rgb(100, 100, 100)).bg(Paint::Rgb(70, 70, 70));
        for (theirs, color, monochrome) in [
            (Theirs::new().red().bold().on_light_blue(), 0x9C, 0x0F),
            (Theirs::new().dim(), 0x08, 0x07),
            (Theirs::new().green().reversed(), 0x20, 0x70),
            (Theirs::new().white().underlined(), 0x0F, 0x09),
            (Theirs::new().on_blue().hidden(), 0x11, 0x00),
            (greys, 0x80, 0x70),
        ] {
            let style = style_of(Cell::EMPTY.clone().set_style(theirs));
            assert_eq!(
                [style.color.bits(), style.monochrome.bits()],
                [color, monochrome],
                "{theirs:?}"
            );
        }
    }

    #[test]
    fn only_what_has_no_lookalike_is_told() {
        let mut lacking = String::new();
        let mut glyph = |symbol| glyph_of(&Cell::new(symbol), &mut |it| lacking.push(it));
        assert_eq!(["╭", "e\u{301}", "✓", "ł"].map(&mut glyph), [0xDA, 0x82, 0xFB, b'l']);
        assert_eq!(lacking, "ł");
    }
}

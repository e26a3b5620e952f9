//! From Unicode to the 256 glyphs of code page 437, and back.

mod lookalikes;

use lookalikes::lookalike;
use yore::code_pages::CP437G;

/// From here on are scripts and pictures that no Latin letter is near.
const FIRST_FOREIGN: char = '\u{2E80}';

/// The glyph that shows `character`, pictures such as `☺` and `↑` included.
pub fn glyph_of_char(character: char) -> Option<u8> {
    if character.is_ascii() { Some(character as u8) } else { CP437G.encode_char(character) }
}

/// The Unicode character that looks like `glyph`.
pub fn char_of_glyph(glyph: u8) -> char {
    CP437G.decode_byte(glyph)
}

/// The glyph for `character`, or else for its nearest, as `l` for `ł`. If nothing is near, `?`.
pub fn nearest_glyph(character: char) -> u8 {
    like_glyph(character).or_else(|| glyph_of_char(first_of_spelling(character)?)).unwrap_or(b'?')
}

/// The glyph for `character`, or else for a line, block or symbol that means the same.
pub(crate) fn like_glyph(character: char) -> Option<u8> {
    glyph_of_char(character).or_else(|| glyph_of_char(lookalike(character)?))
}

/// `text` as the screen shows it, character for character.
pub fn in_font(text: &str) -> String {
    let shown = |character| match glyph_of_char(character) {
        Some(_) => character,
        None => char_of_glyph(nearest_glyph(character)),
    };
    text.chars().map(shown).collect()
}

fn first_of_spelling(character: char) -> Option<char> {
    let spelling = deunicode::deunicode_char(character)?.trim();
    let is_near = match spelling.len() {
        // Marks and joiners show nothing by themselves.
        0 => return Some(' '),
        _ if character >= FIRST_FOREIGN => spelling.len() == 1,
        // A longer spelling of a symbol is its name.
        length => length <= 3 || character.is_alphabetic(),
    };
    spelling.chars().next().filter(|_| is_near)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_has_a_character_of_its_own() {
        for glyph in 0..=255 {
            assert_eq!(glyph_of_char(char_of_glyph(glyph)), Some(glyph));
        }
    }

    #[test]
    fn every_line_and_block_has_a_lookalike_and_a_tick_is_not_a_cross() {
        assert_eq!(('─'..='▟').chain('⠀'..='⣿').find(|&it| like_glyph(it).is_none()), None);
        assert_eq!(in_font("╭┄┓▃▊⠉⣀✓✗"), "┌─╗▄█▀▄√x");
    }

    #[test]
    fn a_missing_character_takes_one_cell() {
        assert_eq!(in_font("“Łódź”—…€œ✓é北😀"), "\"Lódz\"-.Eo√é??");
    }
}

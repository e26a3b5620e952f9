//! A text file as the bytes that DOS would send to the screen.

use super::escapes::{ESCAPE, Stream};
use crate::storage::unicode_in;
use crate::video::nearest_glyph;

pub(super) const END_OF_FILE: u8 = 0x1A;

/// Ctrl-V, Ctrl-A.
const AVATAR_COLORS: [u8; 2] = [0x16, 0x01];

/// In text, fewer than one byte in this many is a stray control code.
const BYTES_PER_STRAY: usize = 50;

/// The file up to its Ctrl-Z, in code page 437.
pub(super) fn stream(file: &[u8]) -> Stream {
    let (mut bytes, mut pictures) = (Vec::with_capacity(file.len()), Vec::new());
    match unicode_in(file) {
        None => bytes.extend(file.iter().take_while(|&&byte| byte != END_OF_FILE)),
        Some(text) => {
            for character in text.chars() {
                let glyph = nearest_glyph(character);
                pictures.extend((glyph < b' ' && !character.is_ascii()).then_some(bytes.len()));
                bytes.push(glyph);
            }
        }
    }
    // With no other way down the screen, a carriage return must be the end of a line.
    if !bytes.contains(&b'\n') && !bytes.contains(&ESCAPE) {
        let is_line_end = |(place, byte): &(usize, &mut u8)| {
            **byte == b'\r' && pictures.binary_search(place).is_err()
        };
        bytes.iter_mut().enumerate().filter(is_line_end).for_each(|(_, byte)| *byte = b'\n');
    }
    Stream { bytes, pictures }
}

/// Whether text has Avatar's command to set the colours, and none of ANSI's.
pub(super) fn is_avatar(stream: &Stream) -> bool {
    let has = |pair: [u8; 2]| stream.bytes.windows(2).any(|found| found == pair);
    stream.pictures.is_empty() && !has([ESCAPE, b'[']) && has(AVATAR_COLORS)
}

/// Whether a file with no telling name is text rather than a dump.
pub(super) fn is_likely(file: &[u8]) -> bool {
    let is_stray = |&&byte: &&u8| byte < b' ' && !byte.is_ascii_whitespace() && byte != ESCAPE;
    (file.contains(&b'\n') || file.contains(&ESCAPE))
        && file.iter().filter(is_stray).count() * BYTES_PER_STRAY < file.len()
}

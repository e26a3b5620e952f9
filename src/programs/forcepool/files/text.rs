//! Lines and fields, read so that every byte can be written back.

use std::ops::Range;

pub const LINE_ENDS: [char; 2] = ['\r', '\n'];
const END_OF_FILE: char = '\x1A';
const UTF_8_MARK: &str = "\u{EF}\u{BB}\u{BF}";
const UTF_16_MARK: &str = "\u{FEFF}";

/// How characters are stored. Only ASCII has a meaning, so other bytes need no code page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    Bytes,
    LittleEndian,
    BigEndian,
}

impl Units {
    pub fn decode(bytes: &[u8]) -> Option<(Self, String)> {
        let (units, join): (_, fn([u8; 2]) -> u16) = match bytes {
            [0xFF, 0xFE, ..] => (Self::LittleEndian, u16::from_le_bytes),
            [0xFE, 0xFF, ..] => (Self::BigEndian, u16::from_be_bytes),
            _ => return Some((Self::Bytes, bytes.iter().copied().map(char::from).collect())),
        };
        let (pairs, []) = bytes.as_chunks() else { return None };
        let text = char::decode_utf16(pairs.iter().copied().map(join)).collect::<Result<_, _>>();
        Some((units, text.ok()?))
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Bytes => text.chars().map(|byte| byte as u8).collect(),
            Self::LittleEndian => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::BigEndian => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// The part of `text` between a byte order mark and a Ctrl-Z.
pub fn body(text: &str) -> Range<usize> {
    let mark = [UTF_8_MARK, UTF_16_MARK].into_iter().find(|mark| text.starts_with(mark));
    mark.map_or(0, str::len)..text.find(END_OF_FILE).unwrap_or(text.len())
}

/// The fields of `line` before any `#`, each with its offset.
pub fn fields(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let data = line.split('#').next().unwrap_or_default();
    let parts = data.split(|between: char| between.is_whitespace() || ",;".contains(between));
    let located = move |field: &str| field.as_ptr().addr() - line.as_ptr().addr();
    parts.filter(|field| !field.is_empty()).map(move |field| (located(field), field))
}

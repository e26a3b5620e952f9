//! The SAUCE record at the end of a file of art.

use icy_sauce::SauceDataType;
use icy_sauce::header::SauceHeader;

use super::text::END_OF_FILE;
use crate::storage::{Blanks, Encoding, decode_text};

const RECORD_BYTES: usize = 128;
const VERSION: std::ops::Range<usize> = 5..7;
const COMMENTS_MARK: &[u8] = b"COMNT";
const COMMENT_BYTES: usize = 64;
const ICE_COLORS: u8 = 0b1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Character and attribute pairs.
    Cells,
    /// Text, with or without escape sequences.
    Text,
    /// Something that is not shown, by this name.
    Foreign(&'static str),
}

#[derive(Default)]
pub(super) struct Sauce {
    pub is_present: bool,
    pub kind: Option<Kind>,
    pub columns: Option<usize>,
    pub bright_backgrounds: bool,
    pub credit: String,
}

impl Sauce {
    /// The file without its records and their comments, and what the last record says.
    pub fn split(file: &[u8]) -> (&[u8], Self) {
        let mut records = std::iter::successors(strip(file), |(before, _)| {
            strip(before).or_else(|| strip(before.strip_suffix(&[END_OF_FILE])?))
        });
        let Some((before, header)) = records.next() else { return (file, Self::default()) };
        let mut content = records.last().map_or(before, |(before, _)| before);
        let (kind, columns) = match (header.data_type, header.file_type) {
            (SauceDataType::None | SauceDataType::Undefined(_), _) => (None, 0),
            (SauceDataType::BinaryText, half) => (Some(Kind::Cells), 2 * usize::from(half)),
            (SauceDataType::Character, 0..=2) => (Some(Kind::Text), header.t_info1.into()),
            (SauceDataType::Character, 3) => (Some(Kind::Foreign("RIPscrip art")), 0),
            (SauceDataType::Character, 4) => (Some(Kind::Foreign("PCBoard art")), 0),
            (SauceDataType::Character, 5) => (Some(Kind::Foreign("Avatar art")), 0),
            _ => (Some(Kind::Foreign("something else by its SAUCE record")), 0),
        };
        // The end mark may be missing, and 1Ah is also an attribute.
        if content.len() % 2 == 1 {
            content = content.strip_suffix(&[END_OF_FILE]).unwrap_or(content);
        }
        let names = [&header.title, &header.author].map(|name| {
            decode_text(name, Encoding::Dos, Blanks::Layout).unwrap_or_default().replace('\0', "")
        });
        let names =
            Vec::from_iter(names.iter().map(|name| name.trim()).filter(|it| !it.is_empty()));
        let sauce = Self {
            is_present: true,
            kind,
            columns: (columns > 0).then_some(columns),
            bright_backgrounds: header.t_flags & ICE_COLORS != 0,
            credit: names.join(" by "),
        };
        (content, sauce)
    }
}

/// What comes before the last record and its comments, and that record.
fn strip(file: &[u8]) -> Option<(&[u8], SauceHeader)> {
    let (before, &(mut record)) = file.split_last_chunk::<RECORD_BYTES>()?;
    // Editors have left other things than `00` here, and the same layout after it.
    record[VERSION].copy_from_slice(b"00");
    let header = SauceHeader::from_bytes(&record).ok()??;
    let length = COMMENTS_MARK.len() + COMMENT_BYTES * usize::from(header.comments);
    let comments = before
        .len()
        .checked_sub(length)
        .filter(|&start| before[start..].starts_with(COMMENTS_MARK));
    Some((&before[..comments.unwrap_or(before.len())], header))
}

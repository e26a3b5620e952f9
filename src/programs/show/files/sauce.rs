//! The SAUCE record at the end of a file of art.

use icy_sauce::header::SauceHeader;
use icy_sauce::{SauceDataType, StripMode, strip_sauce};

use super::Kind;
use crate::storage::{Blanks, Encoding, decode_text};

const RECORD_BYTES: usize = 128;
const ICE_COLORS: u8 = 0b1;

/// The file types of character data that are plain text, ANSI and ANSI animation.
const ANSI_TYPES: std::ops::RangeInclusive<u8> = 0..=2;

#[derive(Default)]
pub(super) struct Sauce {
    pub kind: Option<Kind>,
    pub columns: Option<usize>,
    pub bright_backgrounds: bool,
    pub credit: String,
}

impl Sauce {
    /// The file without its record and comments, and what the record says.
    pub fn split(file: &[u8]) -> Result<(&[u8], Self), String> {
        let header = SauceHeader::from_bytes(file);
        let Some(header) = header.map_err(|_| "its SAUCE record is of an unknown version")? else {
            return Ok((file, Self::default()));
        };
        let (kind, columns) = match header.data_type {
            SauceDataType::None => (None, 0),
            SauceDataType::BinaryText => (Some(Kind::Cells), 2 * usize::from(header.file_type)),
            SauceDataType::Character if ANSI_TYPES.contains(&header.file_type) => {
                (Some(Kind::Text), header.t_info1.into())
            }
            _ => return Err("its SAUCE record says that it is not ANSI, text or .BIN".into()),
        };
        let names = [&header.title, &header.author].map(|name| {
            decode_text(name, Encoding::Dos, Blanks::Kept).unwrap_or_default().replace('\0', "")
        });
        let names: Vec<_> =
            names.iter().map(|name| name.trim()).filter(|name| !name.is_empty()).collect();
        let sauce = Self {
            kind,
            columns: (columns > 0).then_some(columns),
            bright_backgrounds: header.t_flags & ICE_COLORS != 0,
            credit: names.join(" by "),
        };
        // A record that counts comments which are not there is not stripped.
        let stripped = strip_sauce(file, StripMode::All);
        Ok((&stripped[..stripped.len().min(file.len() - RECORD_BYTES)], sauce))
    }
}

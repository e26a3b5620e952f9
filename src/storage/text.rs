//! Bytes to lines of text, and back.

use std::borrow::Cow;
use std::path::Path;

use encoding_rs::UTF_8;
use unicode_normalization::{UnicodeNormalization, is_nfc};
use yore::code_pages::CP437;

use super::diagnostic::{Diagnostic, Severity};
use super::disk::read_file;

/// Ctrl-Z, which ends a file in DOS.
const END_OF_FILE: u8 = 0x1A;
const LINE_ENDS: [char; 2] = ['\r', '\n'];
const TAB_STOP: usize = 8;

/// What a file with no byte order mark may be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8. Anything else is an error.
    Utf8,
    /// UTF-8 if it is valid as that, and otherwise code page 437. Decoding never fails.
    Dos,
}

/// What spaces and tabs mean in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blanks {
    /// Layout: tabs are expanded to every eighth column, and blanks at a line's end are dropped.
    Layout,
    /// Tabs may separate fields, so they stay. Spaces at a line's end are dropped.
    Separators,
    /// Every one counts.
    Kept,
}

/// Reads a text file of at most `limit` bytes, as [`decode_text`] does.
pub fn read_text(
    path: &Path,
    limit: usize,
    encoding: Encoding,
    blanks: Blanks,
) -> Result<String, Diagnostic> {
    decode_text(&read_file(path, limit)?, encoding, blanks).map_err(|error| error.in_file(path))
}

/// The text of a file, however it was saved, ready for [`str::lines`].
///
/// A byte order mark is honoured, Ctrl-Z ends the file, CR LF and CR become LF, and accents are
/// composed with their letters.
///
/// ```
/// use retropc::storage::{Blanks, Encoding, decode_text};
///
/// let text = decode_text(b"caf\x82  \r\na\tb\x1A", Encoding::Dos, Blanks::Layout)?;
/// assert_eq!(text, "café\na       b");
/// # Ok::<(), retropc::Error>(())
/// ```
pub fn decode_text(bytes: &[u8], encoding: Encoding, blanks: Blanks) -> Result<String, Diagnostic> {
    let (text, is_malformed) = match encoding {
        Encoding::Dos => {
            (unicode_in(bytes).unwrap_or_else(|| CP437.decode(before_end_mark(bytes))), false)
        }
        Encoding::Utf8 => as_unicode(bytes),
    };
    let mut tidied = String::with_capacity(text.len());
    for (index, line) in lines_with_ends(&text).enumerate() {
        if is_malformed && line.contains(char::REPLACEMENT_CHARACTER) {
            let cause = "this is not UTF-8; save the file as UTF-8";
            return Err(Severity::Error.of(cause).at_line(index + 1));
        }
        let (has_end, line) = (line.ends_with(LINE_ENDS), line.trim_end_matches(LINE_ENDS));
        match blanks {
            Blanks::Layout => expand_tabs(line.trim_end_matches([' ', '\t']), &mut tidied),
            Blanks::Separators => tidied += line.trim_end_matches(' '),
            Blanks::Kept => tidied += line,
        }
        tidied.extend(has_end.then_some('\n'));
    }
    Ok(tidied)
}

/// A DOS text file of `text`, with CR LF, to take the place of `replaced`, which may be empty.
///
/// It is in code page 437, unless that would change a character or `replaced` was in Unicode.
pub fn encode_dos(text: &str, replaced: &[u8]) -> Vec<u8> {
    let text = text.replace('\n', "\r\n");
    let is_marked = encoding_rs::Encoding::for_bom(replaced).is_some();
    let was_unicode = unicode_in(replaced).is_some();
    match CP437.encode(&text) {
        Ok(bytes) if !was_unicode && unicode_in(&bytes).is_none() => bytes.into(),
        _ if is_marked && !text.is_ascii() => format!("\u{FEFF}{text}").into(),
        _ => text.into(),
    }
}

/// The lines of `text`, each with its CR LF, LF or CR, for an editor that writes every byte back.
pub fn lines_with_ends(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match text.bytes().position(|byte| LINE_ENDS.contains(&byte.into())) {
            Some(end) if text[end..].starts_with("\r\n") => end + 2,
            Some(end) => end + 1,
            None => text.len(),
        };
        let line;
        (line, text) = text.split_at(length);
        (!line.is_empty()).then_some(line)
    })
}

/// The characters of a DOS file that is in Unicode, or `None` for one in code page 437 or ASCII.
pub fn unicode_in(bytes: &[u8]) -> Option<Cow<'_, str>> {
    // DOS leaves rubbish after the end mark, which has no say in the encoding.
    let is_utf_8 = || str::from_utf8(before_end_mark(bytes)).is_ok_and(|text| !text.is_ascii());
    (encoding_rs::Encoding::for_bom(bytes).is_some() || is_utf_8()).then(|| as_unicode(bytes).0)
}

/// The composed characters up to any end mark, and whether the file has bytes that are none.
fn as_unicode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    if !text.contains(char::from(END_OF_FILE)) && (text.is_ascii() || is_nfc(&text)) {
        return (text, is_malformed);
    }
    (text.chars().take_while(|&it| it != char::from(END_OF_FILE)).nfc().collect(), is_malformed)
}

fn before_end_mark(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == END_OF_FILE).next().unwrap_or_default()
}

fn expand_tabs(line: &str, text: &mut String) {
    let mut columns = line.split('\t');
    let last = columns.next_back().unwrap_or_default();
    for column in columns {
        *text += column;
        text.extend(std::iter::repeat_n(' ', TAB_STOP - column.chars().count() % TAB_STOP));
    }
    *text += last;
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn dos(bytes: &[u8], blanks: Blanks) -> String {
        decode_text(bytes, Encoding::Dos, blanks).unwrap()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_lines() {
        for (way, bytes) in [
            ("code page 437", &b"caf\x82\r\nb"[..]),
            ("UTF-8, then rubbish", b"caf\xC3\xA9\nb\x1A\xFF"),
            ("a mark", b"\xEF\xBB\xBFcaf\xC3\xA9\rb"),
            ("UTF-16", b"\xFF\xFEc\0a\0f\0\xE9\0\n\0b\0"),
            ("a loose accent", b"cafe\xCC\x81 \t\nb "),
        ] {
            assert_eq!(dos(bytes, Blanks::Layout), "café\nb", "{way}");
        }
    }

    #[test]
    fn blanks_stay_where_they_mean_something() {
        let kinds = [Blanks::Layout, Blanks::Separators, Blanks::Kept];
        assert_eq!(kinds.map(|blanks| dos(b"a\tb\t ", blanks)), ["a       b", "a\tb\t", "a\tb\t "]);
    }

    #[test]
    fn text_in_another_encoding_is_refused_with_its_line() {
        let error = decode_text(b"one\rcaf\xE9", Encoding::Utf8, Blanks::Kept).unwrap_err();
        assert_eq!(error.line, Some(2));
    }

    #[test]
    fn a_file_keeps_its_encoding_if_that_loses_nothing() {
        assert_eq!(encode_dos("é\n", b"old"), b"\x82\r\n");
        assert_eq!(encode_dos("é", "ü".as_bytes()), "é".as_bytes());
        assert_eq!(encode_dos("éł", b"\x81"), "éł".as_bytes());
    }

    proptest! {
        // `├⌐` in code page 437 would be read as the UTF-8 for `é`.
        #[test]
        fn saved_text_reads_back(text in "[a é├⌐☺ł\n]{0,6}") {
            prop_assert_eq!(dos(&encode_dos(&text, b""), Blanks::Kept), text);
        }
    }
}

//! Bytes to text and back. A byte order mark is honoured, and Ctrl-Z ends a file as in DOS.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use yore::code_pages::CP437;

use super::{FileError, read_file};

const END_OF_FILE: char = '\x1A';

/// Reads a UTF-8 text file of at most `limit` bytes.
pub fn read_text(path: &Path, limit: usize) -> Result<String, FileError> {
    decode_text(path, &read_file(path, limit)?)
}

/// Decodes UTF-8 text; `path` is for naming the line where it is not that.
pub fn decode_text(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    let (text, _, malformed) = UTF_8.decode(bytes);
    let text = before_end_mark(&text);
    match text.lines().position(|line| malformed && line.contains(char::REPLACEMENT_CHARACTER)) {
        Some(index) => {
            Err(FileError::new(path, "this is not UTF-8; save the file as UTF-8")
                .at_line(index + 1))
        }
        None => Ok(text.into()),
    }
}

/// Decodes a DOS text file, which is in code page 437 unless it has a byte order mark.
pub fn decode_dos(bytes: &[u8]) -> String {
    let text = Encoding::for_bom(bytes)
        .map_or_else(|| CP437.decode(bytes), |(marked, _)| marked.decode(bytes).0);
    before_end_mark(&text).into()
}

/// Encodes text in code page 437, with `?` for what that lacks.
pub fn encode_dos(text: &str) -> Vec<u8> {
    CP437.encode_lossy(text, b'?').into()
}

/// A file name, less its extension, that is safe everywhere and different for each `text`.
pub fn safe_file_name(text: &str) -> String {
    let upper = text.to_ascii_uppercase();
    let is_device = matches!(
        upper.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' '),
        "CON" | "PRN" | "AUX" | "NUL" | "COM" | "LPT"
    );
    let mut name = String::new();
    for (index, byte) in text.bytes().enumerate() {
        let inner = index > 0 && index + 1 < text.len();
        if byte.is_ascii_alphanumeric() && !(is_device && index == 0)
            || inner && b" -_'".contains(&byte)
        {
            name.push(byte.into());
        } else {
            name += &format!("%{byte:02X}");
        }
    }
    name
}

fn before_end_mark(text: &str) -> &str {
    text.split(END_OF_FILE).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_at_either_end_are_dropped() {
        for bytes in [&b"\xEF\xBB\xBFcaf\xC3\xA9\x1A\xFF"[..], b"\xFF\xFEc\0a\0f\0\xE9\0"] {
            assert_eq!(decode_text("x".as_ref(), bytes).unwrap(), "café");
            assert_eq!(decode_dos(bytes), "café");
        }
        assert_eq!(decode_dos(b"caf\x82\r\n\x1Ajunk"), "café\r\n");
    }

    #[test]
    fn text_in_another_encoding_is_refused_with_its_line() {
        assert_eq!(decode_text("x".as_ref(), b"one\ncaf\xE9").unwrap_err().line, Some(2));
    }

    #[test]
    fn any_text_makes_a_safe_file_name() {
        let names = ["SIR BORS", "../X", "con", "COM1", "-A%", "CONAN"].map(safe_file_name);
        assert_eq!(names, ["SIR BORS", "%2E%2E%2FX", "%63on", "%43OM1", "%2DA%25", "CONAN"]);
    }
}

//! ANSI.SYS's grammar. Unlike a terminal's, it has quoted strings and treats high bytes as glyphs.

pub(super) const ESCAPE: u8 = 0x1B;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A glyph or a control code.
    Byte(u8),
    /// `ESC [`, parameters, and this letter.
    Command(u8, Parameters<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Parameters<'a>(&'a [u8]);

impl Parameters<'_> {
    /// The numbers between semicolons. One that is left out is 0.
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        self.0.split(|&byte| byte == b';').map(|field| {
            let digits = field.iter().filter(|byte| byte.is_ascii_digit());
            let add =
                |sum: u16, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
            digits.fold(0, add).into()
        })
    }

    /// Whether they start with `?`, as the modes of other terminals do.
    pub fn is_private(self) -> bool {
        self.0.starts_with(b"?")
    }

    /// A count or a place from 1, which is 1 if left out.
    pub fn count(self, index: usize) -> usize {
        self.numbers().nth(index).unwrap_or(0).max(1)
    }
}

pub(super) fn tokens(mut bytes: &[u8]) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        loop {
            match *bytes {
                [] => return None,
                [ESCAPE, b'[', ref rest @ ..] => {
                    let end = command_position(rest)?;
                    bytes = &rest[end + 1..];
                    return Some(Token::Command(rest[end], Parameters(&rest[..end])));
                }
                [ESCAPE, ref rest @ ..] => bytes = rest,
                [byte, ref rest @ ..] => {
                    bytes = rest;
                    return Some(Token::Byte(byte));
                }
            }
        }
    })
}

/// Where the parameters end. A quotation that is not closed on its line ends there.
fn command_position(bytes: &[u8]) -> Option<usize> {
    let mut quote = None;
    bytes.iter().position(|&byte| {
        match (quote, byte) {
            (_, b'\r' | b'\n') => return true,
            (Some(opening), _) if byte == opening => quote = None,
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(_), _) | (None, b'0'..=b'9' | b';' | b'=' | b'?' | b' ') => {}
            (None, _) => return true,
        }
        false
    })
}

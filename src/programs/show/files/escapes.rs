//! ANSI.SYS's grammar. Unlike a terminal's, it has quoted strings and treats high bytes as glyphs.

pub(super) const ESCAPE: u8 = 0x1B;
pub(super) const BELL: u8 = 0x07;

/// Text as it is sent to the screen.
pub(super) struct Stream {
    pub bytes: Vec<u8>,
    /// In order, the places of those bytes that are pictures although they are control codes.
    pub pictures: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A glyph or a control code.
    Byte(u8),
    /// A glyph, whatever its number.
    Picture(u8),
    /// `ESC [`, parameters, and this letter.
    Command(u8, Parameters<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Parameters<'a>(&'a [u8]);

impl Parameters<'_> {
    /// What is between semicolons.
    pub fn fields(self) -> impl Iterator<Item = Self> {
        self.0.split(|&byte| byte == b';').map(Self)
    }

    /// The numbers between semicolons or colons. One that is left out is 0.
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        self.0.split(|byte| b";:".contains(byte)).map(|field| {
            let digits = field.iter().filter(|byte| byte.is_ascii_digit());
            let add =
                |sum: u16, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
            digits.fold(0, add).into()
        })
    }

    /// Whether they start as those of other terminals' own commands do.
    pub fn is_private(self) -> bool {
        matches!(self.0, [b'?' | b'<' | b'>', ..])
    }

    /// A count or a place from 1, which is 1 if left out.
    pub fn count(self, index: usize) -> usize {
        self.numbers().nth(index).unwrap_or(0).max(1)
    }
}

impl Stream {
    pub fn tokens(&self) -> impl Iterator<Item = Token<'_>> {
        let mut bytes = &self.bytes[..];
        std::iter::from_fn(move || {
            loop {
                let place = self.bytes.len() - bytes.len();
                match *bytes {
                    [] => return None,
                    [byte @ ..b' ', ref rest @ ..]
                        if self.pictures.binary_search(&place).is_ok() =>
                    {
                        bytes = rest;
                        return Some(Token::Picture(byte));
                    }
                    [ESCAPE, b'[', ref rest @ ..] => {
                        let end = command_position(rest)?;
                        bytes = &rest[end + 1..];
                        return Some(Token::Command(rest[end], Parameters(&rest[..end])));
                    }
                    // A terminal's title or link, and its choice of character set.
                    [ESCAPE, b']', b'0'..=b'9', ref rest @ ..] => {
                        let end = rest.iter().position(|byte| [ESCAPE, BELL, b'\n'].contains(byte));
                        bytes = &rest[end.unwrap_or(rest.len())..];
                        bytes = bytes.strip_prefix(&[BELL]).unwrap_or(bytes);
                    }
                    [ESCAPE, b'\\', ref rest @ ..]
                    | [ESCAPE, b'(', b'B', ref rest @ ..]
                    | [ESCAPE, ref rest @ ..] => bytes = rest,
                    [byte, ref rest @ ..] => {
                        bytes = rest;
                        return Some(Token::Byte(byte));
                    }
                }
            }
        })
    }
}

/// Where the parameters end. A quotation that is not closed on its line ends there.
fn command_position(bytes: &[u8]) -> Option<usize> {
    let mut quote = None;
    bytes.iter().position(|&byte| {
        match (quote, byte) {
            (_, b'\r' | b'\n') => return true,
            (Some(opening), _) if byte == opening => quote = None,
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(_), _) | (None, b'0'..=b'?' | b' ') => {}
            (None, _) => return true,
        }
        false
    })
}

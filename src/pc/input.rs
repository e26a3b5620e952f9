//! Keys and clicks.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use bitflags::bitflags;

use crate::video::Position;

/// A key as the PC's BIOS tells keys apart. Letters with Ctrl or Alt are in lower case.
///
/// It prints and parses as in a key script: `a`, `<Enter>`, `<Alt-F1>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Key {
    /// Typed text, the space included. It is always a character that the font has.
    Char(char),
    Ctrl(char),
    Alt(char),
    /// A function key, from 1.
    F(u8),
    ShiftF(u8),
    CtrlF(u8),
    AltF(u8),
    Enter,
    Esc,
    Tab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PgUp,
    PgDn,
    Ins,
    Del,
    ShiftTab,
    CtrlLeft,
    CtrlRight,
    CtrlHome,
    CtrlEnd,
    CtrlPgUp,
    CtrlPgDn,
}

bitflags! {
    /// The keys held down with another.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Modifiers: u8 {
        /// Either Shift key.
        const SHIFT = 0b001;
        /// Either Ctrl key.
        const CTRL  = 0b010;
        /// The Alt key, but not AltGr.
        const ALT   = 0b100;
    }
}

const NAMES: [(&str, Key); 23] = [
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Space", Key::Char(' ')),
    ("lt", Key::Char('<')),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PgUp", Key::PgUp),
    ("PgDn", Key::PgDn),
    ("Ins", Key::Ins),
    ("Del", Key::Del),
    ("Shift-Tab", Key::ShiftTab),
    ("Ctrl-Left", Key::CtrlLeft),
    ("Ctrl-Right", Key::CtrlRight),
    ("Ctrl-Home", Key::CtrlHome),
    ("Ctrl-End", Key::CtrlEnd),
    ("Ctrl-PgUp", Key::CtrlPgUp),
    ("Ctrl-PgDn", Key::CtrlPgDn),
];

impl Key {
    /// This key with `modifiers` held. Where the BIOS has no such key, it is the plain one.
    pub fn with(self, modifiers: Modifiers) -> Self {
        let [shift, ctrl, alt] =
            [Modifiers::SHIFT, Modifiers::CTRL, Modifiers::ALT].map(|key| modifiers.contains(key));
        match self {
            // Desktops grab Alt-F1, Alt-F2 and Alt-F4, so the digits stand in.
            Self::Char('0') if alt => Self::AltF(10),
            Self::Char(digit @ '1'..='9') if alt => Self::AltF(digit as u8 - b'0'),
            Self::Char(letter) if alt => Self::Alt(letter.to_ascii_lowercase()),
            Self::Char(letter) if ctrl => Self::Ctrl(letter.to_ascii_lowercase()),
            Self::Char(letter) if shift => Self::Char(letter.to_ascii_uppercase()),
            Self::F(number) if alt => Self::AltF(number),
            Self::F(number) if ctrl => Self::CtrlF(number),
            Self::F(number) if shift => Self::ShiftF(number),
            Self::Tab if shift => Self::ShiftTab,
            Self::Left if ctrl => Self::CtrlLeft,
            Self::Right if ctrl => Self::CtrlRight,
            Self::Home if ctrl => Self::CtrlHome,
            Self::End if ctrl => Self::CtrlEnd,
            Self::PgUp if ctrl => Self::CtrlPgUp,
            Self::PgDn if ctrl => Self::CtrlPgDn,
            plain => plain,
        }
    }

    /// This key with a typed letter in upper case, for matching menu keys.
    pub fn upper(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_ascii_uppercase()),
            other => other,
        }
    }

    /// The key that a script names between angle brackets, in any letter case, and whether
    /// a modifier made no difference to it.
    pub(crate) fn named(name: &str) -> Option<(Self, bool)> {
        let (mut name, mut modifiers) = (name, Modifiers::empty());
        while let Some((prefix, rest)) =
            name.split_once('-').filter(|(prefix, _)| !prefix.is_empty())
        {
            modifiers |= Modifiers::from_name(&prefix.to_ascii_uppercase())?;
            name = rest;
        }
        let listed =
            NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, key)| key);
        let function = || {
            name.strip_prefix(['F', 'f'])?.parse().ok().filter(|number| (1..=12).contains(number))
        };
        let character = || match name {
            "gt" => Some('>'),
            _ => name.parse().ok().filter(|_| !modifiers.is_empty()),
        };
        let plain = listed.or(function().map(Self::F)).or(character().map(Self::Char))?;
        let plain = if let Self::Char(letter) = plain {
            Self::Char(letter.to_ascii_lowercase())
        } else {
            plain
        };
        let key = plain.with(modifiers);
        Some((key, modifiers.iter().any(|one| plain.with(modifiers - one) == key)))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name_of =
            |key| NAMES.iter().find(|&&(_, named)| named == key).map(|&(name, _)| name.to_owned());
        let spelled = |letter: char| match letter {
            '>' => "gt".to_owned(),
            _ => name_of(Self::Char(letter)).unwrap_or(letter.to_ascii_uppercase().into()),
        };
        match *self {
            Self::Char(letter) if !matches!(letter, ' ' | '<') => write!(formatter, "{letter}"),
            Self::Ctrl(letter) => write!(formatter, "<Ctrl-{}>", spelled(letter)),
            Self::Alt(letter) => write!(formatter, "<Alt-{}>", spelled(letter)),
            Self::F(number) => write!(formatter, "<F{number}>"),
            Self::ShiftF(number) => write!(formatter, "<Shift-F{number}>"),
            Self::CtrlF(number) => write!(formatter, "<Ctrl-F{number}>"),
            Self::AltF(number) => write!(formatter, "<Alt-F{number}>"),
            named => write!(formatter, "<{}>", name_of(named).unwrap_or_default()),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = || Self::named(text.strip_prefix('<')?.strip_suffix('>')?).map(|(key, _)| key);
        text.parse()
            .ok()
            .map(Self::Char)
            .or_else(named)
            .ok_or_else(|| format!("no key is named {text}"))
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The main button.
    Left,
    /// The other one.
    Right,
}

/// Something that the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key went down, or repeated.
    Key(Key),
    /// A button went down over a cell.
    Click(Button, Position),
    /// The pointer entered a cell with a button down.
    Drag(Button, Position),
}

/// What [`Pc::event`](super::Pc::event) waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key, click or drag.
    Input(Input),
    /// A file or folder was dropped on the window.
    Dropped(PathBuf),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_parse_as_they_print() {
        let others = [
            Key::Char('>'),
            Key::Ctrl('z'),
            Key::Ctrl('-'),
            Key::Alt('>'),
            Key::Alt(' '),
            Key::F(12),
            Key::AltF(10),
        ];
        for key in NAMES.map(|(_, key)| key).into_iter().chain(others) {
            assert_eq!(key.to_string().parse(), Ok(key));
        }
        // In a script, a bare > would end the tag.
        assert_eq!(Key::Alt('>').to_string(), "<Alt-gt>");
    }

    #[test]
    fn alt_digits_are_the_alt_function_keys() {
        assert_eq!(
            ["Alt-1", "alt-0"].map(Key::named),
            [1, 10].map(|it| Some((Key::AltF(it), false)))
        );
    }

    #[test]
    fn unknown_names_are_refused() {
        assert_eq!(["F13", "Meta-X", "x", "", "Ctrl-"].map(Key::named), [None; 5]);
    }
}

//! From the desktop's key events, and pasted text, to the PC's keys.

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, ModifiersKeyState, ModifiersState, NamedKey, PhysicalKey};

use super::platform::Platform;
use crate::pc::{Key, Modifiers};
use crate::storage::{Blanks, Encoding, decode_text};
use crate::video::in_font;

/// A longer paste is a mistake, and would type for minutes.
const MAX_PASTED_BYTES: usize = 64 << 10;

#[rustfmt::skip]
const NAMED: [(NamedKey, Key); 27] = [
    (NamedKey::Enter, Key::Enter),       (NamedKey::Escape, Key::Esc),
    (NamedKey::Tab, Key::Tab),           (NamedKey::Backspace, Key::Backspace),
    (NamedKey::ArrowUp, Key::Up),        (NamedKey::ArrowDown, Key::Down),
    (NamedKey::ArrowLeft, Key::Left),    (NamedKey::ArrowRight, Key::Right),
    (NamedKey::Home, Key::Home),         (NamedKey::End, Key::End),
    (NamedKey::PageUp, Key::PgUp),       (NamedKey::PageDown, Key::PgDn),
    (NamedKey::Insert, Key::Ins),        (NamedKey::Delete, Key::Del),
    (NamedKey::Space, Key::Char(' ')),
    (NamedKey::F1, Key::F(1)),   (NamedKey::F2, Key::F(2)),   (NamedKey::F3, Key::F(3)),
    (NamedKey::F4, Key::F(4)),   (NamedKey::F5, Key::F(5)),   (NamedKey::F6, Key::F(6)),
    (NamedKey::F7, Key::F(7)),   (NamedKey::F8, Key::F(8)),   (NamedKey::F9, Key::F(9)),
    (NamedKey::F10, Key::F(10)), (NamedKey::F11, Key::F(11)), (NamedKey::F12, Key::F(12)),
];

/// The keys of a US keyboard's digit row and letters, for layouts that put other things there.
#[rustfmt::skip]
const DIGITS: [KeyCode; 10] = [
    KeyCode::Digit0, KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4,
    KeyCode::Digit5, KeyCode::Digit6, KeyCode::Digit7, KeyCode::Digit8, KeyCode::Digit9,
];
#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = [
    KeyCode::KeyA, KeyCode::KeyB, KeyCode::KeyC, KeyCode::KeyD, KeyCode::KeyE, KeyCode::KeyF,
    KeyCode::KeyG, KeyCode::KeyH, KeyCode::KeyI, KeyCode::KeyJ, KeyCode::KeyK, KeyCode::KeyL,
    KeyCode::KeyM, KeyCode::KeyN, KeyCode::KeyO, KeyCode::KeyP, KeyCode::KeyQ, KeyCode::KeyR,
    KeyCode::KeyS, KeyCode::KeyT, KeyCode::KeyU, KeyCode::KeyV, KeyCode::KeyW, KeyCode::KeyX,
    KeyCode::KeyY, KeyCode::KeyZ,
];

/// What a key press means.
#[derive(Debug, PartialEq, Eq)]
pub enum Press {
    Keys(Vec<Key>),
    Paste,
    FullScreen,
    Settings,
}

impl Press {
    pub fn of(event: &KeyEvent, held: winit::event::Modifiers) -> Self {
        let right_alt = held.ralt_state() == ModifiersKeyState::Pressed;
        let held = Held { keys: held.state(), right_alt, platform: Platform::CURRENT };
        Self::new(&event.logical_key, event.physical_key, event.text.as_deref(), held)
    }

    fn new(logical: &keyboard::Key, physical: PhysicalKey, text: Option<&str>, held: Held) -> Self {
        if let keyboard::Key::Character(character) = logical
            && held.types(character)
        {
            return Self::Keys(keys_of_text(character));
        }
        // Command stands for Ctrl on a Mac. Elsewhere that key is the desktop's.
        if held.keys.super_key() && held.platform != Platform::Mac {
            return Self::Keys(Vec::new());
        }
        let held = held.keys;
        let mut modifiers = Modifiers::empty();
        modifiers.set(Modifiers::SHIFT, held.shift_key());
        modifiers.set(Modifiers::CTRL, held.control_key() || held.super_key());
        modifiers.set(Modifiers::ALT, held.alt_key());
        let is_chord = modifiers.intersects(Modifiers::CTRL | Modifiers::ALT);
        let key = match logical {
            keyboard::Key::Character(character) if is_chord => {
                chord_character(character, physical).map(Key::Char)
            }
            // The text of Space may be the accent of a dead key before it.
            keyboard::Key::Named(named) if is_chord || *named != NamedKey::Space => {
                NAMED.iter().find(|(known, _)| known == named).map(|&(_, key)| key)
            }
            _ => return Self::Keys(keys_of_text(text.unwrap_or_default())),
        };
        match key.map(|key| key.with(modifiers)) {
            Some(Key::F(11)) => Self::FullScreen,
            Some(Key::Enter) if held.alt_key() => Self::FullScreen,
            Some(Key::F(12)) => Self::Settings,
            Some(Key::Ctrl('v')) => Self::Paste,
            Some(Key::Ins) if held.shift_key() => Self::Paste,
            key => Self::Keys(key.into_iter().collect()),
        }
    }
}

/// The modifier keys that are down.
#[derive(Clone, Copy)]
struct Held {
    keys: ModifiersState,
    right_alt: bool,
    platform: Platform,
}

impl Held {
    /// Whether Alt only chose `character`, as AltGr does. winit leaves out AltGr itself.
    fn types(self, character: &str) -> bool {
        let chord = self.keys.difference(ModifiersState::SHIFT);
        let is_all = |test: fn(&u8) -> bool| character.as_bytes().iter().all(test);
        match self.platform {
            // Option gives a British # and a German @. The left one is Alt where it gives a ≈ or a ¡.
            Platform::Mac => {
                chord == ModifiersState::ALT && (self.right_alt || is_all(u8::is_ascii_punctuation))
            }
            Platform::Windows => {
                chord == ModifiersState::CONTROL | ModifiersState::ALT
                    && !is_all(u8::is_ascii_alphanumeric)
            }
            Platform::Unix => false,
        }
    }
}

/// The character that goes with Ctrl or Alt, also where the layout is French or Cyrillic.
fn chord_character(character: &str, physical: PhysicalKey) -> Option<char> {
    let by_place = |codes: &[KeyCode], first: char| {
        codes.iter().zip(first..).find(|&(&code, _)| physical == code).map(|(_, named)| named)
    };
    let ascii = character.parse().ok().filter(char::is_ascii_graphic);
    by_place(&DIGITS, '0').or(ascii).or(by_place(&LETTERS, 'a'))
}

/// The keys that type `text`. What the font lacks, such as a curly quote, gets its nearest.
pub fn keys_of_text(text: &str) -> Vec<Key> {
    if text.len() > MAX_PASTED_BYTES {
        return Vec::new();
    }
    let key = |character| match character {
        '\n' => Some(Key::Enter),
        '\t' => Some(Key::Char(' ')),
        _ => (!char::is_control(character)).then_some(Key::Char(character)),
    };
    let composed = decode_text(text.as_bytes(), Encoding::Utf8, Blanks::Kept).unwrap_or_default();
    in_font(&composed).chars().filter_map(key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(platform: Platform, keys: ModifiersState) -> Held {
        Held { keys, right_alt: false, platform }
    }

    fn press(character: &str, code: KeyCode, held: Held) -> Press {
        Press::new(&keyboard::Key::Character(character.into()), code.into(), Some(character), held)
    }

    #[test]
    fn each_desktop_keeps_its_own_use_of_alt_and_super() {
        use Platform::{Mac, Unix, Windows};
        let (alt, command) = (ModifiersState::ALT, ModifiersState::SUPER);
        let (option, ctrl_alt) = (on(Mac, alt), alt | ModifiersState::CONTROL);
        for (character, code, held, key) in [
            ("#", KeyCode::Digit3, option, Some(Key::Char('#'))),
            ("@", KeyCode::KeyL, option, Some(Key::Char('@'))),
            ("\\", KeyCode::Digit7, on(Mac, alt | ModifiersState::SHIFT), Some(Key::Char('\\'))),
            ("¡", KeyCode::Digit1, option, Some(Key::AltF(1))),
            ("ç", KeyCode::KeyC, option, Some(Key::Alt('c'))),
            ("ç", KeyCode::KeyC, Held { right_alt: true, ..option }, Some(Key::Char('ç'))),
            ("3", KeyCode::Digit3, on(Mac, alt | command), Some(Key::AltF(3))),
            ("a", KeyCode::KeyA, on(Mac, command), Some(Key::Ctrl('a'))),
            ("a", KeyCode::KeyA, on(Unix, command), None),
            ("a", KeyCode::KeyA, on(Windows, command), None),
            ("@", KeyCode::KeyQ, on(Windows, ctrl_alt), Some(Key::Char('@'))),
            ("x", KeyCode::KeyX, on(Windows, ctrl_alt), Some(Key::Alt('x'))),
            ("&", KeyCode::Digit1, on(Windows, alt), Some(Key::AltF(1))),
        ] {
            let expected = Press::Keys(Vec::from_iter(key));
            assert_eq!(press(character, code, held), expected, "{:?}", held.platform);
        }
    }

    #[test]
    fn alt_enter_is_full_screen() {
        let enter = |keys| {
            let held = on(Platform::Mac, keys);
            Press::new(&NamedKey::Enter.into(), KeyCode::Enter.into(), Some("\r"), held)
        };
        assert_eq!(enter(ModifiersState::ALT), Press::FullScreen);
        assert_eq!(enter(ModifiersState::empty()), Press::Keys(vec![Key::Enter]));
    }

    #[test]
    fn text_follows_the_layout_and_chords_work_on_any() {
        let [none, shift, ctrl, alt] = [
            ModifiersState::empty(),
            ModifiersState::SHIFT,
            ModifiersState::CONTROL,
            ModifiersState::ALT,
        ]
        .map(|keys| on(Platform::Unix, keys));
        for (layout, pressed, key) in [
            ("German", press("ü", KeyCode::BracketLeft, none), Key::Char('ü')),
            ("German Ctrl-Z", press("z", KeyCode::KeyY, ctrl), Key::Ctrl('z')),
            ("French Alt-1", press("&", KeyCode::Digit1, alt), Key::AltF(1)),
            ("Russian Ctrl-Z", press("я", KeyCode::KeyZ, ctrl), Key::Ctrl('z')),
            ("Caps Lock and Shift", press("a", KeyCode::KeyA, shift), Key::Char('a')),
        ] {
            assert_eq!(pressed, Press::Keys(vec![key]), "{layout}");
        }
        assert_eq!(press("v", KeyCode::KeyV, ctrl), Press::Paste);
    }

    #[test]
    fn pasted_text_becomes_keys_that_the_pc_has() {
        let typed: String = keys_of_text("“é”…\r\n").iter().map(Key::to_string).collect();
        assert_eq!(typed, "\"é\".<Enter>");
    }
}

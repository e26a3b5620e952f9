//! The colours that `ESC[m` chooses.

use super::escapes::Parameters;
use crate::ui::{nearest_color, terminal_color};
use crate::video::{Attribute, Color};

/// What follows 38, 48 or 58 to say how a colour is given.
const BY_RGB: usize = 2;
const BY_NUMBER: usize = 5;

#[derive(Clone, Copy)]
struct Colors {
    foreground: Color,
    background: Color,
}

const NORMAL: Colors = Colors { foreground: Color::LightGray, background: Color::Black };

#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// ANSI.SYS has only the attribute byte, so its underline, reverse and hidden are colours.
    shown: Colors,
    /// The colours without those three, which later terminals can go back to.
    chosen: Colors,
    /// Whether a code has come that ANSI.SYS lacks. From then on those three outlast a colour.
    is_terminal: bool,
    is_underlined: bool,
    is_reversed: bool,
    is_hidden: bool,
    is_bold: bool,
    pub blinks: bool,
}

impl Pen {
    pub const NORMAL: Self = Self {
        shown: NORMAL,
        chosen: NORMAL,
        is_terminal: false,
        is_underlined: false,
        is_reversed: false,
        is_hidden: false,
        is_bold: false,
        blinks: false,
    };

    pub fn has_bright_background(self) -> bool {
        self.shown.background.number() >= Color::DarkGray.number()
    }

    pub fn attribute(self) -> Attribute {
        let mut attribute = Attribute::new(self.shown.foreground, self.shown.background);
        attribute |= if self.is_bold { Attribute::BRIGHT } else { Attribute::empty() };
        attribute | if self.blinks { Attribute::BLINK } else { Attribute::empty() }
    }

    /// Obeys `ESC[m`.
    pub fn select(&mut self, parameters: Parameters<'_>) {
        let mut fields = parameters.fields();
        while let Some(field) = fields.next() {
            let mut parts = field.numbers();
            let code = parts.next().unwrap_or_default();
            let color = match (code, Vec::from_iter(parts).as_slice()) {
                // With colons, the name of a colour space may come before the channels.
                (38 | 48 | 58, &[BY_RGB, .., red, green, blue]) => {
                    extended([BY_RGB, red, green, blue])
                }
                (38 | 48 | 58, &[BY_NUMBER, number]) => extended([BY_NUMBER, number]),
                (38 | 48 | 58, []) => extended(fields.by_ref().flat_map(Parameters::numbers)),
                _ => None,
            };
            self.apply(code, color);
        }
    }

    /// Obeys PabloDraw's `ESC[0;R;G;Bt` for the background, or with 1 for the foreground.
    pub fn select_rgb(&mut self, parameters: Parameters<'_>) {
        if let [layer @ (0 | 1), red, green, blue] = Vec::from_iter(parameters.numbers())[..] {
            self.is_bold &= layer == 0;
            self.apply(if layer == 0 { 48 } else { 38 }, extended([BY_RGB, red, green, blue]));
        }
    }

    fn apply(&mut self, code: usize, extended: Option<Color>) {
        let numbered = |first: usize| terminal_color((code % 10 + first) as u8);
        match (code, extended) {
            (0, _) => *self = Self { is_terminal: self.is_terminal, ..Self::NORMAL },
            (1 | 22, _) => self.is_bold = code == 1,
            (5 | 25, _) => self.blinks = code == 5,
            (4, _) => self.shown.foreground = Attribute::UNDERLINE.foreground(),
            (7, _) => {
                self.shown = Colors { foreground: Color::Black, background: Color::LightGray }
            }
            (8, _) => self.shown = Colors { foreground: Color::Black, background: Color::Black },
            (30..=37, _) => self.set_foreground(numbered(0)),
            (90..=97, _) => self.set_foreground(numbered(8)),
            (38, Some(color)) => self.set_foreground(color),
            (39, _) => self.set_foreground(NORMAL.foreground),
            (40..=47, _) => self.set_background(numbered(0)),
            (100..=107, _) => self.set_background(numbered(8)),
            (48, Some(color)) => self.set_background(color),
            (49, _) => self.set_background(NORMAL.background),
            _ => {}
        }
        match code {
            4 | 24 => self.is_underlined = code == 4,
            7 | 27 => self.is_reversed = code == 7,
            8 | 28 => self.is_hidden = code == 8,
            _ => {}
        }
        self.is_terminal |= matches!(code, 22..=28 | 38 | 39 | 48 | 49 | 90..=107);
        if self.is_terminal {
            self.shown = self.as_on_a_terminal();
        }
    }

    /// The card has no bit for underlining, so text of a chosen colour keeps that instead.
    fn as_on_a_terminal(self) -> Colors {
        let Colors { foreground, background } = self.chosen;
        match self {
            Self { is_hidden: true, .. } => Colors { foreground: background, background },
            Self { is_reversed: true, .. } => {
                Colors { foreground: background, background: foreground }
            }
            Self { is_underlined: true, .. } if foreground == NORMAL.foreground => {
                Colors { foreground: Attribute::UNDERLINE.foreground(), background }
            }
            _ => self.chosen,
        }
    }

    fn set_foreground(&mut self, color: Color) {
        (self.shown.foreground, self.chosen.foreground) = (color, color);
    }

    fn set_background(&mut self, color: Color) {
        (self.shown.background, self.chosen.background) = (color, color);
    }
}

/// Takes a colour of 256, or of 24 bits, from the front of `numbers`.
fn extended(numbers: impl IntoIterator<Item = usize>) -> Option<Color> {
    let mut bytes = numbers.into_iter().map(|number| u8::try_from(number).unwrap_or(u8::MAX));
    match usize::from(bytes.next()?) {
        BY_NUMBER => Some(terminal_color(bytes.next()?)),
        BY_RGB => Some(nearest_color([bytes.next()?, bytes.next()?, bytes.next()?])),
        _ => None,
    }
}

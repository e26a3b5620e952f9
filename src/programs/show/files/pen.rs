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
    is_bold: bool,
    pub blinks: bool,
}

impl Pen {
    pub const NORMAL: Self = Self { shown: NORMAL, chosen: NORMAL, is_bold: false, blinks: false };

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
            (0, _) => *self = Self::NORMAL,
            (1 | 22, _) => self.is_bold = code == 1,
            (5 | 25, _) => self.blinks = code == 5,
            (4, _) => self.shown.foreground = Attribute::UNDERLINE.foreground(),
            (7, _) => {
                self.shown = Colors { foreground: Color::Black, background: Color::LightGray }
            }
            (8, _) => self.shown = Colors { foreground: Color::Black, background: Color::Black },
            (24 | 27 | 28, _) => self.shown = self.chosen,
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

//! The settings panel.

use super::settings::{MAX_VOLUME, Settings};
use crate::pc::{Input, Key, Pc};
use crate::ui::{Selection, Theme, Ui, fit, wrap};
use crate::video::{Adapter, Area, Monitor, Scaling, Size, at};

const THEME: Theme = Theme::BLUE;
const BOX: Area = Area::SCREEN.centered(Size::new(56, 15));
const LIST: Area =
    Area::sized(at(BOX.top + 2, BOX.left + 2), Size::new(BOX.width() - 4, ROWS.len()));
const TIPS: &str =
    "F11 is full screen, and Ctrl-V pastes.\nAlt-1 to Alt-0 act as Alt-F1 to Alt-F10.";
const LABEL_WIDTH: usize = 16;
const VOLUME_STEP: u8 = 10;

/// What the panel asks the window to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Change(Settings),
    SaveScreenshot,
    CopyText,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Adapter,
    Monitor,
    Font,
    Scaling,
    ScanLines,
    Volume,
    Screenshot,
    Copy,
}

const ROWS: [Row; 8] = [
    Row::Adapter,
    Row::Monitor,
    Row::Font,
    Row::Scaling,
    Row::ScanLines,
    Row::Volume,
    Row::Screenshot,
    Row::Copy,
];

pub struct Panel {
    selection: Selection,
    /// What came of the last request.
    pub answer: Option<String>,
}

impl Panel {
    pub fn new() -> Self {
        Self { selection: Selection::menu(ROWS.len()), answer: None }
    }

    pub fn handle(&mut self, input: Input, mut settings: Settings) -> Option<Request> {
        let key = match input {
            Input::Key(key) => key,
            Input::Click(_, cell) if LIST.contains(cell) => {
                self.selection.select(cell.row - LIST.top);
                if cell.column < LIST.left + LABEL_WIDTH + 3 { Key::Left } else { Key::Right }
            }
            _ => return None,
        };
        self.answer = None;
        let acts = matches!(input, Input::Click(..)) || matches!(key, Key::Enter | Key::Char(' '));
        match ROWS[self.selection.index()] {
            Row::Screenshot if acts => Some(Request::SaveScreenshot),
            Row::Copy if acts => Some(Request::CopyText),
            row if acts || matches!(key, Key::Left | Key::Right) => {
                row.adjust(&mut settings, key == Key::Left);
                Some(Request::Change(settings))
            }
            _ => {
                self.selection.handle(key);
                None
            }
        }
    }

    pub fn draw(&self, pc: &Pc, settings: Settings) {
        let hints = "`↑↓` choose  `←→` change  `Enter` do  `Esc` back";
        let inside = Ui::new(pc, THEME).panel(BOX, "Settings", hints);
        for (index, row) in ROWS.into_iter().enumerate() {
            let line = match row.describe(settings) {
                (label, Some(value)) => format!(" {label:LABEL_WIDTH$}◄ {value:28} ►"),
                (label, None) => format!(" {label}"),
            };
            let style = if index == self.selection.index() { THEME.selected } else { THEME.text };
            pc.write(LIST.corner().down(index), &fit(&line, LIST.width()), style);
        }
        let (note, style) =
            self.answer.as_deref().map_or((TIPS, THEME.frame), |answer| (answer, THEME.accent));
        for (row, line) in (LIST.bottom + 1..inside.bottom).zip(wrap(note, inside.width() - 2)) {
            pc.write(at(row, inside.left + 1), &line, style);
        }
    }
}

impl Row {
    fn describe(self, settings: Settings) -> (&'static str, Option<String>) {
        let display = settings.display;
        let (label, value) = match self {
            Self::Adapter => (
                "Adapter",
                match display.adapter {
                    Adapter::Cga => "CGA",
                    Adapter::Mda => "MDA",
                    Adapter::Hercules => "Hercules",
                },
            ),
            Self::Monitor => (
                "Monitor",
                match display.monitor.fitted_to(display.adapter) {
                    Monitor::Color => "Colour",
                    Monitor::Ibm5153 => "IBM 5153 colour",
                    Monitor::Green => "Green phosphor",
                    Monitor::Amber => "Amber phosphor",
                    Monitor::White => "White phosphor",
                },
            ),
            Self::Font => ("CGA font", if display.thin_font { "Thin" } else { "Thick" }),
            Self::Scaling => (
                "Picture",
                match settings.scaling {
                    Scaling::Fit => "Fit the window at 4:3",
                    Scaling::Whole => "Whole pixels",
                },
            ),
            Self::ScanLines => ("Scan lines", if settings.scan_lines { "On" } else { "Off" }),
            Self::Volume => {
                let bar = "■".repeat((settings.volume / VOLUME_STEP).into());
                return ("Volume", Some(format!("{bar:·<10} {}%", settings.volume)));
            }
            Self::Screenshot => return ("Save a screenshot", None),
            Self::Copy => return ("Copy the screen's text", None),
        };
        (label, Some(value.into()))
    }

    fn adjust(self, settings: &mut Settings, backwards: bool) {
        let display = &mut settings.display;
        match self {
            Self::Adapter => display.adapter = neighbour(&Adapter::ALL, display.adapter, backwards),
            Self::Monitor => {
                let usable = Monitor::ALL
                    .into_iter()
                    .filter(|&monitor| monitor.fitted_to(display.adapter) == monitor);
                display.monitor = neighbour(
                    &Vec::from_iter(usable),
                    display.monitor.fitted_to(display.adapter),
                    backwards,
                );
            }
            Self::Font => display.thin_font ^= true,
            Self::Scaling => {
                settings.scaling =
                    neighbour(&[Scaling::Fit, Scaling::Whole], settings.scaling, backwards)
            }
            Self::ScanLines => settings.scan_lines ^= true,
            Self::Volume if backwards => {
                settings.volume = settings.volume.saturating_sub(VOLUME_STEP)
            }
            Self::Volume => settings.volume = MAX_VOLUME.min(settings.volume + VOLUME_STEP),
            Self::Screenshot | Self::Copy => {}
        }
    }
}

fn neighbour<T: Copy + PartialEq>(choices: &[T], current: T, backwards: bool) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index + if backwards { choices.len() - 1 } else { 1 }) % choices.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings_after(keys: &[Key]) -> Settings {
        let mut panel = Panel::new();
        keys.iter().fold(Settings::default(), |settings, &key| {
            match panel.handle(Input::Key(key), settings) {
                Some(Request::Change(changed)) => changed,
                _ => settings,
            }
        })
    }

    #[test]
    fn a_monochrome_card_is_offered_only_phosphors() {
        let display = settings_after(&[Key::Left, Key::Down, Key::Left]).display;
        assert_eq!((display.adapter, display.monitor), (Adapter::Hercules, Monitor::White));
    }

    #[test]
    fn the_volume_stops_at_both_ends() {
        let turned = |key| settings_after(&[&[Key::Up; 3][..], &[key; 12]].concat()).volume;
        assert_eq!([Key::Left, Key::Right].map(turned), [0, 100]);
    }
}

//! The settings panel.

use super::settings::{MAX_VOLUME, Settings};
use crate::pc::{Input, Key, Pc, Style};
use crate::ui::{Menu, Theme, Ui, wrap};
use crate::video::{Adapter, Area, Burst, Card, Monitor, Scaling, Size, Tube, at};

const BOX: Area = Area::SCREEN.centered(Size::new(56, 18));
const LIST: Area =
    Area::sized(at(BOX.top + 2, BOX.left + 2), Size::new(BOX.width() - 4, ROWS.len()));
const TIPS: &str =
    "F11 or Alt-Enter is full screen. Ctrl-V pastes.\nAlt-1 to Alt-0 act as Alt-F1 to Alt-F10.";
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
    Tube,
    Font,
    Snow,
    Scaling,
    ScanLines,
    PowerOn,
    Volume,
    Screenshot,
    Copy,
}

const ROWS: [Row; 11] = [
    Row::Adapter,
    Row::Monitor,
    Row::Tube,
    Row::Font,
    Row::Snow,
    Row::Scaling,
    Row::ScanLines,
    Row::PowerOn,
    Row::Volume,
    Row::Screenshot,
    Row::Copy,
];

pub struct Panel {
    index: usize,
    /// What came of the last request.
    pub answer: Option<String>,
}

impl Panel {
    pub fn new() -> Self {
        Self { index: 0, answer: None }
    }

    pub fn handle(&mut self, input: Input, mut settings: Settings) -> Option<Request> {
        self.answer.take_if(|_| !matches!(input, Input::Drag(..)));
        if !matches!(input, Input::Key(Key::Left | Key::Right)) {
            let mut menu = self.menu(settings);
            let chosen = menu.handle(input);
            self.index = menu.index();
            chosen?;
        }
        let backwards = match input {
            Input::Click(_, cell) => cell.column < LIST.left + LABEL_WIDTH + 4,
            _ => input == Input::Key(Key::Left),
        };
        match ROWS[self.index] {
            Row::Screenshot | Row::Copy if matches!(input, Input::Key(Key::Left | Key::Right)) => {
                None
            }
            Row::Screenshot => Some(Request::SaveScreenshot),
            Row::Copy => Some(Request::CopyText),
            row => {
                row.adjust(&mut settings, backwards);
                Some(Request::Change(settings))
            }
        }
    }

    /// `card` is the program's, beneath the panel.
    pub fn draw(&self, pc: &Pc, settings: Settings, card: &Card) {
        let hints = "`↑↓` choose  `←→` change  `Enter` do  `Esc` back";
        let theme = theme_for(settings);
        let inside = Ui::new(pc, theme).panel(BOX, "Settings", hints);
        self.menu(settings).draw(pc);
        let news = self.answer.as_deref().or(remark(card, settings.display.monitor));
        let (note, style) = news.map_or((TIPS, theme.frame), |news| (news, theme.accent));
        for (row, line) in (LIST.bottom + 1..inside.bottom).zip(wrap(note, inside.width() - 2)) {
            pc.write(at(row, inside.left + 1), &line, style);
        }
    }

    fn menu(&self, settings: Settings) -> Menu {
        let labels = ROWS.map(|row| match row.describe(settings) {
            (label, Some(value)) => format!("{label:LABEL_WIDTH$}◄ {value:28} ►"),
            (label, None) => label.into(),
        });
        let mut menu = Menu::new(LIST, theme_for(settings), labels);
        menu.select(self.index);
        menu
    }
}

/// On a composite monitor, coloured text cannot be read at 80 columns.
fn theme_for(Settings { display, .. }: Settings) -> Theme {
    match display.monitor.is_composite(display.adapter) {
        true => Theme {
            text: Style::BOLD,
            frame: Style::NORMAL,
            accent: Style::BOLD,
            selected: Style::REVERSE,
        },
        false => Theme::BLUE,
    }
}

/// Why the picture is not as the user may expect.
fn remark(card: &Card, monitor: Monitor) -> Option<&'static str> {
    match monitor.is_composite(card.adapter()).then(|| card.burst()) {
        Some(Burst::CutOff) => Some(
            "It is grey, as 80 columns need a coloured border.\n\
             With a black one the set finds no colour burst.",
        ),
        Some(Burst::SwitchedOff) => Some("It is grey, as the program has turned colour off."),
        _ if !card.timing().is_in_sync() => Some("A real monitor would lose sync in this mode."),
        _ => None,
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
                    Monitor::CompositeOld => "Composite, old CGA",
                    Monitor::CompositeNew => "Composite, new CGA",
                    Monitor::Green => "Green phosphor",
                    Monitor::Amber => "Amber phosphor",
                    Monitor::White => "White phosphor",
                },
            ),
            Self::Tube => (
                "Picture tube",
                match display.tube {
                    Tube::Off => "Off",
                    Tube::Flat => "On, with a flat face",
                    Tube::Curved => "On, with a curved face",
                },
            ),
            Self::Snow => ("CGA snow", if display.snow { "On" } else { "Off" }),
            Self::ScanLines if display.tube != Tube::Off => ("Scan lines", "The tube's own"),
            Self::Font => ("CGA font", if display.thin_font { "Thin" } else { "Thick" }),
            Self::Scaling => (
                "Size",
                match settings.scaling {
                    Scaling::Fit => "Fit the window at 4:3",
                    Scaling::Whole => "Whole pixels",
                },
            ),
            Self::ScanLines => ("Scan lines", if settings.scan_lines { "On" } else { "Off" }),
            Self::PowerOn => ("Power-on test", if settings.power_on { "On" } else { "Off" }),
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
            Self::Tube => display.tube = neighbour(&Tube::ALL, display.tube, backwards),
            Self::Snow => display.snow ^= true,
            Self::Font => display.thin_font ^= true,
            Self::Scaling => {
                settings.scaling =
                    neighbour(&[Scaling::Fit, Scaling::Whole], settings.scaling, backwards)
            }
            Self::ScanLines => settings.scan_lines ^= display.tube == Tube::Off,
            Self::PowerOn => settings.power_on ^= true,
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

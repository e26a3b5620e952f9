//! Key scripts, as `docs/scripts.md` describes them.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use chrono::{Datelike, NaiveDateTime};

use super::DisplayChange;
use crate::Error;
use crate::pc::{Button, Input, Key, Setup};
use crate::storage::{Blanks, Diagnostic, Encoding, parse_number, read_text};
use crate::video::{Area, at, glyph_of_char};

/// Version 2 added effects, composite monitors, and cells beyond 80x25. A script that needs none
/// of them is written as version 1.
const VERSIONS: [&str; 2] = ["1", "2"];

/// The most cells that a 6845 can show.
const LARGEST_SCREEN: Area = Area::new(0..127, 0..255);

const MAX_WAITS: Duration = Duration::from_hours(30 * 24);
const CLOCK_FORMAT: &str = "%Y-%m-%d %H:%M:%S";

/// A fault in a script.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("key script, line {line}: {cause}")]
pub struct ScriptError {
    line: usize,
    cause: String,
}

/// One step of a script. It prints as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A key or click, given when the program next waits for one.
    Input(Input),
    /// Time passes, from when the program next waits for input.
    Wait(Duration),
    /// Time passes from the step before, and the next step comes then even if the program is busy.
    Early(Duration),
    /// The user changes the card or monitor.
    Display(DisplayChange),
}

/// Keys to type, and what to type them into. Make one with `"...".parse()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// From `<Seed N>`.
    pub seed: Option<u64>,
    /// From `<Clock YYYY-MM-DD HH:MM:SS>`.
    pub clock: Option<NaiveDateTime>,
    /// From a `<Display ...>` before the first step.
    pub display: DisplayChange,
    /// What happens, in order.
    pub steps: Vec<Step>,
}

impl Script {
    /// The size of the largest script file.
    pub const MAX_BYTES: usize = 32 << 20;

    /// Reads a script file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let located =
            |error: ScriptError| Diagnostic::new(&path, error.cause).at_line(error.line).into();
        read_text(path.as_ref(), Self::MAX_BYTES, Encoding::Utf8, Blanks::Kept)?
            .parse()
            .map_err(located)
    }

    /// An empty script that fixes all of `setup`.
    pub fn starting_from(setup: Setup) -> Self {
        Self {
            seed: Some(setup.seed),
            clock: Some(setup.clock),
            display: setup.display.into(),
            steps: Vec::new(),
        }
    }

    /// `defaults`, with whatever the script fixes.
    pub fn setup(&self, defaults: Setup) -> Setup {
        Setup {
            display: self.display.applied_to(defaults.display),
            seed: self.seed.unwrap_or(defaults.seed),
            clock: self.clock.unwrap_or(defaults.clock),
        }
    }

    fn parse_line(&mut self, line: &str, waited: &mut Duration) -> Result<(), String> {
        let mut characters = line.chars();
        while let Some(character) = characters.next() {
            let key = match character {
                '<' => {
                    let (tag, rest) = characters
                        .as_str()
                        .split_once('>')
                        .ok_or("a < has no >; write <lt> to type one")?;
                    characters = rest.chars();
                    self.parse_tag(tag, waited).map_err(|cause| format!("<{tag:.40}> {cause}"))?;
                    continue;
                }
                '\r' => continue,
                '\t' => Key::Tab,
                typed if typed.is_control() || glyph_of_char(typed).is_none() => {
                    return Err(format!("the PC has no key for {typed:?}"));
                }
                typed => Key::Char(typed),
            };
            self.steps.push(Step::Input(Input::Key(key)));
        }
        Ok(())
    }

    fn parse_tag(&mut self, tag: &str, waited: &mut Duration) -> Result<(), &'static str> {
        let (word, value) = tag
            .trim()
            .split_once(' ')
            .map_or((tag.trim(), ""), |(word, value)| (word, value.trim()));
        let step = match word.to_ascii_lowercase().as_str() {
            comment if comment.starts_with('#') => None,
            "script" if VERSIONS.contains(&value) => None,
            "script" => return Err("is a version that this retropc cannot read"),
            "seed" => {
                self.seed = Some(parse_number(value).ok_or("needs a whole number")?);
                None
            }
            "clock" => {
                let clock = NaiveDateTime::parse_from_str(value, CLOCK_FORMAT)
                    .ok()
                    .filter(|clock| (0..=9999).contains(&clock.year()));
                self.clock = Some(clock.ok_or("needs a time such as 1989-06-01 19:30:00")?);
                None
            }
            "display" if self.steps.is_empty() => {
                self.display = self.display.with_words(value)?;
                None
            }
            "display" => Some(Step::Display(DisplayChange::default().with_words(value)?)),
            "wait" => Some(Step::Wait(parse_time(value, waited)?)),
            "early" => Some(Step::Early(parse_time(value, waited)?)),
            "click" => Some(parse_mouse(Input::Click, Button::Left, value)?),
            "rightclick" => Some(parse_mouse(Input::Click, Button::Right, value)?),
            "drag" => Some(parse_mouse(Input::Drag, Button::Left, value)?),
            "rightdrag" => Some(parse_mouse(Input::Drag, Button::Right, value)?),
            _ => Some(Step::Input(Input::Key(Key::named(tag).ok_or("is not a key")?))),
        };
        self.steps.extend(step);
        Ok(())
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let (mut script, mut waited) = (Self::default(), Duration::ZERO);
        for (index, line) in text.lines().enumerate() {
            script
                .parse_line(line, &mut waited)
                .map_err(|cause| ScriptError { line: index + 1, cause })?;
        }
        Ok(script)
    }
}

fn parse_time(text: &str, waited: &mut Duration) -> Result<Duration, &'static str> {
    let text = text.to_ascii_lowercase();
    let (number, unit) = match text.strip_suffix("ms") {
        Some(number) => (number, 0.001),
        None => (text.strip_suffix('s').unwrap_or(&text), 1.0),
    };
    let time = parse_number::<f64>(number)
        .and_then(|number| Duration::try_from_secs_f64(number * unit).ok());
    let time = time.ok_or("needs a time such as 1.5s or 200ms")?;
    *waited = waited.saturating_add(time);
    if *waited > MAX_WAITS { Err("takes the script past its limit of 30 days") } else { Ok(time) }
}

fn parse_mouse(
    input: fn(Button, crate::video::Position) -> Input,
    button: Button,
    text: &str,
) -> Result<Step, &'static str> {
    let cell = text
        .split_once(',')
        .and_then(|(row, column)| Some(at(parse_number(row)?, parse_number(column)?)));
    let cell = cell
        .filter(|&cell| LARGEST_SCREEN.contains(cell))
        .ok_or("needs a row from 0 to 126, a comma, and a column from 0 to 254")?;
    Ok(Step::Input(input(button, cell)))
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = |button| if button == Button::Right { "Right" } else { "" };
        match *self {
            Self::Input(Input::Key(key)) => key.fmt(formatter),
            Self::Input(Input::Click(button, cell)) => {
                write!(formatter, "<{}Click {},{}>", side(button), cell.row, cell.column)
            }
            Self::Input(Input::Drag(button, cell)) => {
                write!(formatter, "<{}Drag {},{}>", side(button), cell.row, cell.column)
            }
            Self::Wait(time) => write!(formatter, "<Wait {}s>", time.as_secs_f64()),
            Self::Early(time) => write!(formatter, "<Early {}s>", time.as_secs_f64()),
            Self::Display(change) => write!(formatter, "<Display {change}>"),
        }
    }
}

/// Prints the header on one line, and then a line for each pause.
impl fmt::Display for Script {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_new = |step: &Step| match *step {
            Step::Input(Input::Click(_, cell) | Input::Drag(_, cell)) => {
                !Area::SCREEN.contains(cell)
            }
            Step::Display(change) => change.needs_version_2(),
            _ => false,
        };
        let is_new = self.display.needs_version_2() || self.steps.iter().any(is_new);
        write!(formatter, "<Script {}>", VERSIONS[usize::from(is_new)])?;
        if let Some(seed) = self.seed {
            write!(formatter, "<Seed {seed}>")?;
        }
        if let Some(clock) = self.clock {
            write!(formatter, "<Clock {}>", clock.format(CLOCK_FORMAT))?;
        }
        write!(formatter, "{}", Step::Display(self.display))?;
        for step in &self.steps {
            let pause = matches!(step, Step::Wait(_) | Step::Early(_));
            write!(formatter, "{}{step}", if pause { "\n" } else { "" })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_tags_and_line_ends() {
        let script: Script = "<Seed 7><# a note>a>\r\n<lt><wait 1.5s><Alt-F1>".parse().unwrap();
        let key = |key| Step::Input(Input::Key(key));
        let wait = Step::Wait(Duration::from_millis(1500));
        assert_eq!(script.seed, Some(7));
        assert_eq!(
            script.steps,
            [
                key(Key::Char('a')),
                key(Key::Char('>')),
                key(Key::Char('<')),
                wait,
                key(Key::AltF(1))
            ]
        );
    }

    #[test]
    fn a_script_parses_as_it_prints() {
        let text = "<Script 1><Seed 1><Clock 1989-06-01 19:30:00><Display mda amber>x<Space>\n\
                    <Wait 86399.001s><RightDrag 24,79>\n<Early 0.000000001s><Display cga thin>";
        let effects = "<Script 2><Display composite-old snow curved>x<Display no-snow no-tube>";
        for text in [text, effects, "<Script 2><Display ><Click 99,89>"] {
            assert_eq!(text.parse::<Script>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn faults_are_named_with_their_line() {
        for (text, message) in [
            ("a\n<Entre>", "key script, line 2: <Entre> is not a key"),
            ("a<b", "key script, line 1: a < has no >; write <lt> to type one"),
            ("<Wait -1s>", "key script, line 1: <Wait -1s> needs a time such as 1.5s or 200ms"),
            (
                "<Wait 9999999s>",
                "key script, line 1: <Wait 9999999s> takes the script past its limit of 30 days",
            ),
            (
                "<Script 3>",
                "key script, line 1: <Script 3> is a version that this retropc cannot read",
            ),
            ("€", "key script, line 1: the PC has no key for '€'"),
        ] {
            assert_eq!(text.parse::<Script>().unwrap_err().to_string(), message);
        }
    }
}

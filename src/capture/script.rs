//! Key scripts, as `docs/scripts.md` describes them.

mod parse;

use std::fmt;
use std::path::Path;
use std::time::Duration;

use chrono::NaiveDateTime;

use super::{DisplayChange, Remark};
use crate::Error;
use crate::pc::{Button, Input, Setup};
use crate::storage::{Blanks, Diagnostic, Encoding, read_text};
use crate::video::Area;

/// Version 2 added effects, composite monitors, and cells beyond 80x25. A script that needs none
/// of them is written as version 1.
const VERSIONS: [&str; 2] = ["1", "2"];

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
    /// The file of each `<Golden NAME>`, after the number of steps that come before it.
    pub goldens: Vec<(usize, String)>,
    /// From `<Allow unread-keys>`.
    pub allows_unread_keys: bool,
    /// From `<Allow stand-ins>`.
    pub allows_stand_ins: bool,
    /// A remark for each key that it names and the PC lacks.
    pub changed_keys: Vec<Remark>,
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
            ..Self::default()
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
        for (is_allowed, word) in
            [(self.allows_unread_keys, "unread-keys"), (self.allows_stand_ins, "stand-ins")]
        {
            is_allowed.then(|| write!(formatter, "<Allow {word}>")).transpose()?;
        }
        let mut goldens = self.goldens.iter().peekable();
        for (index, step) in self.steps.iter().map(Some).chain([None]).enumerate() {
            while let Some((_, name)) = goldens.next_if(|(place, _)| *place == index) {
                write!(formatter, "<Golden {name}>")?;
            }
            let Some(step) = step else { break };
            let pause = matches!(step, Step::Wait(_) | Step::Early(_));
            write!(formatter, "{}{step}", if pause { "\n" } else { "" })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::Key;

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
                    <Wait 86399.001s><RightDrag 24,79>\n<Early 0.000000001s><Golden a.png><Display cga thin>";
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
            (
                "<Golden ../a>",
                "key script, line 1: <Golden ../a> needs the name of a file in or below the folder of goldens",
            ),
            ("<Up x>", "key script, line 1: <Up x> is not a key, or a key and a count"),
            ("€", "key script, line 1: the PC has no key for '€'"),
        ] {
            assert_eq!(text.parse::<Script>().unwrap_err().to_string(), message);
        }
    }
}

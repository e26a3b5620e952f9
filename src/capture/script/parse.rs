//! Reading a key script.

use std::path::{Component, Path};
use std::str::FromStr;
use std::time::Duration;

use chrono::{Datelike, NaiveDateTime};

use super::{CLOCK_FORMAT, Script, ScriptError, Step, VERSIONS};
use crate::capture::{DisplayChange, Remark};
use crate::pc::{Button, Input, Key};
use crate::storage::parse_number;
use crate::video::{Area, at, glyph_of_char};

/// The most cells that a 6845 can show.
const LARGEST_SCREEN: Area = Area::new(0..127, 0..255);

const MAX_REPEATS: usize = 100_000;
const MAX_GOLDENS: usize = 10_000;
const MAX_WAITS: Duration = Duration::from_hours(30 * 24);

impl Script {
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
            "display" if self.steps.is_empty() && self.goldens.is_empty() => {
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
            "golden" => return self.add_golden(value),
            "allow" => {
                return value
                    .split([' ', ','])
                    .filter(|it| !it.is_empty())
                    .try_for_each(|it| self.allow(it));
            }
            _ if value.is_empty() => return self.add_key(tag, None),
            _ => {
                return self.add_key(
                    word,
                    Some(parse_number(value).ok_or("is not a key, or a key and a count")?),
                );
            }
        };
        self.steps.extend(step);
        Ok(())
    }

    fn add_key(&mut self, name: &str, count: Option<usize>) -> Result<(), &'static str> {
        let typed =
            || name.parse().ok().filter(|&it| count.is_some() && glyph_of_char(it).is_some());
        let (key, is_changed) =
            Key::named(name).or(typed().map(|it| (Key::Char(it), false))).ok_or("is not a key")?;
        let count = count.unwrap_or(1);
        if count > MAX_REPEATS || self.steps.len() + count > Self::MAX_BYTES {
            return Err("is past the limit of 100,000 at once and 32 million in all");
        }
        let remark = is_changed.then(|| Remark::ChangedKey(format!("<{name}>"), key));
        self.changed_keys.extend(remark.filter(|it| !self.changed_keys.contains(it)));
        self.steps.extend(std::iter::repeat_n(Step::Input(Input::Key(key)), count));
        Ok(())
    }

    fn add_golden(&mut self, name: &str) -> Result<(), &'static str> {
        let stem = name.strip_suffix(".png").unwrap_or(name);
        if stem.is_empty()
            || !Path::new(stem).components().all(|it| matches!(it, Component::Normal(_)))
        {
            return Err("needs the name of a file in or below the folder of goldens");
        }
        if self.goldens.len() == MAX_GOLDENS {
            return Err("is past the limit of 10,000 goldens");
        }
        let file = format!("{stem}.png");
        if self.goldens.iter().any(|(_, earlier)| *earlier == file) {
            return Err("names a golden that the script has already checked");
        }
        self.goldens.push((self.steps.len(), file));
        Ok(())
    }

    fn allow(&mut self, word: &str) -> Result<(), &'static str> {
        match word.to_ascii_lowercase().as_str() {
            "unread-keys" => self.allows_unread_keys = true,
            "stand-ins" => self.allows_stand_ins = true,
            _ => return Err("takes unread-keys and stand-ins"),
        }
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

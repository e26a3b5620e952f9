//! The words of `<Display ...>`.

use std::fmt;

use serde::de::DeserializeOwned;

use crate::pc::Display;
use crate::video::{Adapter, Monitor, Tube};

const FONTS: [(&str, bool); 2] = [("thick", false), ("thin", true)];
const SNOWS: [(&str, bool); 2] = [("no-snow", false), ("snow", true)];
const TUBES: [(&str, Tube); 3] =
    [("no-tube", Tube::Off), ("tube", Tube::Flat), ("curved", Tube::Curved)];

/// The parts of a [`Display`] that a script or a command line asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DisplayChange {
    /// The card.
    pub adapter: Option<Adapter>,
    /// The monitor.
    pub monitor: Option<Monitor>,
    /// The CGA's font.
    pub thin_font: Option<bool>,
    /// The CGA's snow.
    pub snow: Option<bool>,
    /// The look of the tube.
    pub tube: Option<Tube>,
}

impl DisplayChange {
    /// `display` with these parts changed.
    pub fn applied_to(self, display: Display) -> Display {
        Display {
            adapter: self.adapter.unwrap_or(display.adapter),
            monitor: self.monitor.unwrap_or(display.monitor),
            thin_font: self.thin_font.unwrap_or(display.thin_font),
            snow: self.snow.unwrap_or(display.snow),
            tube: self.tube.unwrap_or(display.tube),
        }
    }

    /// What turns `old` into `new`: the parts that differ.
    pub fn between(old: Display, new: Display) -> Self {
        Self {
            adapter: (new.adapter != old.adapter).then_some(new.adapter),
            monitor: (new.monitor != old.monitor).then_some(new.monitor),
            thin_font: (new.thin_font != old.thin_font).then_some(new.thin_font),
            snow: (new.snow != old.snow).then_some(new.snow),
            tube: (new.tube != old.tube).then_some(new.tube),
        }
    }

    /// Whether version 1 of scripts and of the settings has no word for some part of it.
    pub(crate) fn needs_version_2(self) -> bool {
        let is_composite = self.monitor.is_some_and(|monitor| monitor.is_composite(Adapter::Cga));
        is_composite || self.snow.is_some() || self.tube.is_some()
    }

    pub(super) fn with_words(mut self, text: &str) -> Result<Self, &'static str> {
        for word in text.to_ascii_lowercase().split_whitespace() {
            let said = Self {
                adapter: named(word),
                monitor: named(word),
                thin_font: meaning(&FONTS, word),
                snow: meaning(&SNOWS, word),
                tube: meaning(&TUBES, word),
            };
            if said == Self::default() {
                return Err("takes the name of an adapter, of a monitor, thin or thick, \
                            snow or no-snow, and tube, curved or no-tube");
            }
            self = said.or(self);
        }
        Ok(self)
    }

    /// These parts, and `other`'s where this has none.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            adapter: self.adapter.or(other.adapter),
            monitor: self.monitor.or(other.monitor),
            thin_font: self.thin_font.or(other.thin_font),
            snow: self.snow.or(other.snow),
            tube: self.tube.or(other.tube),
        }
    }
}

/// All of the hardware, and the effects that are on.
impl From<Display> for DisplayChange {
    fn from(display: Display) -> Self {
        Self {
            adapter: Some(display.adapter),
            monitor: Some(display.monitor),
            thin_font: Some(display.thin_font),
            ..Self::between(Display::default(), display)
        }
    }
}

/// Prints the words.
impl fmt::Display for DisplayChange {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [
            self.adapter.map(Adapter::name),
            self.monitor.map(Monitor::name),
            word_for(&FONTS, self.thin_font),
            word_for(&SNOWS, self.snow),
            word_for(&TUBES, self.tube),
        ];
        formatter.write_str(&Vec::from_iter(words.into_iter().flatten()).join(" "))
    }
}

/// The card or monitor that the settings file would know by this word, in any letter case.
pub(crate) fn named<T: DeserializeOwned>(word: &str) -> Option<T> {
    serde_json::from_value(word.to_ascii_lowercase().into()).ok()
}

fn meaning<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    words.iter().find(|&&(known, _)| known == word).map(|&(_, value)| value)
}

fn word_for<T: PartialEq>(words: &[(&'static str, T)], value: Option<T>) -> Option<&'static str> {
    words.iter().find(|(_, known)| Some(known) == value.as_ref()).map(|&(word, _)| word)
}

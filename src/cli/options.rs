//! The options that every command with a screen takes.

use std::path::{Path, PathBuf};

use crate::Error;
use crate::capture::{DisplayChange, Format, PictureOptions, Script};
use crate::storage::DataHome;
use crate::video::{Adapter, Border, Monitor, Tube};

/// The name for standard output.
pub const STANDARD_OUTPUT: &str = "-";

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Screen options")]
pub struct Options {
    /// The display card [default: cga, or in a window the one last chosen]
    #[arg(long, global = true, ignore_case = true)]
    adapter: Option<Adapter>,
    /// The palette, composite set or phosphor
    #[arg(long, global = true, ignore_case = true)]
    monitor: Option<Monitor>,
    /// Use the CGA's thin font
    #[arg(long, global = true)]
    thin: bool,
    /// Let drawing make snow on a CGA, as it did at 80 columns
    #[arg(long, global = true)]
    snow: bool,
    /// Show the monitor's picture tube: scan lines, glow and afterglow
    #[arg(long, global = true)]
    tube: bool,
    /// As --tube, with the face curved
    #[arg(long, global = true)]
    curved: bool,
    /// Keep the program's files directly in DIR; a missing or empty one is filled with defaults
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The same seed and keys give the same run [default: random in a window, 0 with --out]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    #[arg(
        help = "Keys to type, such as \"r2<Enter><Wait 1.5s><Alt-F1>\"",
        long,
        global = true,
        value_name = "TEXT",
        allow_hyphen_values = true,
        conflicts_with = "script"
    )]
    keys: Option<String>,
    /// A file of keys to type
    #[arg(long, global = true, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Run with no window and write FILE: .png, .gif, .wav, .bin, .txt, .json, .log, or - for text
    #[arg(long, global = true, value_name = "FILE", value_parser = output_path)]
    pub out: Vec<PathBuf>,
    /// One pixel for each dot, rather than whole multiples near 4:3
    #[arg(long, global = true)]
    native: bool,
    /// Crop pictures to the active area
    #[arg(long, global = true)]
    no_border: bool,
    /// The frame count that sets the blink phases of a PNG
    #[arg(long, global = true, value_name = "N", default_value_t = 0)]
    frame: u64,
    /// How the window is drawn
    #[cfg(feature = "window")]
    #[arg(long, global = true, ignore_case = true, default_value = "auto")]
    pub renderer: crate::host::Renderer,
    /// Write what is typed in the window to FILE, as a script that replays it
    #[cfg(feature = "window")]
    #[arg(long, global = true, value_name = "FILE", conflicts_with = "out")]
    pub record: Option<PathBuf>,
    /// Where a program that the launcher starts keeps its files.
    #[arg(skip)]
    launched_in: Option<DataHome>,
}

impl Options {
    /// These options for a program that the launcher starts, with its files in `home`.
    pub fn within(&self, home: &DataHome) -> Self {
        Self { launched_in: Some(home.clone()), out: Vec::new(), ..self.clone() }
    }

    /// Whether a person is to use the window from its start, with no script.
    pub fn is_by_hand(&self) -> bool {
        self.out.is_empty() && self.keys.is_none() && self.script.is_none()
    }

    /// Whether to begin with the power-on test. A recording's replay would lack it.
    pub fn powers_on(&self) -> bool {
        #[cfg(feature = "window")]
        return self.is_by_hand() && self.record.is_none() && crate::host::wants_power_on();
        #[cfg(not(feature = "window"))]
        false
    }

    /// Where a program keeps its files. A run with `--out` never uses the user's.
    pub fn data_home(&self) -> DataHome {
        if let Some(home) = &self.launched_in {
            return home.clone();
        }
        match (&self.data, self.out.is_empty()) {
            (None, true) => DataHome::user(),
            (None, false) => DataHome::throwaway(),
            (Some(folder), true) => DataHome::exactly(folder),
            (Some(folder), false) => DataHome::exactly(folder).confined(),
        }
    }

    /// The script, with the options that override its header.
    pub fn read_script(&self) -> Result<Script, Error> {
        let mut script = match &self.script {
            Some(path) => Script::read(path)?,
            None => {
                let keys = self.keys.as_deref().unwrap_or_default().parse::<Script>();
                keys.map_err(|error| super::usage_error(&error.to_string()))?
            }
        };
        script.seed = self.seed.or(script.seed);
        let asked = DisplayChange {
            adapter: self.adapter,
            monitor: self.monitor,
            thin_font: self.thin.then_some(true),
            snow: self.snow.then_some(true),
            tube: self.curved.then_some(Tube::Curved).or(self.tube.then_some(Tube::Flat)),
        };
        script.display = asked.or(script.display);
        Ok(script)
    }

    /// The files that `--out` names.
    pub fn written(&self) -> impl Iterator<Item = &PathBuf> {
        self.out.iter().filter(|path| path.as_os_str() != STANDARD_OUTPUT)
    }

    pub fn picture(&self) -> PictureOptions {
        let border = if self.no_border { Border::Cropped } else { Border::Shown };
        PictureOptions { native: self.native, border, frame: self.frame }
    }
}

fn output_path(text: &str) -> Result<PathBuf, String> {
    if text != STANDARD_OUTPUT {
        Format::of(Path::new(text))?;
    }
    Ok(text.into())
}

//! Screenshot assertions.

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::comparison::{Difference, Layout, MAX_FILE_BYTES, Screenshot, difference_path};
use super::{Capture, Picture, PictureOptions, Runner};
use crate::Error;
use crate::pc::Pc;
use crate::storage::{Diagnostic, read_file, write_output};
use crate::video::{Area, Tube};

const ACCEPT_VARIABLE: &str = "RETROPC_ACCEPT";

/// Names a file. While it is set, an assertion only adds its golden's path to that file.
pub(super) const USE_LOG_VARIABLE: &str = "RETROPC_USE_LOG";

/// Types `keys` into `program`, and compares the screen with the PNG file `golden`.
///
/// # Panics
///
/// If the script or the program fails, or as [`Golden::assert`] does.
#[track_caller]
pub fn assert_screen(
    program: impl AsyncFnOnce(Pc) -> crate::pc::Result<()>,
    keys: &str,
    golden: impl AsRef<Path>,
) {
    let run = || Runner::new().run(program, &keys.parse()?);
    or_panic(run().and_then(|capture| Golden::new(golden).check(&capture)));
}

/// A PNG file that a screen must equal, pixel for pixel.
///
/// A new golden has its border, and is native unless it has the tube. One made by `--out` at another size is kept so.
///
/// ```no_run
/// # use retropc::capture::{Golden, Runner};
/// # use retropc::video::{Adapter, Area};
/// # async fn game(_: retropc::pc::Pc) -> retropc::pc::Result<()> { Ok(()) }
/// let capture = Runner::new().adapter(Adapter::Mda).run(game, &"<Enter>".parse()?)?;
/// Golden::new("tests/screens/start.png").mask(Area::row(24)).assert(&capture);
/// # Ok::<(), retropc::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Golden {
    path: PathBuf,
    masks: Vec<Area>,
    frame: u64,
    accepting: bool,
}

impl Golden {
    /// The golden at `path`. Cargo runs tests in the folder that holds `Cargo.toml`.
    pub fn new(path: impl AsRef<Path>) -> Self {
        let accepting = env::var_os(ACCEPT_VARIABLE).is_some_and(|value| value == "1");
        Self { path: path.as_ref().into(), masks: Vec::new(), frame: 0, accepting }
    }

    /// Whether to write a golden that is missing or differs, whatever `RETROPC_ACCEPT` says.
    pub fn accepting(mut self, accepting: bool) -> Self {
        self.accepting = accepting;
        self
    }

    /// Leaves the cells of `area` out of the comparison.
    pub fn mask(mut self, area: Area) -> Self {
        self.masks.push(area);
        self
    }

    /// Takes the picture in this frame rather than in frame 0, where all that blinks is lit.
    pub fn frame(mut self, number: u64) -> Self {
        self.frame = number;
        self
    }

    /// Compares the screen with the golden. The error is a report of several lines.
    ///
    /// If `RETROPC_ACCEPT` is 1, a golden that is missing or differs is written instead.
    pub fn check(&self, capture: &Capture) -> Result<(), Error> {
        if let Some(log) = env::var_os(USE_LOG_VARIABLE) {
            let line = format!("{}\n", std::path::absolute(&self.path)?.display());
            return Ok(File::options().append(true).open(log)?.write_all(line.as_bytes())?);
        }
        let Some(report) = self.compare(capture)? else {
            // There is usually no picture of an earlier failure to remove.
            fs::remove_file(difference_path(&self.path)).ok();
            return Ok(());
        };
        let advice = format!("If the screen is right, run again with {ACCEPT_VARIABLE}=1.");
        Err(format!("{}: {report}\n{advice}", self.path.display()).into())
    }

    /// As [`Golden::check`].
    ///
    /// # Panics
    ///
    /// If the golden is missing or differs.
    #[track_caller]
    pub fn assert(&self, capture: &Capture) {
        or_panic(self.check(capture));
    }

    /// What is wrong, if anything still is.
    fn compare(&self, capture: &Capture) -> Result<Option<String>, Error> {
        let (card, frame) = (&capture.card, capture.card.still(self.frame));
        let draw = |options| Picture::on_tube(&frame, capture.monitor, capture.tube, options);
        // A tube's scan lines need more than a pixel each.
        let usual = PictureOptions { native: capture.tube == Tube::Off, ..PictureOptions::NATIVE };
        let native = draw(usual)?;
        if !self.path.exists() {
            let report =
                || format!("there is no such golden. The screen is:\n{}", card.text().trim_end());
            return self.accept_or(&native, report);
        }
        let file = read_file(&self.path, MAX_FILE_BYTES)?;
        if native.is_stored_in(&file) {
            return Ok(None);
        }
        let expected = Screenshot::from_file(&self.path, &file)?;
        let options =
            PictureOptions::every_size().find(|options| options.pixels(&frame) == expected.size);
        let options = options.unwrap_or(usual);
        let picture = draw(options)?;
        let actual = picture.to_screenshot();
        let layout = || Layout::of(card, options, actual.size);
        match Difference::within(&expected, &actual, &self.masks, layout) {
            Some(difference) => {
                self.accept_or(&picture, || difference.explain(&difference_path(&self.path)))
            }
            None => Ok(None),
        }
    }

    fn accept_or(
        &self,
        picture: &Picture,
        report: impl FnOnce() -> String,
    ) -> Result<Option<String>, Error> {
        if !self.accepting {
            return Ok(Some(report()));
        }
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder).map_err(|error| Diagnostic::new(folder, error))?;
        }
        write_output(&self.path, &picture.to_png()?)?;
        Ok(None)
    }
}

#[track_caller]
pub(super) fn or_panic(outcome: Result<(), Error>) {
    if let Err(report) = outcome {
        panic!("{report}");
    }
}

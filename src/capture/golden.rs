//! Screenshot assertions.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Runner;
use super::comparison::{MAX_FILE_BYTES, Phases, difference_path};
use super::failure::{Failure, reports};
use super::picture::Picture;
use super::still::{Screen, Still};
use crate::Error;
use crate::pc::Pc;
use crate::storage::{make_folder, read_file, write_output};
use crate::video::Area;

const ACCEPT_VARIABLE: &str = "RETROPC_ACCEPT";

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

/// A PNG file that a screen must equal, pixel for pixel. Where text blinks, it has a second frame.
///
/// A new golden has its border, and is native unless it has the tube. One made by `--out` at
/// another size is kept so.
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
    frame: Option<u64>,
    accepting: bool,
    heeds_remarks: bool,
}

impl Golden {
    /// The golden at `path`. Cargo runs tests in the folder that holds `Cargo.toml`.
    pub fn new(path: impl AsRef<Path>) -> Self {
        let accepting = env::var_os(ACCEPT_VARIABLE).is_some_and(|value| value == "1");
        Self {
            path: path.as_ref().into(),
            masks: Vec::new(),
            frame: None,
            accepting,
            heeds_remarks: true,
        }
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

    /// Compares this one frame, rather than both phases of the blink.
    pub fn frame(mut self, number: u64) -> Self {
        self.frame = Some(number);
        self
    }

    /// Goes by the pixels alone, and passes in spite of any [`Remark`](super::Remark).
    pub fn ignoring_remarks(mut self) -> Self {
        self.heeds_remarks = false;
        self
    }

    /// Compares the screen with the golden, and that at each `<Golden NAME>` of its script with
    /// `NAME.png` beside it. The error is a report of several lines.
    ///
    /// If `RETROPC_ACCEPT` is 1, a golden that is missing or differs is written instead.
    pub fn check(&self, screen: &impl Screen) -> Result<(), Error> {
        let failures = self.failures(&screen.still());
        if failures.is_empty() { Ok(()) } else { Err(reports(&failures).into()) }
    }

    /// As [`Golden::check`].
    ///
    /// # Panics
    ///
    /// If the golden is missing or differs.
    #[track_caller]
    pub fn assert(&self, screen: &impl Screen) {
        or_panic(self.check(screen));
    }

    pub(super) fn failures(&self, still: &Still<'_>) -> Vec<Failure> {
        let remarks = still.remarks.iter().filter(|_| self.heeds_remarks);
        let remarks = remarks.map(|remark| format!("{}: {remark}", self.path.display()).into());
        self.earlier_failures(still)
            .into_iter()
            .chain(self.failure(&self.path, still))
            .chain(remarks)
            .collect()
    }

    pub(crate) fn earlier_failures(&self, still: &Still<'_>) -> Vec<Failure> {
        still
            .earlier
            .iter()
            .filter_map(|(name, still)| self.failure(&self.path.with_file_name(name), still))
            .collect()
    }

    fn failure(&self, path: &Path, still: &Still<'_>) -> Option<Failure> {
        let picture = difference_path(path);
        // There is usually no picture of an earlier failure to remove.
        _ = fs::remove_file(&picture);
        let report = match self.compare(path, still, &picture) {
            Ok(report) => report?,
            Err(error) => return Some(error.into()),
        };
        let advice = format!("If the screen is right, run again with {ACCEPT_VARIABLE}=1.");
        Some(Failure {
            report: format!("{}: {report}\n{advice}", path.display()),
            picture: Some(picture),
        })
    }

    /// What is wrong, if anything still is.
    fn compare(
        &self,
        path: &Path,
        still: &Still<'_>,
        picture: &Path,
    ) -> Result<Option<String>, Error> {
        let mut actual = still.pictures(self.frame, still.options_for(None))?;
        let mut report = None;
        if path.exists() {
            let file = read_file(path, MAX_FILE_BYTES)?;
            if actual.dark.is_none() && actual.lit.is_stored_in(&file) {
                return Ok(None);
            }
            let mut expected = Phases::decode(path, &file)?;
            expected.dark.take_if(|_| self.frame.is_some());
            let options = still.options_for(Some(expected.lit.size));
            actual = still.pictures(self.frame, options)?;
            let shown = actual.map(Picture::to_screenshot);
            let Some(difference) =
                expected.differences(&shown, &self.masks, |_| still.layout(options))
            else {
                return Ok(None);
            };
            report = (!self.accepting).then(|| difference.explain(picture));
        }
        if self.accepting {
            make_folder(&path.with_file_name(""))?;
            return Ok(write_output(path, &actual.to_png()?).map(|()| None)?);
        }
        let missing =
            || format!("there is no such golden. The screen is:\n{}", still.text().trim_end());
        Ok(Some(report.unwrap_or_else(missing)))
    }
}

#[track_caller]
pub(super) fn or_panic(outcome: Result<(), Error>) {
    if let Err(report) = outcome {
        panic!("{report}");
    }
}

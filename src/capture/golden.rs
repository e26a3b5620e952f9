//! Screenshot assertions.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{Capture, Format, PictureOptions, Runner};
use crate::Error;
use crate::pc::Pc;
use crate::storage::write_output;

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

/// A PNG file that a screen must equal.
#[derive(Clone, Debug)]
pub struct Golden {
    path: PathBuf,
}

impl Golden {
    /// The golden at `path`.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self { path: path.as_ref().into() }
    }

    /// Compares the screen with the golden, or accepts it if `RETROPC_ACCEPT` is 1.
    pub fn check(&self, capture: &Capture) -> Result<(), Error> {
        let native = PictureOptions { native: true, ..PictureOptions::default() };
        let actual = capture.encode(Format::Png, native)?;
        let pixels = |file: &[u8]| Some(image::load_from_memory(file).ok()?.into_rgb8());
        let expected = fs::read(&self.path).ok();
        if expected.as_deref().is_some_and(|file| file == actual || pixels(file) == pixels(&actual))
        {
            return Ok(());
        }
        if env::var_os(ACCEPT_VARIABLE).is_some_and(|value| value == "1") {
            return Ok(write_output(&self.path, &actual)?);
        }
        write_output(&self.path.with_extension("diff.png"), &actual)?;
        let fault = if expected.is_some() { "differs" } else { "is missing" };
        let (path, text) = (self.path.display(), capture.card.text());
        Err(format!("{path} {fault}; {ACCEPT_VARIABLE}=1 accepts this screen:\n{text}").into())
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
}

#[track_caller]
pub(super) fn or_panic(outcome: Result<(), Error>) {
    if let Err(report) = outcome {
        panic!("{report}");
    }
}

//! Converting whole pictures, one or many.

use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::targets::Targets;
use crate::Error;
use crate::capture::{Format, PictureOptions, Sheet};
use crate::cli::print;
use crate::pc::Display;
use crate::programs::show::{Artwork, Reading, read};
use crate::storage::{Diagnostic, make_folder, write_output};
use crate::video::Border;

const PROGRESS: &str = "{wide_bar} {pos}/{len} files, {eta} left";

pub(super) struct Converter {
    pub display: Display,
    pub options: PictureOptions,
}

impl Converter {
    /// Converts in parallel. A file that fails is named, and the rest are done.
    pub fn convert_all(&self, all: &[Targets<'_>], reading: Reading) -> Result<(), Error> {
        let progress =
            ProgressBar::new(all.len() as u64).with_style(ProgressStyle::with_template(PROGRESS)?);
        let convert = |targets: &Targets<'_>| self.convert(&read(targets.input, reading)?, targets);
        let outcomes: Vec<_> = all.par_iter().map(convert).inspect(|_| progress.inc(1)).collect();
        progress.finish_and_clear();
        for outcome in &outcomes {
            match outcome {
                Ok(text) => print(text)?,
                Err(error) => eprintln!("retropc: {error}"),
            }
        }
        match outcomes.iter().filter(|outcome| outcome.is_err()).count() {
            0 => Ok(()),
            failed => Err(format!("{failed} of {} files could not be converted", all.len()).into()),
        }
    }

    /// Writes the files, and returns the text for standard output.
    pub fn convert(&self, artwork: &Artwork, targets: &Targets<'_>) -> Result<String, Diagnostic> {
        let card = artwork.card_for(self.display);
        let (cells, columns) = match self.options.border {
            Border::Shown => artwork.covering(&card),
            Border::Cropped => (artwork.cells.clone(), artwork.columns),
        };
        let Display { monitor, tube, .. } = self.display;
        let sheet = Sheet { card: &card, monitor, tube, cells: &cells, columns };
        for path in &targets.files {
            let encode = || sheet.encode(Format::of(path)?, self.options);
            let bytes = encode().map_err(|cause| Diagnostic::new(targets.input, cause))?;
            if let Some(folder) = path.parent().filter(|_| targets.makes_folders) {
                make_folder(folder)?;
            }
            write_output(path, &bytes)?;
        }
        Ok(if targets.prints { sheet.text() } else { String::new() })
    }
}

//! `retropc compare`.

use std::ops::Range;
use std::path::PathBuf;

use super::outputs::spare_inputs;
use super::{Footprint, Job, Options, print, usage_error};
use crate::Error;
use crate::capture::{Difference, Format, Screenshot, difference_path};
use crate::storage::parse_number;
use crate::video::Area;

const NOTES: &str = "\
The exit status is 0 if the pixels are the same, and 1 if they differ. A picture of the difference
goes beside ACTUAL as NAME.diff.png, or to --out FILE.png.";

#[derive(clap::Args)]
#[command(after_help = NOTES)]
pub struct Arguments {
    /// The PNG file that is right
    expected: PathBuf,
    /// The PNG file to check
    actual: PathBuf,
    /// Leave out these cells, counted from 0: 24 is a row, and 0-1,70-79 a corner
    #[arg(long, value_name = "ROWS[,COLUMNS]", value_parser = mask)]
    mask: Vec<Area>,
}

impl Arguments {
    pub fn footprint(&self) -> Option<Footprint> {
        Some(Footprint::of([self.expected.clone(), self.actual.clone()]))
    }

    pub fn job(self, options: &Options) -> Result<Job, Error> {
        let files = Vec::from_iter(options.written());
        let picture = match files[..] {
            [] => difference_path(&self.actual),
            [path] if Format::of(path) == Ok(Format::Png) => path.clone(),
            _ => return Err(usage_error("compare writes one .png file")),
        };
        let inputs = [self.expected, self.actual];
        spare_inputs(&inputs, [&picture])?;
        let (expected, actual) = (Screenshot::read(&inputs[0])?, Screenshot::read(&inputs[1])?);
        let Some(difference) = Difference::between(&expected, &actual, &self.mask) else {
            return Ok(Job::Done);
        };
        print(&format!("{}\n", difference.explain(&picture)))?;
        let [expected, actual] = inputs.each_ref().map(|path| path.display());
        Err(format!("{actual} is not {expected}: {}", difference.summary()).into())
    }
}

fn mask(text: &str) -> Result<Area, &'static str> {
    let (rows, columns) = match text.split_once(',') {
        Some((rows, columns)) => (range(rows), range(columns)),
        None => (range(text), Some(0..usize::MAX)),
    };
    let area = rows.zip(columns).map(|(rows, columns)| Area::new(rows, columns));
    area.ok_or("write rows and columns, first to last, such as 0-1,70-79")
}

fn range(text: &str) -> Option<Range<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let [first, last] = [first, last].map(parse_number::<u32>);
    Some(first? as usize..last? as usize + 1).filter(|range| !range.is_empty())
}

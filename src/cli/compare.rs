//! `retropc compare`.

mod pairs;
mod side;

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::outputs::spare_inputs;
use super::{Footprint, Job, Options, print, usage_error};
use crate::Error;
use crate::capture::{
    Failure, Format, Layout, PAGE, Phases, Picture, Screenshot, Script, difference_path, publish,
    reports,
};
use crate::pc::Display;
use crate::storage::{
    Diagnostic, Kind, has_extension, kind_of, make_folder, parse_number, write_output,
};
use crate::video::Area;
use side::{Side, drawn};

const NOTES: &str = "\
The exit status is 0 if the pixels are the same, and 1 if they differ. A picture of the difference
goes beside GOT as NAME.diff.png, or to --out FILE.png. For folders, all of them also go on one
page, GOT/failures.diff.html.";

#[derive(clap::Args)]
#[command(after_help = NOTES)]
pub struct Arguments {
    /// What is right: a PNG, a screen dump or ANSI text, or a folder of them
    want: PathBuf,
    /// What to check, likewise; - is standard input
    got: PathBuf,
    /// Make WANT the same as GOT wherever it is missing or differs
    #[arg(long)]
    accept: bool,
    /// Leave out these cells, counted from 0: 24 is a row, and 0-1,70-79 a corner
    #[arg(long, value_name = "ROWS[,COLUMNS]", value_parser = mask)]
    mask: Vec<Area>,
}

impl Arguments {
    pub fn footprint(&self) -> Option<Footprint> {
        Some(Footprint::of([self.want.clone(), self.got.clone()]))
    }

    pub fn job(self, options: &Options, script: &Script) -> Result<Job, Error> {
        let display = script.display.applied_to(Display::default());
        let picture =
            match (kind_of(&self.want), kind_of(&self.got), &Vec::from_iter(options.written())[..])
            {
                (None | Some(Kind::Folder), Some(Kind::Folder), []) => {
                    return self.folders(display);
                }
                (Some(Kind::Folder), None, _) => {
                    return Err(Diagnostic::new(&self.got, "there is no such folder").into());
                }
                (Some(Kind::Folder), ..) | (_, Some(Kind::Folder), _) => {
                    return Err(usage_error(
                        "a folder is compared with a folder, and takes no --out",
                    ));
                }
                (.., []) => {
                    difference_path(if self.got == Path::new("-") { &self.want } else { &self.got })
                }
                (.., [path]) if Format::of(path) == Ok(Format::Png) => (*path).clone(),
                _ => return Err(usage_error("compare writes one .png file")),
            };
        spare_inputs(&[self.want.clone(), self.got.clone()], [&picture])?;
        let Some(report) = self.compare(&self.want, &self.got, &picture, display)? else {
            return Ok(Job::Done);
        };
        print(&format!("{report}\n"))?;
        let got =
            if self.got == Path::new("-") { "the input".as_ref() } else { self.got.as_path() };
        let (want, summary) = (self.want.display(), report.lines().next().unwrap_or_default());
        Err(format!("{} is not {want}: {summary}", got.display()).into())
    }

    fn folders(&self, display: Display) -> Result<Job, Error> {
        let (pairs, unpaired) = pairs::pairs(&self.want, &self.got)?;
        if pairs.is_empty() {
            return Err(Diagnostic::new(&self.got, "it holds no PNG file or screen dump").into());
        }
        let failure = |[want, got]: &[PathBuf; 2]| {
            let picture = difference_path(got);
            match self.compare(want, got, &picture, display) {
                Ok(report) => Some(Failure {
                    report: format!("{}: {}", got.display(), report?),
                    picture: Some(picture),
                }),
                Err(error) => Some(error.into()),
            }
        };
        let mut failures: Vec<_> = pairs.par_iter().filter_map(failure).collect();
        let lacks = format!("{} has no screen of that name", self.got.display());
        failures.extend(unpaired.iter().map(|want| Diagnostic::new(want, &lacks).into()));
        let page = publish(&self.got.join(PAGE), &failures);
        if failures.is_empty() {
            return Ok(Job::Done);
        }
        print(&format!("{}\n\n{page}\n", reports(&failures)))?;
        Err(format!("{} of {} screens differ", failures.len(), pairs.len() + unpaired.len()).into())
    }

    /// The report, if the files still differ.
    fn compare(
        &self,
        want: &Path,
        got: &Path,
        picture: &Path,
        display: Display,
    ) -> Result<Option<String>, Error> {
        let actual = Side::read(got)?;
        let expected = kind_of(want).map(|_| Side::read(want)).transpose()?;
        let decoded = [
            expected.as_ref().map(|it| it.decoded(want)).transpose()?.flatten(),
            actual.decoded(got)?,
        ];
        let size = decoded.iter().flatten().next().map(|png| png.lit.size);
        let pixels = |side: &Side, png: Option<Phases<Screenshot>>| match (png, &side.artwork) {
            (None, Some(artwork)) => {
                drawn(artwork, display, size).map(|it| it.map(Picture::to_screenshot))
            }
            (png, _) => Ok(png.ok_or("there is no picture")?),
        };
        // There is usually no picture of an earlier failure to remove.
        _ = fs::remove_file(picture);
        let [wanted_png, got_png] = decoded;
        if let Some(expected) = &expected {
            let (wanted, shown) = (pixels(expected, wanted_png)?, pixels(&actual, got_png)?);
            match wanted.differences(&shown, &self.mask, Layout::detect) {
                None => return Ok(None),
                Some(difference) if !self.accept => return Ok(Some(difference.explain(picture))),
                Some(_) => {}
            }
        } else if !self.accept {
            return Ok(Some(format!("there is no {}; --accept makes it", want.display())));
        }
        let bytes = match &actual.artwork {
            Some(artwork) if has_extension(want, "png") => {
                drawn(artwork, display, size)?.to_png()?
            }
            _ if Side::parse(want, actual.bytes.clone())
                .is_ok_and(|it| it.artwork == actual.artwork)
                && actual.artwork.is_some() != has_extension(want, "png") =>
            {
                actual.bytes
            }
            _ => {
                return Err(Diagnostic::new(
                    want,
                    format!("it cannot be made from {}", got.display()),
                )
                .into());
            }
        };
        make_folder(&want.with_file_name(""))?;
        write_output(want, &bytes)?;
        print(&format!("Accepted {}\n", want.display())).map(|()| None)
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

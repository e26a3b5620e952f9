//! `retropc show`.

mod convert;
mod targets;

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;

use super::{Footprint, Job, Options, usage_error};
use crate::Error;
use crate::capture::{Format, Script};
use crate::pc::{Display, Program};
use crate::programs::show::{Exhibit, MAX_COLUMNS, Reading, read, show_memory, view};
use crate::storage::{name_of, read_file};
use crate::video::Adapter;
use convert::Converter;
use targets::{Targets, is_pattern};

const EXAMPLES: &str = "\
Examples:
  retropc show *.ans                         View; arrows scroll, and Tab is the next file
  retropc show art.ans --out art.png         Convert the whole picture
  retropc show art.ans --out art.gif         The same, blinking
  retropc show *.ans --out \"png/{name}.png\"  Convert many; {name} is `art`, and {file} `art.ans`";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Screen dumps, BSAVE files, .BIN or ANSI art, or text; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The cells in a row [default: from SAUCE, or by the kind and size of file]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_COLUMNS as u64))]
    columns: Option<usize>,
    /// iCE colours: bright backgrounds in place of blinking [default: from SAUCE]
    #[arg(long)]
    ice: bool,
    /// Load FILE as it is into video memory, then make these port writes, in hex: 3D8=09,3D9=01
    #[arg(long, value_name = "PORT=BYTE", value_delimiter = ',', value_parser = port_write, conflicts_with_all = ["columns", "ice"])]
    ports: Vec<(u16, u8)>,
}

impl Arguments {
    pub fn footprint(&self) -> Option<Footprint> {
        Some(Footprint { makes_folders: true, ..Footprint::of(self.files.clone()) })
    }

    pub fn job(self, options: &Options, script: &Script) -> Result<Job, Error> {
        let reading = Reading { columns: self.columns, bright_backgrounds: self.ice };
        let converts = !options.out.is_empty() && script.steps.is_empty() && self.ports.is_empty();
        if !converts {
            if options.out.iter().any(|path| is_pattern(path)) {
                return Err(usage_error("--keys and --ports give one screen, so name it in full"));
            }
            return self.program(reading).map(Job::Run);
        }
        let targets = Targets::of_each(&self.files, &options.out)?;
        let display = script.display.applied_to(Display::default());
        let converter = Converter { display, options: options.picture() };
        let [path] = &self.files[..] else {
            return converter.convert_all(&targets, reading).map(|()| Job::Done);
        };
        let artwork = read(path, reading)?;
        let needs_sheet = |path: &PathBuf| {
            is_pattern(path)
                || matches!(Format::of(path), Ok(Format::Png | Format::Gif | Format::Bin))
        };
        if artwork.fits_screen() && !options.out.iter().any(needs_sheet) {
            return Ok(Job::Run(viewer(vec![Exhibit {
                name: name_of(path),
                artwork: Ok(artwork),
            }])));
        }
        super::print(&converter.convert(&artwork, &targets[0])?).map(|()| Job::Done)
    }

    fn program(self, reading: Reading) -> Result<Program, Error> {
        if !self.ports.is_empty() {
            let [path] = &self.files[..] else { return Err(usage_error("--ports takes one FILE")) };
            let memory = read_file(path, Adapter::Hercules.memory_bytes())?;
            return Ok(Program::new(async |pc| show_memory(pc, memory, self.ports).await));
        }
        let load = |path: &PathBuf| Exhibit { name: name_of(path), artwork: read(path, reading) };
        let exhibits: Vec<_> = self.files.iter().map(load).collect();
        match &exhibits[..] {
            [Exhibit { artwork: Err(error), .. }] => Err(error.clone().into()),
            _ => Ok(viewer(exhibits)),
        }
    }
}

fn viewer(exhibits: Vec<Exhibit>) -> Program {
    Program::new(async |pc| view(pc, exhibits).await)
}

fn port_write(text: &str) -> Result<(u16, u8), &'static str> {
    let parse = |(port, value): (&str, &str)| {
        u16::from_str_radix(port.trim(), 16).ok().zip(u8::from_str_radix(value.trim(), 16).ok())
    };
    text.split_once('=').and_then(parse).ok_or("write a port and a byte in hex, such as 3D8=09")
}

//! The files that a run can be written as.

use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

use super::{Capture, Picture, animation};
use crate::Error;
use crate::speaker::{DEFAULT_VOLUME, SAMPLE_RATE};
use crate::storage::write_output;
use crate::video::{Adapter, Border, Card, Cell, Frame, Size};

const LONGEST_RECORDING: Duration = Duration::from_hours(1);

/// A kind of output file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The screen as a [`Picture`].
    Png,
    /// The whole run as a moving picture, with its blinking. It needs [`Runner::film`](super::Runner::film).
    Gif,
    /// The whole run's sound.
    Wav,
    /// The page as character and attribute bytes.
    Bin,
    /// The page as UTF-8 text.
    Txt,
    /// The page's text, attributes, cursor and border.
    Json,
    /// Everything printed through the teletype.
    Log,
}

impl Format {
    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Result<Self, String> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            Some("wav") => Ok(Self::Wav),
            Some("bin") => Ok(Self::Bin),
            Some("txt") => Ok(Self::Txt),
            Some("json") => Ok(Self::Json),
            Some("log") => Ok(Self::Log),
            _ => Err(format!(
                "{} must end in .png, .gif, .wav, .bin, .txt, .json or .log",
                path.display()
            )),
        }
    }
}

/// How a screen becomes a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PictureOptions {
    /// One pixel for each dot, rather than whole multiples near 4:3.
    pub native: bool,
    /// Whether the CGA's border is in it.
    pub border: Border,
    /// The frame count that sets the blink phases.
    pub frame: u64,
}

impl PictureOptions {
    /// One pixel for each dot, with the border, in frame 0.
    pub const NATIVE: Self = Self { native: true, border: Border::Shown, frame: 0 };

    /// The options for each size that a screenshot can have, [`Self::NATIVE`] first.
    pub(super) fn every_size() -> impl Iterator<Item = Self> {
        let sizes = |native| {
            [Border::Shown, Border::Cropped].map(|border| Self { native, border, frame: 0 })
        };
        [true, false].into_iter().flat_map(sizes)
    }

    /// The size of a picture of `frame`.
    pub(super) fn pixels(self, frame: &Frame<'_>) -> Size {
        self.dots(frame).times(self.scale(frame.adapter()))
    }

    /// The dots in a picture of `frame`, with any border.
    pub(super) fn dots(self, frame: &Frame<'_>) -> Size {
        frame.placement(self.border).size
    }

    /// The pixels that stand for one dot.
    pub(super) fn scale(self, adapter: Adapter) -> Size {
        // The smallest whole multiples near a 4:3 picture: dots are 5:12 on CGA, otherwise 35:54.
        match (self.native, adapter.is_color()) {
            (true, _) => Size::new(1, 1),
            (false, true) => Size::new(2, 5),
            (false, false) => Size::new(2, 3),
        }
    }
}

impl Capture {
    /// Writes the file that `path`'s extension names, atomically.
    pub fn save(&self, path: impl AsRef<Path>, options: PictureOptions) -> Result<(), Error> {
        let path = path.as_ref();
        Ok(write_output(path, &self.encode(Format::of(path)?, options)?)?)
    }

    /// The bytes of such a file.
    pub fn encode(&self, format: Format, options: PictureOptions) -> Result<Vec<u8>, Error> {
        match format {
            Format::Png => {
                let frame = self.card.still(options.frame);
                Picture::on_tube(&frame, self.monitor, self.tube, options)?.to_png()
            }
            Format::Gif | Format::Wav
                if self.duration.max(self.sound.end()) > LONGEST_RECORDING =>
            {
                Err("the run is longer than the limit of one hour for a recording".into())
            }
            Format::Gif => animation::of_film(&self.film, self.duration, options),
            Format::Wav => self.to_wav(),
            Format::Bin => Ok(bytemuck::cast_slice(&self.card.page()).to_vec()),
            Format::Txt => Ok(self.card.text().into()),
            Format::Json => Ok(json_of(&self.card, &self.card.page(), self.card.columns().max(1))),
            Format::Log => Ok(self.printed.clone().into()),
        }
    }

    fn to_wav(&self) -> Result<Vec<u8>, Error> {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec)?;
        self.sound
            .samples(self.duration, DEFAULT_VOLUME)
            .try_for_each(|sample| writer.write_sample(sample))?;
        writer.finalize()?;
        Ok(file.into_inner())
    }
}

/// As [`Card::text`], of any cells.
pub(super) fn text_of(cells: &[Cell], columns: usize) -> String {
    rows_of(cells, columns).map(|row| row.trim_end().to_owned() + "\n").collect()
}

pub(super) fn json_of(card: &Card, cells: &[Cell], columns: usize) -> Vec<u8> {
    let hex =
        |row: &[Cell]| row.iter().map(|cell| format!("{:02x}", cell.attribute.bits())).collect();
    let json = serde_json::json!({
        "rows": Vec::from_iter(rows_of(cells, columns)),
        "attrs": cells.chunks(columns).map(hex).collect::<Vec<String>>(),
        "cursor": card.visible_cursor().map(|cursor| [cursor.row, cursor.column]),
        "border": card.border().number(),
    });
    format!("{json:#}\n").into()
}

fn rows_of(cells: &[Cell], columns: usize) -> impl Iterator<Item = String> {
    cells.chunks(columns).map(|row| row.iter().map(|cell| cell.character()).collect())
}

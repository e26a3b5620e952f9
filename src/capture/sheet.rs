//! Pictures of any size in cells, and the files that they can be written as.

use icy_sauce::{SauceDataType, SauceRecordBuilder};

use super::output::{json_of, text_of};
use super::picture::is_indexed;
use super::png_lines::Png;
use super::{Format, Picture, PictureOptions, animation};
use crate::Error;
use crate::video::{Area, Border, Card, Cell, Frame, Mode, Monitor, Raster, Tube};

/// Fresh memory costs more than drawing does, so a picture is drawn in bands of this many rows.
const BAND_ROWS: usize = 4;

/// Cells that are shown in a card's manner, in place of its own page.
pub(crate) struct Sheet<'a> {
    pub card: &'a Card,
    pub monitor: Monitor,
    pub tube: Tube,
    pub cells: &'a [Cell],
    pub columns: usize,
}

impl<'a> Sheet<'a> {
    pub fn encode(&self, format: Format, options: PictureOptions) -> Result<Vec<u8>, Error> {
        match format {
            Format::Png => self.to_png(options),
            Format::Gif => {
                let redraw = |frame: Frame<'a>| frame.with_cells(self.cells, self.columns);
                animation::of_blinking(self.card, redraw, (self.monitor, self.tube), options)
            }
            Format::Bin => self.to_bin(),
            Format::Txt => Ok(self.text().into()),
            Format::Json => Ok(json_of(self.card, self.cells, self.columns)),
            Format::Wav | Format::Log => Err("a picture has no sound or printer echo".into()),
        }
    }

    /// As [`Card::text`].
    pub fn text(&self) -> String {
        text_of(self.cells, self.columns)
    }

    fn frame(&self, number: u64, cells: &'a [Cell]) -> Frame<'a> {
        self.card.frame(number).with_cells(cells, self.columns)
    }

    fn to_png(&self, options: PictureOptions) -> Result<Vec<u8>, Error> {
        let whole = self.frame(options.frame, self.cells);
        if !is_indexed(&whole, self.monitor, self.tube) {
            return Picture::on_tube(&whole, self.monitor, self.tube, options)?.to_png();
        }
        let (dots, margin) =
            (options.dots(&whole), whole.placement(options.border).active.corner());
        let palette = self.monitor.palette(whole.adapter());
        let border = vec![self.card.border().number(); dots.width];
        let (mut raster, mut line) = (Raster::indexed(Border::Cropped), border.clone());
        Png { dots, scale: options.scale(whole.adapter()), palette: &palette, frames: 1 }.write(
            |png| {
                (0..margin.row).try_for_each(|_| png.push(&border))?;
                for band in self.cells.chunks(BAND_ROWS * self.columns) {
                    raster.draw(&self.frame(options.frame, band));
                    for active in raster.dots().chunks(raster.size().width) {
                        line[margin.column..][..active.len()].copy_from_slice(active);
                        png.push(&line)?;
                    }
                }
                (0..margin.row).try_for_each(|_| png.push(&border))
            },
        )
    }

    /// Bare cells cannot say how wide they are, so all but a screenful get a SAUCE record.
    fn to_bin(&self) -> Result<Vec<u8>, Error> {
        let mut file = bytemuck::cast_slice(self.cells).to_vec();
        let bright_backgrounds = !self.card.mode().contains(Mode::BLINK);
        let area = Area::new(0..self.cells.len() / self.columns, 0..self.columns);
        if area != self.card.area() || bright_backgrounds {
            let half_width = u8::try_from(self.columns / 2).ok();
            let half_width = half_width.filter(|_| self.columns.is_multiple_of(2));
            let sauce = SauceRecordBuilder::default()
                .data_type(SauceDataType::BinaryText)
                .file_type(half_width.ok_or("a .bin file needs an even width of at most 510")?)
                .file_size(file.len().try_into()?)
                .t_flags(bright_backgrounds.into());
            file.extend(sauce.build().to_bytes()?);
        }
        Ok(file)
    }
}

//! A picture that follows a card, redrawing only what changed.

use super::bitmap::Bitmap;
use super::composite::{Decoder, REACH};
use super::{Area, Border, Dot, Frame, Monitor, Rgb, Size, at};

/// The dots of the last frame drawn, one for each that the card sends.
pub struct Raster<D> {
    border: Border,
    monitor: Monitor,
    dot_of: fn(u8, Rgb) -> D,
    drawn: Option<Drawn<D>>,
}

enum Drawn<D> {
    Direct(Box<Bitmap<D>>),
    Composite(Box<Decoded>),
}

/// A composite monitor's picture, with the colour numbers that it was decoded from.
struct Decoded {
    sent: Bitmap<u8>,
    decoder: Decoder,
    received: Vec<u8>,
    pixels: Vec<u32>,
}

impl Raster<u8> {
    /// A raster of indices: colour numbers on CGA, otherwise levels 0 to 3.
    pub fn indexed(border: Border) -> Self {
        Self { border, monitor: Monitor::Color, dot_of: |index, _| index, drawn: None }
    }
}

impl Raster<u32> {
    /// A raster whose bytes are red, green, blue and alpha, as `monitor` shows them.
    pub fn rgba(monitor: Monitor, border: Border) -> Self {
        let dot_of = |_, [red, green, blue]: Rgb| u32::from_ne_bytes([red, green, blue, 0xFF]);
        Self { border, monitor, dot_of, drawn: None }
    }
}

impl<D: Dot> Raster<D> {
    /// The picture's size in dots; empty until a frame is drawn.
    pub fn size(&self) -> Size {
        match &self.drawn {
            Some(Drawn::Direct(bitmap)) => bitmap.placement.size,
            Some(Drawn::Composite(decoded)) => decoded.sent.placement.size,
            None => Size::default(),
        }
    }

    /// The dots, in reading order.
    pub fn dots(&self) -> &[D] {
        match &self.drawn {
            Some(Drawn::Direct(bitmap)) => bitmap.dots(),
            Some(Drawn::Composite(decoded)) => bytemuck::cast_slice(&decoded.pixels),
            None => &[],
        }
    }

    /// The dots as bytes.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self.dots())
    }

    /// Brings the picture up to date, and returns a rectangle around the dots that it redrew.
    pub fn draw(&mut self, frame: &Frame<'_>) -> Option<Area> {
        match &mut self.drawn {
            Some(Drawn::Direct(bitmap)) if bitmap.look == frame.look => bitmap.draw(frame),
            Some(Drawn::Composite(decoded)) if decoded.sent.look == frame.look => {
                decoded.draw(frame)
            }
            _ => {
                self.drawn = Some(self.start(frame));
                self.draw(frame)
            }
        }
    }

    fn start(&self, frame: &Frame<'_>) -> Drawn<D> {
        let numbers = std::array::from_fn(|number| number as u8);
        let Some(decoder) = self.monitor.decoder(frame) else {
            let palette = self.monitor.palette(frame.adapter());
            let dot = |index| (self.dot_of)(index, palette[usize::from(index) % palette.len()]);
            return Drawn::Direct(Bitmap::new(frame, self.border, numbers.map(dot)).into());
        };
        let sent = Bitmap::new(frame, self.border, numbers);
        // No line of colour numbers is like this, so each is decoded the first time.
        let received = vec![u8::MAX; sent.dots().len()];
        Drawn::Composite(
            Decoded { pixels: vec![0; received.len()], sent, decoder, received }.into(),
        )
    }
}

impl Decoded {
    fn draw(&mut self, frame: &Frame<'_>) -> Option<Area> {
        let (changed, size) = (self.sent.draw(frame)?, self.sent.placement.size);
        for line in (Area { left: 0, right: size.width, ..changed }).lines(size.width) {
            let (sent, received) =
                (&self.sent.dots()[line.clone()], &mut self.received[line.clone()]);
            if sent != received {
                received.copy_from_slice(sent);
                self.decoder.decode(sent, frame.border(), &mut self.pixels[line]);
            }
        }
        Some(changed.outset(Size::new(REACH, 0)).intersection(Area::sized(at(0, 0), size)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::{Adapter, Attribute, Card, Cell};

    #[test]
    fn one_changed_cell_redraws_only_that_cell() {
        let (mut card, mut raster) = (Card::new(Adapter::Cga), Raster::indexed(Border::Shown));
        raster.draw(&card.frame(0));
        assert_eq!(raster.draw(&card.frame(7)), None);
        card.set_cell(at(2, 3), Cell::new('x', Attribute::BOLD));
        assert_eq!(raster.draw(&card.frame(7)), Some(Area::new(28..36, 56..64)));
    }

    #[test]
    fn the_cursor_stays_when_the_cell_under_it_changes() {
        let (mut card, mut raster) = (Card::new(Adapter::Mda), Raster::indexed(Border::Shown));
        raster.draw(&card.frame(0));
        card.set_cell(at(0, 0), Cell::new('x', Attribute::NORMAL));
        raster.draw(&card.frame(0));
        assert!(!raster.dots()[12 * 720..][..9].contains(&0));
    }

    #[test]
    fn the_cursor_blinks_every_8_frames_and_text_every_16() {
        let mut card = Card::new(Adapter::Mda);
        card.set_cell(at(1, 0), Cell::new('█', Attribute::NORMAL | Attribute::BLINK));
        let mut raster = Raster::indexed(Border::Shown);
        for frame in 0..64 {
            raster.draw(&card.frame(frame));
            let lit = |line: usize| raster.dots()[line * 720] != 0;
            assert_eq!((lit(11), lit(14)), (frame % 16 < 8, frame % 32 < 16), "frame {frame}");
        }
    }
}

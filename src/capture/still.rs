//! What a golden is compared with.

use std::borrow::Cow;

use super::comparison::{Layout, Phases};
use super::output::text_of;
use super::picture::Picture;
use super::{Capture, PictureOptions, Remark};
use crate::Error;
use crate::video::{Attribute, BLINK_STEP_FRAMES, Card, Cell, Frame, Monitor, Size, Tube};

/// The first frame in which blinking text is dark. The cursor is lit in it, as in frame 0.
const DARK_FRAME: u64 = 2 * BLINK_STEP_FRAMES;

/// Whatever a [`Golden`](super::Golden) can check: a [`Capture`], a [`Card`], or a ratatui buffer.
pub trait Screen {
    /// What it shows.
    fn still(&self) -> Still<'_>;
}

/// A screen at one moment, as a [`Screen`] gives it.
#[derive(Clone, Debug)]
pub struct Still<'a> {
    pub(crate) card: Cow<'a, Card>,
    pub(crate) monitor: Monitor,
    pub(crate) tube: Tube,
    /// Rows of this many cells, which are shown in place of the card's own.
    pub(crate) sheet: Option<(Vec<Cell>, usize)>,
    pub(crate) remarks: Vec<Remark>,
    /// The screens at the script's `<Golden NAME>`s.
    pub(crate) earlier: &'a [(String, Still<'static>)],
}

impl<T: Screen> Screen for &T {
    fn still(&self) -> Still<'_> {
        T::still(self)
    }
}

impl Screen for Card {
    fn still(&self) -> Still<'_> {
        Still::of(Cow::Borrowed(self))
    }
}

impl Screen for Capture {
    fn still(&self) -> Still<'_> {
        let (monitor, tube, remarks) = (self.monitor, self.tube, self.remarks.clone());
        Still { monitor, tube, remarks, earlier: &self.earlier, ..Screen::still(&self.card) }
    }
}

impl<'a> Still<'a> {
    pub(crate) fn of(card: Cow<'a, Card>) -> Self {
        let (monitor, tube, sheet, remarks) = Default::default();
        Self { card, monitor, tube, sheet, remarks, earlier: &[] }
    }

    /// The options for a picture of `size`, or else for a new golden.
    pub(crate) fn options_for(&self, size: Option<Size>) -> PictureOptions {
        let frame = self.frame(0);
        // A tube's scan lines need more than a pixel each.
        let usual = PictureOptions { native: self.tube == Tube::Off, ..PictureOptions::NATIVE };
        PictureOptions::every_size().find(|it| Some(it.pixels(&frame)) == size).unwrap_or(usual)
    }

    /// The picture in frame `number`. With none, that of frame 0 and, if text blinks, a dark one.
    pub(crate) fn pictures(
        &self,
        number: Option<u64>,
        options: PictureOptions,
    ) -> Result<Phases<Picture>, Error> {
        let draw = |number| Picture::on_tube(&self.frame(number), self.monitor, self.tube, options);
        let blinks =
            |cells: &[Cell]| cells.iter().any(|it| it.attribute.contains(Attribute::BLINK));
        let may_blink = number.is_none()
            && self
                .sheet
                .as_ref()
                .map_or_else(|| blinks(&self.card.page()), |(cells, _)| blinks(cells));
        let lit = draw(number.unwrap_or_default())?;
        let dark = may_blink.then(|| draw(DARK_FRAME)).transpose()?;
        Ok(Phases { dark: dark.filter(|dark| dark.to_screenshot() != lit.to_screenshot()), lit })
    }

    pub(super) fn layout(&self, options: PictureOptions) -> Option<Layout> {
        let frame = self.frame(0);
        Layout::of(&frame, options, options.pixels(&frame))
    }

    pub(super) fn text(&self) -> String {
        self.sheet
            .as_ref()
            .map_or_else(|| self.card.text(), |(cells, columns)| text_of(cells, *columns))
    }

    fn frame(&self, number: u64) -> Frame<'_> {
        let frame = Card::still(&self.card, number);
        match &self.sheet {
            Some((cells, columns)) => frame.with_cells(cells, *columns),
            None => frame,
        }
    }
}

//! GIF files at true timing. Each picture after the first holds only the rectangle that changed.

use std::time::Duration;

use super::film::Film;
use super::palette::indexed;
use super::{Picture, PictureOptions};
use crate::Error;
use crate::video::{Adapter, Area, BLINK_STEP_FRAMES, Card, Frame, Monitor, Rgb, Size, Tube, at};

/// The frames in which the cursor and blinking text go through all their phases.
const BLINK_CYCLE_FRAMES: u64 = 4 * BLINK_STEP_FRAMES;

/// A GIF counts time in these.
const TICK: Duration = Duration::from_millis(10);

/// Browsers stretch a shorter delay to ten ticks, so a picture that comes sooner waits this long.
const SHORTEST_DELAY: u64 = 2;

/// The whole of a run. Its last screen stays until `duration`, and for at least one blink cycle.
/// It is as large as its largest screen, and the others are in the middle.
pub(super) fn of_film(
    film: &Film,
    duration: Duration,
    options: PictureOptions,
) -> Result<Vec<u8>, Error> {
    let mut card = Card::new(Adapter::default());
    let (mut size, mut is_color) = (None, None);
    for shot in film.shots() {
        shot.apply(&mut card);
        size = Some(options.pixels(&card.frame(0)).max(size.unwrap_or_default()));
        if *is_color.get_or_insert(card.adapter().is_color()) != card.adapter().is_color() {
            return Err("a GIF has one size, so it cannot change between CGA and monochrome".into());
        }
    }
    let size = size.ok_or("a GIF needs a run that was filmed: call Runner::film(true)")?;
    let mut animation = Animation::new(size, options)?;
    for (index, shot) in film.shots().iter().enumerate() {
        shot.apply(&mut card);
        let next = film.shots().get(index + 1).map(|next| next.time);
        let end = next.unwrap_or_else(|| duration.max(shot.time + blink_cycle(&card)));
        animation.hold(&card, |frame| frame, shot.screen, end)?;
    }
    animation.finish()
}

/// One cycle of the blinking of a still screen, which `redraw` makes from each frame of `card`.
#[cfg(feature = "programs")]
pub(super) fn of_blinking<'a>(
    card: &'a Card,
    redraw: impl Fn(Frame<'a>) -> Frame<'a>,
    screen: (Monitor, Tube),
    options: PictureOptions,
) -> Result<Vec<u8>, Error> {
    let mut animation = Animation::new(options.pixels(&redraw(card.frame(0))), options)?;
    animation.hold(card, redraw, screen, blink_cycle(card))?;
    animation.finish()
}

fn blink_cycle(card: &Card) -> Duration {
    Duration::from_secs_f64(BLINK_CYCLE_FRAMES as f64 / card.timing().refresh_rate())
}

struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    options: PictureOptions,
    size: Size,
    picture: Option<((Monitor, Tube), Picture)>,
    /// The pixels of the pictures so far.
    shown: Vec<Rgb>,
    /// The last picture and its first tick. It is written once its delay is known.
    pending: Option<(gif::Frame<'static>, u64)>,
    now: Duration,
}

impl Animation {
    fn new(size: Size, options: PictureOptions) -> Result<Self, Error> {
        let mut encoder =
            gif::Encoder::new(Vec::new(), side(size.width)?, side(size.height)?, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let (shown, now) = (Vec::new(), Duration::ZERO);
        Ok(Self { encoder, options, size, picture: None, shown, pending: None, now })
    }

    /// Lets one screen blink, snow and fade until `end`.
    fn hold<'a>(
        &mut self,
        card: &'a Card,
        redraw: impl Fn(Frame<'a>) -> Frame<'a>,
        screen: (Monitor, Tube),
        end: Duration,
    ) -> Result<(), Error> {
        while self.now < end {
            let until = end.min(card.next_change(self.now));
            let free = self.pending.as_ref().map_or(0, |(_, start)| start + SHORTEST_DELAY);
            let start = ticks(self.now).max(free);
            if start < ticks(until) || self.pending.is_none() {
                self.show(&redraw(card.frame(card.frame_at(self.now))), screen, start)?;
            }
            let fade = self.picture.as_ref().and_then(|(_, picture)| picture.next_fade());
            self.now = fade.filter(|&fade| fade > self.now).map_or(until, |fade| fade.min(until));
        }
        Ok(())
    }

    fn show(&mut self, frame: &Frame<'_>, screen: (Monitor, Tube), tick: u64) -> Result<(), Error> {
        let whole = Area::sized(at(0, 0), self.size);
        let place = whole.centered(self.options.pixels(frame));
        let changed = match &mut self.picture {
            Some((old, picture)) if *old == screen && picture.size() == place.size() => {
                let Some(area) = picture.update(frame, self.now) else { return Ok(()) };
                let colors = picture.colors(area);
                self.lay(&colors, area.scaled(Size::new(1, 1), place.corner()))
            }
            _ => {
                let picture = Picture::on_tube(frame, screen.0, screen.1, self.options)?;
                self.shown = vec![Rgb::default(); self.size.area()];
                self.lay(&picture.colors(place.counted_from(place.corner())), place);
                self.picture = Some((screen, picture));
                Some(whole)
            }
        };
        let Some(area) = changed else { return Ok(()) };
        self.write_pending(tick)?;
        let lines = Vec::from_iter(area.lines(self.size.width).map(|line| &self.shown[line]));
        let (palette, indices) = indexed(&lines.concat());
        let picture = gif::Frame {
            left: side(area.left)?,
            top: side(area.top)?,
            width: side(area.width())?,
            height: side(area.height())?,
            palette: Some(palette.into_flattened()),
            buffer: indices.into(),
            ..gif::Frame::default()
        };
        self.pending = Some((picture, tick));
        Ok(())
    }

    /// Shows `colors` in `area`, and returns the smallest rectangle around those that are new.
    fn lay(&mut self, colors: &[Rgb], area: Area) -> Option<Area> {
        let lines = (area.top..).zip(area.lines(self.size.width)).zip(colors.chunks(area.width()));
        let changed_span = |((row, line), new): ((usize, _), &[Rgb])| {
            let old: &mut [Rgb] = &mut self.shown[line];
            let columns = (old.as_flattened() != new.as_flattened()).then_some(0..new.len())?;
            let differs = |&column: &usize| old[column] != new[column];
            let (first, last) = (columns.clone().find(differs)?, columns.rev().find(differs)?);
            old.copy_from_slice(new);
            Some(Area::new(row..row + 1, area.left + first..area.left + last + 1))
        };
        lines.filter_map(changed_span).reduce(Area::union)
    }

    fn write_pending(&mut self, end: u64) -> Result<(), Error> {
        let Some((mut picture, start)) = self.pending.take() else { return Ok(()) };
        picture.make_lzw_pre_encoded();
        // One delay holds about 11 minutes, so a longer one repeats the picture.
        let mut remaining = (end - start).max(SHORTEST_DELAY);
        while remaining > 0 {
            picture.delay = remaining.try_into().unwrap_or(u16::MAX / 2);
            remaining -= u64::from(picture.delay);
            self.encoder.write_lzw_pre_encoded_frame(&picture)?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<u8>, Error> {
        self.write_pending(ticks(self.now))?;
        Ok(self.encoder.into_inner()?)
    }
}

/// The nearest tick. Rounding times rather than delays keeps a long film from drifting.
fn ticks(time: Duration) -> u64 {
    ((time + TICK / 2).as_nanos() / TICK.as_nanos()) as u64
}

fn side(pixels: usize) -> Result<u16, String> {
    let too_large = |_| format!("a GIF holds at most {} pixels a side, not {pixels}", u16::MAX);
    pixels.try_into().map_err(too_large)
}

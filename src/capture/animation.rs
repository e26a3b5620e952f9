//! GIF files at true timing. Each picture after the first holds only the rectangle that changed.

use std::time::Duration;

use super::PictureOptions;
use super::film::Film;
use super::picture::enlarged;
use crate::Error;
use crate::video::{Adapter, Area, BLINK_STEP_FRAMES, Card, Frame, Monitor, Raster, Size, at};

/// The frames in which the cursor and blinking text go through all their phases.
const BLINK_CYCLE_FRAMES: u64 = 4 * BLINK_STEP_FRAMES;

/// A GIF counts time in these.
const TICK: Duration = Duration::from_millis(10);

/// Browsers stretch a shorter delay to ten ticks, so a picture that comes sooner waits this long.
const SHORTEST_DELAY: u64 = 2;

/// The whole of a run. Its last screen stays until `duration`, and for at least one blink cycle.
pub(super) fn of_film(
    film: &Film,
    duration: Duration,
    options: PictureOptions,
) -> Result<Vec<u8>, Error> {
    let mut card = Card::new(Adapter::default());
    let mut animation: Option<Animation> = None;
    for (index, shot) in film.shots().iter().enumerate() {
        shot.apply(&mut card);
        let adapter = card.adapter();
        let end = film.shots().get(index + 1).map_or_else(
            || duration.max(shot.time + adapter.start_of_frame(BLINK_CYCLE_FRAMES)),
            |next| next.time,
        );
        let animation = match &mut animation {
            Some(animation) => animation,
            None => animation.insert(Animation::new(&card.frame(0), shot.monitor, options)?),
        };
        animation.hold(|number| card.frame(number), shot.monitor, end)?;
    }
    animation.ok_or("a GIF needs a run that was filmed: call Runner::film(true)")?.finish()
}

/// One cycle of a still screen's blinking. `frame` gives the screen in each numbered frame.
pub(super) fn of_blinking<'a>(
    frame: impl Fn(u64) -> Frame<'a>,
    monitor: Monitor,
    options: PictureOptions,
) -> Result<Vec<u8>, Error> {
    let mut animation = Animation::new(&frame(0), monitor, options)?;
    let cycle = animation.adapter.start_of_frame(BLINK_CYCLE_FRAMES);
    animation.hold(frame, monitor, cycle)?;
    animation.finish()
}

struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    /// The card and monitor at the start, which fix the size and the shared palette.
    adapter: Adapter,
    first_monitor: Monitor,
    scale: Size,
    raster: Raster<u8>,
    /// The dots and the monitor of the pictures so far.
    shown: Vec<u8>,
    monitor: Option<Monitor>,
    /// The last picture and its first tick. It is written once its delay is known.
    pending: Option<(gif::Frame<'static>, u64)>,
    now: Duration,
}

impl Animation {
    fn new(first: &Frame<'_>, monitor: Monitor, options: PictureOptions) -> Result<Self, Error> {
        let (adapter, pixels) = (first.adapter(), options.pixels(first));
        let (width, height) = (side(pixels.width)?, side(pixels.height)?);
        let palette = monitor.palette(adapter);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            adapter,
            first_monitor: monitor,
            scale: options.scale(adapter),
            raster: Raster::indexed(options.border),
            shown: vec![0; options.dots(first).area()],
            monitor: None,
            pending: None,
            now: Duration::ZERO,
        })
    }

    /// Lets one screen blink until `end`.
    fn hold<'a>(
        &mut self,
        frame: impl Fn(u64) -> Frame<'a>,
        monitor: Monitor,
        end: Duration,
    ) -> Result<(), Error> {
        let adapter = frame(0).adapter();
        if adapter.is_color() != self.adapter.is_color() {
            return Err("a GIF has one size, so it cannot change between CGA and monochrome".into());
        }
        while self.now < end {
            let number = adapter.frame_at(self.now);
            let blink_edge =
                adapter.start_of_frame((number + 1).next_multiple_of(BLINK_STEP_FRAMES));
            let until = end.min(blink_edge);
            let free = self.pending.as_ref().map_or(0, |(_, start)| start + SHORTEST_DELAY);
            let start = ticks(self.now).max(free);
            if start < ticks(until) || self.pending.is_none() {
                self.show(&frame(number), monitor, start)?;
            }
            self.now = until;
        }
        Ok(())
    }

    fn show(&mut self, frame: &Frame<'_>, monitor: Monitor, tick: u64) -> Result<(), Error> {
        let redrawn = self.raster.draw(frame);
        let area = match self.monitor.replace(monitor) == Some(monitor) {
            true => redrawn.and_then(|area| self.changed_within(area)),
            false => Some(Area::sized(at(0, 0), self.raster.size())),
        };
        let Some(area) = area else { return Ok(()) };
        self.write_pending(tick)?;
        let (stride, scale) = (self.raster.size().width, self.scale);
        let lines = area.top * stride..area.bottom * stride;
        self.shown[lines.clone()].copy_from_slice(&self.raster.dots()[lines]);
        let picture = gif::Frame {
            left: side(area.left * scale.width)?,
            top: side(area.top * scale.height)?,
            width: side(area.width() * scale.width)?,
            height: side(area.height() * scale.height)?,
            palette: (monitor != self.first_monitor)
                .then(|| monitor.palette(self.adapter).into_flattened()),
            buffer: enlarged(&self.raster, area, scale, |dot| dot).into(),
            ..gif::Frame::default()
        };
        self.pending = Some((picture, tick));
        Ok(())
    }

    /// The smallest rectangle around the dots of `area` that are not yet shown.
    fn changed_within(&self, area: Area) -> Option<Area> {
        let stride = self.raster.size().width;
        let changed_span = |line: usize| {
            let (old, new) = (&self.shown[line * stride..], &self.raster.dots()[line * stride..]);
            let (columns, differs) = (area.left..area.right, |&dot: &usize| old[dot] != new[dot]);
            if old[columns.clone()] == new[columns.clone()] {
                return None;
            }
            let (first, last) = (columns.clone().find(differs)?, columns.clone().rfind(differs)?);
            Some(Area::new(line..line + 1, first..last + 1))
        };
        (area.top..area.bottom).filter_map(changed_span).reduce(Area::union)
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

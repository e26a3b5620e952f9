//! Where a picture goes in a window, and how it is to look.

use std::f64::consts::TAU;

use super::lens::{CURVATURE, Lens};
use super::placement::CGA_BORDER;
use super::{Adapter, Area, Border, Frame, Placement, Position, Size, Tube, at};

/// The shape of the active area on every monitor.
const ASPECT: Size = Size::new(4, 3);

/// The CGA's active area. Every picture gets the same share of the window as it does.
const CGA_ACTIVE: Size = Adapter::Cga.usual_size();

/// A picture gives up this much of its width, in hundredths, to make dots whole pixels wide.
const SNAP_PERCENT: usize = 3;

/// The light that is lost between two scan lines.
const SCAN_LINE_DEPTH: f64 = 0.7;

/// How a picture is fitted to a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scaling {
    /// As large as fits at exactly 4:3. A pixel that two dots share blends them.
    #[default]
    Fit,
    /// Each dot is a whole number of pixels, as near to 4:3 as that allows.
    Whole,
}

/// A frame's dots, placed on a surface with the border all around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    adapter: Adapter,
    surface: Size,
    /// Whether `dots` and `picture` take in the border too.
    border: Border,
    dots: Size,
    picture: Area,
    /// The glass of a curved tube.
    face: Area,
    scan_lines: bool,
    tube: Tube,
}

impl Viewport {
    /// Places the active area of `frame` on a `surface` of physical pixels. Dots keep their shape
    /// and their place in every mode, and are smaller if the active area would not fit.
    pub fn new(frame: &Frame<'_>, surface: Size, scaling: Scaling) -> Self {
        let Placement { active, usual, .. } = frame.placement(Border::Shown);
        let (span, usual) = (active.union(usual), usual.size());
        let whole =
            (scaling == Scaling::Whole).then(|| whole_multiple(usual, span.size(), surface));
        let pixels = whole.flatten().unwrap_or_else(|| largest_fit(usual, span.size(), surface));
        let scaled = |Size { width, height }: Size| {
            Size::new(width * pixels.width / usual.width, height * pixels.height / usual.height)
        };
        let bounds = Area::sized(at(0, 0), surface);
        let placed = bounds.centered(scaled(span.size()));
        let offset = scaled(Size::new(active.left - span.left, active.top - span.top));
        let corner = placed.corner().down(offset.height).right(offset.width);
        let margin = Size::new(
            pixels.width * CGA_BORDER.width / CGA_ACTIVE.width,
            pixels.height * CGA_BORDER.height / CGA_ACTIVE.height,
        );
        Self {
            surface,
            picture: Area::sized(corner, scaled(active.size()).max(Size::new(1, 1))),
            face: placed.outset(margin).intersection(bounds),
            ..Self::exact(frame, Border::Cropped, Size::new(1, 1))
        }
    }

    /// A surface that is just `frame`'s picture, with `scale` pixels for each dot.
    pub fn exact(frame: &Frame<'_>, border: Border, scale: Size) -> Self {
        let (adapter, dots) = (frame.adapter(), frame.placement(border).size);
        let (surface, tube) = (dots.times(scale), Tube::Off);
        let picture = Area::sized(at(0, 0), surface);
        Self { adapter, surface, border, dots, picture, face: picture, scan_lines: false, tube }
    }

    /// The same with plain dark lines between the lines of dots. A tube has its own instead.
    pub fn with_scan_lines(self, wanted: bool) -> Self {
        // Lines less than two pixels apart would only beat against the pixels.
        Self { scan_lines: wanted && self.picture.height() >= 2 * self.dots.height, ..self }
    }

    /// The same with the look of the monitor's tube, which only a [`Projector`](super::Projector) draws.
    pub fn with_tube(self, tube: Tube) -> Self {
        Self { tube, ..self }
    }

    /// The surface that holds an active area `width` pixels wide, and its border.
    pub fn surface_for(width: usize) -> Size {
        let height = width * ASPECT.height / ASPECT.width;
        Size::new(
            (width * bordered().width).div_ceil(CGA_ACTIVE.width),
            (height * bordered().height).div_ceil(CGA_ACTIVE.height),
        )
    }

    /// The whole surface.
    pub fn surface(&self) -> Area {
        Area::sized(at(0, 0), self.surface)
    }

    /// The pixels of the active area.
    pub fn picture(&self) -> Area {
        self.picture
    }

    /// The look that was asked for.
    pub fn tube(&self) -> Tube {
        self.tube
    }

    /// The dot under a pixel, if that is in the active area.
    pub fn dot_at(&self, pixel: Position) -> Option<Position> {
        let [x, y] = self.lens().flatten(pixel);
        let dot = |place: f32, start: usize, pixels: usize, dots: usize| {
            let dot = (f64::from(place) - start as f64) * dots as f64 / pixels as f64;
            (0.0..dots as f64).contains(&dot).then_some(dot as usize)
        };
        let Self { picture, dots, .. } = self;
        Some(at(
            dot(y, picture.top, picture.height(), dots.height)?,
            dot(x, picture.left, picture.width(), dots.width)?,
        ))
    }

    /// The pixels that show any of these dots.
    pub fn pixels_of(&self, dots: Area) -> Area {
        self.pixels_near(dots, Size::default())
    }

    /// The pixels that show anything within `reach` of these dots, border included.
    pub(super) fn pixels_near(&self, dots: Area, reach: Size) -> Area {
        let (picture, Size { width, height }) = (self.picture, self.dots);
        let span = |from: usize, to: usize, start: usize, pixels: usize, dots: usize| {
            start + from * pixels / dots..start + (to * pixels).div_ceil(dots)
        };
        let flat = Area::new(
            span(dots.top, dots.bottom, picture.top, picture.height(), height),
            span(dots.left, dots.right, picture.left, picture.width(), width),
        );
        let reach = reach.times(picture.size());
        let flat =
            flat.outset(Size::new(reach.width.div_ceil(width), reach.height.div_ceil(height)));
        let pixels = if self.tube == Tube::Curved { self.lens().curve(flat) } else { flat };
        pixels.intersection(self.surface())
    }

    /// The share of the light that plain scan lines leave, this many `lines` down the picture.
    pub(super) fn scan_line_light(&self, lines: f64) -> f64 {
        let depth = if self.scan_lines && self.tube == Tube::Off { SCAN_LINE_DEPTH } else { 0.0 };
        1.0 - depth * (0.5 + 0.5 * (TAU * lines).cos())
    }

    pub(super) fn lens(&self) -> Lens {
        Lens::new(self.face, if self.tube == Tube::Curved { CURVATURE } else { 0.0 })
    }

    pub(super) fn face(&self) -> Area {
        self.face
    }

    pub(super) fn dots(&self) -> Size {
        self.dots
    }

    pub(super) fn border(&self) -> Border {
        self.border
    }

    pub(super) fn adapter(&self) -> Adapter {
        self.adapter
    }
}

fn bordered() -> Size {
    Size::new(CGA_ACTIVE.width + 2 * CGA_BORDER.width, CGA_ACTIVE.height + 2 * CGA_BORDER.height)
}

/// The pixels for the `usual` active area at which `span` and a border fill the surface.
fn largest_fit(usual: Size, span: Size, surface: Size) -> Size {
    let room = |side: fn(Size) -> usize| {
        let needed = side(span) * side(CGA_ACTIVE) + side(usual) * 2 * side(CGA_BORDER);
        side(surface) * side(usual) * side(CGA_ACTIVE) / needed
    };
    let mut width = room(|it| it.width).min(room(|it| it.height) * ASPECT.width / ASPECT.height);
    if width % usual.width * 100 <= width * SNAP_PERCENT {
        width -= width % usual.width;
    }
    Size::new(width.max(1), (width * ASPECT.height / ASPECT.width).max(1))
}

fn whole_multiple(usual: Size, span: Size, surface: Size) -> Option<Size> {
    let mut scales = (1..=surface.width / span.width).rev().map(|across| {
        let ideal_height = across * usual.width * ASPECT.height / ASPECT.width;
        Size::new(across, ((ideal_height + usual.height / 2) / usual.height).max(1))
    });
    scales.find(|scale| span.height * scale.height <= surface.height).map(|it| usual.times(it))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::Card;

    fn picture(adapter: Adapter, width: usize, height: usize, scaling: Scaling) -> (usize, usize) {
        let picture =
            Viewport::new(&Card::new(adapter).frame(0), Size::new(width, height), scaling)
                .picture();
        (picture.width(), picture.height())
    }

    #[test]
    fn the_active_area_is_4_by_3_with_room_for_its_border() {
        assert_eq!(Viewport::surface_for(640), Size::new(704, 538));
        assert_eq!(picture(Adapter::Cga, 704, 538, Scaling::Fit), (640, 480));
        assert_eq!(picture(Adapter::Cga, 1920, 1080, Scaling::Fit), (1280, 960));
        assert_eq!(picture(Adapter::Mda, 1920, 1080, Scaling::Fit), (1285, 963));
        assert_eq!(picture(Adapter::Cga, 1, 1, Scaling::Fit), (1, 1));
    }

    #[test]
    fn whole_multiples_stay_near_4_by_3() {
        assert_eq!(picture(Adapter::Cga, 1920, 1080, Scaling::Whole), (1280, 1000));
        assert_eq!(picture(Adapter::Mda, 1920, 1080, Scaling::Whole), (1440, 1050));
        assert_eq!(picture(Adapter::Cga, 352, 269, Scaling::Whole), (320, 240));
    }
}

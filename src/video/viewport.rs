//! Where a picture goes in a window, and which dots each pixel shows.

use std::f32::consts::TAU;

use super::raster::CGA_BORDER;
use super::{Area, Position, Size, at};

/// The shape of the active area on every monitor.
const ASPECT: Size = Size::new(4, 3);

/// The CGA's active area. Every picture gets the same share of the window as it does.
const CGA_ACTIVE: Size = Size::new(640, 200);

/// A picture gives up this much of its width, in hundredths, to make dots whole pixels wide.
const SNAP_PERCENT: usize = 3;

/// The light that is lost between two scan lines.
const SCAN_LINE_DEPTH: f32 = 0.7;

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

/// The two neighbouring dots that one row or column of pixels shows.
///
/// Dots count from 1 here: dot 0, and any beyond the last, are the border.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Tap {
    /// The first of the two.
    pub dot: u32,
    /// The share of the pixel that the second covers.
    pub blend: f32,
    /// The share of the light that scan lines leave.
    pub light: f32,
}

/// The active area of a frame, placed in the middle of a surface with the border all around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    surface: Size,
    dots: Size,
    picture: Area,
    scan_lines: bool,
}

impl Viewport {
    /// Places `dots` on a `surface` of physical pixels.
    pub fn new(dots: Size, surface: Size, scaling: Scaling, scan_lines: bool) -> Self {
        let whole = (scaling == Scaling::Whole).then(|| whole_multiple(dots, surface)).flatten();
        let size = whole.unwrap_or_else(|| largest_fit(dots, surface));
        // Lines less than two pixels apart would only beat against the pixels.
        let scan_lines = scan_lines && size.height >= 2 * dots.height;
        Self { surface, dots, picture: Area::sized(at(0, 0), surface).centered(size), scan_lines }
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

    /// The dot under a pixel, if that is in the active area.
    pub fn dot_at(&self, pixel: Position) -> Option<Position> {
        let picture = self.picture;
        picture.contains(pixel).then(|| {
            at(
                (pixel.row - picture.top) * self.dots.height / picture.height(),
                (pixel.column - picture.left) * self.dots.width / picture.width(),
            )
        })
    }

    /// The pixels that show any of these dots.
    pub fn pixels_of(&self, dots: Area) -> Area {
        let picture = self.picture;
        let span = |from: usize, to: usize, start: usize, pixels: usize, dots: usize| {
            start + from * pixels / dots..start + (to * pixels).div_ceil(dots)
        };
        Area::new(
            span(dots.top, dots.bottom, picture.top, picture.height(), self.dots.height),
            span(dots.left, dots.right, picture.left, picture.width(), self.dots.width),
        )
    }

    /// A tap for each column of the surface.
    pub fn columns(&self) -> Vec<Tap> {
        taps(self.surface.width, self.picture.left, self.picture.width(), self.dots.width, 0.0)
    }

    /// A tap for each row of the surface.
    pub fn rows(&self) -> Vec<Tap> {
        let depth = if self.scan_lines { SCAN_LINE_DEPTH } else { 0.0 };
        taps(self.surface.height, self.picture.top, self.picture.height(), self.dots.height, depth)
    }
}

fn bordered() -> Size {
    Size::new(CGA_ACTIVE.width + 2 * CGA_BORDER.width, CGA_ACTIVE.height + 2 * CGA_BORDER.height)
}

fn largest_fit(dots: Size, surface: Size) -> Size {
    let across = surface.width * CGA_ACTIVE.width / bordered().width;
    let down = surface.height * CGA_ACTIVE.height / bordered().height;
    let mut width = across.min(down * ASPECT.width / ASPECT.height);
    if width % dots.width * 100 <= width * SNAP_PERCENT {
        width -= width % dots.width;
    }
    Size::new(width.max(1), (width * ASPECT.height / ASPECT.width).max(1))
}

fn whole_multiple(dots: Size, surface: Size) -> Option<Size> {
    let sizes = (1..=surface.width / dots.width).rev().map(|across| {
        let ideal_height = across * dots.width * ASPECT.height / ASPECT.width;
        let down = ((ideal_height + dots.height / 2) / dots.height).max(1);
        Size::new(across * dots.width, down * dots.height)
    });
    sizes.into_iter().find(|size| size.height <= surface.height)
}

/// Spreads `dots` over `pixels`, which begin at `start` of `length`.
fn taps(length: usize, start: usize, pixels: usize, dots: usize, scan_depth: f32) -> Vec<Tap> {
    let (pixels, dots) = (pixels as i64, dots as i64);
    let tap = |pixel: i64| {
        // In units where a pixel is `dots` long and a dot is `pixels` long.
        let (dot, into_dot) =
            ((pixel * dots).div_euclid(pixels), (pixel * dots).rem_euclid(pixels));
        let overhang =
            if (0..pixels).contains(&pixel) { (into_dot + dots - pixels).max(0) } else { 0 };
        let middle = (into_dot as f32 + dots as f32 / 2.0) / pixels as f32;
        Tap {
            dot: (dot + 1).clamp(0, dots + 1) as u32,
            blend: overhang as f32 / dots as f32,
            light: 1.0 - scan_depth * (0.5 + 0.5 * (TAU * middle).cos()),
        }
    };
    (0..length).map(|pixel| tap(pixel as i64 - start as i64)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MDA_ACTIVE: Size = Size::new(720, 350);

    fn picture(dots: Size, width: usize, height: usize, scaling: Scaling) -> (usize, usize) {
        let picture = Viewport::new(dots, Size::new(width, height), scaling, false).picture();
        (picture.width(), picture.height())
    }

    #[test]
    fn the_active_area_is_4_by_3_with_room_for_its_border() {
        assert_eq!(Viewport::surface_for(640), Size::new(704, 538));
        assert_eq!(picture(CGA_ACTIVE, 704, 538, Scaling::Fit), (640, 480));
        assert_eq!(picture(CGA_ACTIVE, 1920, 1080, Scaling::Fit), (1280, 960));
        assert_eq!(picture(MDA_ACTIVE, 1920, 1080, Scaling::Fit), (1285, 963));
        assert_eq!(picture(CGA_ACTIVE, 1, 1, Scaling::Fit), (1, 1));
    }

    #[test]
    fn whole_multiples_stay_near_4_by_3() {
        assert_eq!(picture(CGA_ACTIVE, 1920, 1080, Scaling::Whole), (1280, 1000));
        assert_eq!(picture(MDA_ACTIVE, 1920, 1080, Scaling::Whole), (1440, 1050));
        assert_eq!(picture(CGA_ACTIVE, 352, 269, Scaling::Whole), (320, 240));
    }

    #[test]
    fn every_dot_gets_the_same_share_of_pixels_at_any_scale_factor() {
        for width in [800, 960, 1111, 1600] {
            let viewport =
                Viewport::new(CGA_ACTIVE, Viewport::surface_for(width), Scaling::Fit, false);
            let mut shares = [0.0; 643];
            for tap in viewport.columns() {
                shares[tap.dot as usize] += 1.0 - tap.blend;
                shares[tap.dot as usize + 1] += tap.blend;
            }
            let even = viewport.picture().width() as f32 / 640.0;
            assert!(shares[1..=640].iter().all(|share| (share - even).abs() < 1e-3), "{width}");
        }
    }
}

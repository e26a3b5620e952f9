//! The curve of a tube's face.

use super::{Area, Position, Size};

/// With u and v from -1 to 1 across the face, a pixel shows the flat picture at
/// u (1 + `CURVATURE` v²), v (1 + `CURVATURE` u²).
pub(super) const CURVATURE: f32 = 0.03;

/// Maps the surface to the flat picture. Each pair is x and y, in pixels.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Lens {
    center: [f32; 2],
    /// Each side's stretch, for a square pixel along the other.
    bend: [f32; 2],
}

impl Lens {
    pub fn new(face: Area, curvature: f32) -> Self {
        let [width, height] = [face.width(), face.height()].map(|side| side.max(1) as f32 / 2.0);
        Self {
            center: [face.left as f32 + width, face.top as f32 + height],
            bend: [curvature / (height * height), curvature / (width * width)],
        }
    }

    /// The place in the flat picture that the middle of `pixel` shows.
    #[inline(always)]
    pub fn flatten(&self, pixel: Position) -> [f32; 2] {
        let x = pixel.column as i32 as f32 + 0.5 - self.center[0];
        let y = pixel.row as i32 as f32 + 0.5 - self.center[1];
        [
            self.center[0] + x * (1.0 + self.bend[0] * y * y),
            self.center[1] + y * (1.0 + self.bend[1] * x * x),
        ]
    }

    /// A rectangle around the pixels that show `flat`.
    pub fn curve(&self, flat: Area) -> Area {
        // An edge reaches furthest at its ends, or where it crosses the middle of the face.
        let stops = |from: usize, to: usize, center: f32| {
            let [from, to] = [from, to].map(|edge| edge as f32 - center);
            [from, 0f32.clamp(from, to), to]
        };
        let pixel = |flat_x: f32, flat_y: f32| {
            let (x, y) = (0..4).fold((flat_x, flat_y), |(x, y), _| {
                (flat_x / (1.0 + self.bend[0] * y * y), flat_y / (1.0 + self.bend[1] * x * x))
            });
            let [column, row] = [x + self.center[0], y + self.center[1]].map(|it| it as usize);
            Area::new(row..row + 1, column..column + 1).outset(Size::new(1, 1))
        };
        let (across, down) = (
            stops(flat.left, flat.right, self.center[0]),
            stops(flat.top, flat.bottom, self.center[1]),
        );
        let places = across.into_iter().flat_map(|x| down.map(|y| pixel(x, y)));
        places.reduce(Area::union).unwrap_or(flat)
    }
}

//! A 160x100 picture in 16 colours, which is a text mode with rows two lines high.
//!
//!     cargo run --example pixels                  # Try F12's composite monitors and tube.
//!     cargo run --example pixels -- sunset.png

use retropc::capture::{PictureOptions, Runner};
use retropc::pc::{Pc, Result};
use retropc::video::Color::*;
use retropc::video::{Area, Color, Position, Tweak};

const HORIZON: f32 = 62.0;
const SKY: [Color; 7] = [Black, Blue, Magenta, Red, LightRed, LightRed, Yellow];

/// The order in which a 4x4 tile's pixels pass from one colour to the next.
const DITHER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

async fn sunset(pc: Pc) -> Result<()> {
    pc.set_tweak(Tweak::Pixels160x100);
    for pixel in Area::new(0..100, 0..160).positions() {
        pc.set_pixel(pixel, color_at(pixel));
    }
    // Without a coloured border a composite monitor would show greys.
    pc.set_border(Blue);
    pc.key().await.map(drop)
}

fn color_at(Position { row, column }: Position) -> Color {
    let (x, y) = (column as f32, row as f32);
    let shade = |ramp: &[Color], share: f32| {
        let step = share * (ramp.len() - 1) as f32 + f32::from(DITHER[row % 4][column % 4]) / 16.0;
        ramp[(step as usize).min(ramp.len() - 1)]
    };
    // The lake shows what is above it, shaken by ripples.
    let depth = (y - HORIZON).max(0.0);
    let (x, y) = (x + depth / 7.0 * (y * 2.1).sin(), y - 2.4 * depth);
    let peaks = 9.0 * (x / 13.0).sin().abs() + 3.0 * (x / 4.3).sin().abs();
    let ridge = HORIZON - ((x - 100.0).abs() / 45.0).min(1.8) * (15.0 - peaks);
    // Pixels are a fifth taller than they are wide.
    let from_sun = (x - 100.0).hypot(1.2 * (y - 47.0)) / 16.0;
    match () {
        () if y > ridge => shade(&[Black, Blue], depth / 45.0),
        () if from_sun < 1.0 => shade(&[White, White, Yellow], from_sun + depth / 20.0),
        () if depth == 0.0 && y < 24.0 && (column * column * 7 + row * 131) % 211 == 0 => White,
        () => shade(&SKY, y / HORIZON * (0.7 + 0.35 / from_sun) - depth / 160.0),
    }
}

fn main() -> std::result::Result<(), retropc::Error> {
    match std::env::args_os().nth(1) {
        Some(path) => {
            Runner::new().run(sunset, &"".parse()?)?.save(path, PictureOptions::default())
        }
        #[cfg(feature = "window")]
        None => retropc::host::run_in_window(sunset),
        #[cfg(not(feature = "window"))]
        None => Err("this build has no window: name a PNG file".into()),
    }
}

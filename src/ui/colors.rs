//! Terminals' colours, as the nearest of the 16.

use std::sync::LazyLock;

use crate::video::{Adapter, Color, Monitor, Rgb};

/// The levels of xterm's 6x6x6 cube of colours, which has the numbers 16 to 231.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The red, the green and the blue of each colour.
static PALETTE: LazyLock<[[i32; 16]; 3]> = LazyLock::new(|| {
    let palette = Monitor::Color.palette(Adapter::Cga);
    [0, 1, 2].map(|channel| std::array::from_fn(|number| palette[number][channel].into()))
});

/// Channels this far apart make a colour that nobody would call grey.
const LEAST_TINT: u8 = 56;
const GREYS: [Color; 4] = [Color::Black, Color::DarkGray, Color::LightGray, Color::White];

/// The colour that is nearest to `rgb`. A pastel keeps its hue, though a grey is nearer.
pub fn nearest_color(rgb: Rgb) -> Color {
    let palette = &*PALETTE;
    let [red, green, blue] = rgb;
    let is_tinted = red.max(green).max(blue) - red.min(green).min(blue) >= LEAST_TINT;
    let barred = GREYS.map(|grey| u16::from(is_tinted) << grey.number()).iter().sum::<u16>();
    // The distance and the colour's number go in one word, so that all 16 are tried at once.
    let score = |number: usize| {
        let apart = |channel: usize| (palette[channel][number] - i32::from(rgb[channel])).pow(2);
        let bar = i32::from(barred >> number & 1) << 30;
        bar | (apart(0) + apart(1) + apart(2)) << 4 | number as i32
    };
    Color::from_number((0..Color::ALL.len()).map(score).fold(i32::MAX, i32::min) as u8)
}

/// The colour for one of a terminal's 256. The first 16 are ANSI's, and the last 24 are greys.
pub fn terminal_color(number: u8) -> Color {
    match number {
        // ANSI has red in the lowest bit, where the CGA has blue.
        0..16 => Color::from_number(number & 0b1010 | (number & 1) << 2 | number >> 2 & 1),
        16..232 => nearest_color(
            [36, 6, 1].map(|place| CUBE_LEVELS[usize::from((number - 16) / place % 6)]),
        ),
        232.. => nearest_color([8 + 10 * (number - 232); 3]),
    }
}

#[cfg(test)]
mod tests {
    use super::Color::*;
    use super::*;

    #[test]
    fn pastels_keep_their_hues_and_near_greys_do_not() {
        let colors = [[166, 227, 161], [243, 139, 168], [205, 214, 244], [30, 30, 46]];
        assert_eq!(colors.map(nearest_color), [LightGreen, LightRed, White, Black]);
    }

    #[test]
    fn each_part_of_the_256_has_its_own_rule() {
        let colors = [1, 3, 12, 16, 33, 226, 240, 255].map(terminal_color);
        assert_eq!(colors, [Red, Brown, LightBlue, Black, Cyan, Yellow, DarkGray, White]);
    }
}

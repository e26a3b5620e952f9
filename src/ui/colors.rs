//! Terminals' colours, as the nearest of the 16.

use crate::video::{Adapter, Color, Monitor, Rgb};

/// The levels of xterm's 6x6x6 cube of colours, which has the numbers 16 to 231.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The colour that is nearest to `rgb`.
pub fn nearest_color(rgb: Rgb) -> Color {
    let palette = Monitor::Color.palette(Adapter::Cga);
    let distance = |color: &Color| -> u32 {
        let channels = palette[usize::from(color.number())].into_iter().zip(rgb);
        channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    };
    Color::ALL.into_iter().min_by_key(distance).unwrap_or_default()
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
    fn each_part_of_the_256_has_its_own_rule() {
        let colors = [1, 3, 12, 16, 33, 226, 240, 255].map(terminal_color);
        assert_eq!(colors, [Red, Brown, LightBlue, Black, Cyan, Yellow, DarkGray, White]);
    }
}

//! The colours that monitors give to the card's signals.

use serde::{Deserialize, Serialize};

use super::composite::{Decoder, Revision};
use super::{Adapter, Burst, Color, Frame};

/// Red, green and blue, in sRGB.
pub type Rgb = [u8; 3];

/// VileR's 2022 measurement of an IBM 5153, as tabled in 86Box.
#[rustfmt::skip]
const IBM_5153: [u32; 16] = [
    0x000000, 0x0000C4, 0x00C400, 0x00C4C4, 0xC40000, 0xC400C4, 0xC47E00, 0xC4C4C4,
    0x4E4E4E, 0x4E4EDC, 0x4EDC4E, 0x4EF3F3, 0xDC4E4E, 0xF34EF3, 0xF3F34E, 0xFFFFFF,
];

/// What each of the red, green and blue wires adds, and what the intensity wire adds to all three.
const WIRE: u8 = 0xAA;
const INTENSITY: u8 = 0x55;

/// A monitor. A monochrome card cannot drive the colour ones, and gets the green one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Monitor {
    /// The usual 16 colours, with brown.
    #[default]
    #[serde(alias = "colour", alias = "standard")]
    Color,
    /// The 16 colours as measured on an IBM 5153.
    #[serde(alias = "5153")]
    Ibm5153,
    /// An NTSC set on the composite output of an early CGA.
    CompositeOld,
    /// The same on a later CGA, whose colours differ in brightness too.
    CompositeNew,
    /// Green phosphor, like the IBM 5151's.
    Green,
    /// Amber phosphor.
    Amber,
    /// White phosphor.
    White,
}

impl Monitor {
    /// Every monitor.
    pub const ALL: [Self; 7] = [
        Self::Color,
        Self::Ibm5153,
        Self::CompositeOld,
        Self::CompositeNew,
        Self::Green,
        Self::Amber,
        Self::White,
    ];

    /// The name used on the command line and in key scripts.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Color => "color",
            Self::Ibm5153 => "ibm5153",
            Self::CompositeOld => "composite-old",
            Self::CompositeNew => "composite-new",
            Self::Green => "green",
            Self::Amber => "amber",
            Self::White => "white",
        }
    }

    /// The monitor that `adapter` really drives when this one is asked for.
    pub fn fitted_to(self, adapter: Adapter) -> Self {
        if self.is_color() && !adapter.is_color() { Self::Green } else { self }
    }

    /// Whether it has three phosphors rather than one.
    pub fn is_color(self) -> bool {
        !matches!(self, Self::Green | Self::Amber | Self::White)
    }

    /// Whether `adapter` drives it with a composite signal, so that dots blend into other colours.
    pub fn is_composite(self, adapter: Adapter) -> bool {
        self.revision(adapter).is_some()
    }

    /// The colour of each index that `adapter` makes: 16 on CGA, otherwise 4. On a composite
    /// monitor these are the colours of large areas at 40 columns.
    pub fn palette(self, adapter: Adapter) -> Vec<Rgb> {
        if let Some(revision) = self.revision(adapter) {
            let mut decoder = Decoder::new(revision, Burst::Present, true);
            return Color::ALL.map(|color| decoder.solid(color)).into();
        }
        match self {
            _ if !adapter.is_color() => (0..4).map(|level| self.glow(level * INTENSITY)).collect(),
            Self::Color => Color::ALL.map(standard).into(),
            Self::Ibm5153 => IBM_5153.map(rgb).into(),
            _ => Color::ALL.map(|color| self.glow(luma(standard(color)))).into(),
        }
    }

    /// The colour of `frame`'s border.
    pub(super) fn border_of(self, frame: &Frame<'_>) -> Rgb {
        match self.decoder(frame) {
            Some(mut decoder) => decoder.solid(frame.border()),
            None => self.palette(frame.adapter())[usize::from(frame.border().number())],
        }
    }

    pub(super) fn decoder(self, frame: &Frame<'_>) -> Option<Decoder> {
        Some(Decoder::new(self.revision(frame.adapter())?, frame.look.burst, frame.is_wide()))
    }

    fn revision(self, adapter: Adapter) -> Option<Revision> {
        match self.fitted_to(adapter) {
            Self::CompositeOld => Some(Revision::Old),
            Self::CompositeNew => Some(Revision::New),
            _ => None,
        }
    }

    /// The phosphor at a grey level, where AAh is normal and FFh bright (86Box's colours).
    fn glow(self, gray: u8) -> Rgb {
        let [normal, bright] = match self {
            Self::Amber => [0xFFAE18, 0xFFE335],
            Self::White => [0xDFE3D7, 0xFFFFEF],
            _ => [0x0CF339, 0x35FF5D],
        }
        .map(rgb);
        // 86Box has no dim level; ours is a third of normal.
        let levels = [[0; 3], normal.map(|channel| channel / 3), normal, bright, bright];
        let (level, beyond) = (usize::from(gray / INTENSITY), u16::from(gray % INTENSITY));
        let step = u16::from(INTENSITY);
        std::array::from_fn(|channel| {
            let [low, high] = [level, level + 1].map(|level| u16::from(levels[level][channel]));
            ((low * (step - beyond) + high * beyond) / step) as u8
        })
    }
}

fn standard(color: Color) -> Rgb {
    let wire = |bit: u8| color.number() >> bit & 1;
    let [red, green, blue] = [2, 1, 0].map(|bit| wire(bit) * WIRE + wire(3) * INTENSITY);
    // A circuit in the monitor halves the green of dark yellow, which makes it brown (Balsom).
    [red, if color == Color::Brown { green / 2 } else { green }, blue]
}

/// Brightness by the weights of ITU-R BT.601.
fn luma(color: Rgb) -> u8 {
    let [red, green, blue] = color.map(u32::from);
    ((299 * red + 587 * green + 114 * blue) / 1000) as u8
}

fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_standard_colours_have_brown() {
        #[rustfmt::skip]
        let expected = [
            0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
            0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
        ];
        assert_eq!(Monitor::Color.palette(Adapter::Cga), expected.map(rgb));
    }

    #[test]
    fn a_phosphor_is_the_same_colour_on_every_adapter() {
        for (monitor, normal) in
            [(Monitor::Green, 0x0CF339), (Monitor::Amber, 0xFFAE18), (Monitor::White, 0xDFE3D7)]
        {
            let [cga, mda, hercules] = Adapter::ALL.map(|adapter| monitor.palette(adapter));
            assert_eq!(mda, [cga[0], cga[8], cga[7], cga[15]]);
            assert_eq!(mda, hercules);
            assert_eq!(mda[2], rgb(normal));
        }
    }
}

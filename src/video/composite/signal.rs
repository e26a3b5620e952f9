//! The voltage that a CGA puts on its composite output.

/// Whether a composite monitor finds the burst of carrier that tells it to decode colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    /// The card sends it, or the monitor takes a coloured border for it.
    Present,
    /// At 80 columns the BIOS's sync pulse ends before the burst, and the border is black.
    CutOff,
    /// Mode bit 2 is set.
    SwitchedOff,
}

/// IBM changed the output stage in 1983, so that colours differ in brightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::video) enum Revision {
    Old,
    New,
}

/// The low three bits of a colour choose a square wave. These are its edges, in dots.
const RISE: [f64; 8] = [0.0, 0.56, 2.17, 1.58, 3.62, 0.19, 2.66, 0.0];
const FALL: [f64; 8] = [0.0, 2.46, 4.12, 3.46, 5.46, 2.12, 4.46, 4.0];

/// Between two waves, the old lets go and then the new takes hold, this far into the sample. The
/// delays are by the bits that differ. All four rows are our fit to reenigne's measurements.
const END: [f64; 8] = [0.16, 0.15, 0.14, 0.20, 0.14, 0.18, 0.18, 0.23];
const BEGIN: [f64; 8] = [0.35, 0.33, 0.31, 0.36, 0.38, 0.36, 0.40, 0.40];
const END_DELAY: [f64; 8] = [0.0, 0.09, 0.15, 0.03, 0.14, 0.03, 0.10, 0.0];
const BEGIN_DELAY: [f64; 8] = [0.0, 0.02, 0.12, 0.09, 0.10, 0.04, 0.06, 0.0];

/// The level of one of the wires I, R, G and B: off, switching on, switching off, and on.
const WIRE: [f64; 4] = [0.0, 0.921, 0.118, 1.0];

impl Revision {
    /// The monitor's gain for chroma.
    pub(super) fn gain(self) -> f64 {
        if self == Self::Old { 0.725 } else { 1.0875 }
    }

    /// The signal between colours `left` and `right`, with black near 0 and white near 255.
    pub(super) fn sample(self, burst: Burst, left: usize, right: usize, phase: usize) -> f32 {
        let wave = |color: usize| match color & 7 {
            1.. if burst == Burst::SwitchedOff => 7,
            wave => wave,
        };
        let chroma = chroma(wave(left), wave(right), phase as f64);
        let [blue, green, red, intensity] =
            [0, 1, 2, 3].map(|bit| WIRE[(left >> bit & 1) << 1 | right >> bit & 1]);
        (match self {
            Self::Old => 256.0 * (0.7204 * chroma + 0.2796 * intensity) - 0.5,
            Self::New => {
                let luma = 0.32 * intensity + 0.10 * red + 0.22 * green + 0.07 * blue;
                307.2 * (0.29 * chroma + luma) - 21.5
            }
        }) as f32
    }
}

fn chroma(old: usize, new: usize, start: f64) -> f64 {
    match old ^ new {
        0 => time_high(old, start, start + 1.0),
        differing => {
            time_high(old, start, start + END[old] + END_DELAY[differing])
                + time_high(new, start + BEGIN[new] + BEGIN_DELAY[differing], start + 1.0)
        }
    }
}

fn time_high(wave: usize, from: f64, to: f64) -> f64 {
    let overlap = |shift: f64| (to.min(FALL[wave] + shift) - from.max(RISE[wave] + shift)).max(0.0);
    overlap(0.0) + overlap(-4.0)
}

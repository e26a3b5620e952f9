//! The picture tube of each monitor. The causes are physical, and the numbers are our own.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Adapter, Monitor};

/// Whether a picture has the look of the monitor's tube: scan lines that swell with brightness,
/// glow, and on the green monitor afterglow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tube {
    /// Exact dots.
    #[default]
    Off,
    /// The tube, with a flat face.
    Flat,
    /// The tube, with its face curved.
    Curved,
}

impl Tube {
    /// Every choice.
    pub const ALL: [Self; 3] = [Self::Off, Self::Flat, Self::Curved];
}

/// What sets one tube apart from another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model {
    /// The spot's standard deviation in lines, when it is nearly dark and when it is white.
    pub beam: [f64; 2],
    /// And along the line, in dots.
    pub spot: f64,
    /// The share of the light that is reflected inside the faceplate.
    pub halation: f64,
    /// The time in which the phosphor's light falls to 1/e.
    pub persistence: Option<Duration>,
    /// The width in pixels of each stripe of the shadow mask, where there is room to draw it.
    pub stripe: Option<usize>,
}

impl Model {
    pub fn of(monitor: Monitor, adapter: Adapter) -> Self {
        let ibm_5153 = Self {
            beam: [0.20, 0.33],
            spot: 0.36,
            halation: 0.05,
            persistence: None,
            stripe: Some(1),
        };
        match monitor.fitted_to(adapter) {
            Monitor::Color | Monitor::Ibm5153 => ibm_5153,
            Monitor::CompositeOld | Monitor::CompositeNew => {
                Self { beam: [0.24, 0.35], spot: 0.38, halation: 0.06, stripe: Some(2), ..ibm_5153 }
            }
            phosphor => Self {
                // 350 lines lie closer together than 200.
                beam: if adapter.is_color() { [0.22, 0.35] } else { [0.24, 0.34] },
                spot: 0.34,
                halation: 0.08,
                // The 5151's P39 is said to fall to a tenth in 150 ms.
                persistence: (phosphor == Monitor::Green).then_some(Duration::from_millis(65)),
                stripe: None,
            },
        }
    }
}

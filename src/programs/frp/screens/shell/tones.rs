//! The sounds, as measured on the 1989 program.

use std::time::Duration;

use super::Frp;
use crate::pc::Pc;
use crate::programs::frp::rules::combat::Special;
use crate::speaker::Note;

/// Hertz, and ticks of 55 ms.
const NEW_YEAR: [(u32, u8); 8] =
    [(523, 10), (698, 15), (659, 5), (698, 10), (880, 10), (784, 15), (698, 5), (784, 10)];

#[derive(Clone, Copy)]
pub enum Tone {
    Special(Special),
    TimeUp,
    FileFault,
    NewYear,
    Bell,
}

impl Tone {
    /// Starts the tone in place of any that is still playing, whether the sound is on or not.
    pub fn sound(self, pc: &Pc) {
        // BASIC's PLAY sounds a quarter note for seven eighths of its half second.
        const BEAT: Duration = Duration::from_millis(500);
        let beats =
            |count, hertz| [Note::tone(hertz, BEAT * 7 / 8), Note::rest(BEAT / 8)].repeat(count);
        pc.silence();
        pc.sound(match self {
            Self::Special(Special::Critical(_)) => beats(3, 1568),
            Self::Special(Special::DoubleDamage) => beats(3, 1760),
            Self::Special(Special::Fumble(_)) => beats(3, 1175),
            Self::TimeUp => beats(1, 1175),
            Self::FileFault => beats(1, 1760),
            Self::NewYear => NEW_YEAR.map(|(hertz, ticks)| Note::sound(hertz, ticks.into())).into(),
            Self::Bell => vec![Note::BELL],
        });
    }
}

impl Frp {
    /// Plays a tone if the sound is on.
    pub fn play(&self, tone: Tone) {
        if self.settings().sound {
            tone.sound(&self.pc);
        }
    }
}

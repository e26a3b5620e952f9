//! The music language of BASIC's `PLAY`, by the rules of Microsoft's 1983 GW-BASIC source.

use std::iter::Peekable;
use std::ops::RangeInclusive;

use super::Note;
use super::note::BASIC_UNIT;

/// C to B of octave 6, in hertz; lower octaves halve them.
const TOP_OCTAVE: [u32; 12] =
    [4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902];
const HIGHEST_OCTAVE: u32 = 6;

/// The letter of each semitone that is a white key.
const KEYBOARD: &[u8; 12] = b"C D EF G A B";

/// A whole note at one beat a minute: four minutes, in BASIC's units.
const WHOLE_NOTE_UNITS: u32 = 96_000;

/// A `PLAY` string that BASIC would answer with "Illegal function call".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("PLAY string, command {command}: {cause}")]
pub struct PlayError {
    command: char,
    cause: String,
}

/// What a `PLAY` string comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune {
    /// The tones, and the gaps between them.
    pub notes: Vec<Note>,
    /// Whether `MB` is in force, so that the program goes on while they sound.
    pub in_background: bool,
}

/// The octave, tempo, length and style, which last from one `PLAY` string to the next.
#[derive(Clone, Debug)]
pub struct Player {
    octave: u32,
    tempo: u32,
    length: u32,
    /// The eighths of each note that are silent.
    gap_eighths: u32,
    in_background: bool,
}

impl Default for Player {
    fn default() -> Self {
        Self { octave: 4, tempo: 120, length: 4, gap_eighths: 1, in_background: false }
    }
}

impl Player {
    /// Turns a `PLAY` string into notes. `O2 A` is 440 Hz.
    pub fn play(&mut self, music: &str) -> Result<Tune, PlayError> {
        let letters = music.chars().filter(|&letter| !letter.is_whitespace() && letter != ';');
        let mut reader = Reader(letters.map(|letter| letter.to_ascii_uppercase()).peekable());
        let mut notes = Vec::new();
        while let Some(command) = reader.0.next() {
            self.obey(command, &mut reader, &mut notes)
                .map_err(|cause| PlayError { command, cause })?;
        }
        Ok(Tune { notes, in_background: self.in_background })
    }

    fn obey(
        &mut self,
        command: char,
        reader: &mut Reader<impl Iterator<Item = char>>,
        notes: &mut Vec<Note>,
    ) -> Result<(), String> {
        match command {
            'A'..='G' => {
                let semitone = reader.semitone(command)?;
                let length = reader.optional_number(1..=64)?.unwrap_or(self.length);
                self.sound(Some(self.octave * 12 + semitone), length, reader.dots(), notes);
            }
            'N' => {
                self.sound(reader.number(0..=84)?.checked_sub(1), self.length, reader.dots(), notes)
            }
            'P' => match (reader.number(0..=64)?, reader.dots()) {
                (0, _) => {}
                (length, dots) => self.sound(None, length, dots, notes),
            },
            'O' => self.octave = reader.number(0..=HIGHEST_OCTAVE)?,
            '>' => self.octave = (self.octave + 1).min(HIGHEST_OCTAVE),
            '<' => self.octave = self.octave.saturating_sub(1),
            'T' => self.tempo = reader.number(32..=255)?,
            'L' => self.length = reader.number(1..=64)?,
            'M' => match reader.0.next() {
                Some('L') => self.gap_eighths = 0,
                Some('N') => self.gap_eighths = 1,
                Some('S') => self.gap_eighths = 2,
                Some('F') => self.in_background = false,
                Some('B') => self.in_background = true,
                _ => return Err("it needs N, L, S, F or B after it".into()),
            },
            _ => return Err("there is no such command".into()),
        }
        Ok(())
    }

    /// Adds the note that is `key` semitones above the lowest C, or a rest.
    fn sound(&self, key: Option<u32>, length: u32, dots: usize, notes: &mut Vec<Note>) {
        // Each dot adds half of the length so far, so two make 9/4 rather than music's 7/4.
        let dotted = |units: u32, _| units.saturating_add(units / 2).min(u16::MAX.into());
        let units = (0..dots).fold(WHOLE_NOTE_UNITS / (self.tempo * length), dotted);
        let Some(key) = key else { return notes.push(Note::rest(BASIC_UNIT * units)) };
        let halvings = HIGHEST_OCTAVE - key / 12;
        let hertz = (TOP_OCTAVE[key as usize % 12] + (1 << halvings) / 2) >> halvings;
        notes.push(Note::tone(hertz, BASIC_UNIT * (units * (8 - self.gap_eighths) / 8).max(1)));
        if let gap @ 1.. = units * self.gap_eighths / 8 {
            notes.push(Note::rest(BASIC_UNIT * gap));
        }
    }
}

struct Reader<I: Iterator<Item = char>>(Peekable<I>);

impl<I: Iterator<Item = char>> Reader<I> {
    fn semitone(&mut self, letter: char) -> Result<u32, String> {
        let natural = KEYBOARD.iter().take_while(|&&key| char::from(key) != letter).count();
        let semitone = match self.0.next_if(|sign| matches!(sign, '#' | '+' | '-')) {
            None => return Ok(natural as u32),
            Some('-') => natural.wrapping_sub(1),
            Some(_) => natural + 1,
        };
        match KEYBOARD.get(semitone) {
            Some(b' ') => Ok(semitone as u32),
            _ => Err("that sharp or flat is not a black key".into()),
        }
    }

    fn optional_number(&mut self, range: RangeInclusive<u32>) -> Result<Option<u32>, String> {
        self.0.peek().is_some_and(char::is_ascii_digit).then(|| self.number(range)).transpose()
    }

    fn number(&mut self, range: RangeInclusive<u32>) -> Result<u32, String> {
        let digits: String = std::iter::from_fn(|| self.0.next_if(char::is_ascii_digit)).collect();
        let number = digits.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("it needs a number from {} to {}", range.start(), range.end()))
    }

    fn dots(&mut self) -> usize {
        std::iter::from_fn(|| self.0.next_if_eq(&'.')).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notes(music: &str) -> Vec<Note> {
        Player::default().play(music).unwrap().notes
    }

    fn tone(hertz: u32, units: u32) -> Note {
        Note::tone(hertz, BASIC_UNIT * units)
    }

    fn rest(units: u32) -> Note {
        Note::rest(BASIC_UNIT * units)
    }

    #[test]
    fn strings_become_tones_and_gaps() {
        for (music, expected) in [
            ("C", vec![tone(1047, 175), rest(25)]),
            ("ms o2 a", vec![tone(440, 150), rest(50)]),
            ("ML O2 C#8 D-8.", vec![tone(277, 100), tone(277, 150)]),
            ("ML C..", vec![tone(1047, 450)]),
            ("ML N34 N0 P0 P2", vec![tone(440, 200), rest(200), rest(400)]),
            ("ML O6 >B O0 <C", vec![tone(7902, 200), tone(65, 200)]),
            ("T255 L64 C", vec![tone(1047, 4)]),
        ] {
            assert_eq!(notes(music), expected, "{music}");
        }
    }

    #[test]
    fn settings_last_from_one_string_to_the_next() {
        let mut player = Player::default();
        player.play("MB ML O2 L8").unwrap();
        assert_eq!(player.play("A"), Ok(Tune { notes: vec![tone(440, 100)], in_background: true }));
    }

    #[test]
    fn what_basic_refuses_is_refused() {
        for music in
            ["B#", "C-", "E+", "F-", "O7", "T31", "L0", "N85", "C65", "MX", "H", "T99999999999"]
        {
            assert!(Player::default().play(music).is_err(), "{music}");
        }
    }
}

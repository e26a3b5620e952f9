//! The power-on self test: a cursor, a count of memory and a beep.

use std::time::Duration;

use crate::pc::{Input, Pc, Result, Style};
use crate::speaker::Note;
use crate::video::at;

const MEMORY_KB: usize = 640;
/// IBM's BIOS tests memory in blocks of this size.
const BLOCK_KB: usize = 16;

/// Shortened: the real test takes most of a minute.
const WARMING_UP: Duration = Duration::from_millis(300);
const EACH_BLOCK: Duration = Duration::from_millis(25);
const PASSED: Note = Note { duration: Duration::from_millis(200), ..Note::BELL };

/// Plays the test, and returns the input that cut it short, if one did.
pub async fn run(pc: &Pc) -> Result<Option<Input>> {
    let mut deadline = pc.now() + WARMING_UP;
    for tested in (BLOCK_KB..=MEMORY_KB).step_by(BLOCK_KB) {
        if let Some(input) = pc.input_before(deadline).await? {
            return Ok(Some(input));
        }
        pc.write(at(0, 0), &format!("{tested:03} KB OK"), Style::NORMAL);
        pc.move_cursor(at(1, 0));
        deadline += EACH_BLOCK;
    }
    pc.sound([PASSED]);
    pc.input_within(PASSED.duration).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::capture::{Capture, Runner};

    fn powered_on(keys: &str) -> Capture {
        let program = async |pc: Pc| {
            let input = run(&pc).await?;
            pc.print(&format!("{input:?} at {:?}", pc.now()));
            Ok(())
        };
        Runner::new().run(program, &keys.parse().unwrap()).unwrap()
    }

    #[test]
    fn memory_is_counted_within_two_seconds_unless_a_key_comes() {
        assert!(powered_on("<Wait 3s>").card.text().starts_with("640 KB OK\nNone at 1.475s"));
        let skipped = powered_on("<Wait 410ms>f").card.text();
        assert!(skipped.starts_with("080 KB OK\nSome(Key(Char('f'))) at 410ms"), "{skipped}");
    }
}

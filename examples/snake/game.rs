//! Snake. It knows nothing of windows or tests: it only talks to its [`Pc`].

use std::collections::VecDeque;
use std::time::Duration;

use rand::seq::IteratorRandom;
use retropc::pc::{Key, Pc, Result, Style};
use retropc::speaker::Note;
use retropc::ui::{Lines, draw_box, write_centered};
use retropc::video::{Area, Color, CursorShape, Position, at};

const WALLS: Area = Area::new(1..25, 0..80);
const FIELD: Area = WALLS.inset(1, 1);
const STEP: Duration = Duration::from_millis(100);
const ARROWS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];

const BAR: Style = Style::new(Color::Black, Color::Cyan);
const SNAKE: Style = Style::new(Color::LightGreen, Color::Black);
const FOOD: Style = Style::new(Color::LightRed, Color::Black).blinking();

/// Plays rounds until Esc is pressed between two.
pub async fn snake(pc: Pc) -> Result<()> {
    pc.set_cursor_shape(CursorShape::Hidden);
    pc.clear(Area::row(0), BAR);
    pc.write(at(0, 1), "SNAKE", BAR);
    draw_box(&pc, WALLS, Lines::Double, Style::new(Color::Brown, Color::Black));
    let mut message = "Press an arrow to start, or Esc to leave";
    loop {
        write_centered(&pc, Area::row(12), message, Style::BOLD);
        match pc.key().await? {
            Key::Esc => return Ok(()),
            arrow if ARROWS.contains(&arrow) => round(&pc, arrow).await?,
            _ => continue,
        }
        pc.play("T200 O1 L8 E D C").await?;
        message = "Crashed! Press an arrow to play again";
    }
}

/// Returns when the snake crashes.
async fn round(pc: &Pc, mut heading: Key) -> Result<()> {
    let (mut head, mut food, mut length) = (at(12, 30), at(12, 40), 4);
    let (mut body, mut random) = (VecDeque::new(), pc.new_random());
    pc.clear(FIELD, Style::NORMAL);
    while FIELD.contains(head) && !body.contains(&head) {
        body.push_front(head);
        if head == food {
            pc.sound([Note::tone(880, STEP)]);
            length += 3;
            let free = FIELD.positions().filter(|cell| !body.contains(cell));
            food = free.choose(&mut random).unwrap_or(head);
        }
        if let Some(tail) = body.remove(length) {
            pc.put(tail, ' ', Style::NORMAL);
        }
        pc.put(food, '♥', FOOD);
        pc.put(head, '█', SNAKE);
        pc.write(at(0, 70), &format!("Length{length:3}"), BAR);

        let next_step = pc.now() + STEP;
        while let Some(key) = pc.key_before(next_step).await? {
            if ARROWS.contains(&key) && body.get(1) != Some(&moved(head, key)) {
                heading = key;
            }
        }
        head = moved(head, heading);
    }
    Ok(())
}

fn moved(Position { row, column }: Position, arrow: Key) -> Position {
    match arrow {
        Key::Up => at(row - 1, column),
        Key::Down => at(row + 1, column),
        Key::Left => at(row, column - 1),
        _ => at(row, column + 1),
    }
}

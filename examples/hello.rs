//! A window with a greeting and a tune: `cargo run --example hello`.

use retropc::pc::{Key, Pc, Result, Style};
use retropc::video::{Area, Color, CursorShape, at};

async fn hello(pc: Pc) -> Result<()> {
    let style = Style::new(Color::Yellow, Color::Blue);
    pc.clear(Area::SCREEN, style);
    pc.set_border(Color::Cyan);
    pc.set_cursor_shape(CursorShape::Hidden);
    pc.write(at(11, 31), "☺ Hello from 1981!", style);
    pc.write(at(13, 34), "Esc to leave", style.blinking());
    pc.play("MB T180 O2 L8 C E G > C").await?;
    while pc.key().await? != Key::Esc {}
    Ok(())
}

fn main() -> std::result::Result<(), retropc::Error> {
    retropc::host::run_in_window(hello)
}

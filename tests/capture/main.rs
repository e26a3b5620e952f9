//! Screenshot assertions, `retropc compare`, and GIF files.

mod compare;
mod films;
mod folders;
mod goldens;
mod runs;
#[path = "../support/mod.rs"]
pub mod support;

use std::path::PathBuf;

use retropc::capture::{Capture, PictureOptions, Runner};
use retropc::pc::{Key, Pc, Result, Style};
use retropc::video::{Area, Attribute, Color, CursorShape, at};
use support::Sandbox;

const ITEM: Style = Style::new(Color::Brown, Color::Blue).in_monochrome(Attribute::UNDERLINE);

/// A menu that keys can spoil in small ways.
async fn menu(pc: Pc) -> Result<()> {
    let (mut column, mut style) = (10, ITEM);
    pc.set_cursor_shape(CursorShape::Hidden);
    loop {
        pc.clear(Area::row(4), Style::NORMAL);
        pc.write(at(4, column), "Play", style);
        match pc.key().await? {
            Key::Right => column += 1,
            Key::Char('b') => style = Style::BOLD,
            Key::Char('c') => pc.set_cursor_shape(CursorShape::Underline),
            Key::Char('e') => pc.set_border(Color::Red),
            Key::Char('f') => style = style.blinking(),
            Key::Char('n') => pc.reset_screen(retropc::video::Columns::Forty),
            _ => _ = pc.write(at(24, 75), "12:01", Style::REVERSE),
        }
    }
}

fn menu_after(keys: &str) -> Capture {
    Runner::new().run(menu, &keys.parse().unwrap()).unwrap()
}

/// Saves the menu after `keys` as `name`.
fn saved(folder: &Sandbox, name: &str, keys: &str, options: PictureOptions) -> PathBuf {
    let path = folder.path(name);
    menu_after(keys).save(&path, options).unwrap();
    path
}

#[track_caller]
fn assert_holds(report: &str, parts: &[&str]) {
    for part in parts {
        assert!(report.contains(part), "{part:?} is not in:\n{report}");
    }
}

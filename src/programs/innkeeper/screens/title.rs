//! The title page.

use crate::pc::{Pc, Style};
use crate::ui::{width, write_centered};
use crate::video::{Area, Color, Columns, CursorShape, at};

/// The pictures are drawn for this many columns, and doubled to fill 80.
const PICTURE_WIDTH: usize = 40;

const LOGO_TOP: usize = 4;
#[rustfmt::skip]
const LOGO: [(&str, Color); 4] = [
    ("▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ █   █ ▄▀▀▀▄ ▀██▀", Color::White),
    ("█▄▄▄█ █▄▄▄▀ ▀▄▄▄  █▄▄▄█ █▄▄▄█  ██ ", Color::Yellow),
    ("█   █ █         █ █   █ █   █  ██ ", Color::LightRed),
    ("▀   ▀ ▀     ▀▀▀▀  ▀   ▀ ▀   ▀ ▀▀▀▀", Color::Red),
];

const TEMPLE_TOP: usize = 8;
/// The left half, which is mirrored.
#[rustfmt::skip]
const TEMPLE: [(&str, Color); 11] = [
    ("                ▄▄██", Color::LightGray),
    ("          ▄▄▄████▀▀▒", Color::LightGray),
    ("    ▄▄▄██████████▄▄▄", Color::LightGray),
    ("    ▀██▀▀▀██▀▀▀▀▀▀▀▀", Color::White),
    ("     ▓▓   ▓▓    ▄███", Color::LightGray),
    ("     ▓▓   ▓▓  ▒ █░░░", Color::LightGray),
    ("     ▓▓   ▓▓  ▀ █░░░", Color::LightGray),
    ("     ▓▓   ▓▓    █░░▒", Color::LightGray),
    ("    ▄██▄▄▄██▄▄▄▄█░▒▒", Color::LightGray),
    ("  ▄▄████████████████", Color::Cyan),
    ("▄▄██████████████████", Color::Blue),
];

const CAPTIONS: [(usize, &str, Color); 5] = [
    (0, "D U N J O N Q U E S T", Color::LightCyan),
    (2, "THE TEMPLE OF", Color::White),
    (20, "COPYRIGHT 1979 AUTOMATED SIMULATIONS", Color::LightGray),
    (21, "RETOLD, WITH NEW LEVELS, FOR RETROPC", Color::Cyan),
    (23, "HIT ANY KEY TO CONTINUE", Color::Yellow),
];

pub fn draw(pc: &Pc, columns: Columns) {
    pc.reset_screen(columns);
    pc.set_cursor_shape(CursorShape::Hidden);
    let scale = if columns == Columns::Eighty { 2 } else { 1 };
    for (row, (line, color)) in (LOGO_TOP..).zip(LOGO) {
        draw_row(pc, row, line, color, scale);
    }
    draw_temple(pc, TEMPLE_TOP, scale);
    for (row, caption, color) in CAPTIONS {
        let area = Area::new(row..row + 1, 0..PICTURE_WIDTH * scale);
        write_centered(pc, area, caption, Style::new(color, Color::Black));
    }
}

/// It is 40 columns wide, times `scale`.
pub fn draw_temple(pc: &Pc, top: usize, scale: usize) {
    for (row, (half, color)) in (top..).zip(TEMPLE) {
        let whole = String::from_iter(half.chars().chain(half.chars().rev()));
        draw_row(pc, row, &whole, color, scale);
    }
}

fn draw_row(pc: &Pc, row: usize, line: &str, color: Color, scale: usize) {
    for (column, glyph) in ((PICTURE_WIDTH - width(line)) / 2..).zip(line.chars()) {
        // The lighter shades are firelight.
        let color = match glyph {
            '░' => Color::LightRed,
            '▒' => Color::Yellow,
            _ => color,
        };
        let glyphs = glyph.to_string().repeat(scale);
        pc.write(at(row, column * scale), &glyphs, Style::new(color, Color::Black));
    }
}

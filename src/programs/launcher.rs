//! The screen from which the other programs are started.

use crate::Error;
use crate::pc::{Input, Key, OrEscaped, Pc, Program, Result, Stop, Style};
use crate::ui::{Lines, Selection, Theme, Ui, draw_box, wrap, write_centered, write_marked};
use crate::video::{Area, Attribute, Color, Columns, CursorShape, at};

const THEME: Theme = Theme::BLUE;
const HINT: Style = Style::new(Color::Black, Color::Cyan);
const HINT_KEY: Style = Style::new(Color::White, Color::Cyan).in_monochrome(Attribute::REVERSE);
const START_KEY: Style = THEME.accent.in_monochrome(Attribute::UNDERLINE);

const MENU: Area = Area::new(10..23, 3..30);
const ABOUT: Area = Area::new(10..23, 31..77);

/// Two dots to a cell, with a colour for each row.
#[rustfmt::skip]
const LOGO: [(&str, Color); 6] = [
    ("                  ▄▄                                    ", Color::White),
    ("▄▄ ▄▄▄   ▄▄▄▄▄  ▄▄██▄▄▄ ▄▄ ▄▄▄   ▄▄▄▄▄   ▄▄▄▄▄▄   ▄▄▄▄▄ ", Color::White),
    ("███▀ ▀▀ ██   ██   ██    ███▀ ▀▀ ██   ██  ██   ██ ██   ▀▀", Color::Yellow),
    ("██      ██▀▀▀▀▀   ██    ██      ██   ██  ██   ██ ██     ", Color::LightRed),
    ("██      ▀█▄▄▄█▀   ▀█▄▄█ ██      ▀█▄▄▄█▀  ██▄▄▄█▀ ▀█▄▄▄█▀", Color::LightMagenta),
    ("                                         ██             ", Color::LightMagenta),
];

/// One program on offer.
pub struct Entry {
    /// Its name.
    pub name: &'static str,
    /// The capital in its name that starts it.
    pub key: char,
    /// What it is, in a few words.
    pub subtitle: &'static str,
    /// A paragraph about it.
    pub about: &'static str,
    /// The command that goes straight to it.
    pub command: &'static str,
}

/// Offers `entries` until the user quits. `start` makes the program for an entry.
pub async fn run(
    pc: Pc,
    entries: &[Entry],
    start: impl Fn(&Entry) -> std::result::Result<Program, Error>,
) -> Result<()> {
    let mut selection = Selection::menu(entries.len());
    loop {
        draw_backdrop(&pc);
        let entry = choose(&pc, entries, &mut selection).await?;
        pc.reset_screen(Columns::Eighty);
        let outcome = match start(entry) {
            Ok(program) => program.into_fn()(pc.clone()).await.or_escaped(),
            Err(error) => Err(Stop::Failed(error)),
        };
        if let Err(Stop::Failed(error)) = outcome {
            draw_backdrop(&pc);
            // If the window is already closing, the failure must still be told.
            if Ui::new(&pc, THEME).notice(entry.name, &error.to_string()).await.is_err() {
                return Err(Stop::Failed(error));
            }
        }
    }
}

async fn choose<'a>(pc: &Pc, entries: &'a [Entry], selection: &mut Selection) -> Result<&'a Entry> {
    loop {
        draw_entries(pc, entries, selection.index());
        let picked = match pc.input().await? {
            Input::Key(key) => match key.upper() {
                // Not Esc, which is pressed once too often when leaving a program.
                Key::Char('Q') => return Err(Stop::Escaped),
                Key::Enter => Some(selection.index()),
                Key::Char(letter) => entries.iter().position(|entry| entry.key == letter),
                key => {
                    selection.handle(key);
                    None
                }
            },
            Input::Click(_, cell) => (0..entries.len()).find(|&index| bar(index).contains(cell)),
            Input::Drag(..) => None,
        };
        if let Some(index) = picked {
            selection.select(index);
            return Ok(&entries[index]);
        }
    }
}

fn draw_backdrop(pc: &Pc) {
    pc.reset_screen(Columns::Eighty);
    pc.set_cursor_shape(CursorShape::Hidden);
    pc.set_border(Color::Blue);
    pc.clear(Area::SCREEN, THEME.text);
    for (row, (line, color)) in LOGO.into_iter().enumerate() {
        write_centered(pc, Area::row(1 + row), line, Style::new(color, Color::Blue));
    }
    write_centered(pc, Area::row(8), "The text-mode PC, right to the pixel", THEME.frame);
    pc.clear(Area::row(24), HINT);
    let hints = "`↑↓` choose    `Enter` start    `F11` full screen    `F12` settings    `Q` quit";
    write_marked(pc, at(24, 5), hints, HINT, HINT_KEY);
}

fn draw_entries(pc: &Pc, entries: &[Entry], chosen: usize) {
    for area in [MENU, ABOUT] {
        pc.clear(area, THEME.text);
    }
    draw_box(pc, MENU, Lines::Double, THEME.frame);
    draw_box(pc, ABOUT, Lines::Single, THEME.frame);
    for (index, entry) in entries.iter().enumerate() {
        let (plain, letter) = if index == chosen {
            (THEME.selected, THEME.selected)
        } else {
            (THEME.text, START_KEY)
        };
        let name = entry.name.replacen(entry.key, &format!("`{}`", entry.key), 1);
        let pointer = if index == chosen { '►' } else { ' ' };
        pc.clear(bar(index), plain);
        write_marked(pc, bar(index).corner(), &format!("{pointer} {name}"), plain, letter);
    }
    let (entry, inside) = (&entries[chosen], ABOUT.inset(2, 3));
    pc.write(inside.corner(), entry.subtitle, THEME.accent);
    for (row, line) in wrap(entry.about, inside.width()).iter().enumerate() {
        pc.write(inside.corner().down(2 + row), line, THEME.text);
    }
    let prompt = format!(" retropc {} ", entry.command);
    pc.write(at(ABOUT.bottom - 1, inside.right - prompt.len()), &prompt, THEME.frame);
}

/// The line of the menu that holds an entry.
fn bar(index: usize) -> Area {
    let row = MENU.top + 2 + 2 * index;
    Area::new(row..row + 1, MENU.left + 2..MENU.right - 2)
}

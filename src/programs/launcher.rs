//! The screen from which the other programs are started.

use crate::Error;
use crate::pc::{Input, Key, OrEscaped, Pc, Program, Result, Stop, Style};
use crate::ui::{KeyBar, Lines, Menu, Theme, Ui, draw_box, wrap, write_centered};
use crate::video::{Area, Attribute, Color, Columns, CursorShape, at};

const THEME: Theme = Theme::BLUE;
const BAR: KeyBar = KeyBar::new(Color::Black, Color::White, Color::Cyan);
const MENU_THEME: Theme =
    Theme { accent: THEME.accent.in_monochrome(Attribute::UNDERLINE), ..THEME };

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
    let labels = entries.iter().map(|it| it.name.replacen(it.key, &format!("`{}`", it.key), 1));
    let mut menu = Menu::new(Area { top: MENU.top + 2, ..MENU.inset(1, 2) }, MENU_THEME, labels);
    loop {
        draw_backdrop(&pc);
        let entry = choose(&pc, entries, &mut menu).await?;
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

async fn choose<'a>(pc: &Pc, entries: &'a [Entry], menu: &mut Menu) -> Result<&'a Entry> {
    draw_box(pc, MENU, Lines::Double, THEME.frame);
    loop {
        menu.draw(pc);
        draw_about(pc, &entries[menu.index()]);
        let input = pc.input().await?;
        match (menu.handle(input), input) {
            (Some(index), _) => return Ok(&entries[index]),
            // Not Esc, which is pressed once too often when leaving a program.
            (_, Input::Key(Key::Char('q' | 'Q'))) => return Err(Stop::Escaped),
            _ => {}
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
    BAR.draw(
        pc,
        24,
        "    `↑↓` choose    `Enter` start    `F11` full screen    `F12` settings    `Q` quit",
    );
}

fn draw_about(pc: &Pc, entry: &Entry) {
    let inside = ABOUT.inset(2, 3);
    pc.clear(ABOUT, THEME.text);
    draw_box(pc, ABOUT, Lines::Single, THEME.frame);
    pc.write(inside.corner(), entry.subtitle, THEME.accent);
    for (row, line) in wrap(entry.about, inside.width()).iter().enumerate() {
        pc.write(inside.corner().down(2 + row), line, THEME.text);
    }
    let prompt = format!(" retropc {} ", entry.command);
    pc.write(at(ABOUT.bottom - 1, inside.right - prompt.len()), &prompt, THEME.frame);
}

//! The screen from which the other programs are started.

mod browser;
mod power_on;
mod recents;

use std::path::{Path, PathBuf};

use crate::Error;
use crate::pc::{Event, Input, Key, OrEscaped, Pc, Program, Result, Stop, Style};
use crate::storage::{DataHome, name_of};
use crate::ui::{KeyBar, Lines, Menu, Theme, Ui, draw_box, fit, wrap, write_centered};
use crate::video::{Area, Attribute, Color, Columns, CursorShape, at};
pub use recents::recent_paths;

const THEME: Theme = Theme::BLUE;
const BAR: KeyBar = KeyBar::new(Color::Black, Color::White, Color::Cyan);
const MENU_THEME: Theme =
    Theme { accent: THEME.accent.in_monochrome(Attribute::UNDERLINE), ..THEME };

const MENU: Area = Area::new(10..23, 3..30);
const ABOUT: Area = Area::new(10..23, 31..77);
const RECENT: Area = Area::new(16..22, 34..74);

const OPEN: Entry = Entry {
    name: "Open...",
    key: 'O',
    subtitle: "A file or folder of your own",
    about: "A campaign, monsters, screens, a game, a force pool or art. Or drop it here.",
    command: "",
};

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

/// What the launcher can start.
pub struct Offer {
    /// The programs.
    pub entries: &'static [Entry],
    /// What a file or folder is, if it is known to open.
    pub describe: fn(&Path) -> Option<&'static str>,
    /// What can be made anew.
    pub novelties: &'static [Novelty],
}

/// A kind of file or folder that can be made anew.
pub struct Novelty {
    /// What it is.
    pub name: &'static str,
    /// The file name that is suggested.
    pub suggestion: &'static str,
    /// Makes it at a path that is free.
    pub create: fn(&Path) -> std::result::Result<(), Error>,
}

/// What the user wants.
pub enum Choice {
    /// One of the programs.
    Entry(&'static Entry),
    /// Whichever program opens this.
    Path(PathBuf),
}

/// Runs what the user chooses, until they quit. `start` makes the program for a choice.
pub async fn run(
    pc: Pc,
    offer: &Offer,
    home: &DataHome,
    powers_on: bool,
    start: impl Fn(&Choice) -> std::result::Result<Program, Error>,
) -> Result<()> {
    let labels = offer.entries.iter().chain([&OPEN]);
    let labels = labels.map(|it| it.name.replacen(it.key, &format!("`{}`", it.key), 1));
    let menu = Menu::new(Area { bottom: MENU.bottom, ..MENU.inset(1, 2) }, MENU_THEME, labels);
    let typed_ahead = if powers_on { power_on::run(&pc).await? } else { None };
    let mut launcher = Launcher { pc: &pc, offer, home, menu, typed_ahead };
    loop {
        let choice = launcher.choose().await?;
        pc.reset_screen(Columns::Eighty);
        let outcome = match (start(&choice), &choice) {
            (Err(error), _) => Err(Stop::Failed(error)),
            (Ok(program), Choice::Entry(_)) => program.into_fn()(pc.clone()).await,
            (Ok(program), Choice::Path(path)) => {
                recents::add(&pc, home, path);
                let outcome = program.into_fn()(pc.clone()).await;
                if matches!(outcome, Err(Stop::Failed(_))) {
                    recents::forget(&pc, home, path);
                }
                outcome
            }
        };
        if let Err(Stop::Failed(error)) = outcome {
            draw_backdrop(&pc);
            let title = match &choice {
                Choice::Entry(entry) => entry.name.into(),
                Choice::Path(path) => name_of(path),
            };
            // If the window is already closing, the failure must still be told.
            if Ui::new(&pc, THEME).notice(&title, &error.to_string()).await.is_err() {
                return Err(Stop::Failed(error));
            }
        }
    }
}

struct Launcher<'a> {
    pc: &'a Pc,
    offer: &'a Offer,
    home: &'a DataHome,
    menu: Menu,
    /// What cut the power-on test short.
    typed_ahead: Option<Input>,
}

impl Launcher<'_> {
    async fn choose(&mut self) -> Result<Choice> {
        let (pc, offer, home, mut recent) = (self.pc, self.offer, self.home, None);
        loop {
            draw_backdrop(pc);
            draw_box(pc, MENU, Lines::Double, THEME.frame);
            self.menu.draw(pc);
            let entry = offer.entries.get(self.menu.index());
            draw_about(pc, entry.unwrap_or(&OPEN));
            let shown: &[PathBuf] = match entry {
                Some(_) => &[],
                None => recent.get_or_insert_with(|| recent_paths(pc, home)),
            };
            self.draw_recent(shown);
            let input = match self.typed_ahead.take() {
                Some(input) => input,
                None => match pc.event().await? {
                    Event::Input(input) => input,
                    Event::Dropped(path) => return Ok(Choice::Path(path)),
                },
            };
            let path = match self.menu.handle(input).map(|index| offer.entries.get(index)) {
                Some(Some(entry)) => return Ok(Choice::Entry(entry)),
                Some(None) => self.browse().await.or_escaped()?,
                // Not Esc, which is pressed once too often when leaving a program.
                None if matches!(input, Input::Key(Key::Char('q' | 'Q'))) => {
                    return Err(Stop::Escaped);
                }
                None => recent_index(input).and_then(|index| shown.get(index).cloned()),
            };
            if let Some(path) = path {
                return Ok(Choice::Path(path));
            }
        }
    }

    async fn browse(&self) -> Result<PathBuf> {
        let (root, last) =
            (self.home.folder("")?, recent_paths(self.pc, self.home).into_iter().next());
        browser::choose(self.pc, self.offer, &root, last.as_deref()).await
    }

    fn draw_recent(&self, paths: &[PathBuf]) {
        for (index, path) in paths.iter().take(RECENT.height()).enumerate() {
            let kind = (self.offer.describe)(path).unwrap_or_default();
            let number = format!("{} ", index + 1);
            let name = self.pc.write(RECENT.corner().down(index), &number, MENU_THEME.accent);
            let room = RECENT.right - name.column - kind.len();
            let end = self.pc.write(name, &fit(&fit(&name_of(path), room - 1), room), THEME.text);
            self.pc.write(end, kind, THEME.frame);
        }
    }
}

/// The recent path that a digit or a click stands for.
fn recent_index(input: Input) -> Option<usize> {
    let index = match input {
        Input::Key(Key::Char(digit)) => (digit.to_digit(10)? as usize).checked_sub(1)?,
        Input::Click(_, cell) if RECENT.contains(cell) => cell.row - RECENT.top,
        _ => return None,
    };
    (index < RECENT.height()).then_some(index)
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
    let inside = ABOUT.inset(1, 3);
    draw_box(pc, ABOUT, Lines::Single, THEME.frame);
    pc.write(inside.corner(), entry.subtitle, THEME.accent);
    for (row, line) in wrap(entry.about, inside.width()).iter().enumerate() {
        pc.write(inside.corner().down(2 + row), line, THEME.text);
    }
    if !entry.command.is_empty() {
        let prompt = format!(" retropc {} ", entry.command);
        pc.write(at(ABOUT.bottom - 1, inside.right - prompt.len()), &prompt, THEME.frame);
    }
}

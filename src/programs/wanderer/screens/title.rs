//! The title page.

use super::canvas::{Canvas, ZOOMED_CELLS};
use super::chrome::{ACCENT, BAR, LABEL, LAST_ROW, PAGE_THEME, VALUE, clear_page};
use super::figure::Figure;
use super::picker::{self, Choice, Purpose};
use super::{help, scores, stage, tour, workshop};
use crate::pc::{Input, Key, Pc, Result, Style};
use crate::programs::wanderer::files::progress::{Journal, View};
use crate::programs::wanderer::rules::Tile;
use crate::storage::DataHome;
use crate::ui::{Menu, wrap, write_centered};
use crate::video::{Area, Color, Position, at};

#[rustfmt::skip]
const LOGO: [(&str, Color); 4] = [
    ("██     ██   ▄█▀█▄   ██▄  ██  ██▀▀█▄   ██▀▀▀▀▀  ██▀▀▀█▄  ██▀▀▀▀▀  ██▀▀▀█▄", Color::White),
    ("██  ▄  ██  ██   ██  ██▀█▄██  ██   ██  ██▄▄▄    ██▄▄▄█▀  ██▄▄▄    ██▄▄▄█▀", Color::LightCyan),
    ("██▄█▀█▄██  ██▀▀▀██  ██  ▀██  ██   ██  ██       ██ ▀█▄   ██       ██ ▀█▄ ", Color::LightCyan),
    ("██▀   ▀██  ██   ██  ██   ██  ██▄▄█▀   ██▄▄▄▄▄  ██   ██  ██▄▄▄▄▄  ██   ██", Color::LightBlue),
];

#[rustfmt::skip]
const PICTURE: [&[u8; ZOOMED_CELLS.width]; ZOOMED_CELLS.height] = [
    br"##:O:O:*:##",
    br"#*:: O  ::#",
    br">    \   *#",
    br"#:  @  ^ ==",
    br"#::::  : :X",
    br"#+ S:*O: M#",
    br"###===#####",
];

const BYLINE_ROW: usize = 6;
const PICTURE_CORNER: Position = at(8, 4);
const COLLECTION: Area = Area::new(8..10, 43..77);
const MENU: Area = Area::new(11..19, 41..77);
const PLACE: Area = Area::new(20..23, 43..79);

#[derive(Clone, Copy)]
enum Item {
    Play,
    Pick,
    Scores,
    Own,
    Editor,
    Help,
    Credits,
    Quit,
}

const ITEMS: [(Item, char, &str); MENU.height()] = [
    (Item::Play, 'P', "Play"),
    (Item::Pick, 'S', "Choose a screen"),
    (Item::Scores, 'H', "High scores"),
    (Item::Editor, 'E', "Edit a new screen"),
    (Item::Own, 'Y', "Your screens"),
    (Item::Help, '?', "How to play"),
    (Item::Credits, 'C', "Credits"),
    (Item::Quit, 'Q', "Quit"),
];

pub async fn run(pc: &Pc, journal: &mut Journal, home: &DataHome) -> Result<()> {
    let mut menu =
        Menu::new(MENU, PAGE_THEME, ITEMS.map(|(_, key, name)| format!("`{key}`  {name}")));
    loop {
        draw_page(pc, journal);
        let current = journal.current().map_or(0, |(index, _)| index);
        match choose(pc, &mut menu).await? {
            Item::Play => tour::play_from(pc, journal, current).await?,
            Item::Pick => {
                let choice = picker::run(pc, journal, current, Purpose::Playing).await?;
                if let Some(Choice::Play(index)) = choice {
                    menu.select(0);
                    tour::play_from(pc, journal, index).await?;
                }
            }
            Item::Scores => scores::show(pc, journal).await?,
            item @ (Item::Own | Item::Editor) => {
                let new = matches!(item, Item::Editor);
                workshop::run(pc, home, &mut journal.progress.preferences, new).await?;
                journal.keep();
            }
            Item::Help => help::show(pc).await?,
            Item::Credits => help::show_credits(pc, &journal.collection).await?,
            Item::Quit => return Ok(()),
        }
    }
}

async fn choose(pc: &Pc, menu: &mut Menu) -> Result<Item> {
    loop {
        menu.draw(pc);
        let input = pc.input().await?;
        match (menu.handle(input), input) {
            (Some(index), _) => return Ok(ITEMS[index].0),
            (_, Input::Key(Key::Esc)) => return Ok(Item::Quit),
            (_, Input::Key(Key::F(1))) => return Ok(Item::Help),
            _ => {}
        }
    }
}

fn draw_page(pc: &Pc, journal: &Journal) {
    clear_page(pc);
    for (row, (line, color)) in LOGO.into_iter().enumerate() {
        write_centered(pc, Area::row(1 + row), line, Style::new(color, Color::Black));
    }
    let byline = "Steven Shipway's game of boulders, arrows and diamonds";
    write_centered(pc, Area::row(BYLINE_ROW), byline, LABEL);
    Canvas::new(pc, PICTURE_CORNER, View::Zoomed).paint(pc, |cell| {
        Figure::Tile(Tile::new(PICTURE[cell.row][cell.column].into()).unwrap_or(Tile::EMPTY))
    });
    pc.write(COLLECTION.corner(), &journal.collection.name, VALUE);
    pc.write(COLLECTION.corner().down(1), &scores::summary(journal), LABEL);
    if let Some((_, puzzle)) = journal.current() {
        let attempt = journal.progress.attempt(puzzle);
        let place = match attempt.map_or(0, |attempt| attempt.played.0.len()) {
            0 => format!("Next is screen {}", puzzle.number),
            played => format!("You are at move {played} of screen {}", puzzle.number),
        };
        pc.write(PLACE.corner(), &place, LABEL);
        for (row, line) in
            (PLACE.top + 1..PLACE.bottom).zip(wrap(stage::title(puzzle), PLACE.width()))
        {
            pc.write(at(row, PLACE.left), &line, ACCENT);
        }
    }
    BAR.draw(pc, LAST_ROW, "`↑↓` choose   `Enter` go   `Esc` quit");
}

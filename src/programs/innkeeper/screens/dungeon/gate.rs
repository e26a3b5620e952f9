//! Choosing a level.

use std::rc::Rc;

use super::super::super::files::Library;
use super::super::super::rules::dungeon::{Ledger, Level, Stock};
use super::super::title;
use super::super::visit::{BAR, Visit};
use super::help;
use super::look::{BAD, PLAIN, STAGE, THEME, below, theme_of, write_line, write_prose};
use crate::pc::{Input, Key, Pc, Result};
use crate::ui::{List, Response, Ui, fit, wrap};
use crate::video::Area;

const LEVELS: Area = Area::new(11..21, 0..40);
const ABOUT: Area = Area::new(0..21, 40..80);
const NOTES: Area = Area::new(21..24, 1..79);
const HINTS: &str =
    "`↑↓` choose   `Enter` go in   `F1` help   `F2` timed play   `Esc` leave the game";
const INN: &str = "The fire is lit, and the innkeeper has not shut up shop.";

/// `None` is to go back to the inn.
pub async fn choose(visit: &mut Visit, library: &Library) -> Result<Option<Rc<Level>>> {
    let (pc, Library { levels, skipped }) = (visit.pc.clone(), library);
    let labels = levels.iter().map(|level| label(level, &visit.ledger));
    let mut list =
        List::new(LEVELS.inset(1, 2), THEME, labels.chain(["   Back to the inn".into()]));
    let last = levels.iter().position(|level| Some(&level.key) == visit.ledger.last_level.as_ref());
    list.select(last.unwrap_or(0));
    loop {
        let level = list.index().and_then(|index| levels.get(index));
        pc.clear(STAGE, PLAIN);
        title::draw_temple(&pc, 0, 1);
        Ui::new(&pc, THEME).panel(LEVELS, "Choose a level", "");
        list.draw(&pc);
        draw_about(&pc, level, &visit.ledger);
        draw_notes(&pc, visit, library);
        BAR.draw(&pc, STAGE.bottom, HINTS);
        visit.keep();
        match pc.input().await? {
            Input::Key(Key::Esc) => visit.offer_to_leave("Leave the game?").await?,
            Input::Key(Key::F(1)) => help::show(&pc).await?,
            Input::Key(Key::F(2)) => visit.ledger.is_timed ^= true,
            Input::Key(Key::F(3)) if !skipped.is_empty() => {
                let lines = skipped.iter().flat_map(|it| wrap(&it.to_string(), 76));
                Ui::new(&pc, THEME).read("Levels left out", &Vec::from_iter(lines), 0).await?;
            }
            input if list.handle(input) == Response::Chosen => return Ok(level.cloned()),
            _ => {}
        }
    }
}

fn label(level: &Level, ledger: &Ledger) -> String {
    let progress = match ledger.stock(level).map(Stock::rooms_seen) {
        _ if ledger.won.contains(&level.key) => "won".into(),
        Some(seen) => format!("{seen}/{}", level.rooms.len()),
        None => String::new(),
    };
    format!(" {} {}{progress:>5}", level.depth, fit(&level.title, 26))
}

fn draw_about(pc: &Pc, level: Option<&Rc<Level>>, ledger: &Ledger) {
    let Some(level) = level else {
        let inside = Ui::new(pc, THEME).panel(ABOUT, "The inn", "");
        write_prose(pc, below(inside), INN, THEME.text);
        return;
    };
    let inside = Ui::new(pc, theme_of(level)).panel(ABOUT, &level.title, "");
    let rows = below(write_prose(pc, below(inside), &level.about, PLAIN));
    if let Some(stock) = ledger.stock(level).filter(|_| rows.height() > 0) {
        let left = stock.rooms.values().filter(|room| room.treasure.is_some()).count();
        write_line(pc, rows, &format!("Treasures still there: `{left}`"));
    }
}

fn draw_notes(pc: &Pc, visit: &Visit, library: &Library) {
    let rows = match visit.character.weapon {
        None => write_prose(
            pc,
            NOTES,
            "You have no weapon, and bare hands harm nothing down there.",
            BAD,
        ),
        Some(_) => write_prose(pc, NOTES, help::clock(visit.ledger.is_timed), PLAIN),
    };
    if let [first, others @ ..] = &library.skipped[..] {
        let more = if others.is_empty() {
            String::new()
        } else {
            format!(" {} levels (F3 lists them):", others.len() + 1)
        };
        write_prose(pc, rows, &format!("Left out{more} {first}"), BAD);
    }
}

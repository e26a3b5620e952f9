//! What she carries: listing it, and choosing something to drop.

use super::super::super::rules::dungeon::{Charm, Delve, Treasure};
use super::super::sheet;
use super::super::visit::BAR;
use super::log::power;
use super::look::{BRIGHT, GOOD, LEFT, PLAIN, STAGE, below, theme_of, write_prose};
use crate::pc::{Input, Key, Pc, Result};
use crate::ui::{List, Response, Ui, fit};
use crate::video::Area;

/// With the sheet beside it.
const PACK: Area = Area { right: sheet::SHEET.left, ..LEFT };
const NAME_WIDTH: usize = 23;
pub const HEADING: &str = "No Treasure                Lb  Silver";

/// A row under [`HEADING`], for `count` of one type.
pub fn row((kind, treasure, count): (usize, &Treasure, u8)) -> String {
    let times = if count > 1 { format!(" x{count}") } else { String::new() };
    let worth = treasure.worth.map_or("?".into(), |worth| (worth * u32::from(count)).to_string());
    let name = format!("{:.*}{times}", NAME_WIDTH - times.len(), treasure.name);
    let weight = treasure.weight * i32::from(count);
    format!("{:02} {}{weight:>3}{worth:>8}", kind + 1, fit(&name, NAME_WIDTH))
}

pub async fn show(pc: &Pc, delve: &Delve) -> Result<()> {
    let mut rows = draw_frame(pc, delve, "Your pack", "Press any key");
    for held in delve.pack() {
        rows = write_prose(pc, rows, &row(held), PLAIN);
    }
    let load = format!("With your gear, that is {} lb.", delve.trip.weight);
    rows = write_prose(pc, rows, if delve.pack().next().is_some() { &load } else { "" }, BRIGHT);
    for (name, power) in Charm::ALL.into_iter().filter(|&it| delve.has(it)).map(power) {
        rows = write_prose(pc, rows, &format!("{name}: {power}"), GOOD);
    }
    pc.key().await.map(drop)
}

/// The type to drop. As in 1979, two digits choose it with no more ado.
pub async fn choose(pc: &Pc, delve: &Delve) -> Result<Option<usize>> {
    let hints = "`↑↓` `Enter` drop one, or type its two digits   `Esc` keep it all";
    let rows = draw_frame(pc, delve, "DROP SOME?", hints);
    let mut list = List::new(
        Area { right: rows.right + 1, ..rows },
        theme_of(&delve.level),
        delve.pack().map(row),
    );
    let mut tens = None;
    loop {
        list.draw(pc);
        let input = pc.input().await?;
        let digit = if let Input::Key(Key::Char(key)) = input { key.to_digit(10) } else { None };
        if let (Some(tens), Some(units)) = (std::mem::replace(&mut tens, digit), digit) {
            return Ok(((10 * tens + units) as usize).checked_sub(1));
        }
        match (list.handle(input), list.index()) {
            (Response::Chosen, Some(index)) => {
                return Ok(delve.pack().nth(index).map(|(kind, ..)| kind));
            }
            _ if matches!(input, Input::Key(Key::Esc | Key::Enter)) => return Ok(None),
            _ => {}
        }
    }
}

/// Returns the rows for the list.
fn draw_frame(pc: &Pc, delve: &Delve, title: &str, hints: &str) -> Area {
    sheet::draw_character(pc, &delve.character);
    BAR.draw(pc, STAGE.bottom, hints);
    let rows = Ui::new(pc, theme_of(&delve.level)).panel(PACK, title, "");
    let heading =
        if delve.pack().next().is_some() { HEADING } else { "You have found nothing this trip." };
    pc.write(rows.corner(), heading, BRIGHT);
    below(rows)
}

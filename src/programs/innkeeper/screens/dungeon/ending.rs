//! The two ways in which a story ends.

use super::super::super::rules::dungeon::Delve;
use super::super::visit::BAR;
use super::look::{BAD, BRIGHT, GOLD, PLAIN, STAGE, ink, write_prose};
use crate::pc::{Key, Pc, Result, Style};
use crate::ui::write_centered;
use crate::video::{Area, Color};

const FANFARE: &str = "MB T150 O3 L8 G O4 C E G4 E G2";
const TALE: Area = Area::new(10..22, 6..74);

#[rustfmt::skip]
const DAWN: [(&str, Color); 7] = [
    ("∙      \\        ∙    |         /    ∙    ", Color::Yellow),
    ("     ∙    \\     ▄▄▄▄▄▄▄▄▄     /        ∙ ", Color::Yellow),
    (" ──    ──    ▄█████████████▄    ──    ── ", Color::Yellow),
    ("▄█████████████████▄", Color::LightRed),
    ("♣ ♣♣  ♣ ♣♣♣ ♣  ♣♣ ♣  ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀  ♣ ♣♣  ♣ ♣♣♣ ♣  ♣♣ ♣", Color::LightGreen),
    ("▄▄████████████████████████████████████████████████████████████████▄▄", Color::Green),
    ("░░▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒░░", Color::Green),
];

#[rustfmt::skip]
const GRAVE: [&str; 7] = [
    "▄▄███████▄▄",
    "██████ ██████",
    "████     ████",
    "██████ ██████",
    "██████ ██████",
    "█████████████",
    "▄▄▄▄█████████████████▄▄▄▄",
];

pub async fn celebrate(pc: &Pc, delve: &Delve, trips: u32) -> Result<()> {
    let Delve { level, character, .. } = delve;
    pc.clear(STAGE, PLAIN);
    for (row, (line, color)) in (0..).zip(DAWN) {
        write_centered(pc, Area::row(row), line, ink(color));
    }
    write_centered(pc, Area::row(TALE.top - 2), &format!("{} HAS WON", character.name()), GOLD);
    write_prose(pc, TALE, &level.ending, BRIGHT);
    let deeds = format!(
        "Trips {trips}    Level {}    Experience {}",
        character.level, character.experience
    );
    pc.play(FANFARE).await?;
    close(pc, &deeds, GOLD, "`Enter` count the haul").await
}

pub async fn mourn(pc: &Pc, delve: &Delve, remains: &str) -> Result<()> {
    pc.clear(STAGE, PLAIN);
    for (row, line) in (1..).zip(GRAVE) {
        write_centered(pc, Area::row(row), line, PLAIN);
    }
    let (name, title) = (delve.character.name(), &delve.level.title);
    let tale = format!(
        "Nobody found {name} in time. The innkeeper kept a room for a week, and then let it to \
         someone who was asking the way to {title}.\n\n{remains}"
    );
    write_centered(pc, Area::row(TALE.top - 1), "THOU ART EATEN", BAD);
    write_prose(pc, TALE.inset(1, 0), &tale, PLAIN);
    close(pc, "", PLAIN, "`Enter` begin again at the inn").await
}

async fn close(pc: &Pc, last_line: &str, style: Style, hint: &str) -> Result<()> {
    write_centered(pc, Area::row(TALE.bottom), last_line, style);
    BAR.draw(pc, STAGE.bottom, hint);
    while !matches!(pc.key().await?, Key::Enter | Key::Esc) {}
    Ok(())
}

//! A visit to the inn, from the title page to the farewell.

mod arrival;
mod bargain;
mod guests;
mod lists;
mod page;
mod sheet;
mod shops;
mod title;
mod typed_in;
mod visit;

use super::files::Register;
use super::rules::{Dice, MonsterSpeed};
use crate::pc::{Key, OrEscaped, Pc, Result};
use crate::storage::Folder;
use crate::video::Columns;
use visit::Visit;

/// Runs one visit. However it ends, a character who has a name is saved in `folder`.
pub async fn run(pc: Pc, folder: Folder, dice: Dice, columns: Columns) -> Result<()> {
    title::draw(&pc, columns);
    if pc.key().await? == Key::Esc {
        return Ok(());
    }
    let mut visit = Visit::begin(pc, Register(folder), dice, columns);
    let outcome = visit.converse().await.or_escaped();
    visit.keep();
    outcome.map(drop)
}

impl Visit {
    async fn converse(&mut self) -> Result<()> {
        self.page.say("THUS QUOTH THE INNKEEPER:\n");
        self.arrive().await?;
        self.shop().await?;
        let speed = self.ask("MONSTER SPEED (SLOW, MEDIUM, OR FAST) ? ", "S, M or F").await?;
        self.character.monster_speed = match speed.chars().next() {
            Some('S') => MonsterSpeed::SLOW,
            Some('F') => MonsterSpeed::FAST,
            _ => MonsterSpeed::MEDIUM,
        };
        self.page.turn_to(&lists::summary(&self.character, self.character.weight_carried()));
        self.page.say("\nWHEN THOU ART READY TO CONTINUE, PRESS 'RETURN'.");
        self.pause().await?;
        self.bid_farewell().await
    }

    async fn bid_farewell(&mut self) -> Result<()> {
        let (saved, silver) = (self.whereabouts(), self.character.silver);
        self.page.turn_to(&format!(
            "HERE THE VISIT ENDS:\nTHERE IS NO DUNGEON YET.\n\n{saved}\n\n\
             THE PURSE IS THINE TO REMEMBER:\nIT HOLDS {silver} SILVER PIECES.\n\nFARE THEE WELL!"
        ));
        self.pause().await.map(drop)
    }
}

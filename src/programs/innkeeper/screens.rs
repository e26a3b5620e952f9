//! The game, from the title page on: the inn, the dungeon, and the inn again.

mod arrival;
mod bargain;
mod dungeon;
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

/// Runs the game. However it ends, a character who has a name is saved in `folder`.
pub async fn run(pc: Pc, folder: Folder, dice: Dice, columns: Columns) -> Result<()> {
    title::draw(&pc, columns);
    if pc.key().await? == Key::Esc {
        return Ok(());
    }
    let mut visit = Visit::begin(pc, Register(folder), dice, columns);
    let outcome = visit.play().await.or_escaped();
    visit.keep();
    outcome.map(drop)
}

impl Visit {
    async fn play(&mut self) -> Result<()> {
        self.offer_to_resume().await?;
        loop {
            self.step_inside();
            if self.character.name.is_none() {
                self.arrive().await?;
            } else if self.ledger.trip.is_none()
                && !self.welcome_back(self.character.weight_carried(), true).await?
            {
                continue;
            }
            if self.ledger.trip.is_none() {
                self.shop().await?;
                self.see_off().await?;
            }
            dungeon::venture(self).await?;
        }
    }

    async fn see_off(&mut self) -> Result<()> {
        let speeds =
            [("S", MonsterSpeed::SLOW), ("M", MonsterSpeed::MEDIUM), ("F", MonsterSpeed::FAST)];
        let usual = speeds.iter().find(|&&(_, speed)| speed == self.character.monster_speed);
        self.offer_regular(usual.map_or("", |(letter, _)| letter));
        let question = "MONSTER SPEED (SLOW, MEDIUM, OR FAST) ? ";
        let answer = self.ask(question, "S, M or F; only timed play heeds it").await?;
        let chosen = speeds.iter().find(|(letter, _)| answer.starts_with(letter));
        self.character.monster_speed = chosen.map_or(MonsterSpeed::MEDIUM, |&(_, speed)| speed);
        self.page.turn_to(&lists::summary(&self.character, self.character.weight_carried()));
        self.page.say("\nWHEN THOU ART READY TO CONTINUE, PRESS 'RETURN'.");
        while self.pause().await? == Key::Esc {
            self.offer_to_leave("Leave the inn?").await?;
        }
        Ok(())
    }
}

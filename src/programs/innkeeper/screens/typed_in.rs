//! A character that the player kept on paper.

use super::super::rules::{
    ARMORS, HIGHEST_TRAIT, MOST_ARROWS, MOST_EXPERIENCE, MOST_SALVES, MOST_SILVER, SHIELDS, Trait,
    WEAPONS, named_by,
};
use super::shops::{ARMOR_HINT, ARMOR_LETTERS, BUT_SIXTY, WEAPON_HINT};
use super::visit::Visit;
use crate::pc::Result;

impl Visit {
    /// Asks for everything but the name.
    pub async fn type_in(&mut self) -> Result<()> {
        self.type_in_traits_and_experience().await?;
        let question = "HOW MUCH MONEY HAST THOU TO SPEND? ";
        self.character.silver = self.ask_count(question, Some(MOST_SILVER)).await?;
        self.character.gain_levels(&mut self.dice)?;
        self.type_in_weapon().await?;
        self.type_in_armor().await?;
        self.type_in_shield().await?;
        self.character.has_bow = self.says_yes("HAST THOU A BOW? ").await?;
        self.character.arrows = self.ask_arrows("HOW MANY ARROWS HAST THOU? ").await?;
        self.character.magic_arrows = self.ask_arrows("HOW MANY MAGIC ARROWS? ").await?;
        self.character.elixirs = self.ask_byte("HOW MANY HEALING POTIONS HAST THOU? ").await?;
        let salves = self.ask_count("HOW MANY HEALING SALVES HAST THOU? ", None).await?;
        self.character.salves = salves.min(MOST_SALVES.into()) as u8;
        if self.character.weapon.is_some() {
            self.character.weapon_plus = self.ask_plus("IS THY SWORD MAGICAL? ").await?;
        }
        self.character.armor_plus = self.ask_plus("IS THY ARMOR MAGICAL? ").await?;
        Ok(())
    }

    async fn type_in_traits_and_experience(&mut self) -> Result<()> {
        loop {
            for which in Trait::ALL {
                self.character.born_with[which] = self.ask_trait(which).await?;
                self.character.traits = self.character.born_with;
            }
            let experience = self.ask_count("THY CHARACTER'S EXPERIENCE IS? ", None).await?;
            if experience <= MOST_EXPERIENCE {
                self.character.experience = experience;
                return Ok(());
            }
            self.page.say("THY CHARACTER IS TOO WORLDWISE; FIND ANOTHER, MY FRIEND.");
        }
    }

    async fn ask_trait(&mut self, which: Trait) -> Result<u8> {
        let question = format!("ENTER {}: ", which.name());
        loop {
            match self.ask_number(&question, ": ", "0 to 18, without gains from levels").await? {
                score if score.fract() != 0.0 => {}
                score if score > HIGHEST_TRAIT.into() => {
                    self.page.say(&format!("{score} BE TOO HIGH. NO MORE THAN 18 CAN IT BE."));
                }
                score if score < 0.0 => self.page.say(&format!(
                    "{score}? ART THOU SUPERNATURAL, OR MERELY A FOOL? THOU CAN HAVE NO NEGATIVE \
                     TRAIT!"
                )),
                score => return Ok(score as u8),
            }
        }
    }

    async fn type_in_weapon(&mut self) -> Result<()> {
        let answer = self.ask("WHAT KIND OF SWORD HAST THOU?\n?", WEAPON_HINT).await?;
        let weapon = WEAPONS.iter().find(|weapon| named_by(&answer, 1, weapon.goods.name));
        self.character.weapon = weapon.filter(|weapon| self.character.can_wield(weapon));
        if self.character.weapon.is_none() {
            self.page
                .say(&format!("THOU CANNOT TAKE A {answer} TO THE DUNJON. THOU MUST BUY ANOTHER."));
        }
        Ok(())
    }

    async fn type_in_armor(&mut self) -> Result<()> {
        loop {
            let answer = self.ask("WHAT SORT OF ARMOR DOST THOU WEAR?\n?", ARMOR_HINT).await?;
            let is_meant = |name| named_by(&answer, ARMOR_LETTERS, name);
            self.character.armor = ARMORS.iter().find(|armor| is_meant(armor.name));
            if self.character.armor.is_some() || is_meant("NONE") {
                self.tell_purse("SILVER PIECES LEFT IN THY PURSE.");
                return Ok(());
            }
            self.page.say(&format!("THOU CANNOT WEAR {answer} IN THE DUNJON"));
        }
    }

    async fn type_in_shield(&mut self) -> Result<()> {
        if self.character.has_hand_for_shield() && self.says_yes("HAST THOU A SHIELD? ").await? {
            let [small, large] = &SHIELDS;
            let size = self.ask("BE IT LARGE OR SMALL? ", "L or S").await?;
            let is_large = named_by(&size, 1, large.goods.name);
            self.character.shield = Some(if is_large { large } else { small });
            self.tell_purse("SILVER PIECES LEFT.");
        }
        Ok(())
    }

    /// Asks for a number of arrows that fits beside those already counted.
    async fn ask_arrows(&mut self, question: &str) -> Result<u8> {
        loop {
            match u8::try_from(self.ask_count(question, None).await?) {
                Ok(count) if count <= MOST_ARROWS - self.character.arrows => return Ok(count),
                _ => self.page.say(BUT_SIXTY),
            }
        }
    }

    async fn ask_plus(&mut self, question: &str) -> Result<u8> {
        if self.says_yes(question).await? {
            self.ask_byte("WHAT BE THE PLUS? ").await
        } else {
            Ok(0)
        }
    }

    async fn ask_byte(&mut self, question: &str) -> Result<u8> {
        Ok(self.ask_count(question, Some(u8::MAX.into())).await? as u8)
    }
}

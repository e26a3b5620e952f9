//! Where the character comes from: the dice, a file, or the player's own notes.

use super::super::files::{Record, Register};
use super::super::rules::{Character, MOST_SILVER, Name};
use super::lists;
use super::visit::Visit;
use crate::pc::Result;
use crate::storage::Saved;

const GREETING: &str = "HAIL AND WELL MET! SHALL I FIND THEE A GOODLY CHARACTER, OR HAST THOU \
                        BROUGHT ONE WITH THEE? PRITHEE, SAY YEA IF I SHOULD. ";

impl Visit {
    /// Talks until there is a character with a name, a purse and a file.
    pub async fn arrive(&mut self) -> Result<()> {
        loop {
            let answer = self.ask(GREETING, "Y rolls one; N if you have your own").await?;
            if answer.starts_with('Y') {
                self.character = Character::roll(&mut self.dice)?;
                self.page.turn_to(&lists::qualities(&self.character));
                return self.christen().await;
            }
            let Some((file, record)) = self.fetch().await? else {
                self.type_in().await?;
                return self.christen().await;
            };
            if self.welcome_back(record).await? {
                self.character.gain_levels(&mut self.dice)?;
                self.lodge_in(file);
                let question = "HOW MANY SILVER PIECES HAST THOU? ";
                self.character.silver = self.ask_count(question, Some(MOST_SILVER)).await?;
                return Ok(());
            }
            self.character = Character::default();
            self.page.clear();
        }
    }

    /// A saved character and its file, unless the player has none.
    async fn fetch(&mut self) -> Result<Option<(String, Record)>> {
        while self.says_yes("HAST THOU A CHARACTER ON DISK?").await? {
            let typed = self.ask_guest("WHAT BE THE FELLOW'S NAME?").await?;
            self.page.say(&format!("READING IN CHARACTERISTICS FOR {typed}"));
            if let Some(file) = self.register.find(&typed)? {
                match self.register.read(&file) {
                    Ok(record) => return Ok(Some((file, record))),
                    Err(error) => self.page.note(&error.to_string()),
                }
            }
            self.page.say("I KNOW NO SUCH FELLOW.");
        }
        Ok(None)
    }

    /// Shows a returning character, and asks whether to go on with it.
    async fn welcome_back(&mut self, record: Record) -> Result<bool> {
        self.character = record.character;
        self.page.say(&format!("LAST ON LEVEL {}", self.character.exploits.last_dungeon_level));
        if self.says_yes("WOULDST THOU KNOW WHAT TREASURES THOU HAST? ").await? {
            self.page.turn_to(&lists::treasures(&self.character));
            self.ask("ART THOU READY FOR MORE? ", "Press Enter").await?;
        }
        self.page.turn_to(&lists::summary(&self.character, record.weight_carried));
        self.page.say("I TRUST THINE WAS A PLEASANT SOJURN WITHIN THE TEMPLE.");
        let question = "ART BUT PASSING THROUGH THE INN AND WISH TO RETURN?";
        Ok(self.ask(question, "Y goes on; N starts with another").await?.starts_with('Y'))
    }

    async fn christen(&mut self) -> Result<()> {
        loop {
            let typed = self.ask("CHARACTER NAME? ", "Eleven letters are kept").await?;
            let Some(name) = Name::new(&typed) else { continue };
            let file = Register::file_for(&name);
            if self.may_take(&file, &name).await? {
                self.character.name = Some(name);
                self.lodge_in(file);
                return Ok(());
            }
        }
    }

    /// Whether a new character may have `file`: it is free, or the player gives up its owner.
    async fn may_take(&mut self, file: &str, name: &Name) -> Result<bool> {
        match self.register.claim(file) {
            Ok(Saved::Absent) => {}
            Ok(Saved::SetAside(news)) => self.page.note(&news.to_string()),
            Ok(Saved::Found(_)) => {
                let question = format!(
                    "I HAVE A {name} IN MY BOOK ALREADY. SHALL I STRIKE THAT ONE OUT, AND REPLACE IT? "
                );
                let answer = self.ask(&question, "Y replaces it for good; N renames").await?;
                return Ok(answer.starts_with('Y'));
            }
            Err(fault) => {
                self.page.note(&fault.to_string());
                return Ok(false);
            }
        }
        Ok(true)
    }
}

//! Where the character comes from: the dice, a file, or the player's own notes.

use super::super::files::{Record, Register};
use super::super::rules::{Character, MOST_SILVER, Name};
use super::lists;
use super::sheet::THEME;
use super::visit::Visit;
use crate::pc::{OrEscaped, Result};
use crate::storage::Saved;
use crate::ui::Ui;

const GREETING: &str = "HAIL AND WELL MET! SHALL I FIND THEE A GOODLY CHARACTER, OR HAST THOU \
                        BROUGHT ONE WITH THEE? PRITHEE, SAY YEA IF I SHOULD. ";

/// What is known of a character who has just been loaded.
struct Arrival {
    file: String,
    weight_carried: u8,
    has_purse: bool,
}

impl Visit {
    /// Talks until there is a character with a name, a purse and a file; or one who turns out to
    /// be in the dungeon still.
    pub async fn arrive(&mut self) -> Result<()> {
        self.page.say("THUS QUOTH THE INNKEEPER:\n");
        loop {
            let answer = self.ask(GREETING, "Y rolls one; N for one saved or yours").await?;
            if answer.starts_with('Y') {
                self.character = Character::roll(&mut self.dice)?;
                self.page.turn_to(&lists::qualities(&self.character));
                return self.christen().await;
            }
            let Some(Arrival { file, weight_carried, has_purse }) = self.fetch().await? else {
                self.type_in().await?;
                return self.christen().await;
            };
            if self.ledger.trip.is_some() || self.welcome_back(weight_carried, has_purse).await? {
                self.lodge_in(file);
                return Ok(());
            }
        }
    }

    /// Offers to go straight on with anyone whose window was closed in the dungeon.
    pub async fn offer_to_resume(&mut self) -> Result<()> {
        let mut below = self.register.guests()?;
        below.retain(|guest| guest.is_in_dungeon);
        if below.is_empty() {
            return Ok(());
        }
        let choices = below.iter().map(|guest| format!("Go on as {}", guest.name));
        let choices = Vec::from_iter(choices.chain(["Go to the inn".into()]));
        let choice = Ui::new(&self.pc, THEME).choose("Still in the dungeon", &choices, 0).await;
        if let Some(guest) = choice.or_escaped()?.and_then(|index| below.get(index))
            && let Some(Arrival { file, .. }) = self.load(&guest.name)?
        {
            self.lodge_in(file);
        }
        Ok(())
    }

    /// Loads a saved character, unless the player has none.
    async fn fetch(&mut self) -> Result<Option<Arrival>> {
        while self.says_yes("HAST THOU A CHARACTER ON DISK?").await? {
            let typed = self.ask_guest("WHAT BE THE FELLOW'S NAME?").await?;
            self.page.say(&format!("READING IN CHARACTERISTICS FOR {typed}"));
            match self.load(&typed)? {
                None => self.page.say("I KNOW NO SUCH FELLOW."),
                found => return Ok(found),
            }
        }
        Ok(None)
    }

    fn load(&mut self, name: &str) -> Result<Option<Arrival>> {
        let Some(file) = self.register.find(name)? else { return Ok(None) };
        let files =
            self.register.read(&file).and_then(|it| Ok((it, self.register.side_file(&file)?)));
        let Ok((Record { character, weight_carried }, side)) =
            files.inspect_err(|fault| self.page.note(&fault.to_string()))
        else {
            return Ok(None);
        };
        let (side, news) = side.into_parts();
        news.inspect(|news| self.page.note(&news.to_string()));
        let has_purse = side.is_some();
        let (silver, ledger) = side.map(|side| (side.purse, side.ledger)).unwrap_or_default();
        (self.character, self.ledger) = (Character { silver, ..character }, ledger);
        Ok(Some(Arrival { file, weight_carried, has_purse }))
    }

    /// Shows a returning character, and asks whether to go on with it.
    pub async fn welcome_back(&mut self, weight_carried: u8, has_purse: bool) -> Result<bool> {
        self.page.say(&format!("LAST ON LEVEL {}", self.character.exploits.last_dungeon_level));
        if self.says_yes("WOULDST THOU KNOW WHAT TREASURES THOU HAST? ").await? {
            self.page.turn_to(&lists::treasures(&self.character));
            self.ask("ART THOU READY FOR MORE? ", "Press Enter").await?;
        }
        self.page.turn_to(&lists::summary(&self.character, weight_carried));
        self.page.say("I TRUST THINE WAS A PLEASANT SOJURN WITHIN THE TEMPLE.");
        let question = "ART BUT PASSING THROUGH THE INN AND WISH TO RETURN?";
        self.offer_regular("Y");
        if !self.ask(question, "Y goes on; N starts with another").await?.starts_with('Y') {
            self.dismiss();
            self.page.clear();
            return Ok(false);
        }
        let level = self.character.level.max(1);
        self.character.gain_levels(&mut self.dice)?;
        if self.character.level > level && self.ledger.trips > 0 {
            self.page.cheer(&format!("You have reached level {}!", self.character.level));
        }
        self.character.silver = self.ask_silver(has_purse).await?;
        Ok(true)
    }

    /// He asks, as he always did. A slip of the finger must not empty a purse that was earned.
    async fn ask_silver(&mut self, has_purse: bool) -> Result<u32> {
        let purse = self.character.silver;
        loop {
            if has_purse {
                self.offer(purse);
            }
            let told =
                self.ask_count("HOW MANY SILVER PIECES HAST THOU? ", Some(MOST_SILVER)).await?;
            let question = format!("Your purse holds {purse}. Give up all but {told} of that?");
            let is_safe = told >= purse || self.ledger.trips == 0;
            if is_safe || Ui::new(&self.pc, THEME).confirm("Silver", &question).await? {
                return Ok(told);
            }
        }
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
                // Once it has been read, the namesake's side file is ours to replace.
                _ = self.register.side_file(file);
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

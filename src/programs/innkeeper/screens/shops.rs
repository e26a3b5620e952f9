//! The shops. Leaving one keeps what is owned.

use super::super::rules::{
    ARMORS, BOW_PRICE, Haggle, Refusal, SHIELDS, WEAPONS, is_spendthrift, named_by,
};
use super::lists;
use super::visit::Visit;
use crate::pc::Result;

pub const WEAPON_HINT: &str = "Dagger, Short, Broad, Hand, Great, None";
pub const ARMOR_HINT: &str = "Two letters: LE RI CH PA FU, or NO";
/// An armor is known by this many letters, and anything else by one.
pub const ARMOR_LETTERS: usize = 2;
pub const BUT_SIXTY: &str = "THOU CAN HAVE BUT SIXTY";

const NO_CREDIT: &str = "NO CREDIT!";

#[derive(Clone, Copy)]
enum Shop {
    Swords,
    Shields,
    Armor,
    Bow,
    Arrows,
    Salves,
}

impl Visit {
    /// Goes through the shops in turn, for as long as there is silver.
    pub async fn shop(&mut self) -> Result<()> {
        use Shop::{Armor, Arrows, Bow, Salves, Shields, Swords};
        let silver_brought = self.character.silver;
        for shop in [Swords, Shields, Armor, Bow, Arrows, Salves] {
            match shop {
                Shields if !self.character.has_hand_for_shield() => self.character.shield = None,
                _ if self.character.silver == 0 => {}
                Swords => self.sell_sword().await?,
                Shields => self.sell_shield().await?,
                Armor => self.sell_armor().await?,
                Bow if !self.character.has_bow => self.sell_bow().await?,
                Arrows if self.character.has_bow => self.sell_arrows().await?,
                Bow | Arrows => {}
                Salves => {
                    self.sell_salves().await?;
                    self.judge_thrift(silver_brought);
                }
            }
        }
        Ok(())
    }

    pub fn tell_purse(&self, ending: &str) {
        self.page.say(&format!("THOU HAST {} {ending}", self.character.silver));
    }

    async fn sell_sword(&mut self) -> Result<()> {
        if self.says_no("WILT THOU BUY ONE OF OUR FINE SWORDS?\n").await? {
            return Ok(());
        }
        self.page.turn_to(&lists::weapons());
        loop {
            let answer = self.ask("WHAT WEAPON WILT THOU PURCHASE?\n", WEAPON_HINT).await?;
            match WEAPONS.iter().find(|weapon| named_by(&answer, 1, weapon.goods.name)) {
                None if answer.starts_with('N') => return Ok(()),
                None => self.page.say("I HAVE NO SUCH WEAPON AS THAT."),
                Some(weapon) if !self.character.can_wield(weapon) => {
                    self.page.say("THOU CANNOT WIELD SUCH A GREAT WEAPON.");
                }
                Some(weapon) => {
                    self.praise(weapon.goods.name)?;
                    if self.bargain(Haggle::new(weapon.goods.price)).await? {
                        (self.character.weapon, self.character.weapon_plus) = (Some(weapon), 0);
                        self.tell_purse("SILVER PIECES LEFT.");
                        return Ok(());
                    }
                }
            }
        }
    }

    fn praise(&mut self, weapon: &str) -> Result<()> {
        let praises = [" 'TIS WELL FORGED IRON.", ". 'TIS SURE TO DRINK THY FOE'S BLOOD."];
        let praise = self.dice.toss(praises)?;
        self.page.say(&format!("FEAST THINE EYES 'PON THIS FINE\n{weapon}{praise}"));
        Ok(())
    }

    async fn sell_shield(&mut self) -> Result<()> {
        while !self.says_no("WILT THOU BUY A SHIELD? ").await? {
            self.page.turn_to(&lists::shields());
            let answer = self.ask("WHAT SORT? ", "Small, Large or None").await?;
            let Some(shield) = SHIELDS.iter().find(|it| named_by(&answer, 1, it.goods.name)) else {
                break;
            };
            if self.bargain(Haggle::new(shield.goods.price)).await? {
                self.character.shield = Some(shield);
                self.tell_purse("SILVER PIECES LEFT.");
                break;
            }
        }
        Ok(())
    }

    async fn sell_armor(&mut self) -> Result<()> {
        if !self.says_yes("WILT THOU BUY NEW ARMOR? ").await? {
            return Ok(());
        }
        self.page.turn_to(&lists::armors());
        loop {
            let answer = self.ask("WHAT SORT OF ARMOR WOULDST THOU WEAR? ", ARMOR_HINT).await?;
            match ARMORS.iter().find(|armor| named_by(&answer, ARMOR_LETTERS, armor.name)) {
                None if answer.starts_with('N') => return Ok(()),
                None => self.page.say(&format!("I HAVE NOT {answer} FOR SALE")),
                Some(armor) if self.bargain(Haggle::new(armor.price)).await? => {
                    (self.character.armor, self.character.armor_plus) = (Some(armor), 0);
                    self.tell_purse("SILVER PIECES LEFT IN THY PURSE.");
                    return Ok(());
                }
                Some(_) => {}
            }
        }
    }

    async fn sell_bow(&mut self) -> Result<()> {
        if self.says_no("WILT THOU BUY A BOW? ").await? {
            return Ok(());
        }
        self.page
            .say(&format!("I'VE A FINE BOW, YEW AND NEARLY NEW, FOR {BOW_PRICE} SILVER PIECES."));
        if self.bargain(Haggle::for_bow()).await? {
            self.character.has_bow = true;
            self.tell_purse("REMAINING.");
        }
        Ok(())
    }

    async fn sell_arrows(&mut self) -> Result<()> {
        if self.character.shed_arrows() {
            self.page.say(BUT_SIXTY);
            return Ok(());
        }
        loop {
            let question = "HOW MANY ARROWS WILT THOU BUY (AT TWO PER SILVER PIECE)? ";
            self.offer_regular("0");
            let count = self.ask_count(question, None).await?;
            self.page.say(match self.character.buy_arrows(count) {
                Ok(()) => return Ok(()),
                Err(Refusal::NoCredit) => NO_CREDIT,
                Err(Refusal::TooMany) => "THOU CANST CARRY BUT SIXTY ARROWS. BUY FEWER.",
            });
        }
    }

    async fn sell_salves(&mut self) -> Result<()> {
        loop {
            let question = "HOW MANY SALVES WILT THOU BUY (THEY COST THEE 10 SILVER PIECES EACH)? ";
            self.offer_regular("0");
            let count = self.ask_count(question, None).await?;
            match self.character.buy_salves(count) {
                Ok(()) => return Ok(()),
                Err(Refusal::NoCredit) => self.page.say(NO_CREDIT),
                Err(Refusal::TooMany) => {
                    self.page.say("MORE THAN TEN WILL DO THEE NO GOOD!");
                    return Ok(());
                }
            }
        }
    }

    fn judge_thrift(&self, silver_brought: u32) {
        let (name, left) = (self.character.name(), self.character.silver);
        self.page.say(&if is_spendthrift(silver_brought, left) {
            format!("{name}! THOU SPENDTHRIFT!\nTHOU HAST BUT {left} SILVER PIECES LEFT TO THEE!")
        } else {
            format!("{name}, THOU ART FRUGAL. THOU HAST {left} SILVER PIECES LEFT.")
        });
    }
}

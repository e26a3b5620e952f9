//! Offers and replies.

use super::super::rules::{Haggle, Reply, Sale};
use super::visit::Visit;
use crate::pc::Result;

/// On a roll above this he asks for the offer by name.
const BY_NAME_ROLL: f64 = 2.0 / 3.0;

impl Visit {
    /// Haggles until the item is paid for, which is `true`, or the player walks away.
    pub async fn bargain(&mut self, mut haggle: Haggle) -> Result<bool> {
        let name = self.character.name().to_owned();
        loop {
            self.page.say(&if self.dice.roll()? > BY_NAME_ROLL {
                format!("WHAT MAY BE THY OFFER, {name}?")
            } else {
                "WHAT OFFEREST THOU?".into()
            });
            let hint = format!("He asks `{}`; 0 walks away", haggle.quote());
            let offer = self.ask_number("?", "?", &hint).await?.floor();
            let (purse, traits) = (self.character.silver, self.character.traits);
            let reply = haggle.reply(offer, purse, traits, &mut self.dice)?;
            self.page.say(&match reply {
                Reply::NoSale => return Ok(false),
                Reply::Liar => format!("LIAR, THOU HAST BUT {purse}."),
                Reply::Rebuke(words) => words.replace("{name}", &name),
                Reply::CounterOffer(words) => format!("{words} {}", haggle.quote()),
                Reply::Sold(Sale::Fair) => "DONE!".into(),
                Reply::Sold(Sale::HardBargain) => format!("THOU ART A HARD BARGAINER,\n{name}"),
                Reply::Sold(Sale::FavorOfTheGods) => {
                    "I SEE THE GODS LOOK FAVORABLY UPON THEE, SO TAKE IT FOR THAT.".into()
                }
            });
            if let Reply::Sold(_) = reply {
                self.character.silver -= offer as u32;
                return Ok(true);
            }
        }
    }
}

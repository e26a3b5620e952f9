//! Settling a price.

use super::character::MOST_SILVER;
use super::dice::{Dice, OutOfRolls};
use super::gear::BOW_PRICE;
use super::traits::{Trait, Traits};

const INSULT_PERCENT: u32 = 30;
const BOW_INSULT: u32 = 4;
const HARD_BARGAIN_PERCENT: f64 = 60.0;
/// The most that he will let go of his price to close a sale.
const GREATEST_WHIM: f64 = 0.3;
/// One roll in 200 reaches this.
const GODS_ROLL: f64 = 0.995;
/// Against fewer wits than this, his price can rise.
const AVERAGE_WITS: u16 = 20;
/// An ego above the first with an intelligence below the second counts against its owner.
const PROUD_EGO: u16 = 12;
const DIM_INTELLIGENCE: u16 = 10;
/// A quoted price is rounded up, unless it is within a thousandth of the piece below.
const ROUND_UP: f64 = 0.999;

const INSULTS: [&str; 2] = ["I SPIT UPON THY PALTRY OFFER!", "HA! TIS LESS THAN I PAID FOR IT!"];
/// With `{name}` for the customer's.
const SCOLDINGS: [&str; 3] = [
    "DOST THOU TAKE ME FOR A DOLT?",
    "ART THOU A FOOL OR A KNAVE, {name}?\nMAKE AN OFFER HIGHER THAN THY LAST!",
    "PERCHANCE THY WOULDST NOT HAVE THIS AT ALL?",
];
/// Each after its weight.
const COUNTER_OFFERS: [(u8, &str); 6] = [
    (5, "I'D NOT PART WITH THESE FINE GOODS FOR THAT PITTANCE! MAYHAP FOR"),
    (10, "NOT SO CHEAP, MY FRIEND! BUT FOR THEE, JUST"),
    (
        5,
        "BLACKHEART! THOU TAKEST THE FOOD FROM MY CHILDREN'S MOUTHS! I'LL NOT SETTLE FOR LESS THAN",
    ),
    (2, "WELL, LIFE IS SHORT AND THY ARSE LONG! WHAT SAY THEE TO"),
    (10, "HMM..BUT SUCH FINE WORKMANSHIP. I COULD NOT PART WITH THIS FOR LESS THAN"),
    (3, "A POX ON THEE! BUT I'D TAKE"),
];
const ROLLS_SPENT_BEFORE_COUNTER_OFFER: usize = 10;

/// The innkeeper's side of the bargaining over one item.
#[derive(Clone, Debug)]
pub struct Haggle {
    list_price: u32,
    /// An offer of this or less is an insult.
    insult: u32,
    asking: f64,
    last_offer: f64,
}

/// What he makes of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It is more than the purse holds.
    Liar,
    /// It was 0, which ends the bargaining.
    NoSale,
    /// It is too low, or no higher than the last; with his words.
    Rebuke(&'static str),
    /// He has a new [`Haggle::quote`], which follows these words.
    CounterOffer(&'static str),
    Sold(Sale),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sale {
    Fair,
    HardBargain,
    FavorOfTheGods,
}

impl Haggle {
    pub fn new(list_price: u32) -> Self {
        let insult = list_price * INSULT_PERCENT / 100;
        Self { list_price, insult, asking: list_price.into(), last_offer: 0.0 }
    }

    pub fn for_bow() -> Self {
        Self { insult: BOW_INSULT, ..Self::new(BOW_PRICE) }
    }

    /// A price that he is sure to take.
    pub fn quote(&self) -> u32 {
        (self.asking + ROUND_UP) as u32
    }

    /// Answers a whole-number `offer` from a customer with `purse` and `traits`.
    pub fn reply(
        &mut self,
        offer: f64,
        purse: u32,
        traits: Traits,
        dice: &mut Dice,
    ) -> Result<Reply, OutOfRolls> {
        let is_low = 100.0 * offer < HARD_BARGAIN_PERCENT * f64::from(self.list_price);
        Ok(if offer > purse.into() {
            Reply::Liar
        } else if offer == 0.0 {
            Reply::NoSale
        } else if offer <= self.insult.into() {
            Reply::Rebuke(dice.toss(INSULTS)?)
        } else if offer <= self.last_offer {
            dice.discard(1)?;
            Reply::Rebuke(dice.pick(&SCOLDINGS)?)
        } else if offer >= self.asking {
            Reply::Sold(Sale::Fair)
        } else if self.is_tempted(offer, dice)? && is_low {
            Reply::Sold(Sale::HardBargain)
        } else if self.is_tempted(offer, dice)? {
            Reply::Sold(Sale::Fair)
        } else if dice.roll()? >= GODS_ROLL {
            Reply::Sold(Sale::FavorOfTheGods)
        } else {
            let gap = (self.asking - offer) * (1.0 - dice.roll()?).sqrt();
            let asking = offer + gap * f64::from(AVERAGE_WITS) / f64::from(wits(traits));
            (self.asking, self.last_offer) = (asking.min(MOST_SILVER.into()), offer);
            Reply::CounterOffer(counter_offer(dice)?)
        })
    }

    fn is_tempted(&self, offer: f64, dice: &mut Dice) -> Result<bool, OutOfRolls> {
        Ok(offer > self.asking * (1.0 - GREATEST_WHIM * dice.roll()?.powi(2)))
    }
}

fn wits(traits: Traits) -> u16 {
    let [intelligence, ego] = [Trait::Intelligence, Trait::Ego].map(|it| u16::from(traits[it]));
    let is_vain = ego > PROUD_EGO && intelligence < DIM_INTELLIGENCE;
    let wits = if is_vain {
        (intelligence + AVERAGE_WITS).saturating_sub(ego)
    } else {
        intelligence + ego
    };
    wits.max(1)
}

fn counter_offer(dice: &mut Dice) -> Result<&'static str, OutOfRolls> {
    dice.discard(ROLLS_SPENT_BEFORE_COUNTER_OFFER)?;
    let total: u8 = COUNTER_OFFERS.iter().map(|(weight, _)| weight).sum();
    let mut left = dice.roll()? * f64::from(total);
    let [others @ .., (_, last)] = &COUNTER_OFFERS;
    let chosen = others.iter().find(|&&(weight, _)| {
        left -= f64::from(weight);
        left <= 0.0
    });
    Ok(chosen.map_or(last, |(_, words)| words))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_reply(list_price: u32, offer: f64, rolls: &[f64]) -> Reply {
        let dice = &mut Dice::listed(rolls.into());
        Haggle::new(list_price).reply(offer, 1000, Traits([10; 6]), dice).unwrap()
    }

    #[test]
    fn exactly_30_percent_is_an_insult() {
        assert_eq!(first_reply(30, 9.0, &[0.5]), Reply::Rebuke(INSULTS[0]));
        assert!(matches!(first_reply(30, 10.0, &[0.5; 15]), Reply::CounterOffer(_)));
    }

    #[test]
    fn exactly_60_percent_is_no_hard_bargain() {
        for (offer, sale) in [(17.0, Sale::HardBargain), (18.0, Sale::Fair)] {
            let mut haggle = Haggle { asking: 19.0, ..Haggle::new(30) };
            let reply = haggle.reply(offer, 99, Traits([10; 6]), &mut Dice::listed(vec![0.9; 2]));
            assert_eq!(reply, Ok(Reply::Sold(sale)));
        }
    }

    #[test]
    fn a_runaway_price_stops_at_nine_digits() {
        let (mut haggle, mut dice) = (Haggle::new(100), Dice::listed(vec![0.1; 15 * 400]));
        for offer in 31..431 {
            haggle.reply(offer.into(), 1000, Traits::default(), &mut dice).unwrap();
        }
        assert_eq!(haggle.asking, 999_999_999.0);
    }

    #[test]
    fn pride_without_intelligence_costs_wits() {
        let of = |intelligence, ego| wits(Traits([intelligence, 0, ego, 0, 0, 0]));
        assert_eq!([of(9, 12), of(9, 13), of(10, 13), of(0, 0), of(0, 255)], [21, 16, 23, 1, 1]);
    }
}

//! Arrows and salves, which have fixed prices.

use super::character::Character;

pub const MOST_ARROWS: u8 = 60;
pub const MOST_SALVES: u8 = 10;

const ARROWS_PER_SILVER: u32 = 2;
const SALVE_PRICE: u32 = 10;
const FRUGAL_PERCENT: u64 = 35;

/// Why a purchase was not made, or not in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoCredit,
    TooMany,
}

impl Character {
    pub(crate) fn all_arrows(&self) -> u16 {
        u16::from(self.arrows) + u16::from(self.magic_arrows)
    }

    /// Gives up the plain arrows that are over the limit, and returns whether it was passed.
    pub(crate) fn shed_arrows(&mut self) -> bool {
        let too_many = self.all_arrows() > MOST_ARROWS.into();
        self.arrows = self.arrows.min(MOST_ARROWS.saturating_sub(self.magic_arrows));
        too_many
    }

    /// Buys all of `count`, or none.
    pub(crate) fn buy_arrows(&mut self, count: u32) -> Result<(), Refusal> {
        let cost = count.div_ceil(ARROWS_PER_SILVER);
        let silver_left = self.silver.checked_sub(cost).ok_or(Refusal::NoCredit)?;
        if count.saturating_add(self.all_arrows().into()) > MOST_ARROWS.into() {
            return Err(Refusal::TooMany);
        }
        (self.arrows, self.silver) = (self.arrows + count as u8, silver_left);
        Ok(())
    }

    /// Buys as many of `count` as are of use, if the purse could pay for them all.
    pub(crate) fn buy_salves(&mut self, count: u32) -> Result<(), Refusal> {
        if count > self.silver / SALVE_PRICE {
            return Err(Refusal::NoCredit);
        }
        let sold = count.min(MOST_SALVES.saturating_sub(self.salves).into());
        self.salves += sold as u8;
        self.silver -= sold * SALVE_PRICE;
        if sold < count { Err(Refusal::TooMany) } else { Ok(()) }
    }
}

pub fn is_spendthrift(silver_brought: u32, silver_left: u32) -> bool {
    100 * u64::from(silver_left) < FRUGAL_PERCENT * u64::from(silver_brought)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeping_exactly_35_percent_is_frugal() {
        assert!(!is_spendthrift(180, 63));
        assert!(is_spendthrift(180, 62));
    }

    #[test]
    fn an_odd_arrow_costs_a_whole_piece() {
        let mut character = Character { silver: 2, ..Character::default() };
        assert_eq!(character.buy_arrows(5), Err(Refusal::NoCredit));
        assert_eq!(character.buy_arrows(3), Ok(()));
        assert_eq!((character.arrows, character.silver), (3, 0));
    }

    #[test]
    fn only_salves_that_are_sold_are_paid_for() {
        let mut character = Character { silver: 50, salves: 8, ..Character::default() };
        assert_eq!(character.buy_salves(u32::MAX), Err(Refusal::NoCredit));
        assert_eq!(character.buy_salves(5), Err(Refusal::TooMany));
        assert_eq!((character.salves, character.silver), (10, 30));
    }
}

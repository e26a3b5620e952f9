//! The six traits.

use std::ops::{Index, IndexMut};

use super::dice::{Dice, OutOfRolls};

pub const HIGHEST_TRAIT: u8 = 18;

/// A rolled character is thrown again until it has this much in all, and in two traits.
const LEAST_ROLLED_TOTAL: u8 = 60;
const LEAST_ROLLED_STRENGTH: u8 = 8;
const LEAST_ROLLED_CONSTITUTION: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Intelligence,
    Intuition,
    Ego,
    Strength,
    Constitution,
    Dexterity,
}

impl Trait {
    pub const ALL: [Self; 6] = [
        Self::Intelligence,
        Self::Intuition,
        Self::Ego,
        Self::Strength,
        Self::Constitution,
        Self::Dexterity,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Intelligence => "INTELLIGENCE",
            Self::Intuition => "INTUITION",
            Self::Ego => "EGO",
            Self::Strength => "STRENGTH",
            Self::Constitution => "CONSTITUTION",
            Self::Dexterity => "DEXTERITY",
        }
    }
}

/// A score for each of [`Trait::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits(pub [u8; 6]);

impl Traits {
    pub(super) fn roll(dice: &mut Dice) -> Result<Self, OutOfRolls> {
        loop {
            let mut traits = Self::default();
            for score in &mut traits.0 {
                *score = dice.three_d6()?;
            }
            if traits.0.iter().sum::<u8>() >= LEAST_ROLLED_TOTAL
                && traits[Trait::Strength] >= LEAST_ROLLED_STRENGTH
                && traits[Trait::Constitution] >= LEAST_ROLLED_CONSTITUTION
            {
                return Ok(traits);
            }
        }
    }
}

impl Index<Trait> for Traits {
    type Output = u8;

    fn index(&self, which: Trait) -> &u8 {
        &self.0[which as usize]
    }
}

impl IndexMut<Trait> for Traits {
    fn index_mut(&mut self, which: Trait) -> &mut u8 {
        &mut self.0[which as usize]
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::pc::Random;

    #[test]
    fn rolled_traits_reach_each_minimum_and_never_fall_below_it() {
        let mut dice = Dice::Random(Random::seed_from_u64(1));
        let rolled: Vec<_> = (0..3000).map(|_| Traits::roll(&mut dice).unwrap()).collect();
        let least = |score: fn(&Traits) -> u8| rolled.iter().map(score).min().unwrap();
        assert_eq!(least(|traits| traits.0.iter().sum()), 60);
        assert_eq!(least(|traits| traits[Trait::Strength]), 8);
        assert_eq!(least(|traits| traits[Trait::Constitution]), 7);
        assert_eq!(least(|traits| traits[Trait::Ego]), 3);
    }
}

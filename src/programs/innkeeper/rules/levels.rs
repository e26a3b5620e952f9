//! Levels, and the traits that they bring.

use super::character::Character;
use super::dice::{Dice, OutOfRolls};
use super::traits::Trait::{Constitution, Dexterity, Ego, Intelligence, Intuition, Strength};
use super::traits::{HIGHEST_TRAIT, Trait, Traits};

/// Each level after the second needs twice the experience of the one before.
const SECOND_LEVEL_EXPERIENCE: u32 = 2000;
/// Constitution and dexterity below this are raised before anything else.
const SOUND_TRAIT: u8 = 9;
const GAIN_CYCLE: u8 = 5;

fn level_for(experience: u32) -> u8 {
    (experience / SECOND_LEVEL_EXPERIENCE)
        .checked_ilog2()
        .map_or(1, |doublings| 2 + doublings as u8)
}

impl Character {
    /// Brings the level into line with the experience, with a point for each level gained.
    pub fn gain_levels(&mut self, dice: &mut Dice) -> Result<(), OutOfRolls> {
        let left_behind = self.level.max(1)..level_for(self.experience);
        let mut traits = self.traits;
        for level in left_behind.clone() {
            let raised = gain_on_leaving(level, traits);
            traits[raised] = traits[raised].saturating_add(1);
        }
        if !left_behind.is_empty() {
            spread_surplus(&mut traits, dice)?;
        }
        (self.traits, self.level) = (traits, left_behind.end);
        Ok(())
    }

    /// Whether the innkeeper has a level to grant.
    pub(crate) fn is_due_a_level(&self) -> bool {
        level_for(self.experience) > self.level.max(1)
    }

    /// The experience at which the next level comes.
    pub(crate) fn next_level_experience(&self) -> u32 {
        SECOND_LEVEL_EXPERIENCE << (level_for(self.experience) - 1)
    }
}

fn gain_on_leaving(level: u8, traits: Traits) -> Trait {
    match level % GAIN_CYCLE {
        1 if traits[Constitution] >= SOUND_TRAIT => Strength,
        2 | 4 if traits[Dexterity] < SOUND_TRAIT => Dexterity,
        4 if traits[Strength] < traits[Constitution] => Strength,
        0 if traits[Intuition] >= traits[Ego] => Ego,
        0 => Intuition,
        _ => Constitution,
    }
}

/// Points above the highest score go to the body, or failing that to the mind.
fn spread_surplus(traits: &mut Traits, dice: &mut Dice) -> Result<(), OutOfRolls> {
    for source in Trait::ALL {
        while traits[source] > HIGHEST_TRAIT {
            traits[source] -= 1;
            let mut body = [Strength, Constitution, Dexterity].into_iter();
            let target = match body.find(|&target| traits[target] < HIGHEST_TRAIT) {
                Some(target) => target,
                None => dice.pick(&[Intelligence, Intuition, Ego])?,
            };
            if traits[target] < HIGHEST_TRAIT {
                traits[target] += 1;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_gains(traits: [u8; 6], level: u8, experience: u32, rolls: &[f64]) -> [u8; 6] {
        let mut character =
            Character { traits: Traits(traits), level, experience, ..Character::default() };
        character.gain_levels(&mut Dice::listed(rolls.into())).unwrap();
        character.traits.0
    }

    #[test]
    fn a_level_comes_at_2000_and_at_each_doubling() {
        let levels = [0, 1999, 2000, 3999, 4000, 8000, 16_000_000].map(level_for);
        assert_eq!(levels, [1, 1, 2, 2, 3, 4, 14]);
    }

    #[test]
    fn gains_go_round_the_cycle_from_the_old_level() {
        assert_eq!(after_gains([10; 6], 0, 32_000, &[]), [10, 10, 11, 12, 12, 10]);
        assert_eq!(after_gains([5; 6], 1, 32_000, &[]), [5, 5, 6, 5, 7, 7]);
        assert_eq!(after_gains([10; 6], 5, 32_000, &[]), [10, 10, 11, 10, 10, 10]);
    }

    #[test]
    fn a_surplus_goes_to_the_body_and_then_to_the_mind() {
        assert_eq!(after_gains([9, 9, 9, 18, 18, 17], 1, 2000, &[]), [9, 9, 9, 18, 18, 18]);
        assert_eq!(after_gains([9, 9, 9, 18, 18, 18], 1, 2000, &[0.9]), [9, 9, 10, 18, 18, 18]);
        assert_eq!(after_gains([18; 6], 1, 2000, &[0.1]), [18; 6]);
    }

    #[test]
    fn nothing_is_cut_without_a_gain() {
        assert_eq!(after_gains([20; 6], 2, 2000, &[]), [20; 6]);
    }
}

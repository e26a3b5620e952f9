//! The numbers that the dungeon fights with.

use std::ops::RangeInclusive;

use super::character::Character;
use super::gear::ARMORS;
use super::traits::Trait;

/// The roll that hits when neither side has any skill.
const EVEN_ROLL: i32 = 11;
/// A weapon does its listed damage at this strength.
const AVERAGE_STRENGTH: i32 = 10;
const SKILL_SCALE: f64 = 1.3;

const CLOTHES_WEIGHT: u8 = 5;
const ARROWS_PER_POUND: u16 = 10;

/// What follows from a character's traits, level and gear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combat {
    pub roll_to_hit: u8,
    pub roll_to_be_hit: u8,
    pub greatest_damage: u8,
    pub shield_points: u8,
}

impl Character {
    pub(crate) fn combat(&self) -> Combat {
        self.cursed_combat(0)
    }

    /// With a sword whose plus is lowered by a `curse`, which is negative.
    pub(crate) fn cursed_combat(&self, curse: i8) -> Combat {
        let (level, plus) = (i32::from(self.level), i32::from(self.weapon_plus) + i32::from(curse));
        // Levels are shared between sword and shield, unless both hands are on the sword.
        let attack = if self.has_hand_for_shield() { (level + 1) / 2 } else { level };
        let defence = level - attack;
        let weapon_fit = self.weapon.map_or(0, |weapon| self.fit(&weapon.dexterity));
        let (parry, shield_points) = match self.shield {
            None => (diminish(defence), 0),
            Some(shield) => {
                let skill = (defence + self.fit(&shield.dexterity)).div_euclid(shield.clumsiness);
                (0, diminish(skill) + 2 * i32::from(shield.protection))
            }
        };
        let weapon_points = diminish(attack + weapon_fit) + parry;
        let damage = self.weapon.map_or(0, |weapon| i32::from(weapon.damage));
        let force = damage * i32::from(self.traits[Trait::Strength]);
        Combat {
            roll_to_hit: byte(EVEN_ROLL - weapon_points - level / 2 - plus),
            roll_to_be_hit: byte(EVEN_ROLL + weapon_points - weapon_points.signum()),
            greatest_damage: byte((force + AVERAGE_STRENGTH / 2) / AVERAGE_STRENGTH + plus),
            shield_points: byte(shield_points),
        }
    }

    /// What the armor takes off every blow.
    pub(crate) fn armor_points(&self) -> i32 {
        let number = (1..).zip(&ARMORS).find(|&(_, armor)| Some(armor) == self.armor);
        number.map_or(0, |(number, _)| number) + i32::from(self.armor_plus)
    }

    /// In pounds.
    pub(crate) fn weight_carried(&self) -> u8 {
        let (weapon, shield) = (self.weapon.map(|it| &it.goods), self.shield.map(|it| &it.goods));
        let gear: u8 = [weapon, self.armor, shield].iter().flatten().map(|it| it.weight).sum();
        let arrows = (self.all_arrows() / ARROWS_PER_POUND) as u8;
        CLOTHES_WEIGHT + gear + u8::from(self.has_bow) + arrows
    }

    /// How far dexterity is above an item's range, or below it.
    fn fit(&self, range: &RangeInclusive<u8>) -> i32 {
        let dexterity = self.traits[Trait::Dexterity];
        i32::from(dexterity) - i32::from(dexterity.clamp(*range.start(), *range.end()))
    }
}

/// Skill counts for less and less, but a want of it counts in full.
fn diminish(skill: i32) -> i32 {
    if skill > 0 { (SKILL_SCALE * f64::from(skill).ln() + 1.0) as i32 } else { skill }
}

fn byte(value: i32) -> u8 {
    value.clamp(0, u8::MAX.into()) as u8
}

#[cfg(test)]
mod tests {
    use super::super::{SHIELDS, Traits, WEAPONS};
    use super::*;

    #[test]
    fn skill_diminishes_in_steps() {
        let skills = [-3, 0, 1, 2, 3, 4, 5, 10, 11, 21];
        assert_eq!(skills.map(diminish), [-3, 0, 1, 1, 2, 2, 3, 3, 4, 4]);
    }

    #[test]
    fn a_large_shield_halves_a_penalty_downwards() {
        let (traits, shield) = (Traits([5; 6]), Some(&SHIELDS[1]));
        let character = Character { traits, level: 1, shield, ..Character::default() };
        assert_eq!(character.combat().shield_points, 9);
    }

    #[test]
    fn an_enormous_plus_stays_within_a_byte() {
        let (traits, weapon) = (Traits([18; 6]), Some(&WEAPONS[4]));
        let combat =
            Character { traits, weapon, weapon_plus: 255, ..Character::default() }.combat();
        assert_eq!((combat.roll_to_hit, combat.greatest_damage), (0, 255));
    }
}

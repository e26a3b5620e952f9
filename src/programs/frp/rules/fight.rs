//! The groups of monsters in play.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::combat::{Combat, Special};
use super::dice::{die, happens};
use super::monster::{Field, Monster};
use super::standing::{Conditions, Place, Seat};
use super::statistics::Points;
use crate::pc::Random;

pub const MAX_GROUPS: usize = 10;
pub const MAX_MEMBERS: usize = 15;
/// What a column of the fight screen can show.
const POINTS: RangeInclusive<i32> = -999..=9999;
const SURPRISE_SIDES: i64 = 6;

/// One attack of one monster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    /// With the modifier.
    pub roll: i32,
    pub armor_class_hit: i32,
    pub damage: i32,
    pub special: Option<Special>,
}

/// A special result, and who rolled it on which attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpecialStrike {
    pub member: usize,
    pub attack: usize,
    pub special: Special,
}

/// What the party has yet to get for a monster's death.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    /// Experience and treasure.
    #[default]
    Due,
    /// ADD EXPERIENCE has given the rest.
    Treasure,
    /// A fight has ended with it dead. Reviving it does not change that.
    Nothing,
}

/// One monster of a group.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub hit_points: i32,
    pub full_hit_points: i32,
    /// Past regenerating.
    pub killed: bool,
    /// Since it was last whole, or regeneration was set.
    rounds_wounded: i32,
    /// Its latest attacks.
    pub strikes: Vec<Strike>,
    #[serde(default)]
    pub conditions: Conditions,
    #[serde(default)]
    pub reward: Reward,
}

impl Member {
    pub fn is_alive(&self) -> bool {
        self.hit_points > 0
    }

    /// Whether it is one of the dead of an earlier fight.
    pub fn is_buried(&self) -> bool {
        !self.is_alive() && self.reward == Reward::Nothing
    }

    /// Takes away hit points. A negative amount heals, up to those that it started with.
    pub fn wound(&mut self, damage: f64) {
        let left = (f64::from(self.hit_points) - damage).round_ties_even();
        self.set_hit_points(in_column(left as i64));
        self.killed &= !self.is_alive();
    }

    pub fn kill(&mut self) {
        (self.hit_points, self.killed) = (self.hit_points.min(0), true);
    }

    pub fn restore(&mut self) {
        (self.hit_points, self.killed, self.rounds_wounded) = (self.full_hit_points, false, 0);
    }

    fn forget_specials(&mut self) {
        self.strikes.iter_mut().for_each(|strike| strike.special = None);
    }

    fn set_hit_points(&mut self, hit_points: i32) {
        self.hit_points = hit_points;
        if hit_points >= self.full_hit_points {
            self.restore();
        }
    }

    fn regenerate(&mut self, Regeneration { delay, rate }: Regeneration) {
        if !self.killed && self.hit_points < self.full_hit_points {
            self.rounds_wounded = self.rounds_wounded.saturating_add(1);
            if self.rounds_wounded > delay {
                self.set_hit_points(self.hit_points.saturating_add(rate));
            }
        }
    }
}

/// `rate` hit points a round, once `delay` rounds have passed since the wound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Regeneration {
    pub delay: i32,
    pub rate: i32,
}

/// Monsters of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// A copy, which MODIFY changes without touching the file.
    pub monster: Monster,
    pub in_lair: bool,
    pub members: Vec<Member>,
    /// The monsters' roll, and the party's.
    pub surprise: [i64; 2],
    pub round: i32,
    pub hit_modifier: i32,
    pub damage_modifier: i32,
    pub regeneration: Regeneration,
    /// The dice that each attack rolled in the latest round.
    pub damage_rolled: Vec<String>,
    roll_to_hit_zero: i32,
    /// Types typed in place of the monster's, which may be more than its field holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed_treasure: Option<String>,
    #[serde(default)]
    pub place: Place,
    /// Since its last turn at the table ended.
    #[serde(default)]
    pub has_attacked: bool,
    /// It is off the table, though still under F5.
    #[serde(default)]
    pub has_left: bool,
    /// Its lair's hoard has been found.
    #[serde(default)]
    pub is_looted: bool,
}

impl Group {
    /// A group with no members yet, in its lair or out of it.
    pub fn new(monster: Monster, random: &mut Random) -> Self {
        Self { monster, in_lair: happens(monster.lair_chance(), 100, random), ..Self::default() }
    }

    /// Rolls hit points for `count` members and surprise, and starts the rounds again.
    pub fn muster(&mut self, count: usize, hit_dice: &Points, random: &mut Random) {
        self.members.resize_with(count.min(MAX_MEMBERS), Member::default);
        for member in &mut self.members {
            member.full_hit_points = in_column(hit_dice.roll(random));
            member.restore();
            member.forget_specials();
            (member.conditions, member.reward) = Default::default();
        }
        (self.place, self.has_attacked, self.has_left, self.is_looted) = Default::default();
        self.surprise = [(); 2].map(|()| die(SURPRISE_SIDES, random));
        self.round = 0;
        self.roll_to_hit_zero = hit_dice.roll_to_hit_zero();
    }

    /// Changes the statistics. New hit dice count for attacks at once, and for hit points at the
    /// next muster.
    pub fn modify(&mut self, monster: Monster, random: &mut Random) {
        if monster.hit_dice() != self.monster.hit_dice() {
            self.roll_to_hit_zero = monster.hit_dice().settle(None, random).roll_to_hit_zero();
        }
        self.monster = monster;
    }

    /// Takes it off the table, until it attacks, is struck or is mustered again.
    pub fn leave(&mut self) {
        (self.place, self.has_attacked, self.has_left) = (Place::default(), false, true);
    }

    /// Whether it is on the table, or has left dead there.
    pub fn is_in_fight(&self) -> bool {
        !self.has_left || self.has_unclaimed_dead()
    }

    pub fn has_unclaimed_dead(&self) -> bool {
        self.members.iter().any(|member| !member.is_alive() && !member.is_buried())
    }

    /// Notes that experience has been given for `count` more of its dead.
    pub fn pay_experience(&mut self, count: usize) {
        let due = self.members.iter_mut().filter(|it| !it.is_alive() && it.reward == Reward::Due);
        due.take(count).for_each(|member| member.reward = Reward::Treasure);
    }

    /// Its treasure types.
    pub fn treasure(&self) -> String {
        self.typed_treasure.clone().unwrap_or_else(|| self.monster.get(Field::Treasure))
    }

    /// Sets regeneration, whose delay starts now however old the wounds are.
    pub fn set_regeneration(&mut self, regeneration: Regeneration) {
        self.regeneration = regeneration;
        self.members.iter_mut().for_each(|member| member.rounds_wounded = 0);
    }

    /// The special results of the latest round, member by member and attack by attack. Those
    /// of members who have died since are among them.
    pub fn specials(&self) -> Vec<SpecialStrike> {
        let specials =
            self.members.iter().enumerate().flat_map(|(member, Member { strikes, .. })| {
                let strikes = strikes.iter().take(self.monster.attack_count()).enumerate();
                strikes.filter_map(move |(attack, strike)| {
                    Some(SpecialStrike { member, attack, special: strike.special? })
                })
            });
        specials.collect()
    }

    /// Plays a round: the wounded regenerate, and then the living attack.
    pub fn attack(&mut self, combat: &Combat, random: &mut Random) {
        const TWENTY_BONUS: i64 = 5;
        let attacks = self.monster.attacks().into_iter();
        let attacks: Vec<_> =
            attacks.map(|damage| damage.plus(self.damage_modifier.into())).collect();
        let mut strike = |damage: &Points| {
            let (face, special) = combat.roll(random);
            let roll = i64::from(face) + i64::from(self.hit_modifier);
            let bonus = if roll.max(face.into()) >= 20 { TWENTY_BONUS } else { 0 };
            let times = if special == Some(Special::DoubleDamage) { 2 } else { 1 };
            Strike {
                roll: in_column(roll),
                armor_class_hit: in_column(i64::from(self.roll_to_hit_zero) - roll - bonus),
                damage: in_column(damage.roll(random) * times),
                special,
            }
        };
        for member in &mut self.members {
            member.regenerate(self.regeneration);
            member.forget_specials();
            if member.is_alive() {
                overwrite(&mut member.strikes, attacks.iter().map(&mut strike).collect());
            }
        }
        overwrite(&mut self.damage_rolled, attacks.iter().map(Points::to_string).collect());
        self.round = in_column(i64::from(self.round) + 1);
        (self.has_attacked, self.has_left) = (true, false);
    }
}

/// Attacks past the present count keep their rolls, which show again if the count is raised.
fn overwrite<T>(old: &mut Vec<T>, new: Vec<T>) {
    old.splice(..new.len().min(old.len()), new);
}

fn in_column(points: i64) -> i32 {
    points.clamp((*POINTS.start()).into(), (*POINTS.end()).into()) as i32
}

/// The groups, newest first, and the one on show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    groups: Vec<Group>,
    current: usize,
    /// The table's round, or 0 before initiative is rolled.
    #[serde(default)]
    pub round: u32,
    /// By each character's identity.
    #[serde(default)]
    pub seats: BTreeMap<String, Seat>,
}

impl Fight {
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn groups_mut(&mut self) -> &mut [Group] {
        &mut self.groups
    }

    /// The group on show, if any is loaded.
    pub fn current(&self) -> Option<&Group> {
        self.groups.get(self.current)
    }

    pub fn current_mut(&mut self) -> Option<&mut Group> {
        self.groups.get_mut(self.current)
    }

    /// The number of the group on show, from 1.
    pub fn current_number(&self) -> usize {
        self.current + 1
    }

    /// Shows the next group, or the one before, wrapping round.
    pub fn turn(&mut self, step: isize) {
        let count = self.groups.len().max(1) as isize;
        self.current = (self.current as isize + step).rem_euclid(count) as usize;
    }

    /// Puts a group first and on show, and returns the oldest if that makes one too many.
    pub fn add(&mut self, group: Group) -> Option<Group> {
        self.groups.insert(0, group);
        self.current = 0;
        (self.groups.len() > MAX_GROUPS).then(|| self.groups.pop()).flatten()
    }

    /// Whether a fight read from a file is within the limits.
    pub fn is_playable(&self) -> bool {
        self.groups.len() <= MAX_GROUPS
            && self.current < self.groups.len().max(1)
            && self.groups.iter().all(|group| (1..=MAX_MEMBERS).contains(&group.members.len()))
    }
}

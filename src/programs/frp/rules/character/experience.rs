//! What slain monsters are worth, and handing that out.

use super::{Character, Number};
use crate::programs::frp::rules::fight::Group;
use crate::storage::parse_number;

/// The experience for one monster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth {
    pub base: i32,
    pub per_hit_point: i32,
}

impl Worth {
    /// Reads `20+2` or `357`. Anything else, such as `VAR.`, is for the game master to settle.
    pub fn parse(code: &str) -> Option<Self> {
        let (base, per_hit_point) = code.split_once('+').unwrap_or((code, "0"));
        let number = |text: &str| parse_number(text).filter(|&number| number >= 0);
        Some(Self { base: number(base)?, per_hit_point: number(per_hit_point)? })
    }

    /// The experience for all of `slain`, times `factor`.
    pub fn total(self, slain: Slain, factor: f64) -> i32 {
        let each = f64::from(self.base) + f64::from(self.per_hit_point) * slain.hit_points;
        (f64::from(slain.count) * each * factor).round_ties_even() as i32
    }
}

/// The monsters that experience is given for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slain {
    pub count: i32,
    /// The average that they started with.
    pub hit_points: f64,
}

impl Slain {
    /// The dead of `group`.
    pub fn of(group: &Group) -> Self {
        let dead = group.members.iter().filter(|member| !member.is_alive());
        let count = dead.clone().count() as i32;
        let total = dead.fold(0.0, |total, member| total + f64::from(member.full_hit_points));
        Self { count, hit_points: total / f64::from(count.max(1)) }
    }
}

/// Experience that was handed out: each receiver's place in the file, and what it gained.
#[derive(Clone, Debug)]
pub struct Award(Vec<(usize, i64)>);

impl Award {
    /// Shares `total` among `receivers`. Each one's new experience is rounded, halves to even.
    pub fn give(characters: &mut [Character], receivers: &[usize], total: i32) -> Self {
        let share = f64::from(total) / receivers.len() as f64;
        let gain = |&index: &usize| (index, add(&mut characters[index], share));
        Self(receivers.iter().map(gain).collect())
    }

    /// Undoes the award. No character may have been deleted since.
    pub fn take_back(&self, characters: &mut [Character]) {
        for &(index, gained) in &self.0 {
            add(&mut characters[index], -gained as f64);
        }
    }
}

/// Returns how much of `points` there was room for.
fn add(character: &mut Character, points: f64) -> i64 {
    let before = character.get(Number::NEW_EXPERIENCE);
    character.set(Number::NEW_EXPERIENCE, (before as f64 + points).round_ties_even() as i64);
    character.get(Number::NEW_EXPERIENCE) - before
}

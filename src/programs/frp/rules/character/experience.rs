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
        let each =
            f64::from(self.base) + f64::from(self.per_hit_point) * f64::from(slain.hit_points);
        (f64::from(slain.count) * each * factor).round() as i32
    }
}

/// The monsters that experience is given for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slain {
    pub count: i32,
    /// The average that they started with.
    pub hit_points: i32,
}

impl Slain {
    /// The dead of `group`.
    pub fn of(group: &Group) -> Self {
        let dead = group.members.iter().filter(|member| !member.is_alive());
        let count = dead.clone().count() as i32;
        let total: f64 = dead.map(|member| f64::from(member.full_hit_points)).sum();
        Self { count, hit_points: (total / f64::from(count.max(1))).round() as i32 }
    }
}

/// Experience that was handed out: each receiver's place in the file, and what it gained.
#[derive(Clone, Debug)]
pub struct Award(Vec<(usize, i64)>);

impl Award {
    /// Adds `points` to the new experience of each of `receivers`.
    pub fn give(characters: &mut [Character], receivers: &[usize], points: i32) -> Self {
        let gain = |&index: &usize| (index, add(&mut characters[index], points.into()));
        Self(receivers.iter().map(gain).collect())
    }

    /// Undoes the award. No character may have been deleted since.
    pub fn take_back(&self, characters: &mut [Character]) {
        for &(index, gained) in &self.0 {
            add(&mut characters[index], -gained);
        }
    }
}

/// Returns how much of `points` there was room for.
fn add(character: &mut Character, points: i64) -> i64 {
    let before = character.get(Number::NEW_EXPERIENCE);
    character.set(Number::NEW_EXPERIENCE, before + points);
    character.get(Number::NEW_EXPERIENCE) - before
}

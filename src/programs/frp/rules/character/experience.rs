//! What slain monsters are worth, and handing that out.

use super::{Character, Number};
use crate::programs::frp::rules::fight::Member;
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
    /// The dead among `members`.
    pub fn among<'a>(members: impl Iterator<Item = &'a Member> + Clone) -> Self {
        let dead = members.filter(|member| !member.is_alive());
        let count = dead.clone().count() as i32;
        let total = dead.fold(0.0, |total, member| total + f64::from(member.full_hit_points));
        Self { count, hit_points: total / f64::from(count.max(1)) }
    }
}

/// What `character` gains as one of `sharers` in `total`. Its new experience is rounded, halves to
/// even.
pub fn share_of(character: &Character, total: i32, sharers: usize) -> i64 {
    let before = character.get(Number::NEW_EXPERIENCE);
    (before as f64 + f64::from(total) / sharers as f64).round_ties_even() as i64 - before
}

/// Changes to characters that can be taken back: a place in the file, a number, and what it gained.
#[derive(Clone, Debug, Default)]
pub struct Gains(Vec<(usize, Number, i64)>);

impl Gains {
    /// Shares `total` experience among `receivers`.
    pub fn award(characters: &mut [Character], receivers: &[usize], total: i32) -> Self {
        let mut gains = Self::default();
        for &index in receivers {
            let share = share_of(&characters[index], total, receivers.len());
            gains.add(characters, index, Number::NEW_EXPERIENCE, share);
        }
        gains
    }

    /// Adds as much of `amount` to a character's number as there is room for.
    pub fn add(&mut self, characters: &mut [Character], index: usize, number: Number, amount: i64) {
        let before = characters[index].get(number);
        characters[index].set(number, before + amount);
        self.0.push((index, number, characters[index].get(number) - before));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Undoes them. No character may have been deleted since.
    pub fn take_back(&self, characters: &mut [Character]) {
        for &(index, number, gained) in &self.0 {
            characters[index].set(number, characters[index].get(number) - gained);
        }
    }
}

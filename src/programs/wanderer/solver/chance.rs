//! Random numbers, which are the same on every machine.

use rand::RngExt;

/// Named outright, as `SmallRng` is another generator where pointers have 32 bits.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// A number below `limit` that is as likely to be 0 as 1 to 2, or 3 to 6, and so on.
pub fn any_scale(limit: usize, random: &mut Random) -> usize {
    let least = 1 << random.random_range(0..=limit.ilog2());
    random.random_range(least..=limit.min(2 * least - 1)) - 1
}

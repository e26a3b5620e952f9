//! Characters, their gear, and how prices and levels are settled.

mod character;
mod combat;
mod dice;
mod gear;
mod haggle;
mod levels;
mod supplies;
mod traits;
mod typed;

pub use character::Character;
pub use dice::Dice;

pub(super) use character::{MOST_EXPERIENCE, MOST_SILVER, MonsterSpeed, Name};
pub(super) use gear::{ARMORS, BOW_PRICE, Goods, SHIELDS, WEAPONS};
pub(super) use haggle::{Haggle, Reply, Sale};
pub(super) use supplies::{MOST_ARROWS, MOST_SALVES, Refusal, is_spendthrift};
pub(super) use traits::{HIGHEST_TRAIT, Trait, Traits};
pub(super) use typed::{as_count, named_by};

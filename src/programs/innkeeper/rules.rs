//! Characters, their gear, how prices and levels are settled, and the dungeon.

mod character;
mod combat;
mod dice;
pub mod dungeon;
mod gear;
mod haggle;
mod levels;
mod supplies;
mod traits;
mod typed;

pub use character::{Character, MonsterSpeed, Name};
pub use combat::Combat;
pub use dice::Dice;
pub use gear::{ARMORS, SHIELDS, WEAPONS};
pub use traits::{Trait, Traits};

pub(super) use character::{MOST_EXPERIENCE, MOST_SILVER};
pub(super) use gear::{BOW_PRICE, Goods};
pub(super) use haggle::{Haggle, Reply, Sale};
pub(super) use supplies::{MOST_ARROWS, MOST_SALVES, Refusal, is_spendthrift};
pub(super) use traits::HIGHEST_TRAIT;
pub(super) use typed::{as_count, named_by};

//! A round of attacks, written into the 24 letters that FRP has for it.

use super::super::report::Change::{self, Shortened};
use super::amount::Amount;
use super::reading::Reading;
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::rules::statistics::MAX_ATTACKS;

/// The attack count for which FRP rolls nothing, and shows the words in place of damage.
const SPECIAL: &str = "S";

/// One attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blow {
    pub amount: Amount,
    /// Words for the game master to see, or none.
    pub effect: String,
}

impl Blow {
    /// This attack so many times: at most one too many, so that the loss is seen and reported.
    pub fn times(self, count: i64) -> impl Iterator<Item = Self> {
        std::iter::repeat_n(self, count.clamp(0, MAX_ATTACKS as i64 + 1) as usize)
    }
}

/// The two fields that make a round.
pub struct Round {
    pub count: String,
    pub damage: Reading,
}

impl Round {
    /// To fit, it gives up its order, its effects, its dice for their averages, and at last
    /// those for one average.
    pub fn of(mut blows: Vec<Blow>, mut change: Change) -> Self {
        let fits = |blows: &[Blow]| code(blows).len() <= Field::Damage.width();
        change.raise_if(blows.len() > MAX_ATTACKS, Shortened);
        blows.truncate(MAX_ATTACKS);
        if !fits(&blows) {
            blows.iter_mut().for_each(|blow| blow.amount = blow.amount.brief());
            gather(&mut blows);
        }
        if !fits(&blows) {
            change.raise_if(true, Shortened);
            blows.iter_mut().for_each(|blow| blow.effect.clear());
            gather(&mut blows);
        }
        while !fits(&blows) {
            let rolled = blows.iter().map(|blow| &blow.amount).filter(|it| it.least() < it.most());
            let longest = rolled.max_by_key(|it| it.to_string().len()).cloned();
            let is_merged = |blow: &&mut Blow| longest.as_ref().is_none_or(|it| *it == blow.amount);
            let merged = Vec::from_iter(blows.iter_mut().filter(is_merged));
            let sum: i64 = merged.iter().map(|blow| blow.amount.average()).sum();
            let average = (sum / merged.len() as i64).max(1);
            merged.into_iter().for_each(|blow| blow.amount = Amount::Range(average, average));
        }
        Self { count: blows.len().to_string(), damage: Reading(code(&blows), change) }
    }

    /// Of a monster that does no damage by dice. FRP would roll one for any attack that it counted.
    pub fn special(words: &str) -> Self {
        Self { count: SPECIAL.into(), damage: Reading::guessed(words) }
    }

    pub fn none() -> Self {
        Self { count: "0".into(), damage: Reading::converted("None") }
    }
}

/// Puts like attacks side by side.
fn gather(blows: &mut [Blow]) {
    let order = blows.to_vec();
    blows.sort_by_key(|blow| order.iter().position(|it| it == blow));
}

/// Such as `(D4+1)*2/2D6 Poison`.
fn code(blows: &[Blow]) -> String {
    let runs = blows.chunk_by(PartialEq::eq).map(|run| {
        let Blow { amount, effect } = &run[0];
        let code = match (amount.to_string(), run.len()) {
            (code, 1) => code,
            (code, times) if amount.is_rolled() && code.contains(['+', '-']) => {
                format!("({code})*{times}")
            }
            (code, times) => format!("{code}*{times}"),
        };
        match effect.split_at_checked(1) {
            Some((first, rest)) => format!("{code} {}{rest}", first.to_ascii_uppercase()),
            None => code,
        }
    });
    Vec::from_iter(runs).join("/")
}

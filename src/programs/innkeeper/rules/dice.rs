//! Where chance comes from.

use rand::RngExt;

use crate::pc::Random;

/// A source of rolls, each from 0 to below 1.
#[derive(Debug)]
pub enum Dice {
    /// As many as are needed.
    Random(Random),
    /// These and no more, to replay a visit to the original.
    Listed(std::vec::IntoIter<f64>),
}

/// The listed rolls are used up.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the visit needs more rolls than the --rolls file holds")]
pub struct OutOfRolls;

impl Dice {
    /// Dice that give `rolls` in order.
    pub fn listed(rolls: Vec<f64>) -> Self {
        Self::Listed(rolls.into_iter())
    }

    pub(crate) fn roll(&mut self) -> Result<f64, OutOfRolls> {
        match self {
            Self::Random(random) => Ok(random.random()),
            Self::Listed(rolls) => rolls.next().ok_or(OutOfRolls),
        }
    }

    /// One of `choices`, all equally likely.
    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> Result<T, OutOfRolls> {
        Ok(choices[(self.roll()? * choices.len() as f64) as usize])
    }

    /// The first or the second, at even odds. Unlike [`Dice::pick`], exactly a half is the first.
    pub(crate) fn toss<T>(&mut self, [first, second]: [T; 2]) -> Result<T, OutOfRolls> {
        Ok(if self.roll()? > 0.5 { second } else { first })
    }

    pub(super) fn three_d6(&mut self) -> Result<u8, OutOfRolls> {
        (0..3).map(|_| self.pick(&[1, 2, 3, 4, 5, 6])).sum()
    }

    /// Spends rolls as the original did, so that a list of its rolls stays in step.
    pub(super) fn discard(&mut self, count: usize) -> Result<(), OutOfRolls> {
        (0..count).try_for_each(|_| self.roll().map(drop))
    }
}

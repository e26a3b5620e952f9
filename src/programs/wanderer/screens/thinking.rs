//! Running the solver while the window stays alive.

use std::time::Duration;

use crate::pc::{Input, Pc, Result};
use crate::programs::wanderer::rules::Game;
use crate::programs::wanderer::solver::{Budget, Solver, Verdict};

/// Most answers come within this many positions, which take a few hundredths of a second.
const GLANCE: u64 = 100_000;

/// The wait for input before a long search. A script's next key comes in it, and stops the search
/// as a player's would.
const BREATH: Duration = Duration::from_millis(20);

pub enum Thought {
    Finished(Verdict),
    /// The user did something, which is here unless it is still to be read.
    Interrupted(Option<Input>),
}

/// Searches up to `positions` for a win. The same game always gives the same verdict.
pub async fn think(pc: &Pc, game: &Game, positions: u64) -> Result<Thought> {
    let thought = search(pc, game, GLANCE).await?;
    if !matches!(thought, Thought::Finished(Verdict::NotFound)) {
        return Ok(thought);
    }
    match pc.input_before(pc.now() + BREATH).await? {
        None => search(pc, game, positions).await,
        input => Ok(Thought::Interrupted(input)),
    }
}

async fn search(pc: &Pc, game: &Game, positions: u64) -> Result<Thought> {
    let (game, budget) = (game.clone(), Budget::Positions(positions));
    let verdict = pc.compute(move |cancel| Solver { cancel, ..Solver::new(budget) }.solve(&game));
    Ok(verdict.await?.map_or(Thought::Interrupted(None), Thought::Finished))
}

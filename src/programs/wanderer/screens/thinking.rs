//! Running the solver while the window stays alive.

use std::time::Duration;

use crate::pc::{Input, Pc, Result};
use crate::programs::wanderer::guide::Guide;
use crate::programs::wanderer::rules::Game;
use crate::programs::wanderer::solver::{Budget, Solver, Verdict};

/// Most answers come within this many positions, which take a few hundredths of a second.
pub const GLANCE: u64 = 100_000;

/// The wait for input before a long search. A script's next key comes in it, and stops the search
/// as a player's would.
const BREATH: Duration = Duration::from_millis(20);

pub enum Thought {
    Finished(Verdict),
    /// The user did something, which is here unless it is still to be read.
    Interrupted(Option<Input>),
}

/// Searches up to `positions` for a win. The same game and guide always give the same verdict.
pub async fn think(pc: &Pc, guide: &Guide, game: &Game, positions: u64) -> Result<Thought> {
    let thought = search(pc, guide, game, GLANCE).await?;
    if !matches!(thought, Thought::Finished(Verdict::NotFound)) {
        return Ok(thought);
    }
    match pc.input_before(pc.now() + BREATH).await? {
        None => search(pc, guide, game, positions).await,
        input => Ok(Thought::Interrupted(input)),
    }
}

async fn search(pc: &Pc, guide: &Guide, game: &Game, positions: u64) -> Result<Thought> {
    let (guide, game) = (guide.clone(), game.clone());
    let verdict = with_solver(pc, positions, move |solver| guide.search(&game, solver));
    Ok(verdict.await?.map_or(Thought::Interrupted(None), Thought::Finished))
}

/// Runs `job` with a solver that may try so many `positions`, unless a key stops it.
pub async fn with_solver<T: Send + 'static>(
    pc: &Pc,
    positions: u64,
    job: impl FnOnce(&Solver<'_>) -> T + Send + 'static,
) -> Result<Option<T>> {
    let budget = Budget::Positions(positions);
    pc.compute(move |cancel| job(&Solver { cancel, ..Solver::new(budget) })).await
}

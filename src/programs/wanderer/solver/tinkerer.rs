//! The search for wins that need pieces set up long before any good comes of it.
//!
//! The mender is drawn on by goals, so it seldom plugs two holes for a boulder that has yet to
//! pass. A sweep finds what needs two pieces in place at once. What needs more is built up in
//! stages, as each sweep begins where an earlier one made something happen for the first time.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::cells::Cells;
use super::chance::{Random, any_scale};
use super::errand::Errands;
use super::explorer::{Explorer, Find};
use super::meter::Meter;
use super::novelty::{Facts, Seen};
use super::plan::Plan;
use super::round::Quest;
use super::state::State;
use super::survey::Survey;
use super::sweep::Sweep;
use super::trails::Trail;
use super::weights::Weights;
use crate::programs::wanderer::rules::{Game, Move};

/// Each sweep draws from these the chance that a piece which its opening has moved must stay put.
const PIN_CHANCES: [f64; 4] = [0.0, 0.5, 1.0, 1.0];
/// The errands without progress that end the round which follows a sweep.
const PATIENCE: u32 = 2000;

/// The way to a deed that did something for the first time.
struct Lead {
    moves: Vec<Move>,
    /// How many of them come before the deed's errand.
    before: usize,
    /// The bombs that are left. The longest chain of blasts is the likeliest to be meant.
    bombs: usize,
}

/// One thread's search.
pub struct Tinkerer {
    random: Random,
    errands: Errands,
    explorer: Explorer,
    start: State,
    start_survey: Survey,
    /// Of whichever position is in hand.
    survey: Survey,
    facts: Facts,
    /// The single facts of all sweeps, counted from the start.
    known: Seen,
    /// The most promising is last: of those with the fewest bombs, the latest.
    leads: Vec<Lead>,
    sweep: Option<Sweep>,
}

impl Tinkerer {
    pub fn new(start: &Game, seed: u64) -> Self {
        let (mut random, survey) = (Random::seed_from_u64(seed), Survey::new(start.board()));
        Self {
            errands: Errands::new(Random::from_rng(&mut random)),
            explorer: Explorer::new(&survey, Random::from_rng(&mut random)),
            random,
            start: State::new(start),
            start_survey: survey.clone(),
            survey,
            facts: Facts::default(),
            known: Seen::new(),
            leads: Vec::new(),
            sweep: None,
        }
    }

    /// Goes on from one position of a sweep. When that is over, gives any win that comes of it.
    pub fn tinker(&mut self, meter: &mut Meter<'_>) -> Option<Vec<Move>> {
        meter.count(1);
        let mut sweep = self.sweep.take().unwrap_or_else(|| self.begin_sweep(meter));
        let Some((mut state, trail)) = sweep.pop() else {
            return self.finish(sweep.into_best()?, meter);
        };
        self.try_deeds(&mut sweep, &state, trail, &[], meter);
        // Diamonds hold pieces up, so a sweep leaves them. But they also stop what is set going.
        if let Some(harvest) = self.harvest(&mut state, meter) {
            self.try_deeds(&mut sweep, &state, trail, &harvest, meter);
        }
        self.sweep = Some(sweep);
        None
    }

    fn begin_sweep(&mut self, meter: &mut Meter<'_>) -> Sweep {
        let (opening, mut state, mut pinned) = (self.opening(), self.start.clone(), Cells::NONE);
        for &step in &opening {
            state.play_observed(step, |_| {});
        }
        meter.count(opening.len());
        self.survey.update(state.game.board());
        let chance = PIN_CHANCES[self.random.random_range(0..PIN_CHANCES.len())];
        (self.survey.pieces() - self.start_survey.pieces()).for_each(|cell| {
            if self.random.random_bool(chance) {
                pinned.insert(cell);
            }
        });
        Sweep::new(state, &opening, pinned)
    }

    /// The moves of a lead, with its deed or without: one that loses may need more set up for it.
    fn opening(&mut self) -> Vec<Move> {
        let index = match self.leads.len() {
            0 => return Vec::new(),
            count if self.random.random() => self.random.random_range(0..count),
            count => count - 1 - any_scale(count, &mut self.random),
        };
        let Lead { moves, before, .. } = &self.leads[index];
        moves[..if self.random.random() { *before } else { moves.len() }].into()
    }

    /// Takes the diamonds that can be had quietly, and gives the moves if there are any.
    fn harvest(&mut self, state: &mut State, meter: &mut Meter<'_>) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        loop {
            self.survey.update(state.game.board());
            let Some(errand) = self.errands.nearest_diamond(&state.game, &self.survey) else {
                return (!moves.is_empty()).then_some(moves);
            };
            let found = state.game.diamonds_found();
            state.run(errand, &mut moves, meter);
            if state.is_dead() || state.game.diamonds_found() == found {
                return None;
            }
        }
    }

    /// Tries each deed in `state`, which is `harvest` beyond `trail`.
    fn try_deeds(
        &mut self,
        sweep: &mut Sweep,
        state: &State,
        trail: Trail,
        harvest: &[Move],
        meter: &mut Meter<'_>,
    ) {
        self.survey.update(state.game.board());
        let mut errands = self.errands.every_deed(&state.game, &self.survey);
        errands.shuffle(&mut self.random);
        let mut moves = harvest.to_vec();
        for errand in errands {
            let mut next = state.clone();
            moves.truncate(harvest.len());
            next.run(&errand, &mut moves, meter);
            if next.is_dead() {
                continue;
            }
            self.survey.update(next.game.board());
            self.facts.list(&self.start_survey, &self.survey);
            if !self.known.has_all(self.facts.singles()) {
                self.known.extend(self.facts.singles());
                let (whole, bombs) = (sweep.trails.moves(trail, &moves), self.survey.bombs.len());
                let before = whole.len() - (moves.len() - harvest.len());
                let place = self.leads.partition_point(|lead| lead.bombs >= bombs);
                self.leads.insert(place, Lead { moves: whole, before, bombs });
            }
            sweep.offer((next, &self.survey), (trail, &moves), !harvest.is_empty());
        }
    }

    /// Leaves the rest to an ordinary round.
    fn finish(&mut self, from: Find, meter: &mut Meter<'_>) -> Option<Vec<Move>> {
        let (plan, weights) = (Plan::new(&self.start, &[]), Weights::new());
        let quest = Quest { patience: PATIENCE, is_obedient: false, ..Quest::new(&plan, &weights) };
        let find = self.explorer.explore(from, &quest, meter)?;
        find.state.has_won().then_some(find.moves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::programs::wanderer::rules::{Board, Tile};
    use crate::video::at;

    /// The boulder gets to the bomb only when both of the holes on its way are plugged.
    const TWO_HOLES: [&str; 7] = [
        "@ O         ",
        " ### ## ### ",
        " ###>##>### ",
        "         ## ",
        "##########=B",
        "########X*==",
        "############",
    ];

    #[test]
    fn a_sweep_sets_up_two_pieces_for_a_third() {
        let mut board = Board::default();
        Board::AREA.positions().for_each(|cell| board.set(cell, Tile::HARD_ROCK));
        for (row, line) in TWO_HOLES.iter().enumerate() {
            for (column, symbol) in line.chars().enumerate() {
                board.set(at(row + 1, column + 1), Tile::new(symbol).unwrap());
            }
        }
        let mut tinkerer = Tinkerer::new(&Game::new(&board, 0).unwrap(), 0);
        let mut meter = Meter::new(&|_, _| true);
        tinkerer.tinker(&mut meter);
        let mut win = None;
        while tinkerer.sweep.is_some() {
            win = tinkerer.tinker(&mut meter);
        }
        assert_eq!(tinkerer.leads.last().unwrap().bombs, 0);
        assert!(win.is_some());
    }
}

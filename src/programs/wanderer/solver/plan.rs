//! A line of play, cut into legs that can be played again in another order or another position.

use std::ops::Range;

use super::cells::Cells;
use super::state::State;
use crate::programs::wanderer::rules::{Event, Game, Move, Status, Tile};
use crate::video::Position;

/// What the last step of a leg was for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    /// Taking, pushing or entering this.
    Touch(Tile),
    /// Setting something moving by passing it.
    Stir,
    /// Digging dirt that a mover's path crosses or touches.
    Dig,
    /// Waiting for a baby to be caged here.
    Await(Position),
}

/// A walk that changes nothing of note, and then a step that does.
#[derive(Clone)]
pub struct Leg {
    pub deed: Deed,
    /// Its place among the plan's moves.
    pub moves: Range<usize>,
    pub start: Position,
    /// Where the last step was taken from.
    pub origin: Position,
    pub step: Move,
    pub end: Position,
    /// Where the nearest baby was at the last step.
    pub baby: Option<Position>,
}

impl Leg {
    pub fn aim(&self) -> Position {
        self.step.leads_from(self.origin).unwrap_or(self.origin)
    }

    /// Whether no win can do without it.
    pub fn is_vital(&self) -> bool {
        matches!(self.deed, Deed::Touch(Tile::DIAMOND | Tile::EXIT))
    }
}

/// Moves from the start, which may or may not win.
#[derive(Clone)]
pub struct Plan {
    pub moves: Vec<Move>,
    pub legs: Vec<Leg>,
    /// The position before each leg, and after the last.
    pub states: Vec<State>,
}

impl Plan {
    /// The plan of `moves`, less any at the end that do nothing.
    pub fn new(start: &State, moves: &[Move]) -> Self {
        let (mut state, mut legs, mut states) = (start.clone(), Vec::new(), vec![start.clone()]);
        let mut first = 0;
        for (index, deed) in deeds(start, moves) {
            let start = state.game.player();
            for &step in &moves[first..index] {
                state.play_observed(step, |_| {});
            }
            let (origin, step) = (state.game.player(), moves[index]);
            let gap = |baby: &Position| {
                baby.row.abs_diff(origin.row) + baby.column.abs_diff(origin.column)
            };
            let baby = state.game.babies().min_by_key(gap);
            state.play_observed(step, |_| {});
            let end = state.game.player();
            legs.push(Leg { deed, moves: first..index + 1, start, origin, step, end, baby });
            states.push(state.clone());
            first = index + 1;
        }
        Self { moves: moves[..first].into(), legs, states }
    }

    pub fn end(&self) -> &State {
        &self.states[self.legs.len()]
    }

    /// The first vital leg that `game` has yet to do. Any before it may have been done already.
    pub fn first_due(&self, game: &Game) -> Option<usize> {
        let is_there =
            |cell| matches!(game.board().get(cell), Tile::DIAMOND | Tile::CAGE | Tile::EXIT);
        self.legs.iter().position(|leg| leg.is_vital() && is_there(leg.aim()))
    }

    /// The moves of the first `count` legs.
    pub fn before(&self, count: usize) -> &[Move] {
        &self.moves[..self.legs.get(count).map_or(self.moves.len(), |leg| leg.moves.start)]
    }
}

/// The moves that end a leg, by index.
fn deeds(start: &State, moves: &[Move]) -> Vec<(usize, Deed)> {
    let (mut state, mut deeds, mut swept) = (start.clone(), Vec::new(), Cells::NONE);
    for (index, &step) in moves.iter().enumerate() {
        let (mut deed, mut is_players_doing) = (None, true);
        let status = state.play_observed(step, |event| match event {
            Event::MonstersTurn { .. } => is_players_doing = false,
            Event::Changed(cell, tile) if tile.travel().is_some() || tile == Tile::THINGY => {
                swept.insert(cell)
            }
            Event::Took(Tile::DIRT) => deed = Some(Deed::Dig),
            Event::Took(tile) | Event::Pushed(tile) => deed = Some(Deed::Touch(tile)),
            Event::Teleported(_) => deed = Some(Deed::Touch(Tile::TELEPORT)),
            Event::Advanced(_) | Event::Blast(_) if is_players_doing => {
                deed = deed.filter(|&deed| deed != Deed::Dig).or(Some(Deed::Stir))
            }
            Event::Caged(cage) => deed = deed.or(Some(Deed::Await(cage))),
            _ => {}
        });
        let deed = if status == Status::Won { Some(Deed::Touch(Tile::EXIT)) } else { deed };
        deeds.extend(deed.map(|deed| (index, deed, state.game.player())));
        if status != Status::Playing {
            break;
        }
    }
    swept |= swept.neighbours();
    deeds.retain(|&(_, deed, cell)| deed != Deed::Dig || swept.contains(cell));
    deeds.into_iter().map(|(index, deed, _)| (index, deed)).collect()
}

//! The moves that led to each kept position, shared as a tree.

use std::iter::successors;
use std::ops::Range;

use crate::programs::wanderer::rules::Move;

/// A sequence of moves in a [`Trails`]. The default is the empty one.
#[derive(Clone, Copy, Default)]
pub struct Trail(Option<u32>);

/// Sequences of moves, each stored as an earlier one and its continuation.
#[derive(Default)]
pub struct Trails {
    legs: Vec<(Trail, Range<usize>)>,
    moves: Vec<Move>,
}

impl Trails {
    /// `trail` followed by `moves`.
    pub fn extend(&mut self, trail: Trail, moves: &[Move]) -> Trail {
        self.legs.push((trail, self.moves.len()..self.moves.len() + moves.len()));
        self.moves.extend(moves);
        Trail(Some(self.legs.len() as u32 - 1))
    }

    /// The moves of `trail`, followed by `rest`.
    pub fn moves(&self, trail: Trail, rest: &[Move]) -> Vec<Move> {
        let leg = |trail: Trail| trail.0.map(|index| &self.legs[index as usize]);
        let legs = successors(leg(trail), |(before, _)| leg(*before));
        let mut parts = vec![rest];
        parts.extend(legs.map(|(_, range)| &self.moves[range.clone()]));
        parts.reverse();
        parts.concat()
    }
}

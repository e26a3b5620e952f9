//! Shortest walks that set nothing moving.

use rand::RngExt;

use super::cells::Cells;
use super::chance::Random;
use super::survey::{Survey, each_direction};
use crate::programs::wanderer::rules::Move;
use crate::video::Position;

/// For each direction, the cells from which a step that way is meant.
pub type Steps = [Cells; 4];

/// The steps that are likely to set something moving. A wrong guess costs only a wasted errand.
#[inline(always)]
pub fn loud_steps(survey: &Survey) -> Steps {
    let empty = survey.empty;
    // The cells that must not be disturbed, and those that must not be left empty.
    let (mut touchy, mut props) = (Cells::NONE, Cells::NONE);
    each_direction!(|direction| {
        let ahead = survey.movers(direction).moved(direction);
        let ahead = ahead | (ahead & survey.thingies).moved(direction);
        touchy |= ahead & empty;
        props |= ahead;
        for side in [direction.turned(1), direction.turned(3)] {
            let corners = survey.slipping(direction, side).moved(side);
            let landings = (corners & empty).moved(direction);
            touchy |= (landings & empty).before(side);
            props |= (landings | corners & empty.before(direction)) - empty;
        }
    });
    each_direction!(|step| {
        let abreast = touchy | touchy.flanks(step);
        props | abreast | abreast.moved(step)
    })
}

/// A breadth-first search outwards from the player, which goes only as far as it is asked to.
#[derive(Default)]
pub struct Routes {
    allowed: Steps,
    /// The cells at each distance.
    rings: Vec<Cells>,
    seen: Cells,
}

impl Routes {
    /// Begins again from `start`, for walks over `ground` that take none of the `avoided` steps.
    #[inline(always)]
    pub fn reset(&mut self, start: Position, ground: Cells, avoided: &Steps) {
        self.allowed = each_direction!(|step| ground.before(step) - avoided[step as usize]);
        self.seen = Cells::only(start);
        self.rings.clear();
        self.rings.push(self.seen);
    }

    /// The cells at `distance`, if there are any. Ask for each distance in turn.
    #[inline(always)]
    pub fn ring(&mut self, distance: usize) -> Option<&Cells> {
        if distance == self.rings.len() {
            let last = self.rings[distance - 1];
            let mut ring = Cells::NONE;
            each_direction!(|step| ring |= (last & self.allowed[step as usize]).moved(step));
            ring = ring - self.seen;
            self.seen |= ring;
            self.rings.extend(ring.any().then_some(ring));
        }
        self.rings.get(distance)
    }

    /// How many steps away the nearest of `cells` are, and which they are.
    #[inline(always)]
    pub fn nearest(&mut self, cells: Cells) -> Option<(usize, Cells)> {
        let mut distance = 0;
        loop {
            let found = *self.ring(distance)? & cells;
            if found.any() {
                return Some((distance, found));
            }
            distance += 1;
        }
    }

    /// Adds to `moves` one of the shortest walks to `end`, which is `distance` steps away.
    pub fn walk(&self, end: Position, distance: usize, moves: &mut Vec<Move>, random: &mut Random) {
        let (first, turn) = (moves.len(), random.random_range(0..Move::STEPS.len()));
        let steps = Move::STEPS.map(|step| step.turned(turn));
        let mut position = end;
        for ring in self.rings[..distance].iter().rev() {
            moves.extend(steps.into_iter().find_map(|step| {
                let from = step.reversed().leads_from(position)?;
                (ring.contains(from) && self.allowed[step as usize].contains(from)).then(|| {
                    position = from;
                    step
                })
            }));
        }
        moves[first..].reverse();
    }
}

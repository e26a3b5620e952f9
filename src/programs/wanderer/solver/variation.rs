//! Other ways to play a part of a plan.

use std::ops::Range;

use rand::RngExt;

use super::chance::{Random, any_scale};
use super::distances::Distances;
use super::follow::Cue;
use super::plan::{Deed, Plan};

/// The most legs that are varied together, and the most places that are compared for them.
const LONGEST_RUN: usize = 31;
const MOST_PLACES: usize = 31;
/// The share of variations that drop legs. The rest move them.
const THINNING_SHARE: f64 = 0.1;
const REVERSAL_CHANCE: f64 = 0.3;
/// The chance that reversed legs stay where they are.
const STAY_CHANCE: f64 = 0.15;
const MOST_ERRANDS: usize = 2;

/// Another way to play some of a plan's legs.
#[derive(Default)]
pub struct Variation {
    pub replaced: Range<usize>,
    /// How many errands to improvise first.
    pub errands: usize,
    /// The legs to play then.
    pub legs: Vec<Cue>,
}

impl Variation {
    /// Changes to a variation at random on `plan`, which has legs.
    pub fn redraw(&mut self, plan: &Plan, distances: &mut Distances, random: &mut Random) {
        let first = random.random_range(0..plan.legs.len());
        let run = first..first + 1 + any_scale(LONGEST_RUN.min(plan.legs.len() - first), random);
        self.legs.clear();
        self.errands = 0;
        match random.random_bool(THINNING_SHARE) {
            true => self.thin(plan, run, random),
            false => self.shift(plan, run, distances, random),
        }
        // The leg after the change is part of it, and so are any that only dig on the way there.
        for (index, leg) in plan.legs.iter().enumerate().skip(self.replaced.end) {
            self.replaced.end += 1;
            self.legs.push(Cue::kept(index));
            if leg.deed != Deed::Dig {
                break;
            }
        }
        if random.random() {
            // Digging that is out of its turn was most likely only a way to get somewhere.
            let mut expected = self.replaced.start;
            self.legs.retain(|&Cue { leg, .. }| {
                let is_kept = leg == expected || plan.legs[leg].deed != Deed::Dig;
                expected = if is_kept { leg + 1 } else { expected };
                is_kept
            });
        }
    }

    /// Keeps none, half or all of the legs in `run` that are not vital.
    fn thin(&mut self, plan: &Plan, run: Range<usize>, random: &mut Random) {
        self.replaced = run.clone();
        let halves = random.random_range(0..=2);
        let kept = run.filter(|&leg| plan.legs[leg].is_vital() || random.random_ratio(halves, 2));
        self.legs.extend(kept.map(|leg| Cue { leg, afresh: true }));
        if random.random() {
            self.errands = random.random_range(1..=MOST_ERRANDS);
        }
    }

    /// Moves `run`, perhaps reversed, to where the plan passes near it.
    fn shift(&mut self, plan: &Plan, run: Range<usize>, near: &mut Distances, random: &mut Random) {
        let (legs, is_reversed) = (&plan.legs, random.random_bool(REVERSAL_CHANCE));
        let head = legs[if is_reversed { run.end - 1 } else { run.start }].origin;
        let stays = is_reversed && random.random_bool(STAY_CHANCE);
        let count = if stays { 0 } else { 1 + any_scale(MOST_PLACES, random) };
        let places = (0..count).map(|_| random.random_range(0..legs.len()));
        let places = places.filter(|place| !(run.start..=run.end).contains(place));
        let place = places.min_by_key(|&place| near.between(head, legs[place].start));
        let place = place.unwrap_or(run.start);
        self.replaced = place.min(run.start)..place.max(run.end);
        self.legs.extend((run.end..self.replaced.end).map(Cue::kept));
        let passed = self.legs.len();
        self.legs.extend(run.clone().map(|leg| Cue { leg, afresh: is_reversed }));
        if is_reversed {
            self.legs[passed..].reverse();
        }
        self.legs.extend((self.replaced.start..run.start).map(Cue::kept));
    }

    /// The moves that are likely to be needed for the leg at `index` of [`legs`](Self::legs).
    pub fn estimate(&self, index: usize, plan: &Plan, distances: &mut Distances) -> usize {
        let (leg, afresh) = (&plan.legs[self.legs[index].leg], self.legs[index].afresh);
        let from = match index.checked_sub(1) {
            Some(last) => plan.legs[self.legs[last].leg].end,
            None => plan.legs[self.replaced.start].start,
        };
        match from == leg.start && !afresh {
            true => leg.moves.len(),
            false => distances.between(leg.aim(), from),
        }
    }
}

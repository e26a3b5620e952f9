//! One round of search from one position: what it is after, and how it ranks what it finds.

use fearless_simd::{Level, dispatch};

use super::archive::Archive;
use super::blame::Blame;
use super::cells::Cells;
use super::focus::Focus;
use super::outlook::Outlook;
use super::plan::Plan;
use super::state::State;
use super::survey::Survey;
use super::taste::{FEATURES, Features, Taste};
use super::trails::{Trail, Trails};
use super::weights::{GOAL, Weights};
use crate::programs::wanderer::rules::{Move, Tile};

/// The most positions that a round may keep, which bounds its memory.
const CAPACITY: usize = 60_000;
/// The errands without progress that end a round which takes up a plan.
pub const USUAL_PATIENCE: u32 = 400;
/// The errands for which a round goes on once it has all that it was after.
const LAST_ERRANDS: u32 = 50;
const MONSTER_COST: i32 = GOAL;
const UNUSED_CAPSULE_COST: i32 = GOAL / 2;
/// A player who gets this far from a target after taking it was not caught in a trap.
const GETAWAY: i32 = 10;
/// The cells that are traced of all the babies' circuits, and the fewest of each one's.
const CIRCUIT_CELLS: usize = 400;
const LEAST_CIRCUIT_CELLS: usize = 50;
/// A step between a circuit and its cage counts as this many of the player's.
const CIRCUIT_STEP: i32 = 3;

/// What a round is to do.
pub struct Quest<'a> {
    pub plan: &'a Plan,
    pub weights: &'a Weights,
    pub focus: Option<&'a Focus>,
    pub blame: Option<&'a Blame>,
    /// The errands without progress that end the round.
    pub patience: u32,
    /// How many goals may be given up.
    pub sacrifices: usize,
    /// Whether the first outing follows the plan to its end, and others are likelier to.
    pub is_obedient: bool,
}

impl<'a> Quest<'a> {
    /// The quest to take up `plan` and get as far as possible.
    pub fn new(plan: &'a Plan, weights: &'a Weights) -> Self {
        Self {
            plan,
            weights,
            focus: None,
            blame: None,
            patience: USUAL_PATIENCE,
            sacrifices: 0,
            is_obedient: true,
        }
    }
}

/// A position that has been reached.
#[derive(Clone)]
pub struct Node {
    pub state: State,
    pub trail: Trail,
    /// The first leg of the plan that has not been followed.
    pub next_leg: usize,
    pub prospects: Prospects,
    /// Whether a baby is known to be on its way into a cage.
    pub is_caging: bool,
}

/// What the outlook counts against a position.
#[derive(Clone, Copy, Default)]
pub struct Prospects {
    pub lost: usize,
    lost_weight: i32,
    /// Nothing, if the way to the exit is clear.
    pub exit_weight: i32,
    obstruction: i32,
}

pub struct Round<'a> {
    pub quest: &'a Quest<'a>,
    pub taste: Taste,
    pub archive: Archive<Node>,
    pub trails: Trails,
    /// Of whichever position is in hand.
    pub survey: Survey,
    /// The errands since there was any progress.
    pub idle: u32,
    /// The best result so far, and its worth.
    pub best: Option<(i32, Node)>,
    start: Survey,
    zone: Cells,
    /// The goals in the zone at the start, and those that were lost by then.
    goals: usize,
    lost: usize,
    least_obstruction: i32,
    is_content: bool,
    features: Features,
}

impl<'a> Round<'a> {
    /// A round that starts from `root`, whose prospects it fills in.
    pub fn new(quest: &'a Quest<'a>, taste: Taste, root: &mut Node) -> Self {
        let survey = Survey::new(root.state.game.board());
        let zone = quest.focus.map_or(Cells::ALL, |focus| focus.zone | survey.exits);
        let mut round = Self {
            quest,
            taste,
            archive: Archive::new(FEATURES),
            trails: Trails::default(),
            idle: 0,
            best: None,
            goals: goals_in(&survey, zone),
            start: survey.clone(),
            survey,
            zone,
            lost: 0,
            least_obstruction: i32::MAX,
            is_content: false,
            features: Features::default(),
        };
        root.prospects = round.prospects(&root.state);
        round.lost = root.prospects.lost;
        round
    }

    pub fn goes_on(&self) -> bool {
        let patience = self.quest.patience;
        self.idle < if self.is_content { patience.min(LAST_ERRANDS) } else { patience }
            && self.archive.admitted() < CAPACITY
    }

    /// Surveys `next`, which follows `last`, and says whether it is worth going on with.
    pub fn assess(&mut self, last: &Node, next: &mut Node) -> bool {
        if next.state.is_dead() {
            return false;
        }
        self.survey.update(next.state.game.board());
        if next.state.stirrings != last.state.stirrings {
            next.prospects = self.prospects(&next.state);
        }
        let game = &next.state.game;
        next.prospects.lost <= self.lost + self.quest.sacrifices
            && game.diamonds_found() + self.survey.goals().len() >= game.diamonds_total()
            && self.survey.exits.any()
    }

    fn prospects(&self, state: &State) -> Prospects {
        let (survey, weights) = (&self.survey, self.quest.weights);
        let outlook = Outlook::of(&state.game, survey, &self.zone, &weights.hard);
        Prospects {
            lost: outlook.lost.len(),
            lost_weight: weights.of(outlook.lost),
            exit_weight: if outlook.is_exit_clear { 0 } else { weights.of(survey.exits) },
            obstruction: outlook.obstruction as i32,
        }
    }

    /// Offers the surveyed position, `moves` beyond its trail. If it is kept, the trail has them.
    pub fn offer(&mut self, node: &mut Node, moves: &[Move]) -> bool {
        let (level, score, worth) = dispatch!(Level::new(), _ => self.rank(node));
        let Prospects { lost, obstruction, .. } = node.prospects;
        if lost <= self.lost && obstruction < self.least_obstruction {
            (self.idle, self.least_obstruction) = (0, obstruction);
        } else if level >= self.archive.levels() {
            self.idle = 0;
        }
        let Self { archive, trails, best, features, .. } = self;
        let mut is_kept = false;
        let mut keep = || {
            if !std::mem::replace(&mut is_kept, true) {
                node.trail = trails.extend(node.trail, moves);
            }
            node.clone()
        };
        if let Some(worth) = worth.filter(|&worth| best.as_ref().is_none_or(|it| worth > it.0)) {
            *best = Some((worth, keep()));
        }
        archive.offer((level, score), &features.list, features.pattern, keep);
        is_kept
    }

    /// Lists the surveyed position's features, and gives its level, score and worth as a result.
    #[inline(always)]
    fn rank(&mut self, node: &mut Node) -> (usize, i32, Option<i32>) {
        let (Self { survey, taste, .. }, Quest { weights, focus, blame, .. }) =
            (&*self, self.quest);
        let (state, game, prospects) = (&node.state, &node.state.game, node.prospects);
        let left = goals_in(survey, self.zone);
        let sacrificed = prospects.lost.saturating_sub(self.lost);
        let mut level = self.goals.saturating_sub(left + sacrificed);
        let cost = weights.of_goals(survey, self.zone) + weights.of_debt(state) + taste.cost(game);
        let capsules = game.moves_left().map_or(0, |_| survey.capsules.len() as i32);
        let mut score = -cost
            - prospects.lost_weight
            - blame.map_or(0, |blame| blame.of(survey))
            - prospects.obstruction * taste.obstruction_cost
            - i32::from(game.has_monster()) * MONSTER_COST
            - capsules * UNUSED_CAPSULE_COST;
        let (mut circuits, mut worth) = (Cells::NONE, None);
        match focus {
            _ if state.is_out() => (self.is_content, worth) = (true, Some(i32::MAX - cost)),
            None => worth = Some(-cost - prospects.exit_weight - prospects.obstruction),
            Some(focus) if focus.is_met(state) => {
                let is_away =
                    focus.tile != Tile::DIAMOND || focus.distance(game.player()) >= GETAWAY;
                level += 1 + usize::from(is_away);
                worth = Some(score + if is_away { GOAL } else { 0 });
                self.is_content |= is_away && left + sacrificed == 0 && prospects.obstruction == 0;
            }
            Some(focus) if focus.tile == Tile::CAGE => {
                let most =
                    LEAST_CIRCUIT_CELLS.max(CIRCUIT_CELLS / game.under_babies().len().max(2));
                let mut nearest = i32::from(u8::MAX);
                for cell in game.circuits().flat_map(|cells| cells.take(most)) {
                    circuits.insert(cell);
                    nearest = nearest.min(focus.distance(cell));
                }
                score -= nearest * CIRCUIT_STEP * taste.distance_cost;
            }
            Some(focus) => score -= focus.distance(game.player()) * taste.distance_cost,
        }
        node.is_caging = (circuits & self.survey.cages).any();
        let surveys = [&self.start, &self.survey];
        self.taste.describe(game, surveys, self.zone, circuits, &mut self.features);
        (level, score, worth)
    }
}

/// A cage counts twice, as it is to be filled and then taken.
#[inline(always)]
fn goals_in(survey: &Survey, zone: Cells) -> usize {
    (survey.goals() & zone).len() + (survey.cages & zone).len()
}

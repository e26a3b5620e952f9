//! How a position stands, judged by an easier game.
//!
//! In the easier game nothing kills, and a piece that could move at all simply vanishes. A bomb
//! goes off once something could get to it. What cannot be reached even then is lost.

use fearless_simd::{Level, dispatch};

use super::cells::Cells;
use super::survey::{Survey, each_direction};
use crate::programs::wanderer::rules::{Game, Move};

/// What obstructs a hard goal counts this many times more.
const HARD_GOAL: usize = 3;
/// The ways in which what can set off a bomb travels.
const STRIKES: [Move; 3] = [Move::Down, Move::Left, Move::Right];

/// How the easier game goes.
pub struct Outlook {
    /// The goals and the exit that stay out of reach, which is near proof that they are lost.
    pub lost: Cells,
    /// The rounds of vanishing pieces before each goal of interest is reached, added up.
    pub obstruction: u32,
    /// Whether the exit is in reach before anything has vanished.
    pub is_exit_clear: bool,
}

impl Outlook {
    /// The goals and the exit that are lost in `game`.
    pub fn lost(game: &Game, survey: &Survey) -> Cells {
        Self::of(game, survey, &Cells::NONE, &Cells::NONE).lost
    }

    /// The outlook of `game`, counting what obstructs the goals in `zone` and the `hard` ones.
    pub fn of(game: &Game, survey: &Survey, zone: &Cells, hard: &Cells) -> Self {
        dispatch!(Level::new(), _ => EasierGame::new(game, survey).play(*zone, *hard))
    }
}

pub struct EasierGame<'a> {
    game: &'a Game,
    survey: &'a Survey,
    /// The cells that can be, or become, empty.
    pub open: Cells,
    /// The cells that become empty when the player gets to them.
    edible: Cells,
    reached: Cells,
    /// The bombs that have not gone off.
    pub bombs: Cells,
    /// While there are any, all the cells that boulders and each kind of arrow could have got to.
    strikers: [Cells; 3],
}

impl<'a> EasierGame<'a> {
    #[inline(always)]
    pub fn new(game: &'a Game, survey: &'a Survey) -> Self {
        let reached = Cells::only(game.player());
        let open = reached | survey.empty | survey.monsters | survey.babies;
        let edible = survey.dirt | survey.goals() | survey.capsules | survey.teleports;
        let strikers = STRIKES.map(|direction| survey.movers(direction));
        Self { game, survey, open, edible, reached, bombs: survey.bombs, strikers }
    }

    #[inline(always)]
    pub fn play(&mut self, zone: Cells, hard: Cells) -> Outlook {
        let survey = self.survey;
        let (goals, doorsteps) = (survey.goals(), survey.exits.neighbours());
        let cages = if (survey.cages & zone).any() { survey.cages.len() } else { 0 };
        let mut obstruction = 0;
        self.spread();
        let is_exit_clear = (doorsteps & self.reached).any();
        loop {
            let mut lost = goals - self.reached;
            if !(doorsteps & self.reached).any() {
                lost |= survey.exits;
            }
            let shut_in = match cages {
                0 => 0,
                _ => cages.saturating_sub((survey.babies & self.reached).len()),
            };
            obstruction += ((lost & zone).len() + HARD_GOAL * (lost & hard).len() + shut_in) as u32;
            if !lost.any() && shut_in == 0 {
                return Outlook { lost, obstruction, is_exit_clear };
            }
            let vanishing = self.vanishing() - self.open;
            let is_striking = self.bombs.any() && self.strike();
            if !vanishing.any() && !is_striking {
                return Outlook { lost, obstruction, is_exit_clear };
            }
            self.open |= vanishing;
            self.spread();
        }
    }

    #[inline(always)]
    fn spread(&mut self) {
        let passable = self.open | self.edible;
        self.reached.flood(&passable);
        if let Some(arrival) = self.game.arrival()
            && !self.reached.contains(arrival)
            && (self.reached & self.survey.teleports).any()
        {
            self.reached.toggle(arrival);
            self.reached.flood(&passable);
        }
        self.open |= self.reached;
    }

    /// Moves the strikers on by a flight and a push, and says whether any got somewhere new.
    #[inline(always)]
    fn strike(&mut self) -> bool {
        let (before, open, survey) = (self.strikers, self.open, self.survey);
        let mut struck = Cells::NONE;
        for (index, direction) in STRIKES.into_iter().enumerate() {
            let mut cells = before[index];
            if !cells.any() {
                continue;
            }
            for side in [direction.turned(1), direction.turned(3)] {
                cells |= (before[index] & self.reached.moved(side)).slid(side, open - cells);
                let deflectors = survey.slopes(direction, side) | before[0];
                let facing = before[index] & deflectors.before(direction);
                let corners = facing.moved(side) & open;
                if direction == Move::Right {
                    // It sets off a bomb where a left arrow would have landed.
                    struck |= facing.moved(direction).before(side);
                }
                struck |= corners.moved(direction);
                cells |= corners.moved(direction) & open;
            }
            cells |= cells.slid(direction, open - cells);
            struck |= cells.moved(direction);
            self.strikers[index] = cells;
        }
        let mut blasted = Cells::NONE;
        while (struck & self.bombs).any() {
            blasted |= (struck & self.bombs).blocks();
            (self.bombs, struck) = (self.bombs - struck, blasted);
        }
        self.open |= blasted - survey.hard_rock;
        blasted.any() || self.strikers != before
    }

    /// The pieces that could travel, be pushed or be popped.
    #[inline(always)]
    fn vanishing(&self) -> Cells {
        let Self { survey, open, reached, .. } = *self;
        let mut pieces = Cells::NONE;
        each_direction!(|direction| {
            let room = open.before(direction);
            pieces |= room
                & (survey.movers(direction)
                    | survey.thingies
                    | survey.pushable(direction) & reached.moved(direction));
            let (right, left, way_past) = (direction.turned(1), direction.turned(3), open & room);
            pieces |= survey.slipping(direction, right) & way_past.before(right);
            pieces |= survey.slipping(direction, left) & way_past.before(left);
        });
        let (balloons, arrows) =
            (survey.movers(Move::Up), survey.movers(Move::Left) | survey.movers(Move::Right));
        if balloons.any() && arrows.any() {
            let beside = (open | arrows).flanks(Move::Up);
            pieces |= balloons & (beside | beside.flanks(Move::Left));
        }
        pieces
    }
}

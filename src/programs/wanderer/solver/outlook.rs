//! Whether a position can still be won, judged by an easier game.
//!
//! In the easier game nothing kills, and a piece that could move at all simply vanishes. What
//! cannot be reached even then is lost for good.

use fearless_simd::{Level, dispatch};

use super::cells::Cells;
use super::survey::{Survey, each_direction};
use crate::programs::wanderer::rules::{Game, Move, Tile};

/// With more moves than this in hand, distance is not worth measuring.
const FEW_MOVES: u64 = 64;

/// How many rounds of vanishing pieces stand between the player and each goal, summed over the
/// goals. It is `None` if some goal stays out of reach, which is near proof that the game is lost.
pub fn obstruction(game: &Game, survey: &Survey) -> Option<u32> {
    dispatch!(Level::new(), _ => EasierGame::new(game, survey).play())
}

/// Whether it is certain that `game` cannot be won.
pub fn is_lost(game: &Game, survey: &Survey) -> bool {
    let hides_something = |tile| {
        matches!(tile, Tile::DIAMOND | Tile::EXIT | Tile::TELEPORT | Tile::CAPSULE | Tile::BOMB)
    };
    if game.under_babies().any(hides_something) {
        return false;
    }
    let mut easier = EasierGame::new(game, survey);
    let has_babies = game.under_babies().len() > 0;
    // These can wipe the `@`, and a player with no `@` can push pieces out of existence.
    if has_babies
        || game.has_monster()
        || survey.bombs.any()
        || game.board().get(game.player()) != Tile::PLAYER
    {
        easier.open |= survey.pushable(Move::Up) | survey.pushable(Move::Left);
    }
    // A blast opens even hard rock while a baby is standing on it.
    if has_babies {
        easier.open |= survey.bombs.blocks();
    }
    easier.play().is_none()
}

struct EasierGame<'a> {
    game: &'a Game,
    survey: &'a Survey,
    /// The cells that can be, or become, empty.
    open: Cells,
    /// The cells that become empty when the player gets to them.
    edible: Cells,
    reached: Cells,
}

impl<'a> EasierGame<'a> {
    #[inline(always)]
    fn new(game: &'a Game, survey: &'a Survey) -> Self {
        let reached = Cells::only(game.player());
        let mut open = reached | survey.empty | survey.monsters | survey.babies;
        if survey.bombs.any() {
            open |= survey.bombs.blocks() - survey.hard_rock;
        }
        let edible = survey.dirt | survey.goals() | survey.capsules | survey.teleports;
        Self { game, survey, open, edible, reached }
    }

    #[inline(always)]
    fn play(mut self) -> Option<u32> {
        let Self { game, survey, .. } = self;
        let goals = survey.goals();
        if game.diamonds_found() + goals.len() < game.diamonds_total()
            || survey.cages.len() > game.under_babies().len()
            || !self.has_time(goals)
        {
            return None;
        }
        let doorsteps = survey.exits.neighbours();
        let mut obstruction = 0;
        loop {
            self.spread();
            let missing =
                (goals - self.reached).len() + usize::from(!(doorsteps & self.reached).any());
            if missing == 0 {
                return Some(obstruction);
            }
            obstruction += missing as u32;
            let vanishing = self.vanishing() - self.open;
            if !vanishing.any() {
                return None;
            }
            self.open |= vanishing;
        }
    }

    /// Whether the moves left could take the player to every goal, were each the only one.
    #[inline(always)]
    fn has_time(&self, goals: Cells) -> bool {
        let Some(moves @ ..FEW_MOVES) = self.game.moves_left() else { return true };
        let survey = self.survey;
        let passable =
            self.open | self.edible | survey.pushable(Move::Up) | survey.pushable(Move::Left);
        let mut near = self.reached;
        for _ in 1..moves {
            near |= near.neighbours() & passable;
        }
        let last_step = near | near.neighbours();
        (last_step & (survey.capsules | survey.teleports)).any()
            || (last_step & survey.exits).any()
                && !(goals - near).any()
                && (goals.len() as u64) < moves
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

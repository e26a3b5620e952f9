//! The quick proof that a game is lost.

use super::cells::Cells;
use super::outlook::EasierGame;
use super::survey::Survey;
use crate::programs::wanderer::rules::{Game, Move, Status, Tile};

/// With more moves than this in hand, distance is not worth measuring.
const FEW_MOVES: u64 = 64;

/// The quick test for a lost game. It is quickest when each position is much like the last.
pub struct Lookout(Survey);

impl Lookout {
    /// A lookout for positions such as `game`.
    pub fn new(game: &Game) -> Self {
        Self(Survey::new(game.board()))
    }

    /// Whether it is certain that `game` cannot be won.
    pub fn is_lost(&mut self, game: &Game) -> bool {
        self.0.update(game.board());
        match game.status() {
            Status::Playing => is_lost(game, &self.0),
            status => status != Status::Won,
        }
    }
}

fn is_lost(game: &Game, survey: &Survey) -> bool {
    let hides_something = |tile| {
        matches!(tile, Tile::DIAMOND | Tile::EXIT | Tile::TELEPORT | Tile::CAPSULE | Tile::BOMB)
    };
    if game.under_babies().any(hides_something) {
        return false;
    }
    let has_babies = game.under_babies().len() > 0;
    // Monsters and blasts can wipe the `@`, and a player with none can push pieces out of existence.
    let may_be_ghost =
        has_babies || game.has_monster() || game.board().get(game.player()) != Tile::PLAYER;
    let mut easier = EasierGame::new(game, survey);
    if may_be_ghost || survey.bombs.any() {
        if !may_be_ghost && misses_goal(&mut easier) && easier.bombs == survey.bombs {
            return true;
        }
        // A blast opens even hard rock while a baby is standing on it.
        let spared = if has_babies { Cells::NONE } else { survey.hard_rock };
        easier.open |= survey.bombs.blocks() - spared;
        easier.open |= survey.pushable(Move::Up) | survey.pushable(Move::Left);
        easier.bombs = Cells::NONE;
    }
    game.diamonds_found() + survey.goals().len() < game.diamonds_total()
        || survey.cages.len() > game.under_babies().len()
        || !survey.exits.any()
        || !has_time(game, survey, easier.open | survey.floor())
        || misses_goal(&mut easier)
}

fn misses_goal(easier: &mut EasierGame<'_>) -> bool {
    easier.play(Cells::NONE, Cells::NONE).lost.any()
}

/// Whether the moves left could take the player to every goal, were each the only one.
fn has_time(game: &Game, survey: &Survey, passable: Cells) -> bool {
    let Some(moves @ ..FEW_MOVES) = game.moves_left() else { return true };
    let (goals, mut near) = (survey.goals(), Cells::only(game.player()));
    for _ in 1..moves {
        near |= near.neighbours() & passable;
    }
    let last_step = near | near.neighbours();
    (last_step & (survey.capsules | survey.teleports)).any()
        || (last_step & survey.exits).any() && !(goals - near).any() && (goals.len() as u64) < moves
}

//! The big monster and the babies.

use super::Move::{Down, Left, Right, Up};
use super::turn::Turn;
use super::{Board, Death, Event, Move, Place, Tile};

pub(super) const MONSTER_POINTS: u32 = 100;
const CAGE_POINTS: u32 = 20;

/// 1 for the tiles that a baby will turn towards.
static OPEN: [u8; 256] =
    Tile::table(&[(&[Tile::EMPTY, Tile::DIRT, Tile::PLAYER, Tile::CAGE, Tile::BABY], 1)]);

/// The state of the one big monster that moves. Any other `M` is a decoy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Monster {
    Absent,
    Hunting(Place),
    /// Dead, with the reward still to be paid.
    Slain,
}

/// A baby monster, which keeps a wall on its left hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Baby {
    /// A boxed-in baby hops onto the rock behind it, which may be just off the board.
    pub place: Place,
    heading: Move,
    pub covered: Tile,
}

impl Baby {
    pub fn new(board: &Board, place: Place) -> Self {
        let wall = Move::STEPS.into_iter().find(|&side| board[place + side].look_up(&OPEN) == 0);
        Self { place, heading: wall.unwrap_or(Up).turned(1), covered: Tile::EMPTY }
    }

    /// Left, straight on or right if that is open, and otherwise back whatever is there.
    #[inline(always)]
    fn next_heading(self, board: &Board) -> Move {
        const LEFT_TURN: usize = 3;
        let turned = |choice: usize| self.heading.turned(LEFT_TURN + choice);
        let is_open = |choice: usize| board[self.place + turned(choice)].look_up(&OPEN) << choice;
        let choice = (is_open(0) | is_open(1) | is_open(2) | 1 << 3).trailing_zeros();
        turned(choice as usize)
    }

    /// The cells that it would come to if nothing else moved, up to a cage or for one circuit.
    pub fn circuit(self, board: &Board) -> impl Iterator<Item = Place> {
        let next =
            |baby: &Self| {
                let heading = baby.next_heading(board);
                let place = baby.place + heading;
                (board[baby.place] != Tile::CAGE && board[place].look_up(&OPEN) != 0)
                    .then_some(Self { place, heading, ..*baby })
            };
        let first = Some(self).filter(|baby| baby.place.is_on_board()).and_then(|baby| next(&baby));
        let stops =
            std::iter::successors(first, move |baby| next(baby).filter(|&it| Some(it) != first));
        stops.map(|baby| baby.place)
    }
}

impl<Observer: FnMut(Event)> Turn<'_, Observer> {
    #[inline(always)]
    pub fn move_monsters(&mut self) {
        match self.game.monster {
            Monster::Absent => {}
            Monster::Slain => {
                self.game.score += MONSTER_POINTS;
                self.game.monster = Monster::Absent;
            }
            Monster::Hunting(place) => {
                if self.hunt(place) {
                    return self.die(Death::Monster);
                }
            }
        }
        self.move_babies();
    }

    /// Destroying any `M`, even a decoy, stops the real one.
    pub fn slay_monster(&mut self) {
        self.game.monster = Monster::Slain;
        self.report(Event::MonsterKilled);
    }

    /// Moves the big monster, and says whether it has caught the player.
    fn hunt(&mut self, from: Place) -> bool {
        self.put(from, Tile::EMPTY);
        let (monster, player) = (from.position(), self.game.player.position());
        let across = if monster.column > player.column { Left } else { Right };
        let along = if monster.row > player.row { Up } else { Down };
        let is_wide = monster.column.abs_diff(player.column) > monster.row.abs_diff(player.row);
        let choices = if is_wide { [across, along] } else { [along, across] };
        let mut targets = choices.into_iter().map(|step| from + step);
        let to = targets.find(|&to| matches!(self.tile(to), Tile::EMPTY | Tile::PLAYER));
        let to = to.unwrap_or(from);
        let caught = self.tile(to) == Tile::PLAYER;
        self.put(to, Tile::MONSTER);
        self.game.monster = Monster::Hunting(to);
        caught
    }

    #[inline(always)]
    fn move_babies(&mut self) {
        let mut index = 0;
        while let Some(&baby) = self.game.babies.get(index) {
            let baby = self.move_baby(baby);
            let killed = self.take_hit();
            if baby.covered == Tile::CAGE {
                self.game.score += CAGE_POINTS;
                self.game.babies.remove(index);
                self.put(baby.place, Tile::DIAMOND);
                self.report(Event::Caged(baby.place.position()));
            } else {
                self.game.babies[index] = baby;
                index += 1;
            }
            if baby.covered == Tile::PLAYER {
                return self.die(Death::CaughtByBaby);
            } else if killed {
                return;
            }
        }
    }

    #[inline(always)]
    fn move_baby(&mut self, baby: Baby) -> Baby {
        let heading = baby.next_heading(&self.game.board);
        match baby.covered {
            Tile::BABY => {}
            Tile::HARD_ROCK if !baby.place.is_on_board() => {}
            covered => self.put(baby.place, covered),
        }
        if baby.covered == Tile::EMPTY {
            self.wake(baby.place, heading);
        }
        let place = baby.place + heading;
        let covered = self.tile(place);
        if covered != Tile::HARD_ROCK || place.is_on_board() {
            self.put(place, Tile::BABY);
        }
        Baby { place, heading, covered }
    }
}

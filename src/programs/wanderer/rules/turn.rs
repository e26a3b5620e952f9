//! The phases of a turn.

use super::task::Task;
use super::{Death, Event, Game, Move, Place, Status, Tile};

/// A game in the middle of a turn. It can go on to the next, which saves making a new stack.
pub(super) struct Turn<'a, Observer> {
    pub game: &'a mut Game,
    observer: Observer,
    /// What is left to do of the chain reaction under way, the next thing last.
    pub tasks: Vec<Task>,
    /// Whether the chain reaction under way has hit the player. Some hits are forgotten again.
    pub hit: bool,
    /// The last deadly thing to happen, which names the cause if the player dies.
    pub peril: Option<Death>,
    dead: bool,
}

impl<'a, Observer: FnMut(Event)> Turn<'a, Observer> {
    pub fn new(game: &'a mut Game, observer: Observer) -> Self {
        Self { game, observer, tasks: Vec::new(), hit: false, peril: None, dead: false }
    }

    /// Death takes effect at the end, so the clock and the monsters run even after it.
    #[inline(always)]
    pub fn play(&mut self, step: Move) {
        if self.game.status != Status::Playing {
            return;
        }
        self.game.played += 1;
        let step = if (self.game.player + step).is_on_board() { step } else { Move::Wait };
        let aim = self.game.player + step;
        self.act(step);
        if self.game.status == Status::Won {
            return;
        }
        self.run_clock(aim);
        self.report(Event::MonstersTurn { alive: !self.dead });
        self.move_monsters();
        if let (true, Some(cause)) = (self.dead, self.peril) {
            self.game.status = Status::Dead(cause);
        }
    }

    /// Only a move that ends where it was aimed costs anything.
    #[inline]
    fn run_clock(&mut self, aim: Place) {
        if let Some(left) = &mut self.game.moves_left {
            *left -= u64::from(self.game.player == aim);
            if *left == 0 {
                self.die(Death::OutOfTime);
            }
        }
    }

    #[inline]
    pub fn tile(&self, place: Place) -> Tile {
        self.game.board[place]
    }

    #[inline(always)]
    pub fn put(&mut self, place: Place, tile: Tile) {
        let old = self.tile(place);
        self.game.board.put(place, tile);
        self.game.pressure.update(&self.game.board, place, old);
        self.report(Event::Changed(place.position(), tile));
    }

    #[inline]
    pub fn report(&mut self, event: Event) {
        (self.observer)(event);
    }

    pub fn die(&mut self, cause: Death) {
        self.peril = Some(cause);
        self.dead = true;
    }

    /// Ends a chain reaction: if it has hit the player, kills the player and says so.
    #[inline]
    pub fn take_hit(&mut self) -> bool {
        self.dead |= self.hit;
        std::mem::take(&mut self.hit)
    }
}

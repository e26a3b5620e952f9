//! The player's action: walking, pushing and teleporting.

use super::Move::{Down, Left, Right, Up, Wait};
use super::monsters::{MONSTER_POINTS, Monster};
use super::turn::Turn;
use super::{Death, Event, Move, Place, Status, Tile};
use crate::video::Position;

const DIRT_POINTS: u32 = 1;
const CAPSULE_POINTS: u32 = 5;
const DIAMOND_POINTS: u32 = 10;
const TELEPORT_POINTS: u32 = 20;
const EXIT_POINTS: u32 = 250;
const CAPSULE_MOVES: u64 = 250;

impl<Observer: FnMut(Event)> Turn<'_, Observer> {
    #[inline(always)]
    pub fn act(&mut self, step: Move) {
        let aim = self.game.player + step;
        match self.tile(aim) {
            Tile::EMPTY => self.walk(step),
            Tile::DIRT => self.collect(step, DIRT_POINTS),
            Tile::DIAMOND => {
                self.game.found += 1;
                self.collect(step, DIAMOND_POINTS);
            }
            Tile::CAPSULE => {
                self.game.add_moves(CAPSULE_MOVES);
                self.collect(step, CAPSULE_POINTS);
            }
            Tile::BOULDER | Tile::BALLOON | Tile::LEFT_ARROW | Tile::RIGHT_ARROW | Tile::THINGY => {
                self.push(step)
            }
            Tile::TELEPORT => self.teleport(aim),
            Tile::EXIT if self.game.found == self.game.total => {
                self.game.score += EXIT_POINTS;
                self.game.status = Status::Won;
            }
            Tile::LANDMINE => self.step_fatally(aim, Death::Landmine),
            Tile::MONSTER => self.step_fatally(aim, Death::Monster),
            Tile::BABY => self.step_fatally(aim, Death::WalkedIntoBaby),
            _ if step == Wait => {}
            _ => self.report(Event::Blocked),
        }
        self.take_hit();
    }

    fn collect(&mut self, step: Move, points: u32) {
        self.game.score += points;
        self.report(Event::Took(self.tile(self.game.player + step)));
        self.walk(step);
    }

    #[inline(always)]
    fn walk(&mut self, step: Move) {
        let from = self.game.player;
        self.move_player(from + step, Event::Walked);
        self.wake(from, step);
    }

    #[inline(always)]
    fn move_player(&mut self, to: Place, event: impl Fn(Position) -> Event) {
        self.put(self.game.player, Tile::EMPTY);
        self.put(to, Tile::PLAYER);
        self.game.player = to;
        self.report(event(to.position()));
    }

    fn step_fatally(&mut self, aim: Place, cause: Death) {
        self.report(Event::FatalStep(aim.position()));
        self.die(cause);
    }

    fn push(&mut self, step: Move) {
        let from = self.game.player;
        let (aim, object) = (from + step, self.tile(from + step));
        // Along the wrong axis the object is sent to the player's own cell, which blocks it
        // unless the `@` has been wiped.
        let (along, at_edge) = match object {
            Tile::THINGY => (step, false),
            Tile::BOULDER | Tile::BALLOON => {
                (if step.is_horizontal() { step } else { Wait }, aim.position().column == 0)
            }
            _ => (if step.is_horizontal() { Wait } else { step }, aim.position().row == 0),
        };
        let to = from + along + along;
        let crushes = object != Tile::BALLOON && self.tile(to) == Tile::MONSTER;
        if at_edge || !crushes && self.tile(to) != Tile::EMPTY {
            return self.report(Event::Blocked);
        }
        if crushes {
            self.game.score += MONSTER_POINTS;
            self.game.monster = Monster::Absent;
            self.report(Event::MonsterKilled);
        }
        self.report(Event::Pushed(object));
        self.put(to, object);
        self.move_player(aim, Event::Walked);
        let disturbed = match object {
            Tile::THINGY => return self.wake(from, step),
            Tile::BOULDER => [to + Down, from - along, from, from + Up, from + Down],
            Tile::BALLOON => [to + Up, from - along, from, from + Down, from + Up],
            _ => {
                let upper = if step == Down { from } else { from + Up };
                [from, upper + Left, upper + Right, to + Left, to + Right]
            }
        };
        disturbed.into_iter().for_each(|place| self.disturb(place));
    }

    fn teleport(&mut self, aim: Place) {
        self.put(aim, Tile::EMPTY);
        let Some(arrival) = self.game.arrival else { return };
        let from = self.game.player;
        self.game.score += TELEPORT_POINTS;
        self.move_player(arrival, Event::Teleported);
        let (right, left) = (from + Right, from + Left);
        for place in [aim, from, right + Up, right + Down, left + Down, left + Up] {
            self.disturb(place);
            if self.hit {
                break;
            }
        }
    }
}

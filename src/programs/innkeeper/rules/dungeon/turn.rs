//! The order of a turn.

use rand::{RngExt, SeedableRng};

use super::command::{Command, OFF_GUARD, SHOOTING};
use super::delve::{Delve, Die, RECOVERY};
use super::event::Event;
use super::level::Peril;
use super::trip::FRESH;
use crate::pc::Random;

/// A trap can spring on one who stops as near as this.
pub const TRAP_RANGE: i32 = 3;

/// What a command that takes time leaves for the rest of the turn.
struct Exertion {
    effort: i32,
    opening: i32,
}

const AT_EASE: Exertion = Exertion { effort: 0, opening: OFF_GUARD };

impl Delve {
    /// Plays a command with the trip's own dice.
    pub fn play(&mut self, command: Command) -> Vec<Event> {
        self.with_luck(|delve, die| delve.play_with(command, die))
    }

    pub fn play_with(&mut self, command: Command, die: Die<'_>) -> Vec<Event> {
        let start = self.trip.place;
        let is_strenuous =
            matches!(command, Command::Move(_) | Command::Strike(_) | Command::Fire { .. });
        let command = if is_strenuous && self.trip.fatigue < 1 {
            self.tell(Event::TooTired);
            Command::Wait
        } else {
            command
        };
        if let Some(Exertion { effort, opening }) = self.carry_out(command, die) {
            self.trip.fatigue = FRESH.min(self.trip.fatigue + RECOVERY - self.cost(effort));
            if matches!(command, Command::Move(_)) && self.is_trap_sprung(die) {
                self.spring_trap(die);
            } else if self.trip.foe.is_some() {
                self.let_foe_act(start, opening, die);
            } else {
                self.check_for_wanderer(die);
            }
        }
        std::mem::take(&mut self.events)
    }

    /// Luck moves on only if a die is thrown, so turning on the spot cannot change it.
    pub(super) fn with_luck<T>(&mut self, act: impl FnOnce(&mut Self, Die<'_>) -> T) -> T {
        let (mut random, mut is_thrown) = (Random::seed_from_u64(self.trip.luck), false);
        let result = act(self, &mut |sides| {
            is_thrown = true;
            random.random_range(1..=sides)
        });
        if is_thrown {
            self.trip.luck = random.random();
        }
        result
    }

    /// `None` if that is all of the turn: the command was free, or she has left the room.
    fn carry_out(&mut self, command: Command, die: Die<'_>) -> Option<Exertion> {
        match command {
            Command::Move(feet) => {
                let covered = self.walk(feet, die)?;
                return Some(Exertion { effort: self.effort_of_moving(covered), ..AT_EASE });
            }
            Command::Turn(quarters) => {
                self.trip.facing = self.trip.facing.turned(quarters);
                return None;
            }
            Command::Strike(stroke) => {
                let effort = if self.strike(stroke, die) { stroke.effort() } else { 0 };
                return Some(Exertion { effort, opening: stroke.opening() });
            }
            Command::Fire { is_magic } => {
                return self
                    .fire(is_magic, die)
                    .then_some(Exertion { opening: SHOOTING, ..AT_EASE });
            }
            Command::Salve | Command::Elixir => {
                return self.heal(command == Command::Elixir, die).then_some(AT_EASE);
            }
            Command::Open => self.open(),
            Command::Examine => self.examine(die),
            Command::Search => self.search(die),
            Command::Listen => self.listen(die),
            Command::Parley => self.parley(die),
            Command::Grab { wants_sword } => self.grab(wants_sword, die),
            Command::Drop(treasure) => self.drop_treasure(treasure),
            Command::Wait => {}
        }
        Some(AT_EASE)
    }

    /// Returns whether she had anything to heal with.
    fn heal(&mut self, is_elixir: bool, die: Die<'_>) -> bool {
        let character = &mut self.character;
        let store = if is_elixir { &mut character.elixirs } else { &mut character.salves };
        let Some(left) = store.checked_sub(1) else {
            self.tell(Event::NoneLeft);
            return false;
        };
        *store = left;
        let healed = if is_elixir { die(6) + 2 } else { 1 }.min(self.most_hits() - self.trip.hits);
        self.trip.hits += healed;
        self.tell(Event::Healed(healed));
        true
    }

    fn is_trap_sprung(&self, die: Die<'_>) -> bool {
        let roll = die(100);
        self.trip.foe.is_none()
            && self.contents().trap.is_some_and(|(kind, place)| {
                place.is_within(TRAP_RANGE, self.trip.place)
                    && roll <= self.level.traps[kind].chance
            })
    }

    fn spring_trap(&mut self, die: Die<'_>) {
        let Some((kind, place)) = self.contents_mut().trap.take() else { return };
        self.tell(Event::Sprung(kind));
        match self.level.traps[kind].peril {
            Peril::Strikes { level } => self.suffer_blow(level, 2 * level, OFF_GUARD, die),
            Peril::Releases { monster } => self.ambush(monster, place, die),
        }
    }
}

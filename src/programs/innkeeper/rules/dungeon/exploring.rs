//! Walking, doors, and looking about.

use super::super::traits::Trait;
use super::delve::{Delve, Die};
use super::event::Event;
use super::level::{Charm, SideKind};
use super::place::Facing;
use super::trip::Outcome;

/// A door opens to one who is this near its outer edge.
pub const ARMS_LENGTH: i32 = 5;
/// She comes into a room this far from its outer edge.
const THRESHOLD: i32 = 4;
const TALISMAN_HEARING: i32 = 700;

impl Delve {
    /// Returns the feet covered, unless she has left the room.
    pub(super) fn walk(&mut self, feet: i32, die: Die<'_>) -> Option<i32> {
        let (place, facing) = (self.trip.place, self.trip.facing);
        let room_ahead = self.room().floor().room_ahead(place, facing);
        if feet > room_ahead && self.side_kind(facing) == SideKind::Open && self.is_lined_up(facing)
        {
            self.cross(die);
            return None;
        }
        let covered = feet.min(room_ahead);
        self.trip.place = place.step(facing, covered);
        Some(covered)
    }

    fn cross(&mut self, die: Die<'_>) {
        let facing = self.trip.facing;
        self.trip.foe = None;
        let Some(number) = self.room().side(facing).beyond else {
            let outcome = if self.goal_held().is_some() { Outcome::Won } else { Outcome::Left };
            self.trip.outcome = Some(outcome);
            return;
        };
        let next = &self.level.rooms[&number];
        let place = self.trip.place + self.room().corner - next.corner;
        let inside = place.step(facing, THRESHOLD - next.to_edge(place, facing.opposite()));
        (self.trip.room, self.trip.place) = (number, next.floor().nearest(inside));
        self.arrive(die);
    }

    /// Peoples the room that she has just come into.
    pub(super) fn arrive(&mut self, die: Die<'_>) {
        self.contents_mut().is_visited = true;
        self.tell(Event::Entered);
        if self.contents().monsters.is_none() && die(100) <= self.stock.wandering {
            self.choose_wanderer(die);
        }
        self.come_out(die).inspect(|&kind| self.tell(Event::Met(kind)));
    }

    pub fn can_open(&self, facing: Facing) -> bool {
        self.side_kind(facing) == SideKind::Door
            && self.is_lined_up(facing)
            && self.room().to_edge(self.trip.place, facing) <= ARMS_LENGTH
    }

    pub(super) fn open(&mut self) {
        let (facing, here) = (self.trip.facing, Some(self.trip.room));
        if !self.can_open(facing) {
            return self.tell(Event::NoDoor);
        }
        self.contents_mut().sides[facing as usize] = SideKind::Open;
        if let Some(number) = self.room().side(facing).beyond
            && self.level.rooms[&number].side(facing.opposite()).beyond == here
            && let Some(beyond) = self.stock.rooms.get_mut(&number)
        {
            beyond.sides[facing.opposite() as usize] = SideKind::Open;
        }
        self.tell(Event::Opened);
    }

    pub(super) fn examine(&mut self, die: Die<'_>) {
        let facing = self.trip.facing;
        let is_keen = die(40) < 20 + self.score(Trait::Intuition);
        if is_keen && self.side_kind(facing) == SideKind::Secret {
            self.contents_mut().sides[facing as usize] = SideKind::Door;
            return self.tell(Event::SecretDoor);
        }
        self.tell(Event::Nothing);
    }

    pub(super) fn search(&mut self, die: Die<'_>) {
        let is_keen = die(20) < self.score(Trait::Intuition);
        let found = self.contents().trap.filter(|_| is_keen);
        self.contents_mut().is_trap_found |= found.is_some();
        self.tell(found.map_or(Event::Nothing, |(kind, _)| Event::TrapFound(kind)));
    }

    pub(super) fn listen(&mut self, die: Die<'_>) {
        let help = if self.has(Charm::Talisman) { TALISMAN_HEARING } else { 0 };
        let is_keen = die(1000) <= self.score(Trait::Intuition).pow(2) + help;
        let beyond = self.room().side(self.trip.facing).beyond.filter(|_| is_keen);
        let heard = beyond.and_then(|number| self.stock.rooms[&number].monsters);
        self.tell(heard.map_or(Event::Nothing, |(kind, _)| Event::Heard(kind)));
    }
}

//! Working out the commands that take her somewhere, from what she knows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::command::Command;
use super::delve::{Delve, RECOVERY};
use super::exploring::ARMS_LENGTH;
use super::finding::GRASP;
use super::level::SideKind;
use super::place::{Facing, Place, Region};
use super::turn::TRAP_RANGE;

/// What an arrow key walks.
const STRIDE: i32 = 4;
/// Walking into a wall slides her towards a doorway as near as this.
const SLIDE: i32 = 8;
const LONGEST_PACE: i32 = 6;
/// What a route is charged, in moves, for one that tires her, and for stopping by a known trap.
const TIRING: i32 = 9;
const RISKY: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    WayOut,
    /// The nearest room that she has not been in.
    Unexplored,
    Room(u8),
    /// Within grasp of this room's treasure.
    Treasure,
}

/// A facing, and what to do with it.
type Step = (Facing, Command);

impl Delve {
    /// The commands that take her towards `goal` as far as the next door or room, if she knows a way.
    pub fn plan(&self, goal: Goal) -> Option<Vec<Command>> {
        if goal == Goal::Treasure {
            let (_, place) = self.contents().treasure?;
            return Some(self.commands(self.path_to(Region::around(place, GRASP)).0));
        }
        let (facing, room) = (self.exit_towards(goal)?, self.room());
        let is_shut = self.side_kind(facing) == SideKind::Door;
        let (mut steps, end) = self.path_to(self.approach(facing, is_shut));
        let crossing = Command::Move(room.floor().room_ahead(end, facing) + 1);
        steps.push((facing, if is_shut { Command::Open } else { crossing }));
        Some(self.commands(steps))
    }

    /// What an arrow key does. Against a bare wall that is only to turn, which is free.
    pub fn stride(&self, facing: Facing) -> Vec<Command> {
        let (room, place, kind) = (self.room(), self.trip.place, self.side_kind(facing));
        let (ahead, doorway) = (room.floor().room_ahead(place, facing), room.doorway(facing));
        let along = place.along(facing);
        let slide = along.min(*doorway.end()).max(*doorway.start()) - along;
        if self.can_open(facing) {
            self.commands([(facing, Command::Open)])
        } else if kind == SideKind::Open && self.is_lined_up(facing) && ahead <= STRIDE {
            self.commands([(facing, Command::Move(ahead + 1))])
        } else if ahead > 0 {
            self.commands([(facing, Command::Move(STRIDE))])
        } else if kind.is_exit() && (1..=SLIDE).contains(&slide.abs()) {
            let rising = if facing.is_upright() { Facing::East } else { Facing::North };
            let aside = if slide > 0 { rising } else { rising.opposite() };
            let mut commands = self.commands([(aside, Command::Move(STRIDE.min(slide.abs())))]);
            commands.push(Command::Turn(aside.quarters_to(facing)));
            commands
        } else {
            vec![Command::Turn(self.trip.facing.quarters_to(facing))]
        }
    }

    /// The commands for a shot, with a turn first if that brings the monster into line.
    pub fn aim(&self, is_magic: bool) -> Vec<Command> {
        let mut facings = (0..4).map(|quarters| self.trip.facing.turned(quarters));
        let facing = facings.find(|&facing| self.is_foe_in_lane(facing, is_magic));
        self.commands([(facing.unwrap_or(self.trip.facing), Command::Fire { is_magic })])
    }

    fn commands(&self, steps: impl IntoIterator<Item = Step>) -> Vec<Command> {
        let (mut commands, mut now) = (Vec::new(), self.trip.facing);
        for (facing, command) in steps {
            commands.extend((facing != now).then(|| Command::Turn(now.quarters_to(facing))));
            commands.push(command);
            now = facing;
        }
        commands
    }

    /// The side of this room that starts the way to `goal` through the fewest rooms. Of two as
    /// near she takes the lower number, which a level's maker is likely to have meant first.
    fn exit_towards(&self, goal: Goal) -> Option<Facing> {
        let is_visited = |number| self.stock.rooms[&number].is_visited;
        let is_goal = |beyond: Option<u8>| match (goal, beyond) {
            (Goal::Unexplored, Some(number)) => !is_visited(number),
            (Goal::Room(wanted), _) => beyond == Some(wanted),
            _ => goal == Goal::WayOut && beyond.is_none(),
        };
        let (mut ring, mut seen) = (vec![(self.trip.room, None)], BTreeSet::new());
        while !ring.is_empty() {
            let mut exits = Vec::new();
            for (number, first) in ring.drain(..) {
                let (room, sides) = (&self.level.rooms[&number], self.stock.rooms[&number].sides);
                let is_way =
                    |&it: &Facing| sides[it as usize].is_exit() && !room.doorway(it).is_empty();
                let ways = Facing::ALL.into_iter().filter(is_way);
                exits.extend(ways.map(|way| (room.side(way).beyond, first.or(Some(way)))));
            }
            if let Some(&(_, first)) = exits.iter().filter(|it| is_goal(it.0)).min_by_key(|it| it.0)
            {
                return first;
            }
            let onward = exits.into_iter().filter_map(|(beyond, first)| Some((beyond?, first)));
            ring.extend(onward.filter(|&(number, _)| is_visited(number) && seen.insert(number)));
        }
        None
    }

    /// Where she can open a door from, or else cross in one move.
    fn approach(&self, facing: Facing, is_shut: bool) -> Region {
        let (room, is_wary) = (self.room(), self.contents().found_trap().is_some());
        let (floor, doorway) = (room.floor(), room.doorway(facing));
        let leap = if is_wary { Command::LONGEST_MOVE } else { self.pace() };
        let [first, last] = [doorway.start(), doorway.end()].map(|&along| {
            let place = Place::new(along, along);
            place.step(facing, floor.room_ahead(place, facing))
        });
        let depth = if is_shut { ARMS_LENGTH - room.to_edge(last, facing) } else { leap - 1 };
        let [near_first, near_last] = [first, last].map(|place| place.step(facing, -depth));
        Region { least: first.min(near_first), most: last.max(near_last) }
    }

    /// The longest move that she can keep up; or with a monster out, the longest of all.
    fn pace(&self) -> i32 {
        if self.trip.foe.is_some_and(|foe| !foe.is_calm) {
            return Command::LONGEST_MOVE;
        }
        let is_easy = |&feet: &i32| self.cost(self.effort_of_moving(feet)) <= RECOVERY;
        (2..=LONGEST_PACE).rev().find(is_easy).unwrap_or(2)
    }

    /// The fewest moves into `target`, by A*, and where they end.
    fn path_to(&self, target: Region) -> (Vec<Step>, Place) {
        let (floor, pace, start) = (self.room().floor(), self.pace(), self.trip.place);
        let trap = self.contents().found_trap().map(|place| Region::around(place, TRAP_RANGE));
        let estimate = |place: Place| {
            let gap = target.nearest(place) - place;
            let [x, y] = [gap.x.abs(), gap.y.abs()];
            ((x + pace - 1) / pace + (y + pace - 1) / pace, x + y)
        };
        let mut came_by = BTreeMap::new();
        let mut open = BinaryHeap::from([Reverse((0, 0, 0, start, 0, 0))]);
        while let Some(Reverse((.., spent, place, side, feet))) = open.pop() {
            if came_by.contains_key(&place) {
                continue;
            }
            came_by.insert(place, (Facing::ALL[side], feet));
            if target.contains(place) {
                let (mut steps, mut back) = (Vec::new(), place);
                while back != start {
                    let (facing, feet) = came_by[&back];
                    steps.insert(0, (facing, Command::Move(feet)));
                    back = back.step(facing, -feet);
                }
                return (steps, place);
            }
            let longest = if trap.is_some() { Command::LONGEST_MOVE } else { pace };
            for facing in Facing::ALL {
                for feet in 1..=longest.min(floor.room_ahead(place, facing)) {
                    let next = place.step(facing, feet);
                    let is_risky = trap.is_some_and(|trap| trap.contains(next));
                    let spent = spent + if feet > pace { TIRING } else { 1 };
                    let spent = spent + if is_risky { RISKY } else { 0 };
                    let (moves, distance) = estimate(next);
                    open.push(Reverse((
                        spent + moves,
                        distance,
                        spent,
                        next,
                        facing as usize,
                        feet,
                    )));
                }
            }
        }
        (Vec::new(), start)
    }
}

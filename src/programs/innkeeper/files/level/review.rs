//! Whether a level's rooms fit together, and can all be reached and left.

use std::collections::BTreeSet;

use super::super::super::rules::dungeon::{Effect, Facing, Level, Room, SideKind, WALL};
use crate::storage::{Diagnostic, Severity};

/// `flaw` is the severity of what is wrong but can be played.
pub fn review(level: &Level, flaw: Severity) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for (&number, room) in &level.rooms {
        let overlapped = level.rooms.range(..number).filter(|(_, other)| overlap(room, other));
        findings.extend(overlapped.map(|(other, _)| {
            flaw.of(format!("room {number} overlaps room {other}")).at_line(room.line)
        }));
        for facing in Facing::ALL {
            findings.extend(doorway_fault(level, number, facing, flaw).map(|(severity, cause)| {
                let cause = format!("room {number}'s {} doorway {cause}", facing.name());
                severity.of(cause).at_line(room.side(facing).line)
            }));
        }
    }
    let reached = spread(level, Some(Level::FIRST_ROOM), |from, to| (from, to));
    let left = spread(level, None, |from, to| (to, from));
    for (&number, room) in &level.rooms {
        let fault = match (reached.contains(&Some(number)), left.contains(&Some(number))) {
            (false, _) => flaw.of(format!("room {number} cannot be reached from room 1")),
            (true, false) => {
                Severity::Error.of(format!("room {number} cannot be left for the outside"))
            }
            (true, true) => continue,
        };
        findings.push(fault.at_line(room.line));
    }
    let mut placed = level.rooms.values().filter_map(|room| room.treasure);
    if !level.ending.is_empty() && !placed.any(|(it, _)| level.treasures[it].effect == Effect::Goal)
    {
        findings.push(Severity::Warning.of("there is an ending, but no room has a goal"));
    }
    findings
}

/// Neighbours may share a wall, and no more.
fn overlap(first: &Room, second: &Room) -> bool {
    [Facing::North, Facing::East].into_iter().all(|way| {
        let start = first.corner.ahead(way).max(second.corner.ahead(way));
        let end =
            (first.corner + first.size).ahead(way).min((second.corner + second.size).ahead(way));
        end - start > WALL
    })
}

fn doorway_fault(
    level: &Level,
    number: u8,
    facing: Facing,
    flaw: Severity,
) -> Option<(Severity, String)> {
    let room = &level.rooms[&number];
    let side = Some(room.side(facing)).filter(|side| side.kind != SideKind::Wall)?;
    if let Some(beyond) = side.beyond.filter(|beyond| !level.rooms.contains_key(beyond)) {
        return Some((Severity::Error, format!("leads to room {beyond}, which is not there")));
    }
    if room.doorway(facing).is_empty() {
        return Some((flaw, "is too narrow, or too near a corner, to walk through".into()));
    }
    let (beyond, other) = level.rooms.get_key_value(&side.beyond?)?;
    let (back, shift) = (other.side(facing.opposite()), other.corner - room.corner);
    let shared = room.to_edge(shift, facing) + other.to_edge(Default::default(), facing.opposite());
    let (from, to) = (back.from + shift.along(facing), back.to + shift.along(facing));
    Some(if shared != WALL {
        (flaw, format!("leads to room {beyond}, which does not share that wall"))
    } else if back.kind == SideKind::Wall || back.beyond != Some(number) {
        (flaw, format!("disagrees with room {beyond}, which has none leading back"))
    } else if (from, to) != (side.from, side.to) {
        (flaw, format!("disagrees with room {beyond}, by which it would be from {from} to {to}"))
    } else if side.kind == SideKind::Open && back.kind == SideKind::Door {
        (Severity::Warning, format!("is open, but room {beyond} has it shut"))
    } else {
        return None;
    })
}

/// Every room that links join to `start`, each taken the way round that `link` gives it. `None`
/// is the outside.
fn spread(
    level: &Level,
    start: Option<u8>,
    link: impl Fn(Option<u8>, Option<u8>) -> (Option<u8>, Option<u8>),
) -> BTreeSet<Option<u8>> {
    let mut links = Vec::new();
    for (&number, room) in &level.rooms {
        let is_way =
            |&it: &Facing| room.side(it).kind != SideKind::Wall && !room.doorway(it).is_empty();
        let ways = Facing::ALL.into_iter().filter(is_way);
        links.extend(ways.map(|facing| link(Some(number), room.side(facing).beyond)));
    }
    let (mut found, mut waiting) = (BTreeSet::from([start]), vec![start]);
    while let Some(here) = waiting.pop() {
        let onward = links.iter().filter(|&&(from, to)| from == here && found.insert(to));
        waiting.extend(onward.map(|&(_, to)| to));
    }
    found
}

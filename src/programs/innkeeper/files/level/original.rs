//! The TRS-80's `LEVEL1` to `LEVEL4`: a table of bytes, written as nine lines.

use super::super::super::rules::dungeon::{
    Effect, Facing, Level, Monster, Peril, Place, Room, Side, SideKind, Trap, Treasure,
};
use super::tables::{GRAY, MOST_MONSTERS, MOST_TRAPS, MOST_TREASURES, RED};
use super::text::HEADING;
use crate::storage::{Blanks, Diagnostic, Encoding, Severity, checksum, decode_text};

const BLOCKS: usize = 9;
const BLOCK: usize = 249;
/// What is added to every byte.
const BIAS: u8 = 59;

// Where each table starts. Rooms and types count from 1, and a room's table has 60 places.
const ROOMS: usize = Level::MOST_ROOMS as usize;
const SIDES: usize = 4 * ROOMS;
const ROOM_MONSTERS: usize = 960;
const ROOM_TRAPS: usize = 1080;
const ROOM_TREASURES: usize = 1260;
const EDGES: usize = 1440;
const TRAPS: usize = 1920;
const TREASURES: usize = 1960;
const MONSTERS: usize = 2000;
const NAMES: std::ops::Range<usize> = 2121..2235;
const START: usize = 2235;

const SPECTRAL: i32 = 2;
const TRAP_NAMES: [&str; 10] =
    ["Flame", "Dust", "Mold", "Pit", "Hidden", "Spear", "Needle", "Xbow", "Cavein", "Ceiling"];

/// Whether a file is, or is a damaged copy of, one of these. Each has many a byte that stands for 0.
pub fn is_meant(bytes: &[u8]) -> bool {
    let text = decode_text(bytes, Encoding::Dos, Blanks::Kept).unwrap_or_default().to_lowercase();
    bytes.contains(&BIAS) && !text.lines().any(|line| line.trim_start().starts_with(HEADING))
}

pub fn parse(name: &str, bytes: &[u8]) -> (Option<Level>, Vec<Diagnostic>) {
    let Some(table) = Table::join(bytes) else {
        let cause = format!(
            "it has {} bytes and no \"{HEADING}\" line; a TRS-80 level is {BLOCKS} lines of {BLOCK}, \
             2250 bytes in all",
            bytes.len()
        );
        return (None, vec![Severity::Error.of(cause)]);
    };
    let mut level = Level {
        key: name.to_lowercase(),
        fingerprint: checksum(&table.0),
        title: name.into(),
        about:
            "A level from the TRS-80. Its descriptions, and what its treasures are worth, are in \
                the printed manual: look them up by number, and tell the innkeeper the total."
                .into(),
        hue: GRAY,
        depth: table.0[0].clamp(1, 4),
        wandering: table.at(START),
        facing: Facing::ALL[(usize::from(table.0[START + 3]) + 3) % 4],
        monsters: table.monsters(),
        treasures: (1..=MOST_TREASURES).map(|kind| table.treasure(kind)).collect(),
        ..Level::default()
    };
    level.traps = (1..=MOST_TRAPS).map(|kind| table.trap(kind, level.monsters.len())).collect();
    let mut faults = Vec::new();
    for number in (1..=Level::MOST_ROOMS).filter(|&number| table.has_room(number)) {
        match table.room(number.into(), &level) {
            Ok(room) => _ = level.rooms.insert(number, room),
            Err(cause) => faults.push(Severity::Error.of(format!("room {number} {cause}"))),
        }
    }
    let start = Place::new(table.at(START + 1), table.at(START + 2));
    match level.rooms.get(&Level::FIRST_ROOM) {
        Some(room) => level.start = room.floor().nearest(start - room.corner),
        None => faults.push(Severity::Error.of("there is no room 1")),
    }
    (Some(level), faults)
}

struct Table(Vec<u8>);

impl Table {
    fn join(bytes: &[u8]) -> Option<Self> {
        let ends: [&[u8]; 3] = [b"\r", b"\r\n", b"\n"];
        let end = ends.into_iter().find(|end| {
            bytes.len() == BLOCKS * (BLOCK + end.len())
                && bytes.chunks(BLOCK + end.len()).all(|line| line.ends_with(end))
        })?;
        let joined = bytes.chunks(BLOCK + end.len()).flat_map(|line| &line[..BLOCK]);
        Some(Self(joined.map(|byte| byte.saturating_sub(BIAS)).collect()))
    }

    fn at(&self, offset: usize) -> i32 {
        self.0[offset].into()
    }

    /// West, east, north and south.
    fn edges(&self, room: usize) -> [i32; 4] {
        let edge = |low| self.at(low) + 128 * self.at(low + ROOMS);
        std::array::from_fn(|index| edge(EDGES + 2 * ROOMS * index + room))
    }

    fn has_room(&self, number: u8) -> bool {
        (1..=Level::MOST_ROOMS).contains(&number) && self.edges(number.into()) != [0; 4]
    }

    fn room(&self, number: usize, level: &Level) -> Result<Room, String> {
        let [west, east, north, south] = self.edges(number);
        let (corner, size) = (Place::new(west, south), Place::new(east - west, north - south));
        if [size.x, size.y].iter().any(|length| !(Room::LEAST_SIZE..=255).contains(length)) {
            return Err(format!("is {} by {} feet", size.x, size.y));
        }
        let mut room = Room { corner, size, ..Room::default() };
        room.prose = format!("It measures {} by {} feet.", size.x, size.y);
        for (index, side) in room.sides.iter_mut().enumerate() {
            let [beyond, kind, from, to] =
                std::array::from_fn(|field| self.0[SIDES * field + ROOMS * index + number]);
            let kinds = [SideKind::Wall, SideKind::Open, SideKind::Door, SideKind::Secret];
            let kind = *kinds.get(usize::from(kind)).ok_or(format!("has a side of kind {kind}"))?;
            let is_real = if kind == SideKind::Wall { self.has_room(beyond) } else { beyond != 0 };
            let beyond = is_real.then_some(beyond);
            *side = Side { kind, beyond, from: from.into(), to: to.into(), line: None };
        }
        let kind = |table: usize, kinds| {
            usize::from(self.0[table + number]).checked_sub(1).filter(|&kind| kind < kinds)
        };
        let inside = room.inside();
        let placed = |table, kinds| {
            let place =
                Place::new(self.at(table + ROOMS + number), self.at(table + 2 * ROOMS + number));
            Some((kind(table, kinds)?, inside.nearest(place)))
        };
        let count = Some(self.0[ROOM_MONSTERS + ROOMS + number]).filter(|&count| count > 0);
        room.monsters = kind(ROOM_MONSTERS, level.monsters.len()).zip(count);
        room.trap =
            placed(ROOM_TRAPS, MOST_TRAPS).filter(|&(kind, _)| level.traps[kind].chance > 0);
        room.treasure = placed(ROOM_TREASURES, MOST_TREASURES);
        Ok(room)
    }

    /// Those that have names. The rest of the table is rubbish.
    fn monsters(&self) -> Vec<Monster> {
        let (mut monsters, mut names) = (Vec::new(), &self.0[NAMES]);
        while let [length @ 1..=u8::MAX, rest @ ..] = names
            && let Some((name, rest)) = rest.split_at_checked((*length).into())
            && monsters.len() < MOST_MONSTERS
        {
            let [level, attacks, hits, nature, damage, armor, _, talk, share, speed] =
                std::array::from_fn(|k| self.at(MONSTERS + MOST_MONSTERS * k + monsters.len() + 1));
            let letters = name.iter().map(|&it| char::from(it.clamp(b' ', b'~'))).take(26);
            let name = String::from_iter(letters).replace('`', "'");
            let (look, is_spectral) = (name[..1].into(), nature == SPECTRAL);
            #[rustfmt::skip]
            monsters.push(Monster {
                name, look, hue: RED, level, attacks, hits, damage, armor, talk, share, speed, is_spectral,
            });
            names = rest;
        }
        monsters
    }

    fn trap(&self, kind: usize, monsters: usize) -> Trap {
        let [released, level, chance, name] =
            std::array::from_fn(|field| self.0[TRAPS + MOST_TRAPS * field + kind]);
        let peril = match usize::from(released).checked_sub(1).filter(|&it| it < monsters) {
            Some(monster) => Peril::Releases { monster },
            None => Peril::Strikes { level: level.into() },
        };
        let name = TRAP_NAMES.get(usize::from(name)).unwrap_or(&"Hidden");
        Trap { name: (*name).into(), chance: chance.into(), peril }
    }

    fn treasure(&self, kind: usize) -> Treasure {
        let effect = Effect::of_code(self.0[TREASURES + MOST_TREASURES + kind]);
        let weight = self.at(TREASURES + kind);
        Treasure { name: format!("Treasure {kind}"), weight, worth: None, effect }
    }
}

//! Our format for levels, as `docs/dungeon-levels.md` describes it.

use super::super::super::rules::dungeon::{Facing, Level, Place, Room, Side, SideKind};
use super::entry::{Entry, Reading, first_word, one_of};
use super::tables::{GRAY, add_monster, add_trap, add_treasure, hue, kind_named};
use crate::storage::{Blanks, Diagnostic, Encoding, Severity, checksum, decode_text, number_in};

pub const HEADING: &str = "dunjon";
const VERSION: u32 = 1;
const LARGEST_ROOM: i32 = 99;
const FARTHEST: i32 = 9999;
/// What fits on the screen: of a room, and of the level or its ending.
const LONGEST_DESCRIPTION: usize = 260;
const LONGEST_TALE: usize = 600;
const SIDE_KINDS: [(&str, SideKind); 3] =
    [("open", SideKind::Open), ("door", SideKind::Door), ("secret", SideKind::Secret)];

/// What prose and a room's lines belong to.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Level,
    Ending,
    Room(u8),
    /// A room whose own line is wrong.
    Lost,
}

struct Reader {
    level: Level,
    subject: Subject,
    /// The line that places the character.
    start_line: Option<usize>,
}

pub fn parse(name: &str, bytes: &[u8]) -> (Option<Level>, Vec<Diagnostic>) {
    let fault = |cause: String, line| Severity::Error.of(cause).at_line(line);
    let text = decode_text(bytes, Encoding::Dos, Blanks::Layout).unwrap_or_default();
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let (first, heading) = lines.next().unwrap_or((1, ""));
    if let Err(cause) = check_heading(heading) {
        return (None, vec![fault(cause, Some(first))]);
    }
    let rules = lines.clone().map(|(_, line)| line).filter(|line| !line.starts_with('>'));
    let fingerprint = checksum(String::from_iter(rules.flat_map(str::split_whitespace)).as_bytes());
    let level = Level { key: name.to_lowercase(), fingerprint, ..Level::default() };
    let mut reader = Reader { level, subject: Subject::Level, start_line: None };
    let mut faults =
        Vec::from_iter(lines.filter_map(|(number, line)| {
            Some(fault(reader.read(line, number).err()?, Some(number)))
        }));
    if faults.is_empty() {
        faults.extend(reader.omission().map(|(cause, line)| fault(cause, line)));
    }
    (Some(reader.level), faults)
}

fn check_heading(line: &str) -> Reading<()> {
    match first_word(line) {
        (word, version) if word.eq_ignore_ascii_case(HEADING) => match number_in(version, 1..=999)?
        {
            VERSION => Ok(()),
            _ => Err("it is for a newer version of retropc".into()),
        },
        _ => Err(format!("a level starts with \"{HEADING} {VERSION}\"")),
    }
}

fn facing_named(word: &str) -> Reading<Facing> {
    one_of(word, &Facing::ALL.map(|facing| (facing.name(), facing)))
}

fn place(entry: &mut Entry<'_>) -> Reading<Place> {
    let range = -FARTHEST..=FARTHEST;
    Ok(Place::new(entry.number("x", range.clone())?, entry.number("y", range)?))
}

impl Reader {
    fn read(&mut self, line: &str, number: usize) -> Reading<()> {
        if let Some(prose) = line.strip_prefix('>') {
            return self.add_prose(prose.trim());
        }
        let (mut entry, level) = (Entry::new(line), &mut self.level);
        match (entry.kind.as_str(), self.subject) {
            ("room", _) => self.add_room(&mut entry, number)?,
            ("ending", _) => self.subject = Subject::Ending,
            (_, Subject::Lost) => return Ok(()),
            (_, Subject::Room(room)) => self.furnish(room, &mut entry, number)?,
            ("level", _) => {
                level.title = entry.title()?;
                level.depth = entry.number("depth", 1..=4)?;
                level.wandering = entry.optional("wandering", 0..=100)?.unwrap_or(0);
                level.hue = hue(&mut entry, GRAY)?;
            }
            ("start", _) => {
                self.start_line = Some(number);
                (level.facing, level.start) = (facing_named(entry.name)?, place(&mut entry)?);
            }
            ("monster", _) => add_monster(level, &mut entry)?,
            ("trap", _) => add_trap(level, &mut entry)?,
            ("treasure", _) => add_treasure(level, &mut entry)?,
            (other, _) => {
                let kinds = "level, start, monster, trap, treasure, ending or room";
                return Err(format!("\"{other:.20}\" is not {kinds}; prose starts with >"));
            }
        }
        entry.finish()
    }

    /// An empty line of prose ends a paragraph.
    fn add_prose(&mut self, words: &str) -> Reading<()> {
        let (prose, longest) = match self.subject {
            Subject::Level => (&mut self.level.about, LONGEST_TALE),
            Subject::Ending => (&mut self.level.ending, LONGEST_TALE),
            Subject::Room(number) => {
                (&mut self.level.rooms.entry(number).or_default().prose, LONGEST_DESCRIPTION)
            }
            Subject::Lost => return Ok(()),
        };
        let gap = if words.is_empty() { "\n\n" } else { " " };
        let longer = match prose.is_empty() || prose.ends_with('\n') {
            true => format!("{prose}{words}"),
            false => format!("{prose}{gap}{words}"),
        };
        if longer.chars().count() > longest {
            return Err(format!("this prose passes the {longest} characters that fit the screen"));
        }
        *prose = longer;
        Ok(())
    }

    fn add_room(&mut self, entry: &mut Entry<'_>, line: usize) -> Reading<()> {
        self.subject = Subject::Lost;
        let (number, name) = first_word(entry.name);
        let number = number_in(number, 1..=Level::MOST_ROOMS)?;
        if self.level.rooms.contains_key(&number) {
            return Err(format!("there is a room {number} already"));
        }
        entry.name = name;
        let (name, corner, sizes) =
            (entry.title()?, place(entry)?, Room::LEAST_SIZE..=LARGEST_ROOM);
        let size =
            Place::new(entry.number("width", sizes.clone())?, entry.number("height", sizes)?);
        let room = Room { name, corner, size, line: Some(line), ..Room::default() };
        self.level.rooms.insert(number, room);
        self.subject = Subject::Room(number);
        Ok(())
    }

    fn furnish(&mut self, number: u8, entry: &mut Entry<'_>, line: usize) -> Reading<()> {
        let Level { rooms, monsters, traps, treasures, .. } = &mut self.level;
        let room = rooms.entry(number).or_default();
        let (name, inside) = (entry.name, room.inside());
        let place_inside = |entry: &mut Entry<'_>| -> Reading<Place> {
            let x = entry.number("x", inside.least.x..=inside.most.x)?;
            Ok(Place::new(x, entry.number("y", inside.least.y..=inside.most.y)?))
        };
        let is_second = match entry.kind.as_str() {
            "monster" => {
                let kind = kind_named(name, monsters.iter().map(|it| &it.name))?;
                room.monsters
                    .replace((kind, entry.optional("count", 1..=99)?.unwrap_or(1)))
                    .is_some()
            }
            "trap" => {
                let kind = kind_named(name, traps.iter().map(|it| &it.name))?;
                room.trap.replace((kind, place_inside(entry)?)).is_some()
            }
            "treasure" => {
                let kind = kind_named(name, treasures.iter().map(|it| &it.name))?;
                room.treasure.replace((kind, place_inside(entry)?)).is_some()
            }
            other => {
                let facing = facing_named(other).map_err(|it| it + ", monster, trap, treasure")?;
                let side = doorway(entry, room.size.along(facing), line)?;
                std::mem::replace(&mut room.sides[facing as usize], side).line.is_some()
            }
        };
        if is_second { Err(format!("a room has only one {} line", entry.kind)) } else { Ok(()) }
    }

    /// What the file as a whole lacks.
    fn omission(&self) -> Option<(String, Option<usize>)> {
        let Level { title, rooms, monsters, wandering, start, .. } = &self.level;
        let shares: i32 = monsters.iter().map(|monster| monster.share).sum();
        Some(match rooms.get(&Level::FIRST_ROOM) {
            _ if title.is_empty() => ("there is no \"level\" line".into(), None),
            _ if self.start_line.is_none() => ("there is no \"start\" line".into(), None),
            None => ("there is no room 1".into(), None),
            Some(room) if !room.floor().contains(*start) => {
                ("the start is not on the floor of room 1".into(), self.start_line)
            }
            _ if shares != 100 && (shares, *wandering) != (0, 0) => {
                (format!("the monsters' shares total {shares}, not 100"), None)
            }
            _ => return None,
        })
    }
}

fn doorway(entry: &mut Entry<'_>, length: i32, line: usize) -> Reading<Side> {
    let kind = one_of(entry.name, &SIDE_KINDS)?;
    let (from, to) = (entry.number("from", 0..=length)?, entry.number("to", 0..=length)?);
    let is_way_out = entry.flag("outside")?;
    let beyond = (!is_way_out).then(|| entry.number("room", 1..=Level::MOST_ROOMS)).transpose()?;
    Ok(Side { kind, beyond, from, to, line: Some(line) })
}

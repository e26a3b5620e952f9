//! The table: the party and every group as one fight, taken in turns.

pub mod spoils;
mod turns;

use super::character::{Character, Number};
use super::fight::{Fight, Group, Member};
use super::standing::{Condition, Conditions, Seat};

/// Those who share a turn, by their place in [`Table::party`] or among the groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player(usize),
    Group(usize),
}

/// One line of the table. A character is member 0 of a side of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub side: Side,
    pub member: usize,
}

/// What can be done to hit points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Wound(i64),
    Heal(i64),
    Kill,
    Restore,
}

/// A loaded character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Its place in the file.
    pub record: usize,
    pub character: Character,
    seat: Seat,
    /// What its seat is kept under.
    key: String,
}

/// A working copy of the fight and the party.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub fight: Fight,
    /// In the order of the file.
    pub party: Vec<Player>,
}

impl Table {
    /// Seats those of `characters` whose places are in `loaded`.
    pub fn new(mut fight: Fight, characters: &[Character], loaded: &[usize]) -> Self {
        let (mut records, mut party) = (loaded.to_vec(), Vec::<Player>::new());
        records.sort_unstable();
        for record in records {
            let character = characters[record].clone();
            let mut key = character.identity();
            while party.iter().any(|twin| twin.key == key) {
                key.push('+');
            }
            let seat = fight.seats.remove(&key).unwrap_or_default();
            party.push(Player { record, character, seat, key });
        }
        Self { fight, party }
    }

    /// The fight, with the party's seats back in it. Hit points are the caller's to store.
    pub fn into_fight(mut self) -> Fight {
        self.fight.seats.extend(self.party.into_iter().map(|player| (player.key, player.seat)));
        self.fight.seats.retain(|_, seat| *seat != Seat::default());
        self.fight
    }

    /// Everyone, in the order of their turns.
    pub fn fighters(&self) -> Vec<Fighter> {
        self.sides().into_iter().flat_map(|side| self.fighters_of(side)).collect()
    }

    /// A side's fighters, but for those who died in an earlier fight.
    pub fn fighters_of(&self, side: Side) -> Vec<Fighter> {
        let members = match self.group(side) {
            Some(group) => Vec::from_iter(
                (0..group.members.len()).filter(|&member| !group.members[member].is_buried()),
            ),
            None => vec![0],
        };
        members.into_iter().map(|member| Fighter { side, member }).collect()
    }

    pub fn group(&self, side: Side) -> Option<&Group> {
        let Side::Group(group) = side else { return None };
        Some(&self.fight.groups()[group])
    }

    pub fn monster(&self, fighter: Fighter) -> Option<&Member> {
        self.group(fighter.side).map(|group| &group.members[fighter.member])
    }

    /// Groups of one name are lettered, oldest first: `BANDIT B`.
    pub fn side_name(&self, side: Side) -> String {
        self.label(side, "")
    }

    /// Monsters have their numbers of F5: `BANDIT 3`, `BANDIT B3`.
    pub fn name(&self, Fighter { side, member }: Fighter) -> String {
        let is_alone = self.group(side).is_none_or(|group| group.members.len() == 1);
        self.label(side, &if is_alone { String::new() } else { (member + 1).to_string() })
    }

    fn label(&self, side: Side, number: &str) -> String {
        let index = match side {
            Side::Player(player) => return self.party[player].character.name(),
            Side::Group(index) => index,
        };
        let groups = self.fight.groups();
        let monster = &groups[index].monster;
        let is_namesake =
            |group: &&Group| group.is_in_fight() && group.monster.sort_key() == monster.sort_key();
        let [newer, older] = [&groups[..index], &groups[index + 1..]]
            .map(|others| others.iter().filter(is_namesake).count());
        let letter = String::from_iter((newer + older > 0).then(|| char::from(b'A' + older as u8)));
        format!("{} {letter}{number}", monster.name()).trim_end().into()
    }

    /// What it has now, and when whole.
    pub fn hit_points(&self, Fighter { side, member }: Fighter) -> [i64; 2] {
        match side {
            Side::Player(player) => [Number::HIT_POINTS, Number::MaximumHitPoints]
                .map(|number| self.party[player].character.get(number)),
            Side::Group(group) => {
                let member = &self.fight.groups()[group].members[member];
                [member.hit_points, member.full_hit_points].map(i64::from)
            }
        }
    }

    pub fn is_up(&self, fighter: Fighter) -> bool {
        self.hit_points(fighter)[0] > 0
    }

    /// Healing stops at full hit points, and takes none from a character who has more.
    pub fn strike(&mut self, fighter: Fighter, blow: Blow) {
        let [now, full] = self.hit_points(fighter);
        match fighter.side {
            Side::Player(player) => {
                let left = match blow {
                    Blow::Wound(points) => now - points,
                    Blow::Heal(points) => (now + points).min(full.max(now)),
                    Blow::Kill => now.min(0),
                    Blow::Restore => full.max(now),
                };
                self.party[player].character.set(Number::HIT_POINTS, left);
            }
            Side::Group(group) => {
                let member = &mut self.fight.groups_mut()[group].members[fighter.member];
                match blow {
                    Blow::Wound(points) => member.wound(points as f64),
                    Blow::Heal(points) => member.wound(-points as f64),
                    Blow::Kill => member.kill(),
                    Blow::Restore => member.restore(),
                }
            }
        }
    }

    pub fn conditions(&self, Fighter { side, member }: Fighter) -> &[Condition] {
        match side {
            Side::Player(player) => self.party[player].seat.conditions.all(),
            Side::Group(group) => self.fight.groups()[group].members[member].conditions.all(),
        }
    }

    pub fn conditions_mut(&mut self, Fighter { side, member }: Fighter) -> &mut Conditions {
        match side {
            Side::Player(player) => &mut self.party[player].seat.conditions,
            Side::Group(group) => &mut self.fight.groups_mut()[group].members[member].conditions,
        }
    }

    /// Gives a fighter a condition, and returns whether it had room for one.
    pub fn afflict(&mut self, fighter: Fighter, condition: Condition) -> bool {
        let is_new = self.turn() == Some(fighter.side);
        self.conditions_mut(fighter).set(Condition { is_new, ..condition })
    }
}

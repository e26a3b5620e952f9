//! What monsters and traps do to her.

use super::super::traits::Trait;
use super::command::OFF_GUARD;
use super::delve::{Delve, Die};
use super::event::Event;
use super::level::{Charm, Monster};
use super::place::{Facing, Place};
use super::trip::{Fate, Foe, Outcome};

/// Blows are struck from as far as this.
pub const REACH: i32 = 5;
/// A monster comes no nearer than this, and stays this far from its room's outer edge.
const STANDOFF: i32 = 3;
const MARGIN: i32 = 5;
const SIDESTEP: i32 = 2;
/// Three bytes hold it.
const MOST_EXPERIENCE: u32 = (1 << 24) - 1;
const MAGIC_SHIELD_BLOCK: i32 = 4;

/// The chance that a d20 is at least `need`.
pub fn percent_reaching(need: i32) -> i32 {
    5 * (21 - need).clamp(0, 20)
}

impl Delve {
    /// That of each of the monster's blows, in percent.
    pub fn chance_to_be_hit(&self, opening: i32) -> i32 {
        percent_reaching(self.guard() - opening - self.foe().map_or(0, |(_, it)| it.level))
    }

    pub(super) fn check_for_wanderer(&mut self, die: Die<'_>) {
        if 6 * die(100) < self.stock.wandering {
            self.choose_wanderer(die);
            self.come_out(die).inspect(|&kind| self.tell(Event::Appears(kind)));
        }
    }

    pub(super) fn choose_wanderer(&mut self, die: Die<'_>) {
        let mut left = die(100);
        let kind = self.level.monsters.iter().position(|monster| {
            left -= monster.share;
            left <= 0
        });
        self.contents_mut().monsters = kind.map(|kind| (kind, 1));
    }

    /// Brings out the room's next monster if it has one, and returns its type.
    pub(super) fn come_out(&mut self, die: Die<'_>) -> Option<usize> {
        let ((kind, _), size) = (self.contents().monsters?, self.room().size);
        let place = Place::new(die(size.x - 8) + 4, die(size.y - 8) + 4);
        // The original threw for a facing, which nothing reads.
        die(4);
        self.trip.foe =
            Some(Foe { kind, hits: self.level.monsters[kind].hits, place, is_calm: false });
        Some(kind)
    }

    pub(super) fn ambush(&mut self, kind: usize, place: Place, die: Die<'_>) {
        self.contents_mut().monsters = Some((kind, 1));
        self.come_out(die);
        self.trip.foe.iter_mut().for_each(|foe| foe.place = place);
        self.tell(Event::Met(kind));
        self.assail(1, OFF_GUARD, die);
    }

    /// It strikes at where she was at the `start` of the turn, and only then dies of its wounds.
    pub(super) fn let_foe_act(&mut self, start: Place, opening: i32, die: Die<'_>) {
        let Some((foe, &Monster { attacks, speed, .. })) = self.foe() else { return };
        if foe.is_calm {
            return;
        }
        if foe.place.is_within(REACH, start) {
            self.assail(attacks, opening, die);
        } else {
            let gap = self.trip.place - foe.place;
            let facing = match gap.x.abs() >= gap.y.abs() {
                true if gap.x > 0 => Facing::East,
                true => Facing::West,
                false if gap.y > 0 => Facing::North,
                false => Facing::South,
            };
            self.move_foe(facing, speed.min(gap.ahead(facing) - STANDOFF));
        }
        if foe.hits < 1 && self.trip.outcome.is_none() {
            self.slay(foe.kind, die);
        }
    }

    fn assail(&mut self, blows: i32, opening: i32, die: Die<'_>) {
        let Some((_, &Monster { level, damage, .. })) = self.foe() else { return };
        for _ in 0..blows {
            self.suffer_blow(level, damage, opening, die);
            if self.trip.outcome.is_some() {
                return;
            }
        }
        self.move_foe(Facing::ALL[die(4) as usize - 1], SIDESTEP);
    }

    fn move_foe(&mut self, facing: Facing, feet: i32) {
        let size = self.room().size;
        let confine =
            |at: i32, size| if at > size - MARGIN { size - MARGIN } else { at.max(MARGIN) };
        if let Some(foe) = &mut self.trip.foe {
            let Place { x, y } = foe.place.step(facing, feet);
            foe.place = Place::new(confine(x, size.x), confine(y, size.y));
        }
    }

    fn slay(&mut self, kind: usize, die: Die<'_>) {
        let experience = (20 * self.level.monsters[kind].level.pow(2) + 15) as u32;
        self.character.experience = MOST_EXPERIENCE.min(self.character.experience + experience);
        (self.trip.slain, self.trip.foe) = (self.trip.slain.saturating_add(1), None);
        let monsters = &mut self.contents_mut().monsters;
        *monsters = monsters.filter(|&(_, count)| count > 1).map(|(kind, count)| (kind, count - 1));
        self.tell(Event::Slain { monster: kind, experience });
        self.come_out(die).inspect(|_| self.tell(Event::AnotherAppears));
    }

    /// The roll that a monster needs.
    fn guard(&self) -> i32 {
        i32::from(self.combat.roll_to_be_hit) + i32::from(self.has(Charm::Cloak))
    }

    /// The highest d20 on which her shield takes a blow, and how much it then blocks.
    fn shield(&self) -> (i32, i32) {
        let points = i32::from(self.combat.shield_points);
        match self.character.shield.map(|shield| i32::from(shield.protection)) {
            Some(block) if self.has(Charm::Shield) => (points + 1, block.max(MAGIC_SHIELD_BLOCK)),
            block => (points, block.unwrap_or(0)),
        }
    }

    pub(super) fn suffer_blow(&mut self, level: i32, damage: i32, opening: i32, die: Die<'_>) {
        let margin = die(20) + level - (self.guard() - opening);
        if margin < 0 {
            return self.tell(Event::Missed);
        }
        let (points, block) = self.shield();
        let is_blocked = die(20) <= points;
        let stopped = self.character.armor_points() + if is_blocked { block } else { 0 };
        let harm = (damage * margin / 10 - stopped).max(0);
        self.trip.hits -= harm;
        if is_blocked {
            self.tell(Event::ShieldHit { harm });
        } else {
            self.tell(Event::Struck { harm });
            self.risk_chill(die);
        }
        if self.trip.hits < 1 {
            self.perish(die);
        }
    }

    fn risk_chill(&mut self, die: Die<'_>) {
        let is_exposed = 2 * die(20) > self.score(Trait::Intuition) && !self.has(Charm::Ring);
        if is_exposed && self.foe().is_some_and(|(_, monster)| monster.is_spectral) {
            self.trip.hits -= 1;
            for traits in [&mut self.character.traits, &mut self.character.born_with] {
                traits[Trait::Constitution] = traits[Trait::Constitution].max(2) - 1;
            }
            self.tell(Event::Chill);
        }
    }

    fn perish(&mut self, die: Die<'_>) {
        let fate = match die(16) {
            1 => Fate::Eaten,
            2..=5 => Fate::Lowenthal,
            6..=10 => Fate::Olias,
            _ => Fate::Benedic,
        };
        self.goal_held().inspect(|&goal| self.drop_treasure(goal));
        let character = &mut self.character;
        if matches!(fate, Fate::Lowenthal | Fate::Olias) {
            character.exploits.magic_items.fill(0);
        }
        if fate == Fate::Olias {
            (character.exploits.treasures, self.trip.haul) = Default::default();
            (character.weapon_plus, character.armor_plus) = (0, 0);
            (character.magic_arrows, character.elixirs) = (0, 0);
        }
        self.trip.outcome = Some(Outcome::Slain(fate));
        self.tell(Event::Died(fate));
    }
}

//! What she does to a monster.

use super::super::traits::Trait;
use super::command::Stroke;
use super::delve::{Delve, Die};
use super::event::Event;
use super::monsters::{REACH, percent_reaching};
use super::place::Facing;

/// How far to either side of her line an arrow hits, and a magic one.
const LANES: [i32; 2] = [2, 4];
const MAGIC_ARROW_FORCE: i32 = 5;
/// With more ego than this she fights the better for being hurt, and with less the worse.
const STEADY_EGO: i32 = 9;

impl Delve {
    pub fn is_foe_in_reach(&self) -> bool {
        self.trip.foe.is_some_and(|foe| foe.place.is_within(REACH, self.trip.place))
    }

    /// In percent.
    pub fn chance_to_hit(&self, stroke: Stroke) -> i32 {
        percent_reaching(self.need(stroke))
    }

    /// Whether an arrow shot with this facing would hit.
    pub fn is_foe_in_lane(&self, facing: Facing, is_magic: bool) -> bool {
        self.trip.foe.is_some_and(|foe| {
            let gap = foe.place - self.trip.place;
            gap.ahead(facing) >= 1 && gap.along(facing).abs() <= LANES[usize::from(is_magic)]
        })
    }

    /// Returns whether there was a monster in reach.
    pub(super) fn strike(&mut self, stroke: Stroke, die: Die<'_>) -> bool {
        self.provoke();
        if !self.is_foe_in_reach() {
            self.tell(Event::TooFar);
            return false;
        }
        let event = match u32::try_from(die(20) - self.need(stroke)) {
            Err(_) => Event::Swish,
            Ok(margin) => {
                let force = (self.score(Trait::Strength) as u32 * (margin + 1)).div_ceil(10);
                let force = force.min(self.combat.greatest_damage.into()) as i32;
                let is_magic = stroke != Stroke::Parry && self.character.weapon_plus > 0;
                Event::Crunch { harm: self.harm_foe(force, is_magic) }
            }
        };
        self.tell(event);
        true
    }

    /// Returns whether she had a bow and an arrow.
    pub(super) fn fire(&mut self, is_magic: bool, die: Die<'_>) -> bool {
        let character = &mut self.character;
        let quiver = if is_magic { &mut character.magic_arrows } else { &mut character.arrows };
        if !character.has_bow || *quiver == 0 {
            self.tell(if self.character.has_bow { Event::NoneLeft } else { Event::NoBow });
            return false;
        }
        *quiver -= 1;
        self.provoke();
        let event = if self.is_foe_in_lane(self.trip.facing, is_magic) {
            let force = die(7) + if is_magic { MAGIC_ARROW_FORCE } else { 0 };
            Event::ArrowHit { harm: self.harm_foe(force, is_magic) }
        } else {
            Event::ArrowMissed
        };
        self.tell(event);
        true
    }

    pub(super) fn parley(&mut self, die: Die<'_>) {
        let wits = self.score(Trait::Intelligence) + self.score(Trait::Ego);
        let talk = self.foe().map_or(0, |(_, monster)| monster.talk);
        let is_heeded = 10 * die(100) < 3 * wits * talk;
        self.trip.foe.iter_mut().for_each(|foe| foe.is_calm |= is_heeded);
        self.tell(if is_heeded { Event::PassBy } else { Event::Unheeded });
    }

    pub(super) fn provoke(&mut self) {
        self.trip.foe.iter_mut().for_each(|foe| foe.is_calm = false);
    }

    /// The least d20 that hits.
    fn need(&self, stroke: Stroke) -> i32 {
        let level = self.foe().map_or(0, |(_, monster)| monster.level);
        let health = f64::from(self.trip.hits.max(0)) / f64::from(self.most_hits());
        let fury = f64::from(self.score(Trait::Ego) - STEADY_EGO) * (-2.0 * health).exp();
        let odds = ((f64::from(level) - fury) / 3.0).floor() as i32;
        i32::from(self.combat.roll_to_hit) - stroke.aim() + odds
    }

    fn harm_foe(&mut self, force: i32, is_magic: bool) -> i32 {
        let monster = self.foe().map(|(_, it)| it).filter(|it| is_magic || !it.is_spectral);
        let harm = monster.map_or(0, |monster| (force - monster.armor).max(0));
        self.trip.foe.iter_mut().for_each(|foe| foe.hits -= harm);
        harm
    }
}

//! Taking treasure up, and putting it down.

use super::super::gear::BROADSWORD;
use super::super::supplies::MOST_ARROWS;
use super::super::traits::{HIGHEST_TRAIT, Trait};
use super::delve::{Delve, Die};
use super::event::Event;
use super::level::{Effect, Treasure};

/// Treasure can be grabbed from as far as this.
pub const GRASP: i32 = 3;
const CURSED_WANDERING: i32 = 75;
const GLOWING_PLUS: i32 = 2;

impl Delve {
    pub fn treasure_in_grasp(&self) -> Option<usize> {
        let (kind, place) = self.contents().treasure?;
        place.is_within(GRASP, self.trip.place).then_some(kind)
    }

    /// The types of treasure that she holds, each with how many.
    pub fn pack(&self) -> impl Iterator<Item = (usize, &Treasure, u8)> {
        let counted = self.level.treasures.iter().zip(self.character.exploits.treasures);
        let numbered = counted.enumerate().map(|(kind, (treasure, count))| (kind, treasure, count));
        numbered.filter(|&(.., count)| count > 0)
    }

    pub fn goal_held(&self) -> Option<usize> {
        self.pack().find(|(_, it, _)| it.effect == Effect::Goal).map(|(kind, ..)| kind)
    }

    pub(super) fn grab(&mut self, wants_sword: bool, die: Die<'_>) {
        let Some(kind) = self.treasure_in_grasp() else { return self.tell(Event::CannotGrab) };
        let Treasure { weight, worth, effect, .. } = self.level.treasures[kind];
        if effect == Effect::Sword && !wants_sword {
            return;
        }
        self.provoke();
        self.contents_mut().treasure = None;
        let count = &mut self.character.exploits.treasures[kind];
        *count = count.saturating_add(1);
        self.trip.weight += weight;
        self.trip.haul = self.trip.haul.saturating_add(worth.unwrap_or(0));
        self.tell(Event::Grabbed(kind));
        self.take_effect(effect, die);
    }

    pub(super) fn drop_treasure(&mut self, kind: usize) {
        let Some((_, &Treasure { weight, worth, effect, .. }, _)) =
            self.pack().find(|&(held, ..)| held == kind)
        else {
            return;
        };
        self.character.exploits.treasures[kind] -= 1;
        self.trip.weight -= weight;
        self.trip.haul = self.trip.haul.saturating_sub(worth.unwrap_or(0));
        let is_gone = effect != Effect::Plain || self.contents().treasure.is_some();
        if effect == Effect::Goal {
            self.put_back(kind);
        } else if !is_gone {
            self.contents_mut().treasure = Some((kind, self.trip.place));
        }
        self.tell(Event::Dropped { treasure: kind, is_gone });
    }

    /// A goal that is not carried out goes back to its place, so that the level can still be won.
    fn put_back(&mut self, kind: usize) {
        for (room, contents) in self.level.rooms.values().zip(self.stock.rooms.values_mut()) {
            if room.treasure.is_some_and(|(placed, _)| placed == kind) {
                contents.treasure = room.treasure;
            }
        }
    }

    fn take_effect(&mut self, effect: Effect, die: Die<'_>) {
        let character = &mut self.character;
        let add = |store: &mut u8, count: i32| {
            let before = *store;
            *store = store.saturating_add(count as u8);
            i32::from(*store - before)
        };
        let quiver_room = (i32::from(MOST_ARROWS) - i32::from(character.all_arrows())).max(0);
        let gain = match effect {
            Effect::Plain => return,
            Effect::Sword => return self.take_sword(die),
            Effect::Elixirs => add(&mut character.elixirs, die(6)),
            Effect::Arrows => add(&mut character.arrows, die(20).min(quiver_room)),
            Effect::MagicArrows => add(&mut character.magic_arrows, die(10).min(quiver_room)),
            Effect::Charm(charm) => {
                character.exploits.magic_items[charm as usize] = 1;
                1
            }
            Effect::Curse => {
                self.stock.wandering = CURSED_WANDERING;
                1
            }
            Effect::Book(which) => self.study(which),
            Effect::Goal => 1,
        };
        self.tell(Event::Gained(effect, gain));
    }

    fn study(&mut self, which: Trait) -> i32 {
        let character = &mut self.character;
        if character.traits[which] >= HIGHEST_TRAIT {
            return 0;
        }
        character.traits[which] += 1;
        character.born_with[which] = character.born_with[which].saturating_add(1);
        if matches!(which, Trait::Strength | Trait::Dexterity) {
            self.refit();
        }
        1
    }

    fn take_sword(&mut self, die: Die<'_>) {
        let mut plus = die(4) + die(4) - 4;
        if plus > 0 {
            plus += i32::from(self.level.depth.div_ceil(2)) - 2;
        }
        (self.character.weapon, self.character.weapon_plus) = (Some(BROADSWORD), plus.max(0) as u8);
        self.trip.curse = plus.min(0) as i8;
        self.refit();
        self.tell(Event::Gained(Effect::Sword, plus.max(0)));
        if plus >= GLOWING_PLUS {
            self.tell(Event::SwordGlows);
        }
    }
}

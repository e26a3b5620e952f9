//! A character in a level: everything that a turn reads or changes.

use std::rc::Rc;

use super::super::character::Character;
use super::super::combat::Combat;
use super::super::traits::Trait;
use super::event::Event;
use super::level::{Charm, Level, Monster, Room, SideKind};
use super::place::Facing;
use super::stock::{Contents, Stock};
use super::trip::{FRESH, Foe, Trip, VAST};

/// Gives a whole number from 1 to the number of sides.
pub type Die<'a> = &'a mut dyn FnMut(i32) -> i32;

/// The fatigue that every turn makes good.
pub const RECOVERY: i32 = 11;

#[derive(Clone, Debug)]
pub struct Delve {
    pub level: Rc<Level>,
    pub stock: Stock,
    pub character: Character,
    pub trip: Trip,
    /// The character's, with any curse and without charms.
    pub combat: Combat,
    pub(super) events: Vec<Event>,
}

impl Delve {
    /// `stock` and `trip` must fit `level`.
    pub fn new(level: Rc<Level>, stock: Stock, character: Character, trip: Trip) -> Self {
        let combat = character.cursed_combat(trip.curse);
        Self { level, stock, character, trip, combat, events: Vec::new() }
    }

    pub fn room(&self) -> &Room {
        &self.level.rooms[&self.trip.room]
    }

    pub fn contents(&self) -> &Contents {
        &self.stock.rooms[&self.trip.room]
    }

    pub(super) fn contents_mut(&mut self) -> &mut Contents {
        self.stock.rooms.get_mut(&self.trip.room).expect("the stock fits the level")
    }

    /// What a side of this room is now.
    pub fn side_kind(&self, facing: Facing) -> SideKind {
        self.contents().sides[facing as usize]
    }

    pub fn is_lined_up(&self, facing: Facing) -> bool {
        self.room().doorway(facing).contains(&self.trip.place.along(facing))
    }

    /// The monster that is out, and its type.
    pub fn foe(&self) -> Option<(Foe, &Monster)> {
        self.trip.foe.map(|foe| (foe, &self.level.monsters[foe.kind]))
    }

    /// Strength and constitution are divided by, so they count as at least 1.
    pub fn score(&self, which: Trait) -> i32 {
        let least = matches!(which, Trait::Strength | Trait::Constitution);
        self.character.traits[which].max(least.into()).into()
    }

    pub fn most_hits(&self) -> i32 {
        self.score(Trait::Constitution)
    }

    pub fn is_fresh(&self) -> bool {
        self.trip.fatigue >= FRESH
    }

    pub fn has(&self, charm: Charm) -> bool {
        self.character.exploits.magic_items[charm as usize] != 0
    }

    /// The fatigue that `effort` costs her as she is now.
    pub fn cost(&self, effort: i32) -> i32 {
        let [effort, most_hits, hits, strength, weight] = [
            effort,
            self.most_hits(),
            self.trip.hits,
            self.score(Trait::Strength),
            self.trip.weight,
        ]
        .map(i128::from);
        let strain = effort * (100 + 5 * (most_hits - hits)) * (strength * strength + 3 * weight);
        let stamina = 8 * most_hits * strength * strength;
        (strain + stamina - 1).div_euclid(stamina).clamp(0, VAST.into()) as i32
    }

    pub fn effort_of_moving(&self, feet: i32) -> i32 {
        if self.has(Charm::Boots) { feet / 2 } else { feet }
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Derives the fighting numbers again, after a change to what they follow from.
    pub(super) fn refit(&mut self) {
        self.combat = self.character.cursed_combat(self.trip.curse);
    }
}

//! What is remembered of a character's time in the dungeon, which the 1979 record has no room for.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::super::character::{Character, MOST_SILVER};
use super::super::traits::Trait;
use super::delve::Delve;
use super::event::Event;
use super::level::Level;
use super::stock::Stock;
use super::trip::{FRESH, Outcome, Trip};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// Whether monsters act without waiting for a key.
    pub is_timed: bool,
    /// Those that have ended.
    pub trips: u32,
    /// The seed of the next trip's dice, once there has been one.
    pub luck: Option<u64>,
    /// The key of the level last visited, and those of the levels won.
    pub last_level: Option<String>,
    pub won: Vec<String>,
    pub trip: Option<Trip>,
    stocks: BTreeMap<String, Stock>,
}

impl Ledger {
    /// The level as the character left it. One that has been edited since is stocked afresh.
    pub fn stock(&self, level: &Level) -> Option<&Stock> {
        self.stocks.get(&level.key).filter(|stock| stock.fits(level))
    }

    /// Starts a trip, healed and rested. `luck` counts only for the first.
    pub fn enter(
        &self,
        level: Rc<Level>,
        mut character: Character,
        luck: u64,
    ) -> (Delve, Vec<Event>) {
        character.exploits.treasures.fill(0);
        character.exploits.last_dungeon_level = level.depth;
        let trip = Trip {
            level: level.key.clone(),
            room: Level::FIRST_ROOM,
            place: level.start,
            facing: level.facing,
            hits: character.traits[Trait::Constitution].max(1).into(),
            fatigue: FRESH,
            weight: character.weight_carried().into(),
            luck: self.luck.unwrap_or(luck),
            ..Trip::default()
        };
        let stock = self.stock(&level).cloned().unwrap_or_else(|| Stock::fresh(&level));
        let mut delve = Delve::new(level, stock, character, trip);
        delve.with_luck(Delve::arrive);
        let events = std::mem::take(&mut delve.events);
        (delve, events)
    }

    /// The trip that is going on, if it is in `level` and still can be.
    pub fn resume(&self, level: &Rc<Level>, character: &Character) -> Option<Delve> {
        let trip = self.trip.clone().filter(|trip| trip.level == level.key && trip.fits(level))?;
        Some(Delve::new(Rc::clone(level), self.stock(level)?.clone(), character.clone(), trip))
    }

    pub fn note(&mut self, delve: &Delve) {
        self.trip = Some(delve.trip.clone());
        self.stocks.insert(delve.level.key.clone(), delve.stock.clone());
    }

    /// Ends the trip, and pays its haul into the purse.
    pub fn settle(&mut self, character: &mut Character) {
        let Some(trip) = self.trip.take() else { return };
        character.silver = character.silver.saturating_add(trip.haul).min(MOST_SILVER);
        if trip.outcome == Some(Outcome::Won) && !self.won.contains(&trip.level) {
            self.won.push(trip.level.clone());
        }
        (self.luck, self.last_level) = (Some(trip.luck), Some(trip.level));
        self.trips = self.trips.saturating_add(1);
    }
}

//! Whole turns, recorded from the TRS-80 listing.

use std::rc::Rc;

use retropc::programs::innkeeper::rules::dungeon::{
    Command, Delve, Effect, Event, Facing, Foe, Level, Monster, Outcome, Peril, Place, Room, Side,
    SideKind, Stock, Trap, Treasure, Trip,
};
use retropc::programs::innkeeper::rules::{ARMORS, Character, Combat, SHIELDS, Traits};
use serde::Deserialize;
use serde_json::{Map, Value, json};

const TRAITS: [&str; 6] =
    ["intelligence", "intuition", "ego", "strength", "constitution", "dexterity"];
const SIDE_KINDS: [SideKind; 4] =
    [SideKind::Wall, SideKind::Open, SideKind::Door, SideKind::Secret];

#[derive(Deserialize)]
struct Row {
    name: String,
    key: String,
    #[serde(rename = "in")]
    before: Map<String, Value>,
    rolls: Vec<[i32; 2]>,
    said: Vec<String>,
    out: Map<String, Value>,
}

impl Row {
    fn number(&self, field: &str) -> i32 {
        self.before[field].as_i64().unwrap() as i32
    }

    fn byte(&self, field: &str) -> u8 {
        self.number(field).try_into().unwrap()
    }

    fn place(&self, prefix: &str) -> Place {
        Place::new(self.number(&format!("{prefix}x")), self.number(&format!("{prefix}y")))
    }

    fn list(&self, field: &str) -> Vec<i32> {
        serde_json::from_value(self.before[field].clone()).unwrap()
    }

    /// Types count from 1, and 0 is none.
    fn kind(&self, field: &str) -> Option<usize> {
        usize::from(self.byte(field)).checked_sub(1)
    }

    fn facing(&self) -> Facing {
        Facing::ALL[self.kind("facing").unwrap()]
    }

    fn rooms(&self) -> [(u8, Room); 2] {
        let (facing, size) = (self.facing(), Place::new(self.number("w"), self.number("h")));
        let placed =
            |name: &str| (self.number(name) == 1).then(|| (0, self.place(&format!("{name}_"))));
        let monsters = |kind, field| Some((kind, self.byte(field))).filter(|&(_, count)| count > 0);
        let mut here =
            Room { size, trap: placed("trap"), treasure: placed("treasure"), ..Room::default() };
        here.monsters = monsters(self.kind("m_type").unwrap_or(0), "count");
        here.sides[facing as usize] = Side {
            kind: SIDE_KINDS[usize::from(self.byte("door"))],
            beyond: Some(self.byte("next_room")).filter(|&room| room > 0),
            from: self.number("door_from"),
            to: self.number("door_to"),
            line: None,
        };
        let (size, shift) =
            (Place::new(self.number("next_w"), self.number("next_h")), self.number("next_shift"));
        let corner = Place::new(-shift, -shift);
        [
            (1, here),
            (2, Room { corner, size, monsters: monsters(0, "next_count"), ..Room::default() }),
        ]
    }

    fn level(&self) -> Level {
        let monster = |share| Monster {
            level: self.number("t_level"),
            attacks: self.number("t_attacks"),
            hits: self.number("t_hp"),
            is_spectral: self.number("t_nature") == 2,
            damage: self.number("t_damage"),
            armor: self.number("t_armour"),
            talk: self.number("t_talk"),
            speed: self.number("t_speed"),
            share,
            ..Monster::default()
        };
        let strikes = Peril::Strikes { level: self.number("trap_level") };
        let peril =
            self.kind("trap_releases").map_or(strikes, |monster| Peril::Releases { monster });
        let (weight, effect) =
            (self.number("treasure_weight"), Effect::of_code(self.byte("treasure_effect")));
        Level {
            depth: 1,
            wandering: self.number("wander"),
            rooms: self.rooms().into(),
            monsters: self.list("shares").into_iter().map(monster).collect(),
            traps: vec![Trap { name: String::new(), chance: self.number("trap_chance"), peril }],
            treasures: vec![Treasure { name: String::new(), weight, worth: None, effect }],
            ..Level::default()
        }
    }

    fn character(&self) -> Character {
        let traits = Traits(TRAITS.map(|name| self.byte(name)));
        let mut character = Character {
            traits,
            born_with: traits,
            experience: self.number("xp") as u32,
            weapon_plus: self.byte("sword_plus"),
            armor: self.kind("armour").map(|kind| &ARMORS[kind]),
            armor_plus: self.byte("armour_plus"),
            shield: SHIELDS.iter().find(|shield| shield.protection == self.byte("ps")),
            has_bow: true,
            arrows: self.byte("arrows"),
            magic_arrows: self.byte("magic_arrows"),
            salves: self.byte("salves"),
            elixirs: self.byte("elixirs"),
            ..Character::default()
        };
        character.exploits.treasures[0] = self.byte("held");
        self.list("flags")
            .iter()
            .for_each(|&flag| character.exploits.magic_items[flag as usize - 1] = 1);
        character
    }

    fn delve(&self) -> Delve {
        let (hits, place, is_calm) =
            (self.number("m_hp"), self.place("m_"), self.number("calm") == 1);
        let trip = Trip {
            room: 1,
            place: self.place(""),
            facing: self.facing(),
            hits: self.number("hp"),
            fatigue: self.number("fatigue"),
            weight: self.number("weight"),
            foe: self.kind("m_type").map(|kind| Foe { kind, hits, place, is_calm }),
            ..Trip::default()
        };
        let level = self.level();
        let stock = Stock::fresh(&level);
        let mut delve = Delve::new(Rc::new(level), stock, self.character(), trip);
        let [roll_to_hit, roll_to_be_hit, greatest_damage, shield_points] =
            ["pb", "pa", "wm", "sp"].map(|field| self.byte(field));
        delve.combat = Combat { roll_to_hit, roll_to_be_hit, greatest_damage, shield_points };
        delve
    }

    /// The row's fields, as `delve` now has them.
    fn state_of(&self, delve: &Delve) -> Map<String, Value> {
        let Delve { character, trip, combat, stock, .. } = delve;
        let (first, foe) = (&stock.rooms[&1], trip.foe);
        let flags = (1..).zip(character.exploits.magic_items).filter(|&(_, set)| set > 0);
        let place = foe.map(|foe| foe.place).unwrap_or_default();
        let treasure = first.treasure.map_or(self.place("treasure_"), |(_, place)| place);
        let mut state = self.before.clone();
        state.extend(
            TRAITS.into_iter().zip(character.traits.0).map(|(it, score)| (it.into(), json!(score))),
        );
        for fields in [
            json!({
                "hp": trip.hits, "fatigue": trip.fatigue, "weight": trip.weight,
                "pb": combat.roll_to_hit, "pa": combat.roll_to_be_hit,
                "wm": combat.greatest_damage, "sp": combat.shield_points,
                "armour_plus": character.armor_plus, "sword_plus": character.weapon_plus,
                "salves": character.salves, "elixirs": character.elixirs,
                "arrows": character.arrows, "magic_arrows": character.magic_arrows,
                "xp": character.experience, "held": character.exploits.treasures[0],
                "flags": Vec::from_iter(flags.map(|(flag, _)| flag)),
            }),
            json!({
                "room": if trip.outcome == Some(Outcome::Left) { 0 } else { trip.room },
                "x": trip.place.x, "y": trip.place.y, "facing": trip.facing as usize + 1,
                "wander": stock.wandering, "trap": u8::from(first.trap.is_some()),
                "door": SIDE_KINDS.iter().position(|&it| it == first.sides[self.facing() as usize]),
                "treasure": u8::from(first.treasure.is_some()),
                "treasure_x": treasure.x, "treasure_y": treasure.y,
                "count": delve.contents().monsters.map_or(0, |(_, count)| count),
                "m_type": foe.map_or(0, |foe| foe.kind + 1), "m_hp": foe.map_or(0, |foe| foe.hits),
                "m_x": place.x, "m_y": place.y, "calm": u8::from(foe.is_some_and(|foe| foe.is_calm)),
            }),
        ] {
            state.extend(fields.as_object().unwrap().clone());
        }
        if let Some(Outcome::Slain(fate)) = trip.outcome {
            state.insert("fate".into(), format!("{fate:?}").to_lowercase().into());
        }
        state
    }

    fn replay(&self) {
        let (name, mut delve, mut rolls) = (&self.name, self.delve(), self.rolls.iter());
        let command = match self.key.chars().next().unwrap_or(' ') {
            'D' => Command::Drop(0),
            key => Command::on_key(key).unwrap(),
        };
        let events = delve.play_with(command, &mut |sides| match rolls.next() {
            Some(&[listed, result]) if listed == sides => result,
            other => panic!("{name}: threw a d{sides} for {other:?}"),
        });
        assert_eq!(rolls.next(), None, "{name}: a die was not thrown");
        let said = events.into_iter().filter_map(|event| match event {
            Event::TrapFound(_) => Some("FOUND"),
            Event::Heard(_) => Some("HEARD"),
            _ => event.words(),
        });
        assert_eq!(Vec::from_iter(said), self.said, "{name}");
        let mut changed = self.state_of(&delve);
        changed.retain(|field, value| self.before.get(field) != Some(value));
        assert_eq!(changed, self.out, "{name}");
    }
}

#[test]
fn the_reference_turns_go_as_recorded() {
    let text = std::fs::read_to_string("tests/cases/dungeon/turns.jsonl").unwrap();
    let rows = serde_json::Deserializer::from_str(&text).into_iter::<Row>();
    assert_ne!(rows.map(|row| row.unwrap().replay()).count(), 0);
}

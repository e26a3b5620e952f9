//! A plain player, who goes by the screen. It pays list prices, owns no bow, reads no hints and
//! finds no secret doors. It notes the keys that would do what it does.

use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use retropc::pc::Random;
use retropc::programs::innkeeper::rules::dungeon::{
    Command, Delve, Effect, Fate, Goal, Ledger, Level, Outcome, Stroke,
};
use retropc::programs::innkeeper::rules::{ARMORS, Character, Dice, Name, SHIELDS, Trait, WEAPONS};

const KEYS: &str = "0123456789RVLATPOSHYG ";
const MOST_TURNS: usize = 5000;
const SEARCHES: usize = 2;
const SALVE_PRICE: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Temper {
    /// Turns back with half its health gone.
    Careful,
    Rash,
}

pub struct Bot {
    pub character: Character,
    pub ledger: Ledger,
    pub keys: String,
    dice: Dice,
    luck: u64,
}

impl Bot {
    /// With the character and the luck that `--seed` gives.
    pub fn new(seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let mut dice = Dice::Random(Random::from_rng(&mut random));
        let character =
            Character { name: Name::new("Wystan"), ..Character::roll(&mut dice).unwrap() };
        let (luck, keys) = (Random::from_rng(&mut random).random(), " y|Wystan|".into());
        Self { character, ledger: Ledger::default(), keys, dice, luck }
    }

    /// Clears each level in turn, and returns whether it won within `most_trips`.
    pub fn play_game(&mut self, levels: &[Rc<Level>], most_trips: u32) -> bool {
        let mut depth = 0;
        while self.ledger.trips < most_trips {
            let delve = self.make_trip(&levels[depth], Temper::Careful);
            match delve.trip.outcome {
                Some(Outcome::Won) => return true,
                Some(Outcome::Slain(Fate::Eaten)) => break,
                Some(Outcome::Slain(_)) => self.keys += "|n",
                _ => self.keys += "n",
            }
            depth = (depth + usize::from(errand(&delve).is_none())).min(levels.len() - 1);
        }
        false
    }

    /// Goes through the inn, and then through `level`.
    pub fn make_trip(&mut self, level: &Rc<Level>, temper: Temper) -> Delve {
        if self.ledger.trips > 0 {
            self.character.gain_levels(&mut self.dice).unwrap();
            self.keys += "\nn|y||";
        }
        self.shop();
        self.keys += &format!("m||{}|\n", level.depth);
        let (mut delve, _) = self.ledger.enter(Rc::clone(level), self.character.clone(), self.luck);
        let (mut seen, mut searches) = (delve.stock.rooms_seen(), 0);
        for _ in 0..MOST_TURNS {
            if delve.stock.rooms_seen() > seen {
                (seen, searches) = (delve.stock.rooms_seen(), SEARCHES);
            }
            let commands = decide(&delve, temper, searches > 0);
            searches -= usize::from(commands == [Command::Search]);
            for command in commands {
                self.note_key(&delve, command);
                let was_quiet = delve.trip.foe.is_none();
                let is_quiet = delve.play(command).is_empty() && was_quiet;
                if !is_quiet && !matches!(command, Command::Turn(_)) {
                    break;
                }
            }
            if delve.trip.outcome.is_some() {
                self.character = delve.character.clone();
                self.ledger.note(&delve);
                self.ledger.settle(&mut self.character);
                return delve;
            }
        }
        panic!("the bot is stuck: {:?}", delve.trip);
    }

    fn note_key(&mut self, delve: &Delve, command: Command) {
        let key = KEYS.chars().find(|&key| Command::on_key(key) == Some(command)).unwrap();
        let effect = delve.treasure_in_grasp().map(|kind| delve.level.treasures[kind].effect);
        self.keys.push(key.to_ascii_lowercase());
        self.keys.extend((key == 'G' && effect == Some(Effect::Sword)).then_some('y'));
    }

    fn shop(&mut self) {
        let Character { traits, weapon, weapon_plus, armor, shield, .. } = self.character;
        let strength = traits[Trait::Strength];
        let best = WEAPONS[..4].iter().rfind(|it| it.strength_needed <= strength).unwrap();
        let wanted = weapon.is_none_or(|it| it.damage < best.damage && weapon_plus == 0);
        if self.buy(wanted.then_some((best.goods.name, best.goods.price))) {
            self.character.weapon = Some(best);
        }
        let large = &SHIELDS[1];
        if self.buy(shield.is_none().then_some((large.goods.name, large.goods.price))) {
            self.character.shield = Some(large);
        }
        let is_bearable = |weight| weight <= 4 * strength;
        let best =
            ARMORS.iter().rfind(|it| it.price <= self.character.silver && is_bearable(it.weight));
        let best = best.filter(|best| armor.is_none_or(|it| it.price < best.price));
        if self.buy(best.map(|it| (it.name, it.price))) {
            self.character.armor = best;
        }
        self.buy(None);
        if self.character.silver > 0 {
            let salves =
                (self.character.silver / SALVE_PRICE).min(10 - u32::from(self.character.salves));
            self.character.silver -= salves * SALVE_PRICE;
            self.character.salves += salves as u8;
            self.keys += &format!("{salves}|");
        }
    }

    /// Answers one shop, which opens only if there is silver.
    fn buy(&mut self, wanted: Option<(&str, u32)>) -> bool {
        let wanted = wanted.filter(|&(_, price)| price <= self.character.silver);
        match wanted {
            Some((name, price)) => {
                self.character.silver -= price;
                self.keys += &format!("y|{name:.2}|{price}|");
            }
            None if self.character.silver > 0 => self.keys += "n|",
            None => {}
        }
        wanted.is_some()
    }
}

fn decide(delve: &Delve, temper: Temper, is_wary: bool) -> Vec<Command> {
    let Delve { character, trip, .. } = delve;
    let is_hurt = 2 * trip.hits <= delve.most_hits();
    let is_homeward = is_hurt && temper == Temper::Careful || delve.goal_held().is_some();
    let home = || delve.plan(Goal::WayOut).unwrap();
    vec![match delve.foe() {
        _ if is_hurt && character.elixirs > 0 => Command::Elixir,
        Some((_, monster)) if is_homeward || monster.is_spectral => return home(),
        Some(_) if !delve.is_foe_in_reach() => Command::Wait,
        Some(_) => Command::Strike(if trip.fatigue > 25 { Stroke::Attack } else { Stroke::Parry }),
        None if trip.hits < delve.most_hits() - 1 && character.salves > 0 => Command::Salve,
        None if trip.fatigue < 70 => Command::Wait,
        None if is_wary && delve.contents().found_trap().is_none() => Command::Search,
        None if is_homeward => return home(),
        None if !is_worth_a_visit(delve, trip.room) => return errand(delve).unwrap_or_else(home),
        None if delve.treasure_in_grasp().is_some() => Command::Grab { wants_sword: true },
        None => return delve.plan(Goal::Treasure).unwrap(),
    }]
}

/// The way to something that is left to do.
fn errand(delve: &Delve) -> Option<Vec<Command>> {
    let unfinished = delve.stock.rooms.keys().filter(|&&room| is_worth_a_visit(delve, room));
    let goals = unfinished.map(|&room| Goal::Room(room));
    goals.chain([Goal::Unexplored]).find_map(|goal| delve.plan(goal))
}

fn is_worth_a_visit(delve: &Delve, room: u8) -> bool {
    let (level, character, contents) = (&delve.level, &delve.character, &delve.stock.rooms[&room]);
    let is_wanted = contents.treasure.is_some_and(|(kind, _)| match &level.treasures[kind] {
        it if it.effect == Effect::Sword => character.weapon_plus == 0,
        it if it.effect == Effect::Plain => {
            it.worth >= Some(5 * it.weight as u32) && it.weight < 20
        }
        it => it.effect != Effect::Curse,
    });
    let is_haunted = contents.monsters.is_some_and(|(kind, _)| level.monsters[kind].is_spectral);
    contents.is_visited && is_wanted && !is_haunted
}

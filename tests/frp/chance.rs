//! The random rules, by their distributions under a fixed seed.

use std::collections::BTreeMap;
use std::fmt::Debug;

use rand::SeedableRng;
use retropc::pc::Random;
use retropc::programs::frp::files::Campaign;
use retropc::programs::frp::rules::calendar::Date;
use retropc::programs::frp::rules::combat::{Combat, Special};
use retropc::programs::frp::rules::fight::Group;
use retropc::programs::frp::rules::monster::{Field, Monster};
use retropc::programs::frp::rules::statistics::{HitDice, Points};
use retropc::programs::frp::rules::treasure::{TreasureType, Valuation, roll_hoard};
use retropc::programs::frp::rules::weather::{Day, Precipitation};
use retropc::storage::Folder;

use crate::game::Game;

const TRIALS: usize = 10_000;

/// Checks that each outcome comes up within four standard deviations of its weight, and no other.
#[track_caller]
fn assert_odds<T: Ord + Debug>(
    weights: impl IntoIterator<Item = (T, u32)>,
    mut trial: impl FnMut(&mut Random) -> T,
) {
    let weights = BTreeMap::from_iter(weights);
    let (mut counts, random) = (BTreeMap::new(), &mut Random::seed_from_u64(1989));
    (0..TRIALS).for_each(|_| *counts.entry(trial(random)).or_insert(0.0) += 1.0);
    assert_eq!(Vec::from_iter(counts.keys()), Vec::from_iter(weights.keys()));
    for (outcome, &weight) in &weights {
        let share = f64::from(weight) / f64::from(weights.values().sum::<u32>());
        let expected = share * TRIALS as f64;
        let deviations = (counts[outcome] - expected).abs() / (expected * (1.0 - share)).sqrt();
        assert!(deviations < 4.0, "{outcome:?}: {} times, not about {expected}", counts[outcome]);
    }
}

fn evenly<T>(outcomes: impl IntoIterator<Item = T>) -> impl Iterator<Item = (T, u32)> {
    outcomes.into_iter().map(|outcome| (outcome, 1))
}

fn load(game: &Game) -> Campaign {
    Campaign::load(&Folder::at(game.path(""))).unwrap()
}

fn monster_with(fields: &[(Field, &str)]) -> Monster {
    let mut monster = Monster::default();
    fields.iter().for_each(|&(field, text)| monster.set(field, text));
    monster
}

#[test]
fn one_roll_decides_between_a_critical_hit_and_double_damage() {
    let combat = Combat { sides: 4, critical: 200, double_damage: 500, fumble: 300 };
    let odds = [((1, 'F'), 3), ((1, ' '), 7), ((2, ' '), 10), ((3, ' '), 10)];
    let top = [((4, 'C'), 2), ((4, 'D'), 3), ((4, ' '), 5)];
    assert_odds(odds.into_iter().chain(top), |random| {
        let (face, special) = combat.roll(random);
        (face, special.map_or(' ', |special| format!("{special:?}").remove(0)))
    });
}

#[test]
fn each_table_entry_is_as_likely_as_the_next() {
    let combat = Combat { sides: 20, critical: 1000, double_damage: 0, fumble: 1000 };
    for check in [Combat::check_critical, Combat::check_fumble] {
        assert_odds(evenly(0..100), |random| match check(&combat, random) {
            Some(Special::Critical(entry) | Special::Fumble(entry)) => entry,
            other => panic!("{other:?}"),
        });
    }
}

#[test]
fn hit_points_follow_their_codes() {
    let roll =
        |text, random: &mut Random| HitDice::parse(text).unwrap().settle(None, random).roll(random);
    assert_odds((2..).zip([1, 2, 3, 2, 1]), |random| roll("2D3", random));
    assert_odds(evenly(10..=50), |random| roll("10-50 HP", random));
    assert_odds(evenly(1..=4), |random| roll("1 TO 4D1", random));
}

#[test]
fn double_damage_alone_doubles_and_surprise_is_two_d6() {
    let combat = Combat { sides: 4, critical: 500, double_damage: 1000, fumble: 0 };
    let monster = monster_with(&[(Field::Attacks, "1"), (Field::Damage, "D1+2")]);
    let after_a_round = |random: &mut Random| {
        let mut group = Group::new(monster, random);
        group.muster(1, &Points::default(), random);
        group.attack(&combat, random);
        group
    };
    assert_odds([(3, 7), (6, 1)], |random| after_a_round(random).members[0].strikes[0].damage);
    let pairs = (1..=6).flat_map(|monsters| (1..=6).map(move |party| [monsters, party]));
    assert_odds(evenly(pairs), |random| after_a_round(random).surprise);
}

#[test]
fn a_percentile_roll_picks_the_index_line() {
    let game = Game::steady().with_line("INDEX1.FRP", 1, "2").with_line("INDEX1.FRP", 100, "3");
    let bestiary = load(&game).bestiary;
    let odds = [("ASHMOTH", 98), ("ASHWING", 1), ("BARKLING", 1)];
    assert_odds(odds.map(|(name, weight)| (name.to_owned(), weight)), |random| {
        bestiary.encounter(1, random).name()
    });
}

#[test]
fn the_lair_chance_is_in_100() {
    let monster = monster_with(&[(Field::LairChance, "35")]);
    assert_odds([(true, 35), (false, 65)], |random| Group::new(monster, random).in_lair);
}

/// A trial of a day in the first month, and of the snow that it leaves on bare ground.
fn january(game: &Game) -> impl Fn(&mut Random) -> (Day, f64) + use<> {
    let mut parameters = load(game).parameters;
    parameters.settings.calendar.date = Date::new(1, 1, 1);
    parameters.settings.encounter_chance = 500;
    move |random| {
        let mut settings = parameters.settings;
        (settings.advance_day(&parameters.climate, random), settings.calendar.snow)
    }
}

#[test]
fn a_day_follows_the_tables_of_its_month() {
    let game = Game::steady()
        .with_line("PARM.FRP", 29, "0,0,1,1,1,1,2,3,0,4")
        .with_line("PARM.FRP", 42, "0,1,2,2,2,3,4,4,5,5")
        .with_line("PARM.FRP", 55, "3,0,0,0,0,0,0,0,0,0,0,0");
    let day = january(&game);
    assert_odds((0..).zip([1, 3, 3, 1]), |random| day(random).0.encounters);
    assert_odds((0..).zip([3, 4, 1, 1, 1]), |random| day(random).0.temperature as u8);
    assert_odds((0..).zip([1, 1, 3, 1, 2, 2]), |random| day(random).0.wind as u8);
    assert_odds([(true, 7), (false, 3)], |random| {
        day(random).0.precipitation == Precipitation::Dry
    });
}

#[test]
fn a_cold_wet_day_adds_1_to_10_times_the_wetness_in_twentieths_of_an_inch() {
    let day = january(&Game::steady().with_line("PARM.FRP", 55, "5,0,0,0,0,0,0,0,0,0,0,0"));
    let falls = evenly((1..=10).map(|roll| ("SNOW", roll * 5)));
    assert_odds(falls.chain([(("DRY", 0), 10)]), |random| {
        let (day, snow) = day(random);
        (day.precipitation.name(), (snow * 20.0).round() as i32)
    });
}

#[test]
fn lair_treasure_has_a_chance_for_each_kind_and_one_for_the_last_six() {
    let amounts = std::array::from_fn(|_| "1".into());
    let lair = TreasureType { chances: [50, 25, 0, 0, 0, 0, 0, 30], amounts, in_lair: true };
    let mut types = std::array::from_fn(|_| lair.clone());
    types[1].in_lair = false;
    let roll = |letter, random: &mut Random| roll_hoard(&types, &[(letter, 1)], 1, true, random);
    let odds = [([0, 0], 3), ([0, 1], 1), ([1, 0], 3), ([1, 1], 1)];
    assert_odds(odds, |random| [0, 1].map(|kind| roll(0, random)[kind]));
    assert_odds([(6, 3), (0, 7)], |random| roll(0, random)[7..].iter().sum::<i64>());
    assert_eq!(roll(1, &mut Random::seed_from_u64(0)), [1; 13]);
}

#[test]
fn the_two_highest_ranges_of_value_are_rare() {
    let ranges = std::array::from_fn(|index| index as i32 + 1);
    let valuation = Valuation { lowest: ranges, highest: ranges };
    let odds = (1..=18).map(|range| (range, 20)).chain([(19, 4), (20, 1)]);
    assert_odds(odds, |random| valuation.roll(random));
    let among_the_highest = |random: &mut Random| {
        std::iter::repeat_with(|| valuation.roll(random)).find(|&range| range >= 18).unwrap()
    };
    assert_odds([(18, 20), (19, 4), (20, 1)], among_the_highest);
    assert_odds(evenly(10..=14), |random| {
        Valuation { lowest: [10; 20], highest: [14; 20] }.roll(random)
    });
}

//! The data that FRP comes with is complete, and means what it seems to.

use std::collections::BTreeSet;

use retropc::programs::frp::DEFAULTS;
use retropc::programs::frp::files::results;
use retropc::programs::frp::rules::monster::{Field, Monster};
use retropc::programs::frp::rules::statistics::{HitDice, Points};
use retropc::programs::frp::rules::treasure::{parse_amount, parse_types};
use retropc::storage::{Blanks, Encoding, decode_text};

use crate::default_campaign;
use crate::support::assert_shows;

fn file(name: &str) -> &'static [u8] {
    DEFAULTS.1.get_file(name).unwrap().contents()
}

fn most_hit_points(monster: &Monster) -> i64 {
    match HitDice::parse(&monster.get(Field::HitDice)) {
        Some(HitDice::Fixed(Points::Dice(dice))) => dice.maximum(),
        other => panic!("{monster:?} has {other:?}"),
    }
}

#[test]
fn the_monsters_are_many_sorted_and_written_in_frps_codes() {
    let bestiary = default_campaign().bestiary;
    assert!(bestiary.monsters().len() >= 150);
    assert!(bestiary.monsters().is_sorted_by(|first, next| first.sort_key() < next.sort_key()));
    for monster in bestiary.monsters() {
        let mut attacks = Vec::new();
        for entry in monster.get(Field::Damage).split('/') {
            let (dice, times) = entry.split_once('*').unwrap_or((entry, "1"));
            attacks.extend(vec![Points::Dice(parse_amount(dice).unwrap()); times.parse().unwrap()]);
        }
        assert_eq!(monster.attacks(), attacks, "{monster:?}");
        assert!((-2..=10).contains(&monster.get(Field::ArmorClass).parse::<i32>().unwrap()));
    }
}

#[test]
fn a_monster_with_twice_the_hit_points_is_worth_more() {
    let worth = |monster: &Monster| {
        let code = monster.get(Field::Experience);
        let (base, per_point) = code.split_once('+').unwrap();
        let points = most_hit_points(monster);
        (points, base.parse::<i64>().unwrap() + per_point.parse::<i64>().unwrap() * points / 2)
    };
    let worths = Vec::from_iter(default_campaign().bestiary.monsters().iter().map(worth));
    for (weak, strong) in worths.iter().flat_map(|weak| worths.iter().map(move |it| (weak, it))) {
        assert!(strong.0 <= 2 * weak.0 || strong.1 > weak.1, "{weak:?} and {strong:?}");
    }
}

#[test]
fn exactly_the_monsters_with_a_hoard_have_a_lair() {
    let campaign = default_campaign();
    for monster in campaign.bestiary.monsters() {
        let types = parse_types(&monster.get(Field::Treasure)).unwrap();
        let has_hoard = types.iter().any(|&(letter, _)| campaign.treasure[letter].in_lair);
        assert_eq!(monster.lair_chance() > 0, has_hoard, "{monster:?}");
    }
}

#[test]
fn every_monster_is_met_somewhere_and_the_lower_dungeon_is_the_worst_place() {
    let bestiary = default_campaign().bestiary;
    let met = BTreeSet::from_iter(bestiary.indexes().as_flattened());
    assert_eq!(met.len(), bestiary.monsters().len());
    assert!(bestiary.indexes().iter().all(|index| BTreeSet::from_iter(index).len() >= 25));
    let danger = bestiary.indexes().map(|index| {
        index.iter().map(|&position| most_hit_points(&bestiary.monsters()[position])).sum::<i64>()
    });
    assert!(danger[1..].iter().all(|&other| 2 * other < danger[0]), "{danger:?}");
}

#[test]
fn every_treasure_type_can_give_something() {
    for kind in default_campaign().treasure {
        let most = kind.amounts.each_ref().map(|code| parse_amount(code).unwrap().maximum());
        assert!(most.iter().any(|&most| most > 0), "{kind:?}");
        let amounts = kind.chances.iter().zip(most).take(7);
        assert!(!kind.in_lair || amounts.clone().all(|(&chance, most)| (chance > 0) == (most > 0)));
    }
}

#[test]
fn results_differ_and_suit_the_original() {
    for (name, longest) in [(results::CRITICAL_FILE, 64), (results::FUMBLE_FILE, 40)] {
        let texts = BTreeSet::from(results::parse(name, file(name)).unwrap());
        assert_eq!(texts.len(), 100);
        // The original splits an unquoted line at a comma.
        assert!(texts.iter().all(|text| text.len() <= longest && !text.contains(',')));
    }
}

#[test]
fn the_tables_fit_and_tell_of_our_keys_and_of_every_monster() {
    let campaign = default_campaign();
    assert!((1..=10).all(|number| !campaign.tables.pages(number).is_empty()));
    let text = decode_text(file("TABLE.FRP"), Encoding::Dos, Blanks::Kept).unwrap();
    assert!(text.lines().all(|line| line.chars().count() <= 78));
    let first = text.split("\r\nF2\r\n").next().unwrap();
    for key in ["Ctrl-Z", "F7", "F8", "Alt-1", "F11", "F12"] {
        assert_shows(first, &format!("\n  {key} "));
    }
    for monster in campaign.bestiary.monsters() {
        assert_shows(&text, &format!("\n  {} ", monster.name()));
    }
}

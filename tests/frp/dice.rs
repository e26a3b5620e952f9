//! The dice utility, F8, and the grammar of dice codes.

use proptest::prelude::{Strategy, any, prop_assert, prop_assert_eq, proptest};
use rand::SeedableRng;
use retropc::pc::Random;
use retropc::programs::frp::rules::dice::{Dice, DiceError, Term};
use retropc::programs::frp::rules::statistics::{HitDice, Points, attack_damage};
use retropc::programs::frp::rules::treasure::parse_types;

use crate::game::{Game, SILENCE, steady_shows, tones};

/// After mattermost-plugin-dice-roller 18.
#[test]
fn the_modifier_goes_on_each_die_and_no_die_is_below_1() {
    steady_shows("rr1<Enter>10<Enter>2<Enter>", &["= 30"]);
    steady_shows("rr4<Enter>10<Enter>-9<Enter>", &["= 10"]);
    steady_shows("rr1<Enter>100<Enter>999<Enter>", &["= 100000"]);
}

#[test]
fn each_key_rolls_every_face_of_its_die() {
    for (key, sides) in [("p", 100), ("2", 20), ("1", 12), ("0", 10), ("8", 8), ("6", 6), ("4", 4)]
    {
        let game = Game::steady();
        game.shows(&format!("r{}", key.repeat(sides * 8)), &[]);
        let log = game.text("LOG.TXT");
        let faces = log.lines().filter_map(|line| line.split_once(&format!("D{sides} = ")));
        let faces = std::collections::BTreeSet::from_iter(
            faces.map(|(_, face)| face.parse::<usize>().unwrap()),
        );
        assert!(faces.into_iter().eq(1..=sides), "D{sides}");
    }
}

#[test]
fn the_result_entries_make_their_checks_in_silence() {
    for (keys, text) in [
        ("rc", "NO CRITICAL HIT"),
        ("gp1000<Enter>xyrc", "DOUBLE DAMAGE"),
        ("gp1000<Enter>c1000<Enter>xyrc", "A TELLING BLOW"),
        ("rf", "NO FUMBLE"),
        ("gf1000<Enter>xyrf", "GRIP SLIPS"),
    ] {
        assert_eq!(tones(&steady_shows(keys, &[text])), SILENCE);
    }
}

#[test]
fn special_results_on_the_combat_die_have_their_tones() {
    let heard = |settings: &str| {
        let rolls = "4<Wait 2s>".repeat(20);
        let mut heard = tones(&steady_shows(&format!("ga<Left><Enter>{settings}xyr{rolls}"), &[]));
        assert_eq!(heard.len() % 3, 0);
        heard.dedup();
        heard
    };
    assert_eq!(heard("c1000<Enter>"), [1569]);
    assert_eq!(heard("p1000<Enter>"), [1762]);
    assert_eq!(heard("f1000<Enter>"), [1175]);
    assert_eq!(heard("f1000<Enter>s"), SILENCE);
}

#[test]
fn f8_rolls_an_expression_again_and_names_a_fault() {
    steady_shows("<F8>3d1+2D1-1<Enter>", &["3D1+2D1-1 = 4"]);
    steady_shows("<F8>(d1+4)*2<Enter><Enter>", &["= 10 (throw 2)"]);
    steady_shows("<F8>3x<Enter>", &["expected dice such as"]);
    steady_shows("<F8>d1-5<Enter>", &["= -4"]);
}

#[test]
fn expressions_past_the_limits_are_refused() {
    assert_eq!(Dice::parse("d0"), Err(DiceError::NoSides));
    for text in ["10001d6", "d1000001", "9999d6+2d6", "d6*1000*1001", &"(".repeat(81)] {
        assert_eq!(Dice::parse(text), Err(DiceError::TooLarge), "{text}");
    }
}

fn hit_dice(text: &str) -> Points {
    HitDice::parse(text).map_or_else(Points::default, |dice| dice.settle(Some(3), &mut seeded()))
}

fn seeded() -> Random {
    Random::seed_from_u64(0)
}

/// After dicebot 7 and rpg-dice-roller 10.
#[test]
fn hit_dice_codes() {
    for (text, dice) in [
        ("5", "5D8"),
        ("2D3", "2D3"),
        ("2d1", "2D1"),
        ("D1+10", "1D1+10"),
        ("3 + 2", "3D8+2"),
        ("1-6", "1D8-6"),
        ("7+3/Reg 2", "7D8+3"),
        ("10-50 HP", "10to50"),
        ("6hp", "6to6"),
        ("1 To 4D9", "3D9"),
        ("4to6", "3D8"),
        ("1/2", "1D8"),
        (".5", "1D8"),
        ("Special", "1D8"),
        ("", "1D8"),
    ] {
        assert_eq!(hit_dice(text).to_string(), dice, "{text}");
    }
}

/// After foundryvtt-shadowdark 671.
#[test]
fn a_minus_leaves_at_least_1() {
    let random = &mut seeded();
    assert!((0..100).all(|_| hit_dice("1-8").roll(random) == 1));
    assert_eq!(hit_dice("5D1-2").roll(random), 3);
}

/// After the reports named beside the codes.
#[test]
fn damage_codes() {
    for (text, attacks) in [
        ("2D4*2/D5", "2D4 2D4 1D5"),
        ("(D4+4)*2/2D6", "1D4+4 1D4+4 2D6"),
        ("2*D3/D5", "1D3 1D3 1D5"),
        ("10-50 HP*2", "10to50 10to50"),
        ("d6", "1D6"),          // foundryvtt-dcc 261.
        ("3D1 + 10", "3D1+10"), // rpg-dice-roller 72.
        ("9+2D1", "2D1+9"),     // zeroclickinfo-goodies 1742.
        ("D6+D4", "1D6+1D4"),   // DnDGen.RollGen 15.
        ("5", "5D8"),           // foundryvtt-shadowdark 622.
        ("D3 or D5", "1D5"),
        ("2D5 or By Weapon", "2D5"),
        ("Rot 2D3 loaves/2 Darts", "2D3 2D8"),
        ("2D2/S/By Weapon", "2D2 2D2 1D8 1D8"),
        ("", "1D8"),
    ] {
        let damage = attack_damage(text, attacks.split(' ').count());
        assert_eq!(
            Vec::from_iter(damage.iter().map(Points::to_string)).join(" "),
            attacks,
            "{text}"
        );
    }
}

#[test]
fn hit_dice_set_the_roll_that_hits_armor_class_0() {
    let table = "1-2=21 1-1=20 1=19 1+4=18 3+3=16 4=15 7=13 8=12 10=10 12=9 14=8 30=7 10HP=18 12HP=16 3D10=15 100HP=9";
    for (text, roll) in table.split(' ').filter_map(|entry| entry.split_once('=')) {
        assert_eq!(hit_dice(text).roll_to_hit_zero().to_string(), roll, "{text}");
    }
}

fn any_dice() -> impl Strategy<Value = Dice> {
    let term = (1..20_i64, 1..100_i64, -9..9_i64).prop_map(|(count, sides, factor)| Term {
        count,
        sides,
        factor,
    });
    (proptest::collection::vec(term, 0..5), -999..999_i64)
        .prop_map(|(terms, modifier)| Dice { terms, modifier })
}

proptest! {
    #[test]
    fn printed_dice_read_back_in_any_case_and_spacing(dice in any_dice()) {
        let loose = dice.to_string().to_lowercase().replace('+', " + ").replace('*', " * ");
        prop_assert_eq!(Dice::parse(&loose), Ok(dice));
    }

    #[test]
    fn a_roll_lies_between_the_minimum_and_the_maximum(dice in any_dice(), seed in any::<u64>()) {
        let total = dice.roll(&mut Random::seed_from_u64(seed));
        prop_assert!((dice.minimum()..=dice.maximum()).contains(&total));
    }

    #[test]
    fn any_text_is_playable(text in "(0|1-9|[0-9]{1,7}|[-+*/()dD% é]|HP|to| or ){0,12}") {
        let random = &mut seeded();
        let attacks = attack_damage(&text, 9);
        prop_assert_eq!(attacks.len(), 9);
        prop_assert!(attacks.iter().chain([&hit_dice(&text)]).all(|points| points.roll(random) >= 1));
        prop_assert!((7..=21).contains(&hit_dice(&text).roll_to_hit_zero()));
        prop_assert!(parse_types(&text).unwrap_or_default().iter().all(|&(_, times)| times < 100));
    }
}

#[test]
fn a_long_typed_expression_gives_way_to_its_total() {
    let expression = format!("{}99999", "100+".repeat(18));
    steady_shows(&format!("<F8>{expression}<Enter>"), &["... = 101799"]);
    steady_shows(&format!("<F8>{expression}<Enter><Enter>"), &["... = 101799 (throw 2)"]);
}

#[test]
fn a_typed_number_may_have_commas_between_its_thousands() {
    steady_shows("<F6>ap<Enter><Enter><Enter>12,000<Enter><F7>", &["12000 experience points"]);
    steady_shows("gt1,5<Enter>", &["1,5 is not a number"]);
    steady_shows("gt0,50<Enter>", &["0,50 is not a number"]);
}

//! A round of attacks, however a list tells it.

use retropc::programs::frp::rules::monster::Field;
use serde_json::{Value, json};

use crate::one;
use crate::support::assert_shows;

/// What FRP rolls for a monster, and whether it was listed.
fn rolled(statistics: Value) -> (String, bool) {
    let (shelf, report) = one(statistics);
    let attacks = shelf.added()[0].attacks();
    (
        Vec::from_iter(attacks.iter().map(ToString::to_string)).join(" "),
        report.contains("ZED: Damage"),
    )
}

#[test]
fn attacks_are_paired_with_their_damage() {
    #[rustfmt::skip]
    let rows = [
        ("3 stings",                        "1d6 sting",                         "1D6 1D6 1D6",     false),
        ("1 bite, 2 hooves",                "1d4+1 hoof, 2d6 bite",              "2D6 1D4+1 1D4+1", false),
        ("2 claws, 1 beak or gaze, 1 tail", "1d3 claw, 2d8, 9d6 gaze, 1d8 tail", "1D3 1D3 2D8 1D8", true),
        ("2 fists, 1 kick, or 1 roar",      "1d6 fist, 1d4 kick, 3d6 roar",      "1D6 1D6 1D4",     true),
        ("2 paws + squeeze",                "1d4 paw, 2d8 squeeze",              "1D4 1D4",         true),
        ("1 bite + gulp on 19 or 20",       "1d8 + 1d6/round",                   "1D8",             true),
        ("1 bite + gulp on natural 19 or 20", "1d8 bite + 1d8/round",            "1D8",             true),
        ("1 lick or 1 bite",                "lick stuns, 1d10 bite",             "1D10",            true),
        ("1 stare, 1 bite",                 "sleep stare, 1d4 bite",             "1D4",             true),
        ("1 kick, 1 weapon",                "1d4 kick, 1d6 or by weapon",        "1D4 1D6",         false),
        ("1 weapon",                        "by weapon + 2",                     "1D8+2",           true),
        ("1 spear",                         "1d10 + 1d4 fire",                   "1D10+1D4",        false),
        ("2 nips",                          "5",                                 "5to5 5to5",       false),
        ("3",                               "1-4/1-4/2-9",                       "1to4 1to4 2to9",  false),
        ("3",                               "(D4+4)*2/2D6",                      "1D4+4 1D4+4 2D6", false),
        ("3 or 1",                          "1d2/1d2/2d10 or by weapon",         "1D2 1D2 2D10",    true),
        ("3",                               "1d4/1d6",                           "1D4 1D4 1D6",     true),
        ("2",                               "",                                  "1D8 1D8",         true),
        ("2 claws/1 bite",                  "1d4/1d4/1d8 + poison",              "1D4 1D4 1D8",     false),
        ("8 (paralysis)",                   "",                                  "",                true),
        ("",                                "1/6/24",                            "1to1 6to6 24to24", true),
        ("2 claws/1 bite",                  "1d2/1d2/d6",                        "1D2 1D2 1D6",     false),
        ("",                                "1d4 x2, 1d8",                       "1D4 1D4 1D8",     false),
        ("",                                "2-Aug",                             "2to8",            true),
        ("2 × claw (1d3), 1 × bite (1d6)",  "",                                  "1D3 1D3 1D6",     false),
        ("[2 × paw (1d3), 1 × nip (1)] or 1 × roar (3d6)", "",                   "1D3 1D3 1to1",    true),
        ("2 × talons or beak (1d2)",        "",                                  "1D2 1D2",         true),
        ("Claw/claw/bite (1d4/1d4/1d6)",    "",                                  "1D4 1D4 1D6",     false),
        ("+1 axe +9/+4 (1d8+5/19-20), bite +2 (1d4)", "",                        "1D8+5 1D8+5 1D4", false),
        ("20 legs",                         "1d2",                               &["1D2"; 9].join(" "), true),
        ("1 touch",                         "drains a level",                    "",                true),
        ("None",                            "None",                              "",                false),
    ];
    for (attacks, damage, expected, is_listed) in rows {
        let got = rolled(json!({ "No. of Attacks": attacks, "Damage": damage }));
        assert_eq!(got, (expected.into(), is_listed), "{attacks} | {damage}");
    }
}

#[test]
fn what_is_not_rolled_is_shown_or_reported() {
    let (shelf, report) =
        one(json!({ "attacks": "2 fangs or spit", "damage": ["1d4+1 + venom fang", "3d6 spit"] }));
    assert_eq!(shelf.added_as(Field::Damage), ["(D4+1)*2 Venom"]);
    assert_shows(&report, "Shortened (1):\n  ZED: Damage \"2 fangs or spit | ");
}

#[test]
fn a_round_too_long_for_its_field_keeps_every_attack() {
    let damage = "4d12+10/4d8+10/4d10+10/4d6+10";
    assert_eq!(rolled(json!({ "damage": damage })), ("36to36 4D8+10 32to32 24to24".into(), true));
}

#[test]
fn attacks_may_be_objects() {
    let (claw, bite) = (
        json!({ "count": 2, "name": "claw", "damage": "1d3" }),
        json!({ "name": "bite", "damage": "2d6" }),
    );
    assert_eq!(rolled(json!({ "attacks": [claw, bite] })), ("1D3 1D3 2D6".into(), false));
    let routines = json!([{ "attacks": [claw] }, { "attacks": [bite] }]);
    assert_eq!(rolled(json!({ "attacks": routines })), ("1D3 1D3".into(), true));
    assert_eq!(rolled(json!({ "attacks": [bite, bite] })), ("2D6 2D6".into(), true));
}

#[test]
fn actions_that_are_no_attacks_leave_a_list_of_attacks_alone() {
    let statistics =
        json!({ "attack": "2 arms +5 (1d8)", "actions": "Latch. +2 to hit, for 1d4." });
    assert_eq!(rolled(statistics), ("1D8 1D8".into(), true));
}

const BITE: &str = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (1d10 + 2) piercing damage plus 3 (1d6) fire damage.";
const CLAW: &str =
    "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) slashing damage.";

#[test]
fn a_multiattack_uses_the_dice_of_each_attack_that_it_names() {
    #[rustfmt::skip]
    let rows = [
        ("makes three attacks: one with its bite and two with its claws", "BCC", false),
        ("makes two claw attacks and one bite attack", "CCB", false),
        ("attacks once with its bite and three times with its claws", "BCCC", false),
        ("can use its Roar. It then makes two attacks with its claws", "CC", true),
        ("makes one bite attack or two claw attacks", "B", true),
        ("makes two attacks, either with its claws or its bite", "CC", true),
        ("makes three attacks, only one of which can be a bite", "BCC", true),
        ("makes a bite attack and a claw attack against two different targets", "BC", true),
        ("bites once and claws twice", "BCC", false),
        ("makes two melee attacks", "BB", true),
    ];
    for (sentence, expected, is_listed) in rows {
        let actions = json!([
            { "name": "Multiattack", "desc": format!("The claw fiend {sentence}.") },
            { "name": "Bite", "desc": BITE },
            { "name": "Claw", "desc": CLAW },
        ]);
        let dice = expected.chars().map(|it| if it == 'B' { "1D10+1D6+2" } else { "1D4+2" });
        let expected = (Vec::from_iter(dice).join(" "), is_listed);
        assert_eq!(rolled(json!({ "actions": actions })), expected, "{sentence}");
    }
}

#[test]
fn prose_is_read_through_any_markup() {
    let twice = "The owl makes two claw attacks.";
    for actions in [
        json!(format!("Multiattack. {twice} Claw. {CLAW}")),
        json!(format!(
            "<p><b>Multiattack.</b> {twice}</p><p><b>Claw</b>. {}</p>",
            CLAW.replace("Hit: ", "<em>Hit</em>:&nbsp;")
        )),
        json!(format!(
            "***Multiattack.*** {twice}\n\n***Claw.*** {}",
            CLAW.replace("Hit:", "_Hit:_")
        )),
        json!([
            { "name": "Multiattack", "entries": [twice] },
            { "name": "Claw", "entries": ["{@atk mw} {@hit 4} to hit. {@h}4 ({@damage 1d4 + 2}) slashing damage."] },
        ]),
    ] {
        assert_eq!(
            rolled(json!({ "actions": actions })),
            ("1D4+2 1D4+2".into(), false),
            "{actions}"
        );
    }
}

//! Stat blocks as games write them, and what FRP makes of them.

use proptest::prelude::{ProptestConfig, proptest};
use retropc::programs::frp::exchange::{ArmorScale, Choices};
use retropc::programs::frp::rules::monster::Field;
use serde_json::{Value, json};

use crate::{Shelf, assert_has};

/// Imports one monster, and returns it on its shelf with the report.
fn one(mut statistics: Value) -> (Shelf, String) {
    statistics["name"] = "Zed".into();
    let mut shelf = Shelf::new();
    let report = shelf.import(statistics.to_string());
    (shelf, report)
}

#[track_caller]
fn assert_reads(header: &str, field: Field, rows: &[(&str, &str)]) {
    for (source, expected) in rows {
        assert_eq!(one(json!({ header: source })).0.added_as(field), [*expected], "{source}");
    }
}

#[test]
fn armor_class_descends() {
    #[rustfmt::skip]
    assert_reads("AC", Field::ArmorClass, &[
        ("16", "4"), ("11", "9"), ("23", "-3"), ("7", "7"), ("-2", "-2"), ("14.0", "6"),
        ("17 (s)", "3(s)"), ("– 15 (12) –", "5"), ("14 to 18", "6to2"), ("6/2", "6/2"),
        ("7 [12]", "7"), ("22 [-3]", "-3"), ("as armor worn", "Spec."), ("#DIV/0!", ""),
    ]);
    assert_reads("Ascending AC", Field::ArmorClass, &[("8", "12")]);
}

#[test]
fn the_scale_of_armor_is_judged_from_the_whole_file() {
    let mut shelf = Shelf::new();
    assert_has(&shelf.import("name,ac\nA,8\nB,15"), "read as ascending");
    assert_eq!(shelf.added_as(Field::ArmorClass), ["12", "5"]);

    assert_has(&shelf.import("name,ac\nC,6\nD,7\nTotal,13"), "read as descending");

    let (mut shelf, mixed) = (Shelf::new(), "name,ac\nA,2\nB,11");
    assert_has(&shelf.refusal(mixed), "11 (line 3) looks ascending and 2 (line 2) descending");
    let armor = Some(ArmorScale::Descending);
    shelf.try_import(mixed, Choices { armor, ..Choices::default() }).unwrap();
    assert_eq!(shelf.added_as(Field::ArmorClass), ["2", "11"]);
}

#[test]
fn hit_dice_lose_their_stars_and_attack_bonuses() {
    #[rustfmt::skip]
    assert_reads("HD", Field::HitDice, &[
        ("8**", "8"), ("18 (+12)", "18"), ("5 + 3*", "5+3"), ("1-1", "1-1"), ("HD 2+1", "2+1"),
        ("½", "D4"), ("1/4", "D2"), ("0.5", "D4"), ("½* (1d3 points)", "D3"), ("3d10 + 6", "3D10+6"),
        ("1 hit point", "1 HP"), ("2-7 hp", "2-7 HP"), ("1d6 HP", "D6"),
        ("6* (+6) to 9* (+8)", "6 To 9"), ("3*-4*", "3 To 4"), ("3, 5, or 7", "3 To 7"),
        ("1 to 4d9", "1 To 4D9"), ("as host", "Special"), ("2d0", "Special"),
    ]);
    assert_reads("HP", Field::HitDice, &[("12", "12 HP"), ("45 (6d10 + 12)", "6D10+12")]);
    let bare_dice = json!({ "hit_dice": "6d10", "hit_points": 45 });
    assert_eq!(one(bare_dice).0.added_as(Field::HitDice), ["6D10+12"]);
}

#[test]
fn experience_loses_its_separators() {
    #[rustfmt::skip]
    assert_reads("XP", Field::Experience, &[
        ("1,015", "1015"), ("2.500", "2500"), ("12 000", "12000"), ("75.0", "75"), ("20+2", "20+2"),
        ("1,200 + 9", "1200+9"), ("90, chief 140", "90"), ("3 HD: 145", "VAR."), ("", "VAR."),
    ]);
    let (shelf, report) = one(json!({ "HD": "2 to 4", "XP": "75 - 240" }));
    assert_eq!(shelf.added_as(Field::Experience), ["VAR."]);
    assert_has(&report, "Guessed");
    assert_has(&report, "ZED: XP \"75 - 240\" -> \"VAR.\"");
}

#[test]
fn treasure_keeps_only_its_types() {
    #[rustfmt::skip]
    assert_reads("Treasure Type", Field::Treasure, &[
        ("None", "None"), ("n/a", "None"), ("Special", "None"), ("SPECIAL", "None"), ("c", "C"),
        ("P, S each; B in lair", "PSB"), ("Q x 5, W", "Q*5W"), ("AB*2", "AB*2"),
        ("D + 2d6×100 gp", "D"), ("a few gems", "None"), ("A*150", "None"),
    ]);
}

#[test]
fn details_are_cut_to_what_matters() {
    let movement = [("40'", "40'"), ("20' (10') Fly 90'", "20/F90"), ("Swim 60' (15')", "S60")];
    assert_reads("Move", Field::Movement, &movement);
    assert_reads("Size", Field::Size, &[("Tiny", "S"), ("medium", "M"), ("Gargantuan", "L")]);
    assert_reads("% in lair", Field::LairChance, &[("35%", "35"), ("0.4", "40"), ("Nil", "0")]);
    assert_reads("Alignment", Field::Alignment, &[("Chaotic", "Chaotic"), ("lawful evil", "LE")]);
}

#[test]
fn attacks_are_paired_with_their_damage() {
    #[rustfmt::skip]
    let rows = [
        ("3 stings",                        "1d6 sting",                          "1D6 1D6 1D6"),
        ("1 bite, 2 hooves",                "1d4+1 hoof, 2d6 bite",               "2D6 1D4+1 1D4+1"),
        ("2 claws, 1 beak or gaze, 1 tail", "1d3 claw, 2d8, 9d6 gaze, 1d8 tail",  "1D3 1D3 2D8 1D8"),
        ("2 fists, 1 kick, or 1 roar",      "1d6 fist, 1d4 kick, 3d6 roar",       "1D6 1D6 1D4"),
        ("2 paws + squeeze",                "1d4 paw, 2d8 squeeze",               "1D4 1D4"),
        ("1 bite + gulp on 19 or 20",       "1d8 + 1d6/round",                    "1D8"),
        ("1 lick or 1 bite",                "lick stuns, 1d10 bite",              "1D10"),
        ("1 stare, 1 bite",                 "sleep stare, 1d4 bite",              "1D4"),
        ("1 kick, 1 weapon",                "1d4 kick, 1d6 or by weapon",         "1D4 1D6"),
        ("1 weapon",                        "by weapon + 2",                      "1D8+2"),
        ("1 bite",                          "1d3 + 2 per round",                  "1D3"),
        ("1 spear",                         "1d10 + 1d4 fire",                    "1D10+1D4"),
        ("2 nips",                          "5",                                  "5to5 5to5"),
        ("3",                               "1-4/1-4/2-9",                        "1to4 1to4 2to9"),
        ("3",                               "(D4+4)*2/2D6",                       "1D4+4 1D4+4 2D6"),
        ("2 claws/1 bite",                  "1d2/1d2/d6",                         "1D2 1D2 1D6"),
        ("",                                "1d4 x2, 1d8",                        "1D4 1D4 1D8"),
        ("2 × claw (1d3), 1 × bite (1d6)",  "",                                   "1D3 1D3 1D6"),
        ("20 legs",                         "1d2",                                &["1D2"; 9].join(" ")),
        ("1 touch",                         "drains a level",                     ""),
        ("None",                            "None",                               ""),
    ];
    for (attacks, damage, expected) in rows {
        let (shelf, _) = one(json!({ "No. of Attacks": attacks, "Damage": damage }));
        let rolled: Vec<_> = shelf.added()[0].attacks().iter().map(ToString::to_string).collect();
        assert_eq!(rolled.join(" "), expected, "{attacks} | {damage}");
    }
}

#[test]
fn what_is_not_rolled_is_shown_or_reported() {
    let (shelf, report) =
        one(json!({ "attacks": "2 fangs or spit", "damage": ["1d4+1 + venom fang", "3d6 spit"] }));
    assert_eq!(shelf.added_as(Field::Damage), ["(D4+1)*2 Venom"]);
    assert_has(&report, "Shortened (1):\n  ZED: Damage \"2 fangs or spit | ");
}

#[test]
fn attacks_told_in_prose_are_a_guess() {
    let actions = json!([
        { "name": "Flurry", "desc": "It makes two attacks." },
        { "name": "Cudgel", "desc": "+4 to hit. Hit: 6 (1d8 + 2) damage." },
    ]);
    let (shelf, report) = one(json!({ "hp": 9, "xp": 50, "actions": actions }));
    assert_eq!(shelf.added_as(Field::Damage), ["(D8+2)*2"]);
    assert_has(&report, "Guessed (1):\n  ZED: Damage");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn any_cells_give_a_monster_that_a_second_import_finds(
        cells in proptest::array::uniform6(
            "([0-9]{1,11}|[-+*/,.;()\\[<' ½é☃]|d|x| or | to |hp|hd|weapon|claw|Hit: |A){0,14}"
        )
    ) {
        let [name, ac, hd, attacks, damage, rest] = cells;
        let list = json!({
            "name": format!("Z{name}"), "ac": ac, "hd": hd, "attacks": attacks, "damage": damage,
            "xp": rest, "treasure": rest, "move": rest, "lair": rest, "actions": rest, "hp": rest,
        });
        let mut shelf = Shelf::new();
        assert_has(&shelf.import(list.to_string()), "1 added");
        assert_has(&shelf.import(list.to_string()), "0 added, 0 replaced, 1 already there");
    }
}

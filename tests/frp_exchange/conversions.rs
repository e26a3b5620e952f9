//! Stat blocks as games write them, and what FRP makes of them.

use proptest::prelude::{ProptestConfig, proptest};
use retropc::programs::frp::exchange::{ArmorScale, Choices};
use retropc::programs::frp::rules::monster::Field;
use serde_json::json;

use crate::support::assert_shows;
use crate::{Shelf, one};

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
    assert_shows(&shelf.import("name,ac\nA,8\nB,15"), "read as ascending");
    assert_eq!(shelf.added_as(Field::ArmorClass), ["12", "5"]);

    assert_shows(&shelf.import("name,ac\nC,6\nD,7\nTotal,13"), "read as descending");

    assert_shows(&shelf.import("name,ac\nF,#DIV/0!\nG,15"), "read as ascending");

    let mostly = (0..20).fold("name,ac\nE,3".to_owned(), |list, it| list + &format!("\nE{it},15"));
    assert_shows(&shelf.import(mostly), "Guessed (1):\n  E: AC \"3\" -> \"17\"");

    let (mut shelf, mixed) = (Shelf::new(), "name,ac\nA,2\nB,11");
    assert_shows(&shelf.refusal(mixed), "11 (line 3) looks ascending and 2 (line 2) descending");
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
        ("1.5k", "1500"),
    ]);
    let (shelf, report) = one(json!({ "HD": "2 to 4", "XP": "75 - 240" }));
    assert_eq!(shelf.added_as(Field::Experience), ["VAR."]);
    assert_shows(&report, "Guessed");
    assert_shows(&report, "ZED: XP \"75 - 240\" -> \"VAR.\"");
}

#[test]
fn treasure_keeps_only_its_types() {
    #[rustfmt::skip]
    assert_reads("Treasure Type", Field::Treasure, &[
        ("None", "None"), ("n/a", "None"), ("Special", "None"), ("SPECIAL", "None"), ("c", "C"),
        ("P, S each; B in lair", "PSB"), ("Q x 5, W", "Q*5W"), ("AB*2", "AB*2"),
        ("D + 2d6×100 gp", "D"), ("a few gems", "None"), ("A*150", "None"), ("R (C)", "RC"),
        ("Q×3, S", "Q*3S"), ("E, Q (X10)", "EQ*10"), ("3×Q", "Q*3"), ("TUSKS", "None"),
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
fn a_value_is_routine_only_if_its_whole_cell_was_understood() {
    #[rustfmt::skip]
    let rows = [
        ("AC", "17 (natural armor)", "13 (16 with shield)"), ("AC", "6 [13]", "6 [11]"),
        ("AC", "4", "4.5"), ("HD", "4+1** (19hp)", "4 (40 hp)"), ("HD", "2", "2 per head"),
        ("HD", "1-1", "2-Jan"), ("HP", "9 (2d8)", "30 (2d8)"), ("Damage", "2-8", "8/2/2026"),
        ("Damage", "1d6 + poison", "1d6 + 2 per round"), ("Damage", "3-18", "3-18 (+1-4 acid)"),
        ("Damage", "12", "46236"), ("Attacks", "bite (1d8)", "bite (1d8) or acid"),
        ("Attacks", "bite +2 (1d8)", "bite (1d8) (+2 damage)"), ("XP", "10k", "10m"),
        ("XP", "20 + 2/hp", "20 + 2/HD"), ("Treasure", "R (C)", "R (C in caves)"),
        ("Size", "Huge", "Medium or Small"), ("% in Lair", "20%", "20% by day"),
        ("Move", "60' (20') swimming", "60 ft. (20 in armor)"), ("AL", "lawful evil", "lawful or evil"),
        ("No. Appearing", "1-6", "01-Jun"),
    ];
    for (header, routine, doubtful) in rows {
        let (shelf, report) = one(json!({ header: routine }));
        assert!(!report.contains("ZED:") && shelf.1.of("ZED").notes.is_empty(), "{report}");
        let (shelf, report) = one(json!({ header: doubtful }));
        assert_shows(report.split_once("ZED:").unwrap_or_default().1, doubtful);
        assert_shows(&shelf.1.of("ZED").notes, doubtful);
    }
}

#[test]
fn objects_and_lists_say_what_text_would() {
    #[rustfmt::skip]
    let rows = [
        (json!({ "ac": 6, "ac_ascending": 13 }), Field::ArmorClass, "6"),
        (json!({ "ac": { "ascending": 13, "descending": 6 } }), Field::ArmorClass, "6"),
        (json!({ "ac": [{ "ac": 17, "from": ["natural armor"] }] }), Field::ArmorClass, "3"),
        (json!({ "hd": { "die": 8, "count": 3, "modifier": -1, "fixed_hp": null } }), Field::HitDice, "3D8-1"),
        (json!({ "hp": { "average": 11, "formula": "2d8 + 2" } }), Field::HitDice, "2D8+2"),
        (json!({ "speed": { "swim": 50, "fly": 0, "walk": 15 } }), Field::Movement, "15/S50"),
        (json!({ "speed_json": r#"{"walk": 30}"# }), Field::Movement, "30"),
        (json!({ "treasure": { "letters": ["V"], "multiplier": 3, "parenthetical": ["C"] } }), Field::Treasure, "V*3C"),
        (json!({ "Challenge": "1/2 (1,100 XP)" }), Field::Experience, "1100"),
        (json!({ "Level/XP": "3/65 + 2/hp" }), Field::Experience, "65+2"),
    ];
    for (statistics, field, expected) in rows {
        let (shelf, report) = one(statistics);
        assert_eq!(shelf.added_as(field), [expected], "{report}");
        assert!(!report.contains("ZED:"), "{report}");
    }
    assert_shows(
        &one(json!({ "hd": { "count": 3, "heads": 2 } })).1,
        "ZED: Hit Dice \"3, heads 2\"",
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn any_cells_give_a_monster_that_a_second_import_finds(
        cells in proptest::array::uniform6(
            "([0-9]{1,11}|[-+*/,.;()\\[<' ½é☃]|d|x| or | to |hp|hd|weapon|claw|Hit: |Multiattack. |makes two |A){0,14}"
        )
    ) {
        let [name, ac, hd, attacks, damage, rest] = cells;
        let list = json!({
            "name": format!("Z{name}"), "ac": ac, "hd": hd, "attacks": attacks, "damage": damage,
            "xp": rest, "treasure": rest, "move": rest, "lair": rest, "actions": rest, "hp": rest,
        });
        let mut shelf = Shelf::new();
        assert_shows(&shelf.import(list.to_string()), "1 added");
        assert_shows(&shelf.import(list.to_string()), "0 added, 0 replaced, 1 already there");
    }
}

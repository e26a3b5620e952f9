//! Files as people save them, and as we write them.

use retropc::programs::frp::exchange::{Format, Sheet};
use retropc::programs::frp::rules::lore::Lore;
use retropc::programs::frp::rules::monster::{Field, Monster};

use crate::Shelf;
use crate::support::assert_shows;

const CLEAN: &str = "Name,AC,Hit Dice,XP\nMire Cat,14,2,\"1,075\"\nZinc Owl,12,1,25\n";

#[test]
fn every_spelling_of_a_list_gives_the_same_monsters() {
    let mut clean = Shelf::new();
    clean.import(CLEAN);
    assert_eq!(clean.added_as(Field::Experience), ["1075", "25"]);
    let cat = r#""armor_class": 14, "hitDice": 2.0, "xp": 1075"#;
    let owl = r#""AC": [{"type": "natural", "value": 12}], "stats": {"HD": "1", "XP": 25}"#;
    let named =
        [format!(r#"{{"name": "Mire Cat", {cat}}}"#), format!(r#"{{"name": "Zinc Owl", {owl}}}"#)];
    for spelling in [
        format!("\u{FEFF}{}\x1A", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        format!("My monsters\n\n,,,\n{CLEAN},,,\nName,AC,Hit Dice,XP\nTotal,26,3,1100\nPrinted in May\n"),
        "sep=;\nXP (each);NAME;armour class;HD;Notes\n1.075;Mire Cat;14;2,0;\n25; Zinc Owl ;12;1;a, b".into(),
        "name\tac\thd\txp\n**Mire Cat**\t1.4E+01\t2\t1,075\n<b>Zinc&nbsp;Owl</b>\t12\t1\t25".into(),
        format!("[{}]", named.join(",")),
        named.join("\n"),
        format!(r#"[{{"pk": 1, "fields": {}}}, {{"pk": 2, "fields": {}}}]"#, named[0], named[1]),
        format!(r#"{{"name": "Marsh", "size": 2, "results": [{}]}}"#, named.join(",")),
        format!(r#"[{{"name": "Mire Cat", "system": {{"attributes": {{{cat}}}}}}}, {}]"#, named[1]),
        format!(r#"{{"version": 2, "about": {{"by": "me"}}, "monsters": [{}]}}"#, named.join(",")),
        format!(r#"{{"Mire Cat": {{{cat}}}, "Zinc Owl": {{{owl}}}}}"#),
    ] {
        let mut shelf = Shelf::new();
        shelf.import(&spelling);
        assert_eq!(shelf.added(), clean.added(), "{spelling}");
    }
}

#[test]
fn a_file_that_cannot_be_trusted_is_refused_with_its_line() {
    for (text, cause) in [
        (&b"Name,XP\n\nA,5\n\nB,1,015\n"[..], "list, line 5: it has 3 cells under 2 headers"),
        (b"Name,AC,XP\nA,\"5,9\nB,6,9\n", "list, line 2: a quotation mark is not closed"),
        (b"Name,XP\nA,5\nBub\xE1k,5\n", "list, line 3: this is not UTF-8"),
        (b"A,5\nB,6\n", "no headers were found"),
        (br#"[{"title": "A", "xp": 5}]"#, "no headers were found"),
        (b"Name,XP\n", "it holds no monsters"),
        (b"[\n{\"name\": \"A\",}]", "list, line 2, column 14: trailing comma"),
    ] {
        assert_shows(&Shelf::new().refusal(text), cause);
    }
}

#[test]
fn what_is_skipped_is_reported() {
    let report = Shelf::new().import("Name,XP,Saves\nUndead\n,5,7\nA,5,7\nA,5,7\n");
    assert_shows(
        &report,
        "Skipped (3):\n  line 2: \"Undead\" has no statistics\n  line 3: it has no name\n  \
         line 5: \"A\" repeats line 4\n",
    );
    assert_shows(&report, "There is no AC column");
    assert_shows(&report, "Columns not used: \"Saves\".\n1 added");
}

#[test]
fn a_key_that_is_repeated_loses_no_monster() {
    let mut shelf = Shelf::new();
    shelf.import(r#"{"Zed": {"xp": 1}, "Zed": {"xp": 2}}"#);
    assert_eq!(shelf.added_as(Field::Name), ["ZED", "ZED #2"]);
}

#[test]
fn a_file_of_too_many_values_is_refused() {
    let values = ",1".repeat(2_000_000);
    assert_shows(&Shelf::new().refusal(format!("[1{values}]")), "more than 2000000 values");
    assert_shows(&Shelf::new().refusal(format!("Name,AC\n{values}")), "more than 2000000 cells");
}

fn export(monsters: &[Monster], format: Format) -> Result<Vec<u8>, retropc::Error> {
    format.write(&Sheet::new(monsters, &Lore::default()))
}

fn monster_named(name: &str, movement: &str) -> Monster {
    let mut monster = Monster::default();
    monster.set(Field::Name, name);
    monster.set(Field::Movement, movement);
    monster
}

#[test]
fn text_stays_text_in_a_spreadsheet_and_comes_back_whole() {
    let texts = ["=1+1", "+2", "-3", "@A1", "1-1", "9/15", "007", "1E5", "'TIS", " =A1"];
    let monsters = texts.map(|text| monster_named(text, text));
    let csv = String::from_utf8(export(&monsters, Format::Csv).unwrap()).unwrap();
    for (line, text) in csv.lines().skip(1).zip(texts) {
        assert_eq!(line, format!("'{text},,,,,,,,'{text},,"));
    }
    let mut shelf = Shelf::new();
    shelf.import(csv);
    assert_eq!(shelf.added(), monsters);
}

#[test]
fn every_glyph_survives_both_formats() {
    let monsters = Vec::from_iter((1..=u8::MAX).map(|glyph| {
        let mut monster = monster_named(&format!("Z{glyph}"), "");
        monster.0[20..].fill(glyph);
        monster.set(Field::LairChance, "0");
        monster
    }));
    for format in [Format::Csv, Format::Json] {
        let mut shelf = Shelf::new();
        shelf.import(export(&monsters, format).unwrap());
        assert_eq!(shelf.added(), monsters, "{format:?}");
    }
}

#[test]
fn rows_added_to_an_export_are_converted_where_they_do_not_fit() {
    let header = String::from_utf8(export(&[], Format::Csv).unwrap()).unwrap();
    let mut shelf = Shelf::new();
    let report =
        shelf.import(header + "Y,5,2,1d4 claw,2 claws,,Large,,,,\"1,200\"\nZ,5,2,1-6,1,,,,,,9");
    assert_eq!(shelf.added_as(Field::Damage), ["D4*2", "1-6"]);
    assert_eq!(shelf.added_as(Field::Experience), ["1200", "9"]);
    assert_shows(&report, "Z: Damage \"1 | 1-6\" -> \"1-6\", which rolls 1D8-6");
}

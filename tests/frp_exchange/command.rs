//! The commands, on real folders.

use crate::support::{Sandbox, assert_shows};

const QUIRKY: &str = "tests/cases/frp/data/quirky";

#[test]
fn importing_an_export_changes_no_byte() {
    for file in ["all.csv", "all.JSON"] {
        let (data, place) = (Sandbox::copy_of(QUIRKY), Sandbox::default());
        let (before, file) = (data.files(), place.path(file));
        let frp = |command| {
            data.retropc(&format!("frp {command} '{}' --data ~", file.display())).unwrap()
        };
        assert_shows(&frp("export"), "44 monsters written");
        assert_eq!(frp("import"), "0 added, 0 replaced, 44 already there, 0 skipped.\n");
        assert!(data.files() == before);
    }
}

#[test]
fn an_export_carries_every_record_to_another_folder() {
    let place = Sandbox::copy_of(QUIRKY);
    place.retropc("frp export all.csv --data ~").unwrap();
    place.retropc("frp import all.csv --data other").unwrap();
    let [old, new] = ["MONSTERS.FRP", "other/MONSTERS.FRP"].map(|name| place.read(name));
    for record in old.chunks(99) {
        assert!(new.chunks(99).any(|it| it == record), "{}", String::from_utf8_lossy(record));
    }
}

#[test]
fn an_imported_monster_fights_as_its_source_says_and_its_lore_is_saved() {
    let place = Sandbox::copy_of(QUIRKY);
    let row = "Aardwyrm,17,5d1*,\"2 claws, 1 bite\",\"3d1 bite, 2d1 claw\",11";
    place.write("list.csv", format!("Name,AC,HD,Attacks,Damage,Morale\n{row}"));
    place.retropc("frp import list.csv --data ~").unwrap();
    assert_shows(&place.text("LORE.FRP"), r#""AARDWYRM":{"morale":"11"}"#);
    let screen = place.screen("frp --data ~", " <F5>gaardwyrm<Enter>1<Enter>");
    let screen = Vec::from_iter(screen.split_whitespace()).join(" ");
    for part in ["2D1*2/3D1 3 3 5D1", "Hit Points 5 "] {
        assert_shows(&screen, part);
    }
}

#[test]
fn a_dry_run_creates_nothing() {
    let place = Sandbox::with(&[("list.csv", "Name,AC,Morale\nZed,5,7")]);
    for data in ["", "--data new"] {
        assert_shows(
            &place.retropc(&format!("frp import list.csv --dry-run {data}")).unwrap(),
            "1 added",
        );
        assert_eq!(place.path("").read_dir().unwrap().count(), 1);
    }
}

#[test]
fn an_export_replaces_only_an_earlier_export() {
    let place = Sandbox::with(&[("mine.csv", "Name,XP\nA,1")]);
    assert_shows(&place.retropc("frp export mine.csv").unwrap_err().1, "not an earlier export");
    assert_shows(&place.retropc("frp export MONSTERS.FRP").unwrap_err().1, ".csv or .json");
}

#[test]
fn an_earlier_export_is_kept_only_if_it_has_something_of_its_own() {
    let place = Sandbox::with(&[("list.csv", "Name,AC,Notes\nZed,5,Shy")]);
    place.retropc("frp import list.csv").unwrap();
    for name in ["all.csv", "all.json"] {
        place.retropc(&format!("frp export {name}")).unwrap();
    }
    let (csv, json) = (place.text("all.csv"), place.text("all.json"));
    let rows = Vec::from_iter(csv.split_inclusive('\n'));
    for (name, earlier, is_kept) in [
        ("all.csv", csv.clone(), false),
        ("all.csv", csv.replace("\r\n", "\n"), false),
        ("all.csv", csv.replacen("XP", "XP,Mine", 1), true),
        ("all.csv", csv.replacen(",\r\n", ",mine\r\n", 1), true),
        ("all.csv", csv.replace("\r\n", ",\r\n").replace("Shy,", "Shy,mine"), true),
        ("all.csv", rows[..9].concat(), true),
        ("all.csv", [&[rows[0], rows[2], rows[1]], &rows[3..]].concat().concat(), true),
        ("all.csv", csv.replace("TROLL,", "TROLL,1"), true),
        ("all.csv", format!("My monsters\n{csv}"), true),
        ("all.csv", format!("{csv}MINE,1\n"), true),
        ("all.json", json.clone(), false),
        ("all.json", json.replacen('{', r#"{"Mine": 1,"#, 1), true),
    ] {
        place.write(name, &earlier);
        let said = place.retropc(&format!("frp export {name}")).unwrap();
        assert_eq!(&place.text(name), if name == "all.csv" { &csv } else { &json });
        let copies = place.files().into_values().filter(|bytes| bytes == earlier.as_bytes());
        let kept = copies.count() > usize::from(place.text(name) == earlier);
        assert_eq!((kept, said.contains("kept as")), (is_kept, is_kept), "{earlier:.200}");
    }
}

//! The commands, on real folders.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::assert_has;

const QUIRKY: &str = "tests/cases/frp/data/quirky";

/// Runs `retropc frp` in `place` with its data in `data`. Gives what it printed, or its complaint.
fn frp(place: &TempDir, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retropc"));
    command.current_dir(place).arg("frp").args(arguments).args(["--data", "data"]);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap())).collect()
}

fn with_quirky_data() -> TempDir {
    let place = TempDir::new().unwrap();
    fs::create_dir(place.path().join("data")).unwrap();
    for (name, bytes) in contents(Path::new(QUIRKY)) {
        fs::write(place.path().join("data").join(name), bytes).unwrap();
    }
    place
}

#[test]
fn importing_an_export_changes_no_byte() {
    for file in ["all.csv", "all.JSON"] {
        let place = with_quirky_data();
        assert_has(&frp(&place, &["export", file]).unwrap(), "44 monsters written");
        let report = frp(&place, &["import", file]).unwrap();
        assert_eq!(report, "0 added, 0 replaced, 44 already there, 0 skipped.\n");
        assert!(contents(&place.path().join("data")) == contents(Path::new(QUIRKY)));
    }
}

#[test]
fn an_export_carries_every_record_to_another_folder() {
    let (from, to) = (with_quirky_data(), TempDir::new().unwrap());
    let file = from.path().join("all.csv");
    frp(&from, &["export", "all.csv"]).unwrap();
    frp(&to, &["import", file.to_str().unwrap()]).unwrap();
    let [old, new] = [from, to].map(|it| fs::read(it.path().join("data/MONSTERS.FRP")).unwrap());
    for record in old.chunks(99) {
        assert!(new.chunks(99).any(|it| it == record), "{}", String::from_utf8_lossy(record));
    }
}

#[test]
fn an_imported_monster_fights_as_its_source_says() {
    let place = with_quirky_data();
    let list =
        "Name,AC,HD,Attacks,Damage\nAardwyrm,17,5d1*,\"2 claws, 1 bite\",\"3d1 bite, 2d1 claw\"";
    fs::write(place.path().join("list.csv"), list).unwrap();
    assert_has(&frp(&place, &["import", "list.csv", "--dry-run"]).unwrap(), "1 added");
    assert!(contents(&place.path().join("data")) == contents(Path::new(QUIRKY)));
    frp(&place, &["import", "list.csv"]).unwrap();
    let screen = frp(&place, &["--keys", " <F5>gaardwyrm<Enter>1<Enter>", "--out", "-"]).unwrap();
    let screen = Vec::from_iter(screen.split_whitespace()).join(" ");
    for part in ["2D1*2/3D1 3 3 5D1", "Hit Points 5 "] {
        assert_has(&screen, part);
    }
}

#[test]
fn an_export_replaces_only_an_earlier_export() {
    let place = with_quirky_data();
    fs::write(place.path().join("mine.csv"), "Name,XP\nA,1").unwrap();
    assert_has(&frp(&place, &["export", "mine.csv"]).unwrap_err(), "not an earlier export");
    assert_has(&frp(&place, &["export", "data/MONSTERS.FRP"]).unwrap_err(), ".csv or .json");
    for _ in 0..2 {
        frp(&place, &["export", "all.csv"]).unwrap();
    }
}

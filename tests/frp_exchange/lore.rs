//! Notes, numbers appearing and morale.

use retropc::programs::frp::exchange::{Choices, Format, Sheet};
use retropc::programs::frp::rules::lore::Entry;

use crate::Shelf;
use crate::support::assert_shows;

const LIST: &str = "Name,AC,Morale,No. Appearing,Special,Notes\nZed,5 or 3,8,2d4 (6d10),Glows,Shy";
const REPLACE: Choices = Choices { replace: true, armor: None };

fn with_zed() -> Shelf {
    let mut shelf = Shelf::new();
    shelf.import(LIST);
    shelf
}

#[test]
fn lore_is_imported_and_comes_back_from_both_exports() {
    let from = with_zed();
    let notes = "Shy\nSource of AC: 5 or 3\nSpecial: Glows".into();
    assert_eq!(
        *from.1.of("ZED"),
        Entry { appearing: "2d4 (6d10)".into(), morale: "8".into(), notes }
    );
    for format in [Format::Csv, Format::Json] {
        let mut to = Shelf::new();
        to.import(format.write(&Sheet::new(from.0.monsters(), &from.1)).unwrap());
        assert_eq!((to.added(), &to.1), (from.added(), &from.1));
    }
}

#[test]
fn a_monster_that_is_there_gains_what_it_lacks_and_loses_nothing() {
    let mut shelf = Shelf::new();
    shelf.import("Name,AC\nZed,5");
    assert_shows(&shelf.import(LIST), "1 gained notes");
    assert_eq!(shelf.1, with_zed().1);
    assert_shows(&shelf.import(LIST.replace(",8,", ",9,")), "Kept (1):\n  ZED:");
    assert_eq!(shelf.1, with_zed().1);
}

#[test]
fn replacing_from_another_list_keeps_the_game_masters_notes() {
    let mut shelf = with_zed();
    let report = shelf.try_import("Name,AC,Morale\nZed,4 or 2,9", REPLACE).unwrap();
    assert_shows(&report, "Morale was \"8\"");
    let notes = "Shy\nSpecial: Glows\nSource of AC: 4 or 2".into();
    assert_eq!(
        *shelf.1.of("ZED"),
        Entry { appearing: "2d4 (6d10)".into(), morale: "9".into(), notes }
    );
}

#[test]
fn an_edited_export_replaces_notes() {
    let mut shelf = with_zed();
    let export = Format::Json.write(&Sheet::new(shelf.added(), &shelf.1)).unwrap();
    let edited = String::from_utf8(export).unwrap().replace("Shy", "Bold");
    assert_shows(&shelf.try_import(edited, REPLACE).unwrap(), "0 added, 1 replaced");
    assert_eq!(shelf.1.of("ZED").notes, "Bold\nSource of AC: 5 or 3\nSpecial: Glows");
}
